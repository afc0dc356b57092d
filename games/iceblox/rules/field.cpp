#include "rules/field.hpp"

#include <algorithm>

namespace iceblox {
namespace {

void place(Field& field, Material material, int count, Dice& dice) {
    while (count > 0) {
        const int column = dice.below(columns);
        const Cell cell{column, dice.below(rows)};
        const bool besideStart = cell.column + cell.row <= 1;
        if (field.isFree(cell) && !besideStart) {
            field.set(cell, {material});
            --count;
        }
    }
}

/// Fills with ice every free cell that can be walked to from `cell`.
void flood(Field& field, Cell cell) {
    if (!field.isFree(cell)) {
        return;
    }
    field.set(cell, {Material::ice});
    for (const Heading heading : headings) {
        flood(field, cell.next(heading));
    }
}

bool wallsNothingOff(Field rocks) {
    flood(rocks, startCell);
    return rocks.count(Material::none) == 0;
}

} // namespace

Field Field::scatter(const Level& level, Dice& dice) {
    Field field;
    do {
        field = {};
        place(field, Material::rock, level.rocks, dice);
    } while (!wallsNothingOff(field));
    place(field, Material::frozenCoin, coinsPerLevel, dice);
    place(field, Material::ice, level.plainIce, dice);
    return field;
}

int Field::count(Material material) const {
    return static_cast<int>(std::count_if(blocks_.begin(), blocks_.end(), [&](const Block& block) {
        return block.material == material;
    }));
}

} // namespace iceblox
