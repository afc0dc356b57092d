// A game that reads a resource in a static's initialiser. It also has names and methods of its own
// that the library has too, as a game may: this file is built with a game's flags.

#include <kvm/kvm.hpp>

using namespace kvm;

struct InputStream {};
struct Date {};
using Byte = unsigned char;

struct Ball : Spotlet {
    bool equals(const Ref<Ball>& other) const { return other == this; }
    int hashCode() const { return sizeof(InputStream) + sizeof(Date) + sizeof(Byte); }
    String toString() const { return "ball"; }
};

struct Runner : Thread {
    String toString() const { return "runner"; }
};

struct Deck : Vector {
    static Deck from(const Ref<Object>& element) { return cast<Deck>(element); }
    int dealt = 0;
};

struct Foul : Exception {
    String getMessage() { return "foul"; }
};

extern const bool levelFoundAtStart;
const bool levelFoundAtStart =
    Class::of<Ball>().getResourceAsStream("levels/level 1.txt") != nullptr;

void kvm_main() {}
