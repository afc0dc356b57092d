#pragma once

#include "device/observer.hpp"

#include <vector>

namespace palmkvm {

/// Several observers as one.
class Observers final : public Observer {
public:
    void add(Observer& observer) { all_.push_back(&observer); }
    void clear() { all_.clear(); }
    bool empty() const { return all_.empty(); }

    void drew(const DrawCall& call) override { tell(&Observer::drew, call); }
    void caused(EffectKind kind, std::string_view description) override {
        tell(&Observer::caused, kind, description);
    }
    void spent(Work work, Micros cost, SourceLine at) override {
        tell(&Observer::spent, work, cost, at);
    }
    void wroteBitmap(BitmapId bitmap, int firstWord, int count) override {
        tell(&Observer::wroteBitmap, bitmap, firstWord, count);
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
