#pragma once

// The passes that turn Java's tree into one that can be printed as C++, in the order in which they
// run. Each says what must come before it. What one cannot do goes into the Program's problems.

#include "port/tree.hpp"

namespace palmkvm::port {

/// Finds each method's overriders, and adds the bridges and `using`s that C++'s look-up needs.
void resolveOverrides(Program& program);

/// Refuses what has no C++ form, and finds the covariant array types. After resolveOverrides.
void checkTypes(Program& program);

/// Gives inner and local classes fields for their outer object and the locals that they use.
void liftInnerClasses(Program& program);

/// Turns each chain of String `+` into one join.
void flattenJoins(Program& program);

/// Adds `spend` to loops, and `Thread::yield` to those that only wait. After flattenJoins, and
/// before the passes that add code which Java did not have.
void chargeLoops(Program& program);

/// Moves static initialisers that cannot run early into an `initClass`, called on first use. After
/// liftInnerClasses.
void initialiseClasses(Program& program);

/// Moves field initialisers into constructors, and finds the classes that need two phases. After
/// liftInnerClasses.
void initialiseObjects(Program& program);

/// Writes out the value of a constant that a header could not have seen yet. After both of the
/// initialise passes.
void foldUnseenConstants(Program& program);

/// Names operands whose order matters, since C++ promises none. After both of the initialise
/// passes, which leave all such code in methods.
void sequenceOperands(Program& program);

/// Rewrites labels, `finally`, synchronized methods, caught exceptions and declarations in a
/// `switch`. After sequenceOperands, which adds declarations.
void lowerStatements(Program& program);

/// Gives everything its C++ name. Last.
void chooseNames(Program& program);

} // namespace palmkvm::port
