// How objects begin and end: the limit on their memory, and the search for dead rings.

#include "memory.hpp"

#include "runtime.hpp"

#include "device/heap.hpp"

#include <kvm/references.hpp>

#include <algorithm>
#include <cstring>
#include <unordered_map>
#include <vector>

namespace kvm {

/// Every object that `make` has finished, in no order. Each knows its own place.
class detail::LiveObjects {
public:
    /// Never destroyed, since a game's statics hold objects until the process ends.
    static LiveObjects& instance() {
        static auto* const live = new LiveObjects;
        return *live;
    }
    /// -1 for one that is not among them.
    static int indexOf(const Object& object) { return object.liveIndex_; }

    void add(Object& object) {
        objects.push_back(&object);
        object.liveIndex_ = static_cast<int>(objects.size() - 1);
    }
    void remove(Object& object) {
        objects.back()->liveIndex_ = object.liveIndex_;
        objects[object.liveIndex_] = objects.back();
        objects.pop_back();
        object.liveIndex_ = -1;
    }

    std::vector<Object*> objects;
    /// Rings are sought when there are this many objects: a count, which no compiler can change.
    std::size_t searchAt = firstSearch;
    static constexpr std::size_t firstSearch = 100'000;

    /// Destructors that are running inside each other, and the objects that wait for those.
    int destroying = 0;
    std::vector<Object*> doomed;
};

namespace {

using detail::ArrayBlock;
using detail::LiveObjects;

/// Trial deletion. Take from each reference count the references that other objects own up to: what
/// has some left is held by a variable, and it and all that it leads to are alive.
class RingSearch final : ReferenceVisitor {
public:
    void run() {
        for (const Object* object : objects_) {
            outside_.push_back(detail::ObjectAccess::references(*object));
        }
        for (Object* object : objects_) {
            object->visitReferences(*this);
        }

        stage_ = Stage::marking;
        for (std::size_t i = 0; i < objects_.size(); ++i) {
            if (outside_[i] > 0) {
                visitObject(*objects_[i]);
            }
        }
        for (auto& [block, array] : arrays_) {
            if (array.outside > 0) {
                visitArray(*block, array.visitElements);
            }
        }
        while (!unvisited_.empty()) {
            Object* const object = unvisited_.back();
            unvisited_.pop_back();
            object->visitReferences(*this);
        }
        breakRings();
    }

private:
    enum class Stage { counting, marking, breaking };
    struct SeenArray {
        int outside;
        VisitElements visitElements;
        bool alive = false;
    };

    void breakRings() {
        stage_ = Stage::breaking;
        std::vector<Ref<Object>> dead; // held, so that none goes while its fields are visited
        for (std::size_t i = 0; i < objects_.size(); ++i) {
            if (!alive_[i]) {
                dead.emplace_back(objects_[i]);
            }
        }
        for (const Ref<Object>& object : dead) {
            object->visitReferences(*this);
        }
    }

    bool visitObject(Object& object) override {
        const int index = LiveObjects::indexOf(object);
        if (stage_ == Stage::counting && index >= 0) {
            --outside_[index];
        } else if (stage_ == Stage::marking && index >= 0 && !alive_[index]) {
            alive_[index] = true;
            unvisited_.push_back(&object);
        }
        return stage_ == Stage::breaking;
    }

    bool visitArray(ArrayBlock& block, VisitElements visitElements) override {
        if (stage_ == Stage::counting) {
            const auto [seen, first] =
                arrays_.try_emplace(&block, SeenArray{block.references, visitElements});
            --seen->second.outside;
            if (first) {
                visitElements(block, *this);
            }
        } else if (stage_ == Stage::marking && !std::exchange(arrays_.at(&block).alive, true)) {
            visitElements(block, *this);
        }
        return stage_ == Stage::breaking;
    }

    Stage stage_ = Stage::counting;
    const std::vector<Object*>& objects_ = LiveObjects::instance().objects;
    std::vector<int> outside_;
    std::vector<bool> alive_ = std::vector<bool>(objects_.size());
    std::unordered_map<ArrayBlock*, SeenArray> arrays_;
    std::vector<Object*> unvisited_;
};

[[maybe_unused]] const bool collectorInstalled = [] {
    palmkvm::heap().collect = detail::freeDeadRings;
    return true;
}();

} // namespace

void detail::freeDeadRings() {
    RingSearch().run();
    LiveObjects& live = LiveObjects::instance();
    live.searchAt = std::max(LiveObjects::firstSearch, 2 * live.objects.size());
}

void detail::reserveObjectMemory(std::size_t size) {
    std::int64_t& used = palmkvm::heap().objectBytes;
    const auto wanted = static_cast<std::int64_t>(size);
    constexpr std::int64_t limit = palmkvm::Heap::objectLimit;
    if (used + wanted > limit) [[unlikely]] {
        palmkvm::heap().collect();
        if (used + wanted > limit) {
            // The message is text too, so it is made with the account set aside.
            const std::int64_t before = std::exchange(used, 0);
            const String message =
                fmt::format("objects and text have reached their limit of {} MB", limit >> 20);
            used += before;
            throw OutOfMemoryError(message);
        }
    }
    used += wanted;
}

void detail::releaseObjectMemory(std::size_t size) {
    palmkvm::heap().objectBytes -= static_cast<std::int64_t>(size);
}

void* Object::operator new(std::size_t size) {
    detail::reserveObjectMemory(size);
    return std::memset(::operator new(size), 0, size);
}

void Object::operator delete(void* memory, std::size_t size) {
    detail::releaseObjectMemory(size);
    ::operator delete(memory);
}

void Object::enrol() {
    LiveObjects& live = LiveObjects::instance();
    live.add(*this);
    if (live.objects.size() >= live.searchAt) [[unlikely]] {
        live.searchAt = 2 * live.objects.size();
        detail::freeDeadRings();
    }
}

/// A long linked list would overflow the stack if each node's destructor ran inside the last.
void Object::destroy() noexcept {
    constexpr int deepest = 100;
    LiveObjects& live = LiveObjects::instance();
    if (liveIndex_ >= 0) {
        live.remove(*this);
    }
    if (live.destroying >= deepest) {
        live.doomed.push_back(this);
        return;
    }
    ++live.destroying;
    delete this;
    while (!live.doomed.empty()) {
        const Object* const next = live.doomed.back();
        live.doomed.pop_back();
        delete next;
    }
    --live.destroying;
}

} // namespace kvm
