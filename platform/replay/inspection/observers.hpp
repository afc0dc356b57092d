#pragma once

#include "device/observer.hpp"

#include <algorithm>
#include <vector>

namespace palmkvm {

/// Several observers as one.
class Observers final : public Observer {
public:
    void add(Observer& observer) { all_.push_back(&observer); }
    void clear() { all_.clear(); }
    /// Null if there is none.
    Observer* asOne() { return all_.size() > 1 ? this : all_.empty() ? nullptr : all_.front(); }

    void drew(const DrawCall& call) override { tell(&Observer::drew, call); }
    void caused(EffectKind kind, std::string_view description) override {
        tell(&Observer::caused, kind, description);
    }
    void wrote(const WordWrite& write) override { tell(&Observer::wrote, write); }
    bool countsTime() const override {
        return std::any_of(all_.begin(), all_.end(), std::mem_fn(&Observer::countsTime));
    }
    void spent(Work work, Micros cost, SourceLine at) override {
        tell(&Observer::spent, work, cost, at);
    }

private:
    template <class Member, class... Args>
    void tell(Member member, const Args&... args) const {
        for (Observer* observer : all_) {
            (observer->*member)(args...);
        }
    }

    std::vector<Observer*> all_;
};

} // namespace palmkvm
