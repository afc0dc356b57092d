// A bouncing ball with one drawing bug, which docs/debugger.md finds. Do not fix it here.

#include <kvm/kvm.hpp>

using namespace kvm;

namespace {

constexpr int size = 12;

class Ball : public Object {
public:
    void move() {
        dx_ = x_ + dx_ < 2 || x_ + dx_ > 146 ? -dx_ : dx_;
        dy_ = y_ + dy_ < 16 || y_ + dy_ > 146 ? -dy_ : dy_;
        x_ += dx_;
        y_ += dy_;
        squashed_ = x_ < 8 || x_ > 140;
    }
    void erase() const { Graphics::drawRectangle(x_, y_, size, size, Graphics::ERASE, 0); }
    void draw() const {
        const int stretch = squashed_ ? 2 : 0;
        Graphics::drawRectangle(x_ + stretch / 2, y_, size - stretch, size + stretch,
                                Graphics::PLAIN, 5);
        Graphics::drawRectangle(x_ + 3, y_ + 3, 3, 3, Graphics::ERASE, 1);
    }

private:
    int x_ = 60, y_ = 120, dx_ = 5, dy_ = -3;
    bool squashed_ = false;
};

} // namespace

void kvm_main() {
    Graphics::drawString("Where do the smears come from?", 12, 1);
    Graphics::drawLine(0, 13, 159, 13, Graphics::PLAIN);
    for (const Ref<Ball> ball = make<Ball>();; Thread::sleep(60)) {
        ball->erase();
        ball->move();
        ball->draw();
    }
}
