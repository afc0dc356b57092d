#include "bot.hpp"

#include <map>

namespace iceblox::test {
namespace {

using Move = Bot::Move;

constexpr Move rest{std::nullopt, 3};
constexpr int horizon = 24;
constexpr int unreachable = 9999;

bool slides(const Field& field, Cell cell, Heading heading) {
    return field.at(cell).cracks == 0 && field.isFree(cell.next(heading));
}

arcade::Pool<Move, headings.size() + 1> movesIn(const World& world) {
    arcade::Pool<Move, headings.size() + 1> moves;
    const Field& field = world.field();
    for (const Heading heading : headings) {
        const Cell ahead = world.penguin().at.nearestCell().next(heading);
        if (const Block block = field.at(ahead); block.frozen()) {
            const int cracks = std::min(cracksToBreak - block.cracks, 4);
            moves.add({heading, slides(field, ahead, heading) ? 1 : cracks});
        } else if (field.isFree(ahead)) {
            moves.add({heading, penguinTicksPerCell});
        }
    }
    moves.add(rest);
    return moves;
}

World after(World world, Move move) {
    for (int tick = 0; tick < move.ticks; ++tick) {
        world.tick(move.wish);
    }
    return world;
}

bool canSurvive(const World& world, int ticks) {
    if (world.phase() != Phase::playing || ticks <= 0) {
        return world.phase() != Phase::scorched;
    }
    return std::ranges::any_of(movesIn(world), [&](Move move) {
        return canSurvive(after(world, move), ticks - move.ticks);
    });
}

/// Roughly how many ticks it takes to free a coin, from each cell.
class Distances {
public:
    explicit Distances(const Field& field) : field_(field) {
        ticks_.fill(unreachable);
        for (bool changed = true; changed;) {
            changed = false;
            for (int index = 0; index < columns * rows; ++index) {
                for (const Heading heading : headings) {
                    const int ticks = going({index % columns, index / columns}, heading);
                    changed |= ticks < ticks_[index];
                    ticks_[index] = std::min(ticks, ticks_[index]);
                }
            }
        }
    }

    int going(Cell from, Heading heading) const {
        constexpr int chaseAfterCoin = 30;
        const Cell cell = from.next(heading);
        const Block block = field_.at(cell);
        if (block.material == Material::rock) {
            return unreachable;
        }
        const int breaking = block.frozen() ? cracksToBreak - block.cracks : 0;
        if (block.material == Material::frozenCoin) {
            return breaking + (slides(field_, cell, heading) ? chaseAfterCoin : 0);
        }
        return breaking + penguinTicksPerCell + ticks_[cell.row * columns + cell.column];
    }

private:
    const Field& field_;
    std::array<int, std::size_t{columns} * rows> ticks_{};
};

bool putsOutFlame(const World& world, Move move) {
    constexpr Move watch{std::nullopt, 14};
    return move.ticks == 1 &&
           after(after(world, move), watch).score() >= after(world, watch).score() + points::flame;
}

Move choose(const World& world) {
    const Distances distances(world.field());
    const Cell here = world.penguin().at.nearestCell();
    // A coin that is sliding is on no cell, so he waits to see where it stops.
    const bool watching =
        std::ranges::count(world.sliders(), Material::frozenCoin, &Slider::material) > 0;

    std::multimap<int, Move> ranked;
    for (const Move move : movesIn(world)) {
        const int cost = !move.wish                  ? (watching ? 0 : 2 * unreachable)
                         : putsOutFlame(world, move) ? -1
                                                     : distances.going(here, *move.wish);
        ranked.emplace(cost, move);
    }
    for (int ticks = horizon; ticks > 0; ticks /= 2) {
        for (const auto& [cost, move] : ranked) {
            if (canSurvive(after(world, move), ticks)) {
                return move;
            }
        }
    }
    return rest;
}

} // namespace

std::optional<Heading> Bot::wish(const World& world) {
    if (world.phase() != Phase::playing) {
        move_ = {};
        return std::nullopt;
    }
    if (move_.ticks == 0) {
        move_ = choose(world);
    }
    --move_.ticks;
    return move_.wish;
}

} // namespace iceblox::test
