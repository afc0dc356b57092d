// The running game is watched from outside, by its drawing calls and its Bitmap's words, and held
// against floors that are painted here a pixel at a time.

#include "device/heap.hpp"
#include "games/saved_records.hpp"
#include "session.hpp"

#include <doctest/doctest.h>

#include <algorithm>

namespace ladder::test {
namespace {

using palmkvm::DrawFunction;
using palmkvm::Word;
using palmkvm::test::Call;

constexpr int rowWords = floorWidth / 16;
constexpr int bufferHeight = 10 * floorHeight;
constexpr int jump = 5 * floorHeight;
constexpr int strips = 4;
constexpr int stripHeight = floorHeight / strips;
constexpr palmkvm::Rect statusStrip{0, field.bottom(), floorWidth, arcade::screenSize};
using FloorImage = std::array<Word, floorHeight * rowWords>;

bool pixelOf(const Words& picture, int x, int y) {
    return (picture[headerWords + y * picture[2] / 2 + x / 16] & palmkvm::bitAt(x)) != 0;
}

void paint(FloorImage& image, Point at, bool black) {
    Word& word = image[at.y * rowWords + at.x / 16];
    word = black ? word | palmkvm::bitAt(at.x) : word & ~palmkvm::bitAt(at.x);
}

/// A floor when it has its strips, and after each staircase and each piece of furniture.
std::vector<FloorImage> paintStages(const FloorPlan& plan) {
    FloorImage image{};
    for (int y = 0; y < floorHeight; ++y) {
        const int row = y < stripHeight ? y : stripHeight + y % stripHeight;
        for (int x = 0; x < floorWidth; ++x) {
            paint(image, {x, y}, pixelOf(*plan.strips, x, row));
        }
    }
    std::vector<FloorImage> stages{image};
    const auto add = [&](const Placed& placed) {
        for (int y = 0; y < placed.piece->height; ++y) {
            for (int x = 0; x < placed.piece->width; ++x) {
                const bool black = pixelOf(placed.piece->black, x, y);
                if (black || !pixelOf(placed.piece->notWhite, x, y)) {
                    paint(image, placed.at + Point{x, y}, black);
                }
            }
        }
        stages.push_back(image);
    };
    std::ranges::for_each(plan.staircases, add);
    std::ranges::for_each(plan.furniture, add);
    return stages;
}

/// Checks each frame that it is shown. It reads Arrays, so make it before the device.
class Watcher {
public:
    explicit Watcher(int firstFloor = 0) {
        for (int floor = firstFloor; floor < plannedFloors; ++floor) {
            stages_.push_back(paintStages(planOf(floor)));
        }
    }

    void watch(const ObservedFrame& frame, const palmkvm::Surface& screen) {
        const auto window = std::ranges::find_if(frame.drawn, [](const Call& call) {
            return call.function == DrawFunction::drawBitmap && call.args[3] == bufferHeight;
        });
        REQUIRE(window != frame.drawn.end());
        buffer_ = palmkvm::heap().bitmaps.at(window->bitmap).words.subspan(headerWords);
        follow(-window->args[1]);
        CAPTURE(climbed_);
        checkBackground();
        checkScreen(screen, {window + 1, frame.drawn.end()});
        checkConstruction(frame.bitmapWrites);
    }

    int floorsScrolled() const { return climbed_ / floorHeight; }
    int jumps() const { return jumps_; }

private:
    void follow(int windowTop) {
        int moved = windowTop_.value_or(windowTop) - windowTop;
        if (moved < 0) {
            CHECK(windowTop == jump);
            moved += jump;
            ++jumps_;
        }
        REQUIRE((moved == 0 || moved == 4));
        if (moved != 0 && climbed_ % floorHeight == 0) {
            // The view sets off, so the floor above must be finished and duplicated.
            REQUIRE(operations_ == operationsAbove());
            CHECK(operations_ >= 19);
            CHECK(operations_ <= 25);
            operations_ = 0;
        }
        climbed_ += moved;
        if (std::exchange(windowTop_, windowTop) != windowTop) {
            paintFloorsShown();
        }
    }

    void paintFloorsShown() {
        for (int y = 0; y < field.height; ++y) {
            const Word* const row = expectedRow(y);
            for (int x = 0; x < field.width; ++x) {
                floorsShown_.setPixel({x, y}, (row[x / 16] & palmkvm::bitAt(x)) != 0);
            }
        }
    }

    /// What a row of the field must hold.
    const Word* expectedRow(int y) const {
        const int height = climbed_ + field.height - 1 - y;
        const FloorImage& floor = stages_[height / floorHeight].back();
        return &floor[(floorHeight - 1 - height % floorHeight) * rowWords];
    }

    bool holds(int bufferRow, const Word* expected, int rows) const {
        return std::equal(expected, expected + rows * rowWords, &buffer_[bufferRow * rowWords],
                          [](Word a, short b) { return a == static_cast<Word>(b); });
    }

