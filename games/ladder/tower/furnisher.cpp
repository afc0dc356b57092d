#include "tower/furnisher.hpp"

#include "common/dice.hpp"
#include "ladder_art.hpp"

#include <algorithm>
#include <optional>

namespace ladder {
namespace {

using arcade::Dice;

using namespace art;

/// The pieces that belong to no department.
struct Fittings {
    Piece railing{railingOr, railingAnd};
    Piece chair{bigChairOr, bigChairAnd};
    Pieces trifles{{ventOr, ventAnd}, {noteOr, noteAnd}};
    Piece socket{socketOr, socketAnd};
    Piece mouseHole{mouseHoleOr, mouseHoleAnd};
    Pieces rooftop{{tankOr, tankAnd}, {flagOr, flagAnd}, {aerialOr, aerialAnd}};
    Pieces stars{{starOr, starAnd}, {speckOr, speckAnd}, {speckOr, speckAnd}};
    Piece moon{moonOr, moonAnd};
};

const Fittings& fittings() {
    static const Fittings all;
    return all;
}

constexpr int slabHeight = 4;
constexpr int wallWidth = 2;
/// The row on which a hanging piece is centred.
constexpr int eyeLevel = 15;

/// Finds room for one piece after another.
class Furnisher {
public:
    Furnisher(FloorPlan& plan, int floor) : plan_(plan), dice_(floor + 1) {}

    void furnishOffice(int floor) {
        const Decor& decor = plan_.department().decor;
        plan_.strips = &decor.strips;
        addStairs(decor);
        if (floor == 0) {
            taken_.push_back({0, slabHeight, 3 * leftEnd, floorHeight}); // The hero starts here.
        } else if (floor == topFloor) {
            const Piece& chair = fittings().chair;
            put(chair, {chairX - chair.width / 2, floorHeight - chair.height});
        }
        if (floor == firstFloorOf(plan_.level)) {
            fit(decor.sign, 8, floorWidth / 2);
        }
        addCovers(decor);
        // A department's tall pieces take turns, and have first call on the room that is left.
        stand(decor.standing[floor % decor.standing.size()]);
        if (floor != topFloor) {
            addPrizes();
        }

        const int wanted = dice_.between(leastFurniture + 1, mostFurniture - 1);
        for (int round = 0; round < 3 && plan_.furniture.size() < wanted; ++round) {
            const Piece& hanging = decor.hanging[(2 * floor + round) % decor.hanging.size()];
            fit(hanging, eyeLevel + 1 - hanging.height / 2, anywhere());
            if (round < 2) {
                stand(decor.standing[(floor + round + 2) % decor.standing.size()]);
                fit(decor.lamp, slabHeight, floorWidth * (round + 1) / 3);
            }
        }
        addTrifles();
    }

    void furnishSky(int floor) {
        plan_.strips = &skyRoom;
        if (floor == topFloor + 1) {
            for (const Piece& piece : fittings().rooftop) {
                stand(piece);
            }
        } else {
            fit(fittings().moon, 12, 24);
        }
        while (plan_.furniture.size() < mostFurniture) {
            scatter(fittings().stars, dice_.below(floorHeight - 8));
        }
    }

private:
    void addStairs(const Decor& decor) {
        for (const Stairs& stairs : plan_.stairsUp) {
            const Piece& piece = decor.stairs[stairs.direction > 0 ? 0 : 1];
            const int x = stairs.direction > 0 ? stairs.foot - 2 : stairs.foot + 2 - piece.width;
            plan_.staircases.add({&piece, {x, 0}});
            taken_.push_back({x, 0, piece.width, floorHeight});
        }
        const Piece& railing = fittings().railing;
        for (const Stairs& stairs : plan_.stairsDown) {
            const int middle = stairs.head() - stairs.direction * 4;
            put(railing, {middle - railing.width / 2, floorHeight - railing.height});
            // Down means "take the stairs" here, so no cover may be within reach.
            taken_.push_back({stairs.head() - 9, floorHeight - 1, 18, 1});
        }
    }

