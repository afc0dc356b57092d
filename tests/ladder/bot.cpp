#include "bot.hpp"

#include <algorithm>
#include <deque>
#include <queue>
#include <set>

namespace ladder::test {
namespace {

using arcade::Key;

/// A move lasts a fifth of a second, so the bot needs no quicker fingers than a person has.
constexpr int moveFrames = 3;
constexpr std::size_t patience = 20000;

struct Node {
    Climb climb;
    const Node* parent = nullptr;
    Move move;
    int cost = 0;
};

Move moveAt(Move move, int frame) {
    return move == Key::fire && frame > 0 ? std::nullopt : move;
}

class Search {
public:
    Search(const Climb& start, Style style) : start_(start), style_(style) {}

    std::vector<Move> run() {
        offer({start_});
        while (!open_.empty() && nodes_.size() < patience) {
            const Node& node = nodes_[open_.top().second];
            open_.pop();
            for (const Move move :
                 {Move(Key::up), {Key::left}, {Key::right}, {}, {Key::down}, {Key::fire}}) {
                if (move == Key::fire && style_ == Style::hasty) {
                    continue;
                }
                Node next{node.climb, &node, move, node.cost + (move == Key::fire ? 8 : 0)};
                next.cost += moveFrames + (move != node.move ? 1 : 0);
                const Event event = play(next);
                const bool arrived = next.climb.highestReached() > start_.highestReached();
                const bool mindsChat = arrived || style_ == Style::greedy;
                if (event == Event::caught || (mindsChat && next.climb.isChatting())) {
                    continue;
                }
                if (event == Event::won || (arrived && prizesLeft(next.climb).empty())) {
                    return movesTo(next);
                }
                if (!arrived) {
                    offer(next);
                }
            }
        }
        return {};
    }

private:
    /// Gives the catch or the win that the node's move led to, if any.
    static Event play(Node& node) {
        for (int frame = 0; frame < moveFrames; ++frame) {
            const Event event = node.climb.step(inputFor(moveAt(node.move, frame)));
            if (event == Event::won || event == Event::caught) {
                return event;
            }
        }
        return Event::none;
    }

    arcade::Pool<int, mostPrizes> prizesLeft(const Climb& climb) const {
        arcade::Pool<int, mostPrizes> places;
        for (const std::optional<Prize>& prize : climb.floor(start_.highestReached()).prizes) {
            if (prize && style_ == Style::greedy) {
                places.add(prize->x);
            }
        }
        return places;
    }

    /// Pixels to go, by way of the prizes, were nobody in the way.
    int distanceLeft(const Climb& climb) const {
        const Hero& hero = climb.hero();
        const int floor = start_.highestReached();
        if (floor == topFloor) {
            return std::abs(hero.x() - chairX) + (floor - hero.floor()) * floorWidth;
        }
        const arcade::Pool<int, mostPrizes> prizes = prizesLeft(climb);
        int best = floorWidth * 4;
        for (const Stairs& stairs : planOf(floor).stairsUp) {
            int way = std::abs(hero.x() - stairs.foot);
            if (!prizes.empty()) {
                const auto [low, high] = std::ranges::minmax(prizes);
                way = high - low +
                      std::min(std::abs(hero.x() - low) + std::abs(high - stairs.foot),
                               std::abs(hero.x() - high) + std::abs(low - stairs.foot));
                way += hero.floor() == floor ? 2 * hero.rise() : 0;
            } else if (hero.floor() == floor && hero.rise() > 0) {
                way = 0;
            }
            best = std::min(best, way);
        }
        return best + (floor + 1 - hero.floor()) * floorHeight - hero.rise();
    }

    void offer(const Node& node) {
        const Hero& hero = node.climb.hero();
        const bool isNew =
            seen_
                .insert({node.climb.frame(), hero.floor(), hero.x() / 4, hero.rise() / 4,
                         hero.isInTheOpen(), prizesLeft(node.climb).size(), node.climb.memos()})
                .second;
        if (isNew) {
            open_.emplace(-(2 * node.cost + distanceLeft(node.climb)), nodes_.size());
            nodes_.push_back(node);
        }
    }

    static std::vector<Move> movesTo(const Node& last) {
        std::vector<Move> moves;
        for (const Node* node = &last; node->parent != nullptr; node = node->parent) {
            for (int frame = moveFrames - 1; frame >= 0; --frame) {
                moves.push_back(moveAt(node->move, frame));
            }
        }
        std::ranges::reverse(moves);
        return moves;
    }

    const Climb& start_;
    Style style_;
    std::deque<Node> nodes_;
    std::priority_queue<std::pair<int, std::size_t>> open_;
    std::set<std::array<int, 7>> seen_;
};

} // namespace

arcade::Input inputFor(Move move) {
    arcade::Input input;
    if (move) {
        input.held.add(*move);
        input.pressed.add(*move);
    }
    return input;
}

std::vector<Move> findWayUp(const Climb& climb, Style style) {
    return Search(climb, style).run();
}

} // namespace ladder::test