    void checkBackground() const {
        bool same = true;
        for (int y = 0; y < field.height; ++y) {
            same = same && holds(*windowTop_ + y, expectedRow(y), 1);
        }
        REQUIRE(same);
    }

    /// Wherever nothing was drawn on top, the screen itself shows the floors.
    void checkScreen(const palmkvm::Surface& screen, std::span<const Call> later) const {
        palmkvm::Surface expected = floorsShown_;
        const auto excuse = [&](palmkvm::Rect area) {
            for (int y = area.top; y < area.bottom; ++y) {
                for (int x = area.left; x < area.right; ++x) {
                    expected.setPixel({x, y}, screen.pixel({x, y}));
                }
            }
        };
        excuse(statusStrip);
        for (const Call& call : later) {
            if (call.function == DrawFunction::copyOffScreenRegion) {
                excuse(call.area);
            }
        }
        REQUIRE((screen == expected));
    }

    const std::vector<FloorImage>& stagesAbove() const {
        return stages_[floorsScrolled() + floorsInView];
    }
    int piecesAbove() const { return static_cast<int>(stagesAbove().size()) - 1; }
    int operationsAbove() const { return strips + piecesAbove() + strips; }

    void checkConstruction(int writes) {
        CHECK(writes <= 120);
        const bool due = climbed_ % floorHeight == 0 && operations_ < operationsAbove();
        REQUIRE((writes > 0) == due);
        if (!due) {
            return;
        }
        const int site = *windowTop_ - floorHeight;
        const int done = ++operations_;
        if (done <= strips) {
            // Three of wall from the ground up, then the ceiling.
            const int top = floorHeight - done * stripHeight;
            CHECK(writes == stripHeight * rowWords);
            CHECK(holds(site + top, &stagesAbove().front()[top * rowWords], done * stripHeight));
        } else if (done - strips <= piecesAbove()) {
            CHECK(holds(site, stagesAbove()[done - strips].data(), floorHeight));
        } else {
            const int copied = done - strips - piecesAbove();
            CHECK(writes == stripHeight * rowWords);
            CHECK(holds(site + jump, stagesAbove().back().data(), copied * stripHeight));
        }
    }

    std::vector<std::vector<FloorImage>> stages_;
    std::span<const short> buffer_;
    palmkvm::Surface floorsShown_;
    std::optional<int> windowTop_;
    int climbed_ = 0;
    int jumps_ = 0;
    int operations_ = 0;
};

} // namespace

TEST_CASE("in a whole game, floors are built in order and out of sight, and no frame is late") {
    for (const Style style : {Style::hasty, Style::greedy}) {
        Watcher watcher;
        Session session(style);
        watcher.watch(session.lastFrame(), session.device().screen());
        palmkvm::Micros longest{};
        while (!session.climb().isInTheChair()) {
            const ObservedFrame& frame = session.playFrame();
            watcher.watch(frame, session.device().screen());
            longest = std::max(longest, frame.busy());
            const int ground = session.view().groundOf(session.climb().hero().floor());
            REQUIRE(ground - session.climb().hero().rise() >= floorHeight);
            REQUIRE(ground <= field.bottom());
        }
        CHECK(session.climb().highestReached() == 100);
        CHECK(session.climb().lives() >= 3);
        CHECK(watcher.floorsScrolled() == 99);
        CHECK(watcher.jumps() == 19);
        CHECK(longest <= palmkvm::Frame::budget);
    }
}

TEST_CASE("a later run continues from the furthest department, with its floors ready") {
    palmkvm::Start later;
    {
        Session session(Style::hasty);
        while (session.climb().highestReached() <= firstFloorOf(3)) {
            session.playFrame();
        }
        later = arcade::test::restartOf(session.device());
    }
    Watcher watcher(firstFloorOf(3));
    Session session(Style::hasty, later);
    CHECK(session.climb().hero().floor() == firstFloorOf(3));
    watcher.watch(session.lastFrame(), session.device().screen());
    while (watcher.jumps() < 2) {
        watcher.watch(session.playFrame(), session.device().screen());
    }
}

TEST_CASE("the view waits for each floor, however far ahead of it the player is") {
    Watcher watcher;
    palmkvm::test::TestDevice device([] {
        View view(0);
        for (;;) {
            kvm::Thread::sleep(200);
            view.scrollTowards(topFloor - 1);
            view.draw();
            view.build();
        }
    });
    for (int frame = 0; watcher.floorsScrolled() < topFloor - 1; ++frame) {
        REQUIRE(frame < 12000);
        if (const ObservedFrame& seen = device.step(); !seen.drawn.empty()) {
            watcher.watch(seen, device.screen());
        }
    }
}

} // namespace ladder::test