    /// Covers are spread along the way across, each with a small thing or two on it.
    void addCovers(const Decor& decor) {
        const int turn = dice_.below(6);
        // One is enough for getting past one person.
        const int count = plan_.staff.size() > 1 || plan_.level == 1 || turn == 0 ? 2 : 1;
        for (int index = 1; index <= count; ++index) {
            const Piece& cover = decor.covers[(turn + index) % decor.covers.size()];
            const int near = floorWidth * index / (count + 1) + dice_.between(-14, 14);
            const std::optional<Area> top = fit(cover, floorHeight - cover.height, near);
            if (!top) {
                continue;
            }
            plan_.covers.add(top->centre().x);
            const int things = dice_.between(1, 2);
            const int pick = dice_.below(12);
            for (int thing = 0; thing < things; ++thing) {
                const Piece& small = decor.smallThings[(pick + thing) % decor.smallThings.size()];
                const int inset = dice_.between(1, 3);
                const bool onLeft = (pick + thing) % 2 == 0;
                put(small, {onLeft ? top->x + inset : top->right() - inset - small.width,
                            top->y - small.height});
            }
        }
    }

    void addPrizes() {
        using enum Prize::Kind;
        constexpr std::array kinds{coin, coin, coin, coin, coin, coin, briefcase, coffee, memos};
        constexpr int size = 12;
        const int first = anywhere();
        for (int prize = 0; prize < mostPrizes; ++prize) {
            const int near = (first + prize * floorWidth / 2) % floorWidth;
            const Area wanted{0, floorHeight - prizeHeight - size / 2, size, size - 2};
            if (const std::optional<Area> room = findRoom(wanted, near)) {
                taken_.push_back(*room);
                const Prize::Kind kind = prize == 0 ? dice_.among(kinds) : coin;
                plan_.prizes.add({kind, room->centre().x});
            }
        }
    }

    /// These fit anywhere, so they make up the number on a crowded floor.
    void addTrifles() {
        for (int turn = 0; plan_.furniture.size() < leastFurniture; ++turn) {
            if (turn % 2 == 0) {
                scatter(fittings().trifles, dice_.between(8, 12));
            } else if (plan_.level == 1) {
                stand(fittings().mouseHole);
            } else {
                fit(fittings().socket, floorHeight - 8, anywhere());
            }
        }
    }

    int anywhere() { return dice_.below(floorWidth); }
    /// One throw of the dice a statement: compilers differ on the order of a call's arguments.
    void scatter(const Pieces& choices, int y) {
        const Piece& piece = dice_.among(choices);
        fit(piece, y, anywhere());
    }
    void stand(const Piece& piece) { fit(piece, floorHeight - piece.height, anywhere()); }

    /// Puts a piece with its top at `y`, if there is room, as close to `near` as it will go.
    std::optional<Area> fit(const Piece& piece, int y, int near) {
        if (plan_.furniture.size() == mostFurniture) {
            return std::nullopt;
        }
        const std::optional<Area> room = findRoom({0, y, piece.width, piece.height}, near);
        if (room) {
            put(piece, {room->x, y});
        }
        return room;
    }

    std::optional<Area> findRoom(Area area, int near) const {
        for (int attempt = 0; attempt < 2 * floorWidth; ++attempt) {
            area.x = near - area.width / 2 + (attempt % 2 == 0 ? attempt : -attempt) / 2;
            const auto isInTheWay = [&](const Area& other) { return area.overlaps(other); };
            if (area.x >= wallWidth && area.right() <= floorWidth - wallWidth &&
                std::none_of(taken_.begin(), taken_.end(), isInTheWay)) {
                return area;
            }
        }
        return std::nullopt;
    }

    void put(const Piece& piece, Point at) {
        plan_.furniture.add({&piece, at});
        taken_.push_back({at.x - 1, at.y, piece.width + 2, piece.height});
    }

    FloorPlan& plan_;
    Dice dice_;
    std::vector<Area> taken_;
};

} // namespace

void furnish(FloorPlan& plan, int floor) {
    Furnisher(plan, floor).furnishOffice(floor);
}

void furnishSky(FloorPlan& plan, int floor) {
    Furnisher(plan, floor).furnishSky(floor);
}

} // namespace ladder
