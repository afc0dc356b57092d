#include "vm/assembler.hpp"

namespace palmkvm::vm {
namespace {

bool isComparison(Operation operation) {
    return operation >= Operation::ifEqual && operation <= Operation::ifNotGreaterNumber;
}

Operation opposite(Operation comparison) {
    const int form = static_cast<int>(comparison) - static_cast<int>(Operation::ifEqual);
    return Operation::ifEqual + (form ^ 2);
}

/// Makes `first` do the work of both, if one instruction can.
bool fuse(Draft& first, Draft& second) {
    using enum Operation;
    Instruction& one = first.instruction;
    Instruction& two = second.instruction;
    const bool stepsSecond = first.operation() == addNumber && one.a == one.b && one.a == two.b &&
                             one.wide == static_cast<std::int16_t>(one.wide);
    if (first.operation() == move && second.operation() == move) {
        first.operation() = moveTwo;
        one.c = two.a;
        one.d = two.b;
        one.cost = two.cost;
    } else if (first.operation() == length && second.operation() == ifLess && two.c == one.a &&
               two.b != one.a) {
        first.operation() = stepIfBelowLength;
        one = {.a = one.a, .b = two.b, .c = one.b, .cost = two.cost};
        first.targets = second.targets;
        first.onlyWaits = second.onlyWaits;
    } else if (stepsSecond && (second.operation() == ifLess || second.operation() == ifLessNumber ||
                               (second.operation() == stepIfBelowLength && two.d == 0))) {
        two.d = static_cast<Register>(one.wide);
        if (second.operation() != stepIfBelowLength) {
            second.operation() = second.operation() == ifLess ? stepIfLess : stepIfLessNumber;
        }
        first = second;
    } else {
        return false;
    }
    return true;
}

class Assembler {
public:
    Assembler(std::vector<DraftBlock> blocks, const std::vector<Block>& verified, int unitCost,
              Code& code)
        : blocks_(std::move(blocks)), verified_(verified), unitCost_(unitCost), code_(code),
          labels_(verified.size() + 1) {}

    void run() {
        for (std::size_t i = 0; i < blocks_.size(); ++i) {
            labels_[blocks_[i].number].order = i;
        }
        for (std::size_t i = 0; i < blocks_.size(); ++i) {
            connect(i);
        }
        for (DraftBlock& block : blocks_) {
            lay(block);
        }
        code_.instructions.reserve(laid_.size());
        for (Draft& draft : laid_) {
            draft.instruction.handler = handlerOf(
                draft.position.toInitialise != nullptr ? Operation::initialise : draft.operation());
            aim(draft);
            code_.instructions.push_back(draft.instruction);
            code_.positions.push_back(draft.position);
        }
        code_.handlers.resize(verified_.size());
        for (std::size_t i = 0; i < verified_.size(); ++i) {
            for (const Block::Handler& handler : verified_[i].handlers) {
                code_.handlers[i].push_back({handler.catches, addressOf(handler.block)});
            }
        }
    }

private:
    struct Label {
        std::size_t order = 0;
        std::size_t instruction = 0;
        std::int32_t owed = 0;
        bool mustOweNothing = false; ///< A loop's head or a handler, where threads may change.
    };

    /// Ends a block with what takes it to the next, and notes the jumps back.
    void connect(std::size_t order) {
        DraftBlock& block = blocks_[order];
        const auto follows = [&](int number) { return labels_[number].order == order + 1; };
        if (block.next >= 0 && !follows(block.next) && !block.drafts.empty()) {
            Draft& last = block.drafts.back();
            if (isComparison(last.operation()) && !last.onlyWaits &&
                (follows(last.targets[0]) || labels_[block.next].order <= order)) {
                last.operation() = opposite(last.operation());
                std::swap(last.targets[0], block.next);
            }
        }
        if (block.next >= 0 && !follows(block.next)) {
            block.jumpToNext.targets = {block.next};
            block.drafts.push_back(std::exchange(block.jumpToNext, {}));
        }
        for (const Draft& draft : block.drafts) {
            for (const int target : draft.targets) {
                labels_[target].mustOweNothing |= labels_[target].order <= order;
            }
            if (draft.position.block >= 0) {
                for (const Block::Handler& handler : verified_[draft.position.block].handlers) {
                    labels_[handler.block].mustOweNothing = true;
                }
            }
        }
        runsOn_.push_back(block.next >= 0 && follows(block.next));
    }

    void lay(DraftBlock& block) {
        Label& label = labels_[block.number];
        if (label.order == 0 || !runsOn_[label.order - 1]) {
            owed_ = 0;
        } else if (label.mustOweNothing && owed_ != 0) {
            Draft charge{{.cost = std::exchange(owed_, 0)},
                         blocks_[label.order - 1].jumpToNext.position};
            charge.operation() = Operation::charge;
            laid_.push_back(charge);
        }
        label.instruction = laid_.size();
        label.owed = owed_;
        for (Draft& draft : block.drafts) {
            owed_ += draft.bytecodes * unitCost_;
            draft.instruction.cost = owed_;
            laid_.push_back(std::move(draft));
            while (laid_.size() >= label.instruction + 2 && fuse(laid_.end()[-2], laid_.back())) {
                laid_.pop_back();
            }
        }
        owed_ += block.jumpToNext.bytecodes * unitCost_;
    }

    const Instruction* addressOf(int block) const {
        return code_.instructions.data() + labels_[block].instruction;
    }

    void aim(Draft& draft) {
        Instruction& instruction = draft.instruction;
        const auto costTo = [&](int block) {
            return draft.onlyWaits ? Instruction::waitingCost
                                   : instruction.cost - labels_[block].owed;
        };
        if (draft.operation() == Operation::tableSwitch ||
            draft.operation() == Operation::lookupSwitch) {
            SwitchCases& cases = *code_.switches[static_cast<std::size_t>(instruction.wide)];
            for (std::size_t i = 0; i < cases.size(); ++i) {
                cases[i] = {cases[i].key, costTo(draft.targets[i]), addressOf(draft.targets[i])};
            }
            instruction.cases = &cases;
        } else if (!draft.targets.empty()) {
            instruction.target = addressOf(draft.targets[0]);
            instruction.cost = costTo(draft.targets[0]);
        }
    }

    std::vector<DraftBlock> blocks_;
    const std::vector<Block>& verified_;
    int unitCost_;
    Code& code_;
    std::vector<Label> labels_; ///< By block number.
    std::vector<bool> runsOn_;  ///< By order: whether a block runs on into the following one.
    std::vector<Draft> laid_;
    std::int32_t owed_ = 0;
};

} // namespace

void assemble(std::vector<DraftBlock> blocks, const std::vector<Block>& verified, int unitCost,
              Code& code) {
    Assembler(std::move(blocks), verified, unitCost, code).run();
}

} // namespace palmkvm::vm
