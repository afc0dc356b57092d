#pragma once

// What code may read, write and throw, so that order is forced only where it could show.

#include "port/tree.hpp"

#include <bitset>
#include <map>

namespace palmkvm::port {

/// The methods that a call, `new` or chain may run directly. Empty for any other node.
std::vector<Method*> targetsOf(const Node& node);
/// Adds all that the code under `root` may call, at any depth.
void addCallees(const Node& root, std::set<const Method*>& methods);

/// A `/` or `%`, or such an assignment, whose divisor may be 0 or -1.
bool needsCheckedDivision(const Node& node);

/// How much a program could tell of an exception that is thrown at some place.
enum class Handling {
    none,   ///< It ends the thread.
    caught, ///< The program goes on, and sees what was done before it.
    told    ///< The program can also tell one exception from another.
};

using SharedBits = std::bitset<1024>;

struct Effects {
    /// A bit for each variable, shared only in very large programs. Locals have their own.
    SharedBits reads, writes;
    std::bitset<256> localReads, localWrites;
    unsigned throws = 0;

    bool changesAnything() const { return writes.any() || localWrites.any(); }
    Effects& operator|=(const Effects& other);
    bool operator==(const Effects&) const = default;
};

/// Whether it could matter which of the two comes first.
bool conflict(const Effects& a, const Effects& b, Handling handling);

class EffectAnalysis {
public:
    explicit EffectAnalysis(const Program& program);

    Effects of(const Node& node) const;
    /// From the `try`s of those who call it.
    Handling handlingAround(const Method& method) const;
    /// For the body of a `try` or `finally`, from that statement alone.
    static Handling handlingWithin(const Node& statement);

private:
    Effects ofMethod(const Method& method) const;
    Effects ofLibraryCall(const Node& call) const;

    SharedBits changeable_;
    std::map<const Method*, Effects> methods_;
    /// Of the program's own equals, hashCode and toString, which the library may call.
    Effects objectMethods_;
    std::set<const Method*> caught_, told_;
};

} // namespace palmkvm::port
