#pragma once

// Widgets are passive: the Spotlet forwards its events to them, and calls `paint`.

#include <kvm/graphics.hpp>
#include <kvm/references.hpp>

namespace kvm {

class Button : public virtual Object {
public:
    /// What a text button adds to its label's width.
    static constexpr int minWidth = 4;

    Button(String label, int x, int y);
    /// Has no border, and no disabled look.
    Button(Bitmap picture, int x, int y);

    /// Neither setter repaints.
    virtual void setText(String label);
    virtual void setEnabled(bool enabled) { enabled_ = enabled; }
    bool isEnabled() const { return enabled_; }

    virtual void paint();
    /// A hit flashes the button, which takes 100 ms.
    virtual bool pressed(int x, int y);

private:
    String label_;
    Bitmap picture_;
    int x_, y_;
    int width_ = 0, height_ = 0;
    bool enabled_ = true;
};

class CheckBox : public virtual Object {
public:
    CheckBox() : CheckBox(-1, -1, nullptr) {}
    CheckBox(int x, int y, String label);

    virtual void setLocation(int x, int y);
    virtual void setText(String label) { label_ = std::move(label); }
    /// Repaints.
    virtual void setState(bool checked);
    /// The original had no getter.
    bool getState() const { return checked_; }

    virtual void paint();
    /// Only tests, and only the box.
    virtual bool pressed(int x, int y);
    /// Toggles, wherever the pen is.
    virtual void handlePenDown(int x, int y);

private:
    String label_;
    Bitmap emptyBox_, tickedBox_;
    int x_, y_;
    bool checked_ = false;
};

class RadioGroup;

class RadioButton : public virtual Object {
public:
    RadioButton() : RadioButton(-1, -1, nullptr) {}
    RadioButton(int x, int y, String label) : label_(std::move(label)), x_(x), y_(y) {}

    virtual void setLocation(int x, int y);
    virtual void setText(String label) { label_ = std::move(label); }
    String getText() const { return label_; }
    virtual void setParent(Ref<RadioGroup> group) { group_ = std::move(group); }
    /// Repaints, and takes no notice of the group.
    virtual void setState(bool selected);
    bool isSelected() const { return selected_; }

    virtual void paint();
    /// Only tests, and only the ring.
    virtual bool pressed(int x, int y);
    /// Selects, wherever the pen is.
    virtual void handlePenDown(int x, int y);

    void visitReferences(ReferenceVisitor& visit) override { visit(group_); }

private:
    String label_;
    Ref<RadioGroup> group_;
    int x_, y_;
    bool selected_ = false;
};

class RadioGroup : public virtual Object {
public:
    explicit RadioGroup(int numButtons) : buttons_(numButtons) {}

    /// Does nothing once the group is full.
    virtual void add(Ref<RadioButton> button);
    Ref<RadioButton> buttonAt(int index) const { return buttons_[index]; }
    int size() const { return size_; }

    /// Repaints every member. Null, or a stranger, clears them all.
    virtual void setSelected(Ref<RadioButton> chosen);
    Ref<RadioButton> getSelected() const;
    bool hasSelection() const { return getSelected() != nullptr; }

    void visitReferences(ReferenceVisitor& visit) override { visit(buttons_); }

private:
    Array<Ref<RadioButton>> buttons_;
    int size_ = 0;
};

} // namespace kvm
