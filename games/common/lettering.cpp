#include "common/lettering.hpp"

#include "arcade_art.hpp"
#include "common/bitmap_words.hpp"

#include <kvm/graphics.hpp>

#include <algorithm>
#include <array>
#include <bit>

namespace arcade {
namespace {

using kvm::Graphics;

constexpr int wordBits = 16;
constexpr int spaceWidth = 4;

/// As they stand in the face's picture, from the top.
constexpr std::string_view faceOrder = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789!'+,-./:<>?*";

struct Letter {
    std::array<std::uint16_t, boldHeight> rows{};
    int advance = spaceWidth;
};

Letter letterFor(char character) {
    const bool small = character >= 'a' && character <= 'z';
    const std::size_t place =
        faceOrder.find(static_cast<char>(character - (small ? 'a' - 'A' : 0)));
    Letter letter;
    if (place == std::string_view::npos) {
        return letter;
    }
    std::uint16_t columns = 0;
    for (int row = 0; row < boldHeight; ++row) {
        const short word = art::boldFace[headerWords + place * boldHeight + row];
        letter.rows[row] = static_cast<std::uint16_t>(word);
        columns |= letter.rows[row];
    }
    letter.advance = wordBits - std::countr_zero(columns) + 1;
    return letter;
}

/// A line of the bold face, cut off at the screen's width.
class Line {
public:
    Line(std::string_view text, int scale) : scale_(scale) {
        for (const char character : text) {
            append(letterFor(character));
        }
    }

    /// Without the last letter's spacing.
    int width() const { return std::clamp(pen_ - scale_, 0, screenSize); }

    kvm::Bitmap bitmap(Ink ink) const {
        const int rowWords = (width() + wordBits - 1) / wordBits;
        const int height = boldHeight * scale_;
        const kvm::Array<short> words = blankPicture(width(), height);
        for (int y = 0; y < height; ++y) {
            for (int column = 0; column < rowWords; ++column) {
                const int word = rows_[y / scale_][column];
                words[headerWords + y * rowWords + column] = ink == Ink::black ? word : ~word;
            }
        }
        return kvm::Bitmap(words);
    }

private:
    void append(const Letter& letter) {
        const int end = std::min(pen_ + letter.advance * scale_, screenSize);
        for (int x = pen_; x < end; ++x) {
            const int shift = wordBits - 1 - (x - pen_) / scale_;
            for (int row = 0; row < boldHeight; ++row) {
                const int pixel = letter.rows[row] >> shift & 1;
                rows_[row][x / wordBits] |= pixel << (wordBits - 1 - x % wordBits);
            }
        }
        pen_ += letter.advance * scale_;
    }

    std::array<std::array<int, screenSize / wordBits>, boldHeight> rows_{};
    int scale_;
    int pen_ = 0;
};

int leftEnd(int x, int width, Align align) {
    return align == Align::left ? x : x - (align == Align::centre ? width / 2 : width);
}

} // namespace

int boldWidth(std::string_view text) {
    int width = 0;
    for (const char character : text) {
        width += letterFor(character).advance;
    }
    return std::max(width - 1, 0);
}

void drawBold(std::string_view text, int x, int y, Style style, kvm::Site site) {
    const Line line(text, style.scale);
    if (line.width() > 0) {
        Graphics::drawBitmap(leftEnd(x, line.width(), style.align), y, line.bitmap(style.ink),
                             site);
    }
}

void drawText(std::string_view text, int x, int y, Style style, kvm::Site site) {
    for (; !text.empty(); y += lineHeight) {
        const std::size_t end = std::min(text.find('\n'), text.size());
        const kvm::String line = std::string(text.substr(0, end));
        const int width = style.align == Align::left ? 0 : Graphics::getWidth(line, site);
        Graphics::drawString(line, leftEnd(x, width, style.align), y,
                             style.ink == Ink::black ? Graphics::PLAIN : Graphics::INVERT, site);
        text.remove_prefix(std::min(end + 1, text.size()));
    }
}

void fill(Area area, Ink ink, kvm::Site site) {
    Graphics::drawRectangle(area.x, area.y, area.width, area.height,
                            ink == Ink::black ? Graphics::PLAIN : Graphics::ERASE, 0, site);
}

void drawPanel(Area area, std::string_view heading, kvm::Site site) {
    const auto layer = [&](int margin, int mode, int corner) {
        const Area edge = area.grown(margin);
        Graphics::drawRectangle(edge.x, edge.y, edge.width, edge.height, mode, corner, site);
    };
    layer(panelMargin, Graphics::ERASE, 5);
    layer(panelMargin - 1, Graphics::PLAIN, 4);
    layer(1, Graphics::ERASE, 2);
    if (heading.empty()) {
        return;
    }
    Graphics::drawRectangle(area.x, area.y, area.width, panelBand, Graphics::PLAIN, 1, site);
    // The band is ruled on both sides of its words.
    for (int y = area.y + 3; y < area.y + panelBand - 3; y += 3) {
        fill({area.x + 3, y, area.width - 6, 1}, Ink::white, site);
    }
    const int gap = boldWidth(heading) + 10;
    fill({area.centre().x - gap / 2, area.y, gap, panelBand}, Ink::black, site);
    drawBold(heading, area.centre().x, area.y + 3, {Ink::white, Align::centre}, site);
}

} // namespace arcade
