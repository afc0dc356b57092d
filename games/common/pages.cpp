#include "common/pages.hpp"

#include "common/lettering.hpp"
#include "common/menu.hpp"

#include <kvm/graphics.hpp>

#include <algorithm>

namespace arcade {
namespace {

using kvm::Graphics;

constexpr int deafMillis = 500;

bool dismisses(const Input& input) {
    return input.pressed.has(Key::fire) || input.pressed.has(Key::pause) || input.tap;
}

void drawHeading(std::string_view heading) {
    for (int y = 5; y <= 11; y += 3) {
        fill({pageArea.x, y, pageArea.width, 1}, Ink::white);
    }
    const int gap = heading.empty() ? 0 : boldWidth(heading) + 10;
    fill({middle - gap / 2, 5, gap, boldHeight}, Ink::black);
    drawBold(heading, middle, 5, {Ink::white, Align::centre});
}

/// A page whose body and heading come from the game.
void drawGamePage(std::string_view hint, const std::function<std::string_view()>& body) {
    drawPageFrame({}, hint);
    Graphics::setDrawRegion(pageArea.x, pageArea.y, pageArea.width, pageArea.height);
    const std::string_view heading = body();
    Graphics::resetDrawRegion();
    drawHeading(heading);
}

void drawScore(const HighScore& entry, int place, bool marked) {
    constexpr int rowHeight = 13;
    const Area row{pageArea.x + 1, pageArea.y + 17 + place * rowHeight, pageArea.width - 2, 11};
    const Ink ink = marked ? Ink::white : Ink::black;
    if (marked) {
        Graphics::drawRectangle(row.x, row.y, row.width, row.height, Graphics::PLAIN, 3);
    }
    drawText(std::to_string(place + 1), row.x + 4, row.y, {ink});
    drawBold(entry.name, row.x + 14, row.y + 2, {ink});
    drawBold(std::to_string(entry.score), row.x + 123, row.y + 2, {ink, Align::right});
    drawText(entry.level == 0 ? "-" : std::to_string(entry.level), row.right() - 4, row.y,
             {ink, Align::right});
}

void drawScores(const RecordStore& store, const GameInfo& info,
                const std::optional<HighScore>& marked) {
    drawPageFrame("High scores", store.saveFailed() ? saveFailedHint : "Fire or tap to go back");
    const int top = pageArea.y + 1;
    drawText("Name", pageArea.x + 15, top);
    drawText("Score", pageArea.x + 120, top, {.align = Align::right});
    drawText(info.levelWord, pageArea.right() - 2, top, {.align = Align::right});
    Graphics::drawLine(pageArea.x + 2, top + 12, pageArea.right() - 3, top + 12, Graphics::GRAY);
    const Records& records = store.records();
    for (int place = 0; place < Records::places; ++place) {
        HighScore entry = records.scores[place];
        // A stored table may give a finished game as the level after the last.
        entry.level = std::min(entry.level, info.levels);
        drawScore(entry, place, marked && records.find(*marked) == place);
    }
}

} // namespace

void drawPageFrame(std::string_view heading, std::string_view hint) {
    fill(wholeScreen, Ink::black);
    const Area paper = pageArea.grown(2);
    Graphics::drawRectangle(paper.x, paper.y, paper.width, paper.height, Graphics::ERASE, 4);
    drawHeading(heading);
    drawText(hint, middle, titleHeight, {Ink::white, Align::centre});
}

void awaitDismissal(Console& console, std::optional<int> millis) {
    for (int waited = 0; !millis || waited < *millis; waited += standardFrame) {
        if (waited > 0) {
            console.idle();
        }
        if (dismisses(console.tick()) && waited >= deafMillis) {
            return;
        }
    }
}

void showHelp(Console& console, Game& game, int pages) {
    for (int page = 0; page >= 0 && page < pages;) {
        const std::string count = std::to_string(page + 1) + " of " + std::to_string(pages);
        drawGamePage(page + 1 < pages ? count + ": fire or tap for more" : "Fire or tap to go back",
                     [&] { return game.drawHelp(page); });
        for (const int shown = page; page == shown;) {
            const Input& input = console.tick();
            if (input.pressed.has(Key::pause)) {
                return;
            }
            if (input.pressed.has(Key::left) || input.pressed.has(Key::up)) {
                --page;
            } else if (dismisses(input) || input.pressed.any()) {
                ++page;
            }
        }
        console.play(sounds::move);
    }
}

void showEnding(Console& console, Game& game) {
    drawGamePage("Fire or tap to go on", [&] { return game.drawEnding(); });
    console.wait(deafMillis);
    awaitDismissal(console);
}

void showScores(Console& console, const RecordStore& store, const GameInfo& info,
                const std::optional<HighScore>& marked) {
    drawScores(store, info, marked);
    while (!dismisses(console.tick())) {
        if (console.idle()) {
            drawScores(store, info, marked);
        }
    }
}

} // namespace arcade
