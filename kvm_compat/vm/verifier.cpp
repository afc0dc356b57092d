#include "vm/verifier.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace palmkvm::vm {
namespace {

bool runsOn(const LinkedBytecode& code) {
    return !code.failure && code.opcode != Opcode::jump && code.opcode != Opcode::jsr &&
           code.opcode != Opcode::ret && code.opcode != Opcode::athrow && !isReturn(code.opcode) &&
           !isSwitch(code.opcode);
}

class Verifier {
public:
    Verifier(const JavaMethod& method, ClassLoader& loader)
        : method_(method), loader_(loader), checker_(method, loader) {}

    VerifiedMethod run() {
        code_ = link(method_, loader_);
        if (method_.registerCount > VerifiedMethod::registerLimit) {
            throw VerifyError("it has too many locals");
        }
        workLeft_ = std::min<std::int64_t>(200'000 + 4'000 * std::ssize(code_), 40'000'000);
        findHandlers();
        findBlockStarts();
        checker_.enterMethod();
        TypeState onEntry = checker_.state;
        flowTo(0, onEntry);
        while (!waiting_.empty()) {
            check(waiting_.extract(waiting_.begin()).value().second);
        }
        return {std::move(code_), std::move(onEntry), std::move(blocks_)};
    }

    /// For a message.
    std::string place() const {
        return current_ == nullptr ? std::string()
                                   : fmt::format(" at bytecode {} ({})", current_->offset,
                                                 nameOf(current_->opcode));
    }

private:
    struct Range {
        int first, end, target;
        JavaClass* catches;
    };
    /// Where a block begins, and then each return address in its state, with its place.
    using BlockKey = std::vector<int>;

    int size() const { return static_cast<int>(code_.size()); }

    /// Hostile code could otherwise take any time or memory.
    void spend(std::size_t work) {
        if ((workLeft_ -= static_cast<std::int64_t>(work)) < 0) {
            throw VerifyError("it is too tangled to check");
        }
    }

    int indexAt(int offset) const {
        const auto found = std::partition_point(
            code_.begin(), code_.end(), [&](const Bytecode& each) { return each.offset < offset; });
        if (offset != (found != code_.end() ? found->offset
                                            : static_cast<int>(method_.source->code.size()))) {
            throw VerifyError("an exception handler names a place where no bytecode begins");
        }
        return static_cast<int>(found - code_.begin());
    }

    void findHandlers() {
        JavaClass& throwable = loader_.libraryClass("java/lang/Throwable");
        for (const ClassFile::Handler& handler : method_.source->handlers) {
            Range range{indexAt(handler.start), indexAt(handler.end), indexAt(handler.target)};
            if (handler.catchType != 0) {
                range.catches =
                    loader_.load(method_.owner->file.constants.className(handler.catchType)).found;
                if (range.catches == nullptr) {
                    continue; // nothing of a missing class can be thrown
                }
                if (!range.catches->extends(throwable)) {
                    throw VerifyError("it catches what is not a Throwable");
                }
            }
            ranges_.push_back(range);
        }
    }

    void findBlockStarts() {
        const bool hasSubroutines = std::any_of(
            code_.begin(), code_.end(), [](const Bytecode& c) { return c.opcode == Opcode::jsr; });
        startsBlock_.resize(code_.size() + 1);
        startsBlock_.back() = true;
        for (const Range& range : ranges_) {
            startsBlock_[range.first] = startsBlock_[range.end] = startsBlock_[range.target] = true;
        }
        for (int i = 0; i < size(); ++i) {
            const LinkedBytecode& code = code_[i];
            // A store may change which return addresses there are, and so which handler blocks.
            if (!runsOn(code) || code.target >= 0 ||
                (hasSubroutines && isLocalStore(code.opcode))) {
                startsBlock_[i + 1] = true;
            }
            forEachTarget(code, [&](int target) { startsBlock_[target] = true; });
        }
        if (hasSubroutines) {
            findNeededAddresses();
        }
    }

    template <class Visit>
    static void forEachTarget(const Bytecode& code, const Visit& visit) {
        for (const Bytecode::Case& option : code.cases) {
            visit(option.target);
        }
        if (code.target >= 0) {
            visit(code.target);
        }
    }

    /// Works back from each `ret` to find where its local is still to be used. Everywhere else an
    /// old return address is forgotten, or each would multiply all the code that follows it.
    void findNeededAddresses() {
        std::vector<std::vector<int>> predecessors(code_.size() + 1);
        std::vector<int> rets;
        for (int i = 0; i < size(); ++i) {
            if (code_[i].opcode == Opcode::ret) {
                rets.push_back(i);
            }
        }
        for (int i = 0; i < size(); ++i) {
            if (runsOn(code_[i]) || code_[i].opcode == Opcode::jsr) {
                predecessors[i + 1].push_back(i);
            }
            if (code_[i].opcode == Opcode::jsr) {
                spend(4 * rets.size());
                const Bytecode& entry = code_[code_[i].target];
                std::copy_if(rets.begin(), rets.end(), std::back_inserter(predecessors[i + 1]),
                             [&](int ret) {
                                 return entry.opcode != Opcode::astore ||
                                        entry.operand == code_[ret].operand;
                             });
            }
            forEachTarget(code_[i], [&](int target) { predecessors[target].push_back(i); });
        }
        for (const Range& range : ranges_) {
            spend(16 * std::max(range.end - range.first, 0));
            for (int i = range.first; i < range.end; ++i) {
                predecessors[range.target].push_back(i);
            }
        }
        for (const int ret : rets) {
            const int local = code_[ret].operand;
            for (std::vector<int> open{ret}; !open.empty();) {
                const int at = open.back();
                open.pop_back();
                spend(16);
                const bool overwrites =
                    isLocalStore(code_[at].opcode) && code_[at].operand == local;
                if (!overwrites && neededAddresses_.emplace(at, local).second) {
                    open.insert(open.end(), predecessors[at].begin(), predecessors[at].end());
                }
            }
        }
    }

