#include "host/save_slots.hpp"

#include "device/font.hpp"
#include "handheld/text.hpp"
#include "host/painter.hpp"

namespace palmkvm {

namespace {

constexpr int slotColumns = 2, slotRows = StateFolder::saveSlots / slotColumns;
// In the pixels of the window's own text.
constexpr int slotPadding = 4, captionHeight = fontHeight + 2;

} // namespace

SaveSlots::SaveSlots(const Session& session, int selected) : selected_(selected) {
    for (int slot = 0; slot < StateFolder::saveSlots; ++slot) {
        slots_.push_back(previewOfSlot(session, slot));
    }
}

void SaveSlots::move(Point by) {
    selected_ = std::clamp(selected_ % slotColumns + by.x, 0, slotColumns - 1) +
                std::clamp(selected_ / slotColumns + by.y, 0, slotRows - 1) * slotColumns;
}

bool SaveSlots::point(Point pixel) {
    for (int slot = 0; slot < StateFolder::saveSlots; ++slot) {
        if (cellOf(slot).contains(pixel)) {
            selected_ = slot;
            return true;
        }
    }
    return false;
}

void SaveSlots::arrange(const Layout& layout, std::string hint) {
    hint_ = std::move(hint);
    textScale_ = layout.textScale();
    const Rect column = layout.column();
    const Size around{
        (slotColumns + 1) * 2 * slotPadding * textScale_,
        (slotRows * (captionHeight + 2 * slotPadding) + captionHeight + 2 * slotPadding) *
            textScale_};
    const int room = std::min((column.width() - around.width) / slotColumns,
                              (column.height() - around.height) / slotRows);
    // A whole multiple of the screen where one fits.
    pictureSize_ = room >= screenSize ? room - room % screenSize : std::max(room, 1);
    const Size size{around.width + slotColumns * pictureSize_,
                    around.height + slotRows * pictureSize_};
    area_ = Rect::sized((column.width() - size.width) / 2, (column.height() - size.height) / 2,
                        size.width, size.height);
}

Rect SaveSlots::cellOf(int slot) const {
    const int padding = slotPadding * textScale_;
    const Size cell{pictureSize_ + 2 * padding,
                    pictureSize_ + 2 * padding + captionHeight * textScale_};
    return Rect::sized(area_.left + padding + slot % slotColumns * cell.width,
                       area_.top + padding + slot / slotColumns * cell.height, cell.width,
                       cell.height);
}

void SaveSlots::draw(SDL_Renderer& renderer, Look look) const {
    const Painter pixels(renderer, {0, 0, area_.right, area_.bottom}, 1);
    pixels.card(area_, palette::card);
    for (int slot = 0; slot < StateFolder::saveSlots; ++slot) {
        const std::optional<RunPreview>& saved = slots_[slot];
        const Rect inside = cellOf(slot).grown(-slotPadding * textScale_);
        const Rect picture = Rect::sized(inside.left, inside.top, pictureSize_, pictureSize_);
        if (slot == selected_) {
            pixels.fill(cellOf(slot), palette::highlight);
            pixels.fill(picture.grown(textScale_), palette::accent);
        }
        if (saved) {
            pixels.picture(shadesOf(saved->picture), look, picture);
        } else {
            pixels.fill(picture, {0x23, 0x28, 0x32});
        }
        const Painter caption(renderer, {inside.left, picture.bottom, inside.right, inside.bottom},
                              textScale_);
        const int end = caption.text(fmt::format("#{}", slot + 1), {0, 3}, palette::accent);
        caption.text(saved ? saved->when : "Empty", {end + 4, 3},
                     saved ? palette::text : palette::dim);
    }
    const Painter card(renderer, area_, textScale_);
    card.text(hint_, {(card.width() - widthOf(hint_)) / 2, card.height() - captionHeight - 1},
              palette::dim);
}

} // namespace palmkvm
