#pragma once

// The translator's second half: it puts blocks of instructions in order, joins them with jumps,
// fuses neighbours, and works out what each costs.

#include "vm/verifier.hpp"

namespace palmkvm::vm {

/// An instruction whose target and cost are still to be filled in.
struct Draft {
    Operation& operation() { return position.operation; }

    Instruction instruction{};
    Position position{};
    int bytecodes = 0;        ///< How many it stands for.
    std::vector<int> targets; ///< Blocks, as in Block::targets.
    bool onlyWaits = false;   ///< Whether it closes a loop that changes nothing.
};

struct DraftBlock {
    int number = 0; ///< The verifier's.
    std::vector<Draft> drafts;
    int next = -1;
    Draft jumpToNext; ///< Left out where the next block follows.
};

/// `blocks` are in the order in which they are to lie. Each bytecode costs `unitCost`.
void assemble(std::vector<DraftBlock> blocks, const std::vector<Block>& verified, int unitCost,
              Code& code);

constexpr Operation operator+(Operation operation, int steps) {
    return static_cast<Operation>(static_cast<int>(operation) + steps);
}

} // namespace palmkvm::vm
