// One of each kind of variable that the debugger shows.

#include <kvm/kvm.hpp>

#include <bit>
#include <optional>
#include <string>
#include <vector>

using namespace kvm;

namespace variables {

struct Spot {
    int x, y;
};
enum class Mood { calm, cross };

class Actor : public Object {};
class Hero : public Actor {
public:
    int lives = 3;
};

int level = 0;

void mark(const Spot& spot) {
    Graphics::drawLine(spot.x, spot.y, 0, 0, Graphics::INVERT);
}

class Stage : public Object {
public:
    void play() {
        for (;; ++frames_) {
            spots_[0].x = frames_;
            mark(spots_[0]);
            mark(spots_[1]);
            if (frames_ == 5 || frames_ == 1000) {
                ++level;
                Graphics::drawString(name_, 0, 100);
            }
            Thread::sleep(50);
        }
    }

    int frames_ = 0;
    String name_ = "café";
    std::string note_ = "plain";
    Mood mood_ = Mood::cross;
    int wide_ : 6 = 1;
    int narrow_ : 5 = -3;
    int grid_[2][3] = {{1, 2, 3}, {4, 5, 6}};
    Array<short> words_{1, -2};
    std::vector<Spot> spots_{{1, 2}, {3, 4}};
    std::optional<int> maybe_ = 9;
    Ref<Actor> none_;
    Spot* wild_ = std::bit_cast<Spot*>(std::uintptr_t{8});
    Ref<Actor> actor_ = make<Hero>();
};

} // namespace variables

void kvm_main() {
    make<variables::Stage>()->play();
}
