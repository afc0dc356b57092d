#pragma once

// The blocks that stand still: rocks, ice and frozen coins.

#include "common/dice.hpp"
#include "rules/grid.hpp"
#include "rules/levels.hpp"

#include <array>
#include <cstddef>
#include <cstdint>

namespace iceblox {

using arcade::Dice;

constexpr Cell startCell{0, 0};
constexpr int cracksToBreak = 8;

enum class Material : std::uint8_t { none, rock, ice, frozenCoin };

struct Block {
    Material material = Material::none;
    std::uint8_t cracks = 0;

    constexpr bool frozen() const {
        return material == Material::ice || material == Material::frozenCoin;
    }

    bool operator==(const Block&) const = default;
};

class Field {
public:
    /// A random field in which rocks wall nothing off, with room to move at `startCell`.
    static Field scatter(const Level& level, Dice& dice);

    /// Beyond the edge, all is rock.
    Block at(Cell cell) const {
        return cell.onField() ? blocks_[indexOf(cell)] : Block{Material::rock};
    }

    bool isFree(Cell cell) const { return at(cell).material == Material::none; }
    int count(Material material) const;

    void set(Cell cell, Block block) { blocks_[indexOf(cell)] = block; }

    bool operator==(const Field&) const = default;

private:
    static int indexOf(Cell cell) { return cell.row * columns + cell.column; }

    std::array<Block, std::size_t{columns} * rows> blocks_{};
};

} // namespace iceblox
