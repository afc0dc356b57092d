// A list that only grows.

#include <kvm/kvm.hpp>

using namespace kvm;

struct Node : Object {
    explicit Node(Ref<Node> earlier) : next(std::move(earlier)) {}
    Ref<Node> next;
};

void kvm_main() {
    for (Ref<Node> list;; Thread::sleep(50)) {
        for (int i = 0; i < 100; ++i) {
            list = make<Node>(list);
        }
    }
}