    /// Lets `state` flow into the bytecode `first`, and gives the block for that.
    int flowTo(int first, TypeState state) {
        if (first >= size()) {
            throw VerifyError("it runs off the end of its code");
        }
        spend(8 + state.locals.size() + state.stack.size());
        BlockKey key{first};
        int place = 0;
        for (std::vector<Type>* types : {&state.locals, &state.stack}) {
            for (Type& type : *types) {
                if (type.tag == Type::Tag::returnAddress) {
                    if (types == &state.stack || neededAddresses_.contains({first, place})) {
                        key.insert(key.end(), {place, type.origin});
                    } else {
                        type = {};
                    }
                }
                ++place;
            }
        }
        const auto [found, isNew] =
            blocksByKey_.try_emplace(std::move(key), static_cast<int>(blocks_.size()));
        if (isNew) {
            spend(200 + 8 * place);
            blocks_.push_back({.first = first, .entry = std::move(state)});
        } else if (!mergeInto(blocks_[found->second].entry, state)) {
            return found->second;
        }
        waiting_.emplace(first, found->second);
        return found->second;
    }

    /// Whether it changed.
    bool mergeInto(TypeState& known, const TypeState& arriving) {
        if (known.stack.size() != arriving.stack.size()) {
            throw VerifyError("two paths meet with stacks of different depths");
        }
        bool changed = arriving.thisIsUnconstructed && !known.thisIsUnconstructed;
        known.thisIsUnconstructed |= arriving.thisIsUnconstructed;
        const auto merge = [&](std::vector<Type>& into, const std::vector<Type>& from) {
            for (std::size_t i = 0; i < into.size(); ++i) {
                const Type merged = mergeTypes(into[i], from[i], loader_);
                changed |= std::exchange(into[i], merged) != merged;
            }
        };
        merge(known.locals, arriving.locals);
        merge(known.stack, arriving.stack);
        return changed;
    }

    std::vector<Block::Handler> flowToHandlers(int index) {
        spend(ranges_.size());
        std::vector<Block::Handler> handlers;
        for (const Range& range : ranges_) {
            if (index >= range.first && index < range.end) {
                if (method_.source->maxStack == 0) {
                    throw VerifyError("its stack has no room for an exception");
                }
                JavaClass& caught =
                    range.catches ? *range.catches : loader_.libraryClass("java/lang/Throwable");
                const TypeState& now = checker_.state;
                handlers.push_back(
                    {range.catches,
                     flowTo(range.target,
                            {now.locals, {Type::of(caught)}, now.thisIsUnconstructed})});
            }
        }
        return handlers;
    }

    void check(int number) {
        checker_.state = blocks_[number].entry;
        Block block{blocks_[number].first};
        bool localsChanged = true;
        for (block.last = block.first;; ++block.last) {
            LinkedBytecode& code = code_[block.last];
            current_ = &code;
            if (localsChanged) {
                block.handlers = flowToHandlers(block.last);
            }
            const bool replaces =
                code.opcode == Opcode::invokespecial || code.opcode == Opcode::anew;
            localsChanged = replaces || isLocalStore(code.opcode);
            spend(40 + method_.registerCount / (replaces ? 1 : 8));
            try {
                if (!code.failure) {
                    checker_.step(code, block.last);
                }
            } catch (const Failure& failure) {
                code.failure = failure;
            }
            if (code.failure || startsBlock_[block.last + 1]) {
                break;
            }
        }
        flowOut(block);
        block.entry = std::move(blocks_[number].entry);
        blocks_[number] = std::move(block);
    }

    void flowOut(Block& block) {
        const LinkedBytecode& code = code_[block.last];
        const TypeState& state = checker_.state;
        if (code.failure) {
            return;
        }
        if (code.opcode == Opcode::ret) {
            block.next = flowTo(state.locals[code.operand].origin, state);
        } else if (code.opcode == Opcode::jump || code.opcode == Opcode::jsr) {
            block.next = flowTo(code.target, state);
        } else {
            forEachTarget(code,
                          [&](int target) { block.targets.push_back(flowTo(target, state)); });
            block.next = runsOn(code) ? flowTo(block.last + 1, state) : -1;
        }
    }

    const JavaMethod& method_;
    ClassLoader& loader_;
    TypeChecker checker_;
    std::vector<LinkedBytecode> code_;
    const Bytecode* current_ = nullptr;
    std::vector<Range> ranges_;
    std::vector<bool> startsBlock_;
    std::set<std::pair<int, int>> neededAddresses_; ///< A bytecode and a local.
    std::vector<Block> blocks_;
    std::map<BlockKey, int> blocksByKey_;
    std::set<std::pair<int, int>> waiting_; ///< Blocks to check, by their first bytecodes.
    std::int64_t workLeft_ = 0;
};

} // namespace

VerifiedMethod verify(const JavaMethod& method, ClassLoader& loader) {
    Verifier verifier(method, loader);
    try {
        return verifier.run();
    } catch (const std::runtime_error& error) { // a VerifyError or a ClassFormatError
        throw Failure{"VerifyError",
                      fmt::format("the code of {} is unsound{}: {}", method.fullName(),
                                  verifier.place(), error.what())};
    }
}

} // namespace palmkvm::vm
