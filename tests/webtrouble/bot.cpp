#include "bot.hpp"

#include <algorithm>
#include <limits>
#include <vector>

namespace webtrouble::test {
namespace {

using Stage = Round::Stage;

/// Far enough from the last crossing that a turn is not taken for a late one.
constexpr int decidingDistance = 8;
constexpr int decisive = 1'000'000;

Point crossingAhead(const Spider& spider) {
    Point pixel = spider.pixel();
    while (!isCrossing(pixel)) {
        pixel = pixel + unit(spider.heading());
    }
    return pixel;
}

bool nearsAnother(const Spider& spider, Point crossing) {
    const Point ahead = crossingAhead(spider);
    return ahead != crossing && distance(ahead, spider.pixel()) <= decidingDistance;
}

/// For each position, the steps to the fly or, with no fly about, to the nearest dot.
class Distances {
public:
    explicit Distances(const Round& round) {
        const Maze& maze = round.maze();
        const Fleeting& fly = round.fly();
        std::vector<Position> queue;
        for (int y = firstPosition.y; y <= lastPosition.y; ++y) {
            for (int x = firstPosition.x; x <= lastPosition.x; ++x) {
                if (fly.framesLeft > 0 ? fly.position == Position{x, y} : maze.hasDot({x, y})) {
                    steps_[y][x] = 1;
                    queue.push_back({x, y});
                }
            }
        }
        for (std::size_t index = 0; index < queue.size(); ++index) {
            const Position here = queue[index];
            for (const Direction way : directions) {
                if (const Position next = here.next(way); maze.leads(here, way) && at(next) == 0) {
                    steps_[next.y][next.x] = at(here) + 1;
                    queue.push_back(next);
                }
            }
        }
    }

    int at(Position position) const { return steps_[position.y][position.x]; }

private:
    int steps_[lastPosition.y + 1][lastPosition.x + 1]{};
};

struct Plan {
    Direction way = Direction::none;
    int worth = std::numeric_limits<int>::min();
};

Plan bestPlan(const Round& round, int depth, const Distances& distances) {
    const Point crossing = crossingAhead(round.spider());
    Plan best;
    for (const Direction way : directions) {
        if (!round.maze().leads(positionNear(crossing), way)) {
            continue;
        }
        Round trial = round;
        trial.step({.pressed = way});
        while (trial.stage() == Stage::playing && !nearsAnother(trial.spider(), crossing)) {
            trial.step({});
        }
        int worth =
            200 * (round.maze().dotsLeft() - trial.maze().dotsLeft()) +
            4 * (trial.tally().score - round.tally().score) -
            (round.fly().framesLeft > 0 ? 150 : 20) * distances.at(trial.spider().position());
        if (trial.stage() != Stage::playing) {
            worth += trial.stage() == Stage::cleared ? decisive : -decisive;
        } else if (depth > 1) {
            // Sooner is better, and for being caught, later.
            worth += bestPlan(trial, depth - 1, distances).worth * 7 / 8;
        }
        if (worth > best.worth) {
            best = {way, worth};
        }
    }
    return best;
}

bool isChased(const Round& round) {
    const auto isClose = [&](const Monster& monster) {
        return monster.isHunting() && monster.heading() == round.spider().heading() &&
               distance(monster.pixel(), round.spider().pixel()) < 2 * cellWidth;
    };
    return std::ranges::any_of(round.monsters(), isClose) &&
           std::ranges::none_of(round.snares(), &std::optional<Position>::has_value);
}

} // namespace

Command Bot::command(const Round& round) {
    if (round.stage() == Stage::ready) {
        decidedFor_ = {};
    }
    if (round.hasEnded() || !nearsAnother(round.spider(), decidedFor_)) {
        return {};
    }
    decidedFor_ = crossingAhead(round.spider());
    const Plan plan = bestPlan(round, crossingsAhead_, Distances(round));
    const bool cornered = plan.worth < -decisive / 4;
    const bool canSpareOne = round.tally().snares == Tally::mostSnares;
    return {.pressed = plan.way, .snare = cornered || (canSpareOne && isChased(round))};
}

void playOut(Round& round) {
    for (Bot bot; !round.isOver();) {
        round.step(bot.command(round));
    }
}

} // namespace webtrouble::test
