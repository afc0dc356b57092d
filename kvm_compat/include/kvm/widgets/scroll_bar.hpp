#pragma once

#include <kvm/bitmap.hpp>
#include <kvm/references.hpp>

namespace kvm {

class ScrollOwner : public virtual Object {
public:
    virtual void setScrollValue(int value) = 0;
};

/// It never repaints itself: it tells its owner, who does. It keeps its owner alive.
class VerticalScrollBar : public virtual Object {
public:
    static int SCROLL_BAR_WIDTH;

    explicit VerticalScrollBar(Ref<ScrollOwner> owner);
    VerticalScrollBar(Ref<ScrollOwner> owner, int x, int y, int height, int min, int max,
                      int initial);

    virtual void setBounds(int x, int y, int height, int min, int max, int initial);
    /// The original had no getter.
    int getValue() const { return value_; }

    virtual void paint();
    virtual bool contains(int x, int y);
    /// An arrow steps by one, and the track jumps.
    virtual void handlePenDown(int x, int y);
    virtual void handlePenMove(int x, int y) { handlePenDown(x, y); }
    /// The page keys step by one. Any other key tells the owner the value that it has.
    virtual void handleKeyDown(int keyCode);

    void visitReferences(ReferenceVisitor& visit) override { visit(owner_); }

protected:
    virtual void init(int x, int y, int height, int min, int max, int initial);

private:
    int unit() const;
    void moveTo(int value);

    Ref<ScrollOwner> owner_;
    Bitmap upArrow_, downArrow_;
    int x_ = 0, y_ = 0, height_ = 0;
    int min_ = 0, max_ = 0, value_ = 0;
};

} // namespace kvm
