#include "view/pages.hpp"

#include "common/lettering.hpp"
#include "common/shell.hpp"
#include "ladder_art.hpp"
#include "view/figures.hpp"

#include <kvm/graphics.hpp>

namespace ladder {
namespace {

namespace cast = art::cast;
using arcade::drawBold;
using arcade::drawText;
using arcade::pageArea;
using kvm::Graphics;

constexpr int pictureX = pageArea.x + 13;
constexpr int textX = pageArea.x + 42;
constexpr int rowHeight = 31;
constexpr arcade::Style centred{.align = arcade::Align::centre};

/// Sets one of a help page's four rows, and gives the point on which its picture stands.
Point drawRow(int row, std::string_view heading, std::string_view text) {
    const int top = pageArea.y + row * rowHeight;
    drawText(text, textX, top + 8);
    drawBold(heading, textX, top + 1);
    return {pictureX, top + rowHeight - 3};
}

void drawPiece(const Words& black, Point base) {
    const kvm::Bitmap picture(black);
    Graphics::drawBitmap(base.x - picture.getWidth() / 2, base.y - picture.getRows(), picture);
}

void drawMoves() {
    const Point walker =
        drawRow(0, "Left, right", "Run for the stairs. The\nchair is on floor 101.");
    drawHeroFigure({&cast::hero[heroCell::striding], 1, Pose::Step::stride}, walker + Point{6, 0});

    const Point stairs = drawRow(1, "Up", "Climb. On the stairs,\nnobody can touch you.");
    drawPiece(art::ironStairsRightOr, stairs + Point{6, 5});

    const Point desk = drawRow(2, "Down", "Duck behind furniture\nthat bears this arrow.");
    drawPiece(art::deskOr, desk + Point{6, 0});
    drawHeroPeeking(1, desk + Point{6, 0});

    const Point thrower = drawRow(3, "Fire", "Or Space. Throw a memo:\nwhoever gets it must read.");
    drawHeroFigure({&cast::hero[heroCell::throwing]}, thrower - Point{3, 0});
    drawOn(cast::plane[0], thrower + Point{16, -9});
}

void drawPeople() {
    const Point colleague =
        drawRow(0, "Colleague", "Stops you for a chat,\nwhich eats your bonus.");
    drawFigure({cast::gossip.data()}, colleague - Point{3, 0});
    drawFigure({&cast::bore[1], -1}, colleague + Point{16, 0});

    const Point manager = drawRow(1, "Manager", "Charges on sight. Duck,\nor you lose a life.");
    drawFigure({cast::manager.data()}, manager);
    drawOn(cast::alarm, manager + Point{14, -14});

    const Point guard = drawRow(2, "Guard", "Ducking won't fool him.\nTiptoe along behind.");
    drawFigure({cast::guard.data()}, guard - Point{3, 0});
    drawOn(cast::beam[0], guard + Point{12, 0});

    const Point courier = drawRow(3, "Courier", "Rings, then races by.\nHe never reads memos.");
    drawFigure({cast::courier.data(), 1, Pose::Step::stride}, courier - Point{3, 0});
    drawOn(cast::trolley[0], courier + Point{12, 0});
}

void drawPerks() {
    constexpr Point lift{6, -8};
    const Point money = drawRow(0, "Money", "A coin is 100, a case 500.\nEach 15000 earns a life.");
    drawOn(cast::coin[0], money + Point{-2, lift.y});
    drawOn(cast::briefcase, money + Point{14, lift.y});
    drawOn(cast::coffee, drawRow(1, "Coffee", "Puts a spring in your\nstep for a while.") + lift);
    drawOn(cast::memos, drawRow(2, "Memos", "Three more to throw.\nOne ends a chat, too.") + lift);
    drawHeroFigure({&cast::hero[heroCell::cheering]},
                   drawRow(3, "Bonus", "Runs down as you climb.\nPaid at each promotion.") +
                       Point{lift.x, 0});
}

} // namespace

void drawTitlePicture() {
    Graphics::drawBitmap(0, 0, kvm::Bitmap(art::title));
}

/// Someone is always working late: the lights of the far towers go on and off.
void animateTitlePicture(int frame) {
    constexpr std::array<Point, 7> windows{
        {{3, 112}, {19, 100}, {35, 124}, {7, 128}, {23, 116}, {39, 136}, {19, 132}}};
    if (frame % 4 == 0) {
        const Point window = windows[frame / 4 % windows.size()];
        Graphics::drawRectangle(window.x, window.y, 2, 2, Graphics::INVERT, 0);
    }
}

std::string_view drawHelpPage(int page) {
    constexpr std::array pages{std::pair{"Getting on", &drawMoves},
                               std::pair{"In your way", &drawPeople},
                               std::pair{"Perks", &drawPerks}};
    static_assert(pages.size() == helpPages);
    pages[page].second();
    return pages[page].first;
}

std::string_view departmentName(int level) {
    constexpr std::array<std::string_view, levelCount> names{
        "Mail room", "Typists", "Accounts", "Canteen", "Computers", "Sales", "Legal", "Board"};
    return names[level - 1];
}

std::string_view drawEndingPage(int score) {
    const kvm::Bitmap picture(art::ending);
    Graphics::drawBitmap(pageArea.x, pageArea.y, picture);
    const int middle = pageArea.centre().x;
    const int top = pageArea.y + picture.getRows() + 2;
    drawText("The chair is yours. Now, who is\nthat coming up the stairs?", middle, top, centred);
    drawBold("Score " + std::to_string(score), middle, top + 25, centred);
    return "Chief executive";
}

void drawWelcome(const Department& department, std::string_view heading, std::string_view news,
                 int herosGround) {
    const bool heroIsLow = herosGround > field.height * 2 / 3;
    const int newsHeight = news.empty() ? 0 : arcade::lineHeight;
    const Area panel{12, heroIsLow ? 16 : 78, 136, 50 + newsHeight};
    const int middle = panel.centre().x;
    arcade::drawPanel(panel, heading);
    drawBold(department.job, middle, panel.y + 17, centred);
    drawText(news, middle, panel.y + 26, centred);
    drawText(department.advice, middle, panel.bottom() - 23, centred);
}

} // namespace ladder
