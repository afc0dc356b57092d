#include "vm/collector.hpp"

#include "vm/binding/java_link.hpp"

#include "device/sanitizer.hpp"

#include <kvm/exceptions.hpp>
#include <kvm/references.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace palmkvm::vm {
namespace {

/// Under AddressSanitizer, a dead object's memory is not used again, so that a late use shows.
#ifdef PALMKVM_ASAN
constexpr bool keepsSpares = false;
#else
constexpr bool keepsSpares = true;
#endif

} // namespace

/// Finds the unmarked objects that C++ keeps alive, by trial deletion: a peer lives if it has more
/// references than unmarked objects' peers, and what only those hold, own up to.
class Collector::PeerSearch final : public kvm::ReferenceVisitor {
public:
    explicit PeerSearch(Collector& collector) : collector_(collector) {}

    void run() {
        for (const Peering& each : collector_.peerings_) {
            if (!each.object->marked) {
                each.peer.get()->visitReferences(*this);
            }
        }
        visitWaiting();

        marking_ = true;
        for (const Peering& each : collector_.peerings_) {
            const int others = kvm::detail::ObjectAccess::references(*each.peer) - 1;
            if (others > 0 && !each.object->marked && !nodes_.contains(each.peer.get())) {
                collector_.mark(each.object);
            }
        }
        for (auto& [address, node] : nodes_) {
            if (node.outside > 0) {
                reach(node);
            }
        }
        do {
            collector_.markReachable(this);
            visitWaiting();
        } while (!collector_.unvisited_.empty());
    }

private:
    /// A C++ object or array that an unmarked object leads to.
    struct Node {
        int outside;
        kvm::Object* object;
        JavaObject* peerOf;
        kvm::detail::ArrayBlock* array;
        VisitElements visitElements;
        bool reached = false;
    };

    bool visitObject(kvm::Object& object) override {
        JavaObject* java = collector_.objectOf(object);
        java = java != nullptr && java->peer == &object ? java : nullptr;
        if (java == nullptr || !java->marked) {
            const int references = kvm::detail::ObjectAccess::references(object);
            note(&object, {references - (java != nullptr ? 1 : 0), &object, java});
        }
        return false;
    }

    bool visitArray(kvm::detail::ArrayBlock& array, VisitElements visitElements) override {
        note(&array, {array.references, nullptr, nullptr, &array, visitElements});
        return false;
    }

    void note(const void* address, const Node& fresh) {
        const auto [place, isNew] = nodes_.try_emplace(address, fresh);
        if (marking_) {
            return reach(place->second);
        }
        --place->second.outside;
        if (isNew && fresh.peerOf == nullptr) {
            waiting_.push_back(&place->second);
        }
    }

    void reach(Node& node) {
        if (node.peerOf != nullptr) {
            collector_.mark(node.peerOf);
        } else if (!std::exchange(node.reached, true)) {
            waiting_.push_back(&node);
        }
    }

    void visitWaiting() {
        while (!waiting_.empty()) {
            const Node& node = *waiting_.back();
            waiting_.pop_back();
            node.object != nullptr ? node.object->visitReferences(*this)
                                   : node.visitElements(*node.array, *this);
        }
    }

    Collector& collector_;
    bool marking_ = false;
    std::unordered_map<const void*, Node> nodes_;
    std::vector<Node*> waiting_;
};

Collector::Collector(std::function<void(const Mark&)> markRoots)
    : markRoots_(std::move(markRoots)),
      cppCollector_(std::exchange(heap_.collect, [this] { collect(); })) {}

Collector::~Collector() {
    heap_.collect = cppCollector_;
    detachDeadPeers(); // none is marked
    sweep();
    for (Spare* spare : spare_) {
        while (spare != nullptr) {
            ::operator delete(std::exchange(spare, spare->next));
        }
    }
    cppCollector_();
}

Collector::Pin::~Pin() {
    std::vector<JavaObject*>& pinned = collector_.pinned_;
    *std::find(pinned.rbegin(), pinned.rend(), object_) = pinned.back();
    pinned.pop_back();
}

// ---- Making ----

void Collector::reserve(std::int64_t bytes, WhenFull whenFull) {
    if (heap_.reserve(bytes)) {
        return;
    }
    if (whenFull == WhenFull::fail) {
        throw kvm::OutOfMemoryError(fmt::format("{} bytes, with {} of the heap's {} in use", bytes,
                                                heap_.used, Heap::capacity));
    }
    heap_.used += bytes;
}

JavaObject& Collector::allocate(JavaClass& type, std::size_t slots, std::int32_t heapBytes) {
    if (count_ == objects_.size()) {
        objects_.resize(2 * count_ + 1024);
    }
    const std::size_t evenSlots = slots + slots % 2;
    return enter(slots < spare_.size() && spare_[slots] != nullptr
                     ? takeSpare(slots)
                     : ::operator new(sizeof(JavaObject) + evenSlots * sizeof(Slot)),
                 type, slots, heapBytes);
}

JavaObject& Collector::newObject(JavaClass& type, WhenFull whenFull) {
    reserve(type.heapBytes, whenFull);
    return allocate(type, type.slotCount, type.heapBytes);
}

JavaObject& Collector::newPermanent(JavaClass& type) {
    return *permanent_.emplace_back(&allocate(type, type.slotCount, 0));
}

JavaArray& Collector::newArray(JavaClass& type, int length) {
    if (length < 0) {
        throw kvm::NegativeArraySizeException(std::to_string(length));
    }
    const bool holdsReferences = type.element != nullptr;
    const std::int64_t bytes = holdsReferences ? type.heapBytes + std::int64_t{4} * length : 0;
    reserve(bytes, WhenFull::fail);
    auto& array = static_cast<JavaArray&>(allocate(
        type, JavaArray::ownSlots + (holdsReferences ? length : 0), static_cast<int>(bytes)));
    const Pin pin(*this, &array);
    if (holdsReferences) {
        array.first = array.slots() + JavaArray::ownSlots;
    } else {
        withElementType(type.elementLetter, [&]<class Element>(Element) {
            const auto* const made = ::new (array.slots()) kvm::Array<Element>(length);
            array.hasValue = true;
            array.first = kvm::detail::ArrayAccess::elements(*made);
        });
    }
    array.length = static_cast<std::uint64_t>(length);
    return array;
}

void Collector::reweigh(JavaObject& object) {
    if (const auto weigh = object.type->value->weigh) {
        const std::int32_t more = object.type->heapBytes + weigh(object) - object.heapBytes;
        if (more > 0) {
            const Pin pin(*this, &object);
            reserve(more, WhenFull::fail);
            object.heapBytes += more;
        }
    }
}

// ---- Peers ----

void Collector::setPeer(JavaObject& object, const kvm::Ref<kvm::Object>& peer) {
    object.peer = peer.get();
    peerings_.push_back({&object, peer});
    if (JavaLink* const link = downcast<JavaLink>(*peer)) {
        link->linkTo(&object);
    } else {
        wrappers_[peer.get()] = &object;
    }
}

JavaObject* Collector::objectOf(kvm::Object& peer) const {
    if (const JavaLink* const link = downcast<JavaLink>(peer)) {
        return link->javaObject();
    }
    const auto found = wrappers_.find(&peer);
    return found != wrappers_.end() ? found->second : nullptr;
}

JavaObject* Collector::find(const std::function<bool(JavaObject*)>& test) const {
    const auto end = objects_.begin() + static_cast<std::ptrdiff_t>(count_);
    const auto found = std::find_if(objects_.begin(), end, test);
    return found != end ? *found : nullptr;
}

JavaObject* Collector::arrayWith(const void* elements) {
    const auto holdsThem = [&](JavaObject* object) {
        return object != nullptr && object->type->isArray() &&
               static_cast<JavaArray*>(object)->first == elements;
    };
    if (!holdsThem(lastArrayFound_)) {
        lastArrayFound_ = find(holdsThem);
    }
    return lastArrayFound_;
}

// ---- Collecting ----

void Collector::mark(JavaObject* object) {
    if (object != nullptr && !object->marked) {
        object->marked = true;
        unvisited_.push_back(object);
    }
}

void Collector::markReachable(PeerSearch* alsoVisit) {
    while (!unvisited_.empty()) {
        JavaObject& object = *unvisited_.back();
        unvisited_.pop_back();
        for (const std::uint16_t slot : object.type->referenceSlots) {
            mark(object.slots()[slot].object());
        }
        if (object.type->element != nullptr) {
            const auto& array = static_cast<JavaArray&>(object);
            std::for_each_n(array.elements<Slot>(), array.length,
                            [&](Slot element) { mark(element.object()); });
        }
        if (alsoVisit != nullptr && object.peer != nullptr) {
            object.peer->visitReferences(*alsoVisit);
        }
    }
}

std::vector<kvm::Ref<kvm::Object>> Collector::detachDeadPeers() {
    std::vector<kvm::Ref<kvm::Object>> dead;
    std::size_t kept = 0;
    for (Peering& each : peerings_) {
        if (each.object->marked) {
            std::swap(peerings_[kept++], each);
            continue;
        }
        if (JavaLink* const link = downcast<JavaLink>(*each.peer)) {
            link->linkTo(nullptr);
        } else {
            wrappers_.erase(each.peer.get());
        }
        dead.push_back(std::move(each.peer));
    }
    peerings_.resize(kept);
    return dead;
}

void Collector::sweep() {
    std::size_t kept = 0;
    std::int64_t freed = 0;
    for (JavaObject* object : std::span(objects_).first(count_)) {
        if (std::exchange(object->marked, false)) {
            objects_[kept++] = object;
            continue;
        }
        if (object->hasValue) {
            object->type->value->destroy(*object);
        }
        freed += object->heapBytes;
        if (const std::size_t slots = object->slotCount; keepsSpares && slots < spare_.size()) {
            spare_[slots] = ::new (object) Spare{spare_[slots]};
        } else {
            ::operator delete(object);
        }
    }
    count_ = kept;
    lastArrayFound_ = nullptr;
    heap_.release(freed);
}

void Collector::collect() {
    markRoots_([this](JavaObject* root) { mark(root); });
    for (const std::vector<JavaObject*>* roots : {&permanent_, &pinned_}) {
        for (JavaObject* root : *roots) {
            mark(root);
        }
    }
    markReachable(nullptr);
    PeerSearch(*this).run();
    std::vector<kvm::Ref<kvm::Object>> dead = detachDeadPeers();
    sweep();

    // Only now may destructors run, since they may let other threads run, or collect again.
    bool mayBeRings = false;
    for (kvm::Ref<kvm::Object>& peer : dead) {
        mayBeRings = mayBeRings || kvm::detail::ObjectAccess::references(*peer) > 1;
        peer = nullptr;
    }
    if (mayBeRings) {
        cppCollector_();
    }
}

} // namespace palmkvm::vm
