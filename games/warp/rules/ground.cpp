#include "rules/ground.hpp"

#include "rules/levels.hpp"

#include <string_view>

namespace warp {
namespace {

/// A group of buildings, as rows: T tower, w wall, d depot, g turret, c cache, and a dot for
/// nothing. Every one leaves the ship a way through at least three blocks high.
struct Site {
    int fromLevel;
    std::array<std::string_view, groundRows> rows;

    int width() const { return static_cast<int>(rows[0].size()); }
    int height() const {
        return static_cast<int>(std::find(rows.begin(), rows.end(), "") - rows.begin());
    }
};

constexpr Site sites[] = {
    {1, {"dddd"}},
    {1, {"d.d", ".T.", "d.d"}},
    {1, {"wdd", "w..", "wdd"}},
    {1, {"T..", "...", "ddg", "...", "T.."}},
    {1, {"T..", "T..", "T..", "...", ".dd", "...", "...", "...", "T.."}},
    {2, {"g..", "..d", "..d", "g.."}},
    {2, {"T..", "T..", "...", "...", "ddg", "...", "...", "T..", "T.."}},
    {2, {".w.", "wgd", ".w."}},
    {3, {"TTTT", "....", "dddg", "....", "TTTT"}},
    {3, {"T.", "T.", "T.", "Tg", "T.", "..", "..", "..", ".d"}},
    {4, {"T....", ".T...", "..T..", "...T.", ".....", "..ddg", ".....", ".....", "....T"}},
    {4, {".g.", "...", "...", "T..", "TTd", "T..", "...", "...", ".g."}},
    {5, {"TTT", "TTg", "...", "...", "...", "TTg", "TTT"}},
};
constexpr Site cacheSites[] = {{1, {"dc"}}, {2, {"w.", ".c", "w."}}, {3, {"T..", "ddc", "T.."}}};

/// The ship starts over open ground.
constexpr int firstSiteColumn = 9;
constexpr int sitesToACache = 4;

Block blockFor(char letter) {
    constexpr std::string_view letters = "wTdgc";
    return static_cast<Block>(static_cast<int>(Block::wall) + letters.find(letter));
}

Block offset(Block block, int by) {
    return static_cast<Block>(static_cast<int>(block) + by);
}

} // namespace

/// Decides which corners of the blocks are high ground, raises it under each building, and then
/// picks the block that fits each four corners.
class Ground::Generator {
public:
    Generator(Ground& ground, const Level& level)
        : ground_(ground), level_(level), dice_(Dice::fromState(level.seed)),
          columns_(level.length + arenaColumns) {
        shapeLand();
        build();
        high_[columns_] = high_[level.length]; // the arena repeats, so its two edges must meet
        layShores();
        decorate();
    }

private:
    /// Random heights on a coarse grid, with slopes between them and a little roughness.
    void shapeLand() {
        constexpr int across = 4;
        constexpr int down = 3;
        using Heights = std::array<int, groundRows / down + 2>;
        Heights left{};
        Heights right{};
        right.fill(level_.highGround);
        for (int column = 0; column < columns_; ++column) {
            const int u = column % across;
            if (u == 0) {
                left = right;
                std::generate(right.begin(), right.end(), [this] { return dice_.below(100); });
            }
            const auto along = [&](int i) { return left[i] * (across - u) + right[i] * u; };
            for (int row = 0; row <= groundRows; ++row) {
                const int v = row % down;
                const int depth = along(row / down) * (down - v) + along(row / down + 1) * v;
                high_[column][row] =
                    depth / (across * down) + dice_.below(13) - 6 < level_.highGround;
            }
        }
    }

    void build() {
        const Site* last = nullptr;
        for (int column = firstSiteColumn, count = 0;; ++count) {
            const Site& site =
                count % sitesToACache == 1 ? pick(cacheSites, last) : pick(sites, last);
            if (column + site.width() >= level_.length) {
                return;
            }
            place(site, column);
            column += site.width() + 3;
            last = &site;
        }
    }

    const Site& pick(std::span<const Site> choices, const Site* last) {
        for (;;) {
            const Site& site = dice_.among(choices);
            if (site.fromLevel <= level_.number && &site != last) {
                return site;
            }
        }
    }

    void place(const Site& site, int left) {
        const int height = site.height();
        const int top = dice_.below(groundRows - height + 1);
        const bool upsideDown = dice_.below(2) == 0;
        for (int y = 0; y < height; ++y) {
            const std::string_view letters = site.rows[upsideDown ? height - 1 - y : y];
            for (int x = 0; x < site.width(); ++x) {
                if (letters[x] != '.') {
                    erect(blockFor(letters[x]), left + x, top + y);
                }
            }
        }
    }

    void erect(Block block, int column, int row) {
        ground_.blocks_[column][row] = block;
        ground_.targets_ += isTarget(block) ? 1 : 0;
        high_[column][row] = high_[column + 1][row] = true;
        high_[column][row + 1] = high_[column + 1][row + 1] = true;
    }

    void layShores() {
        for (int column = 0; column < columns_; ++column) {
            const auto& left = high_[column];
            const auto& right = high_[column + 1];
            for (int row = 0; row < groundRows; ++row) {
                if (Block& block = ground_.blocks_[column][row]; block == Block::low) {
                    block =
                        offset(Block::low, (left[row] ? 1 : 0) + (right[row] ? 2 : 0) +
                                               (left[row + 1] ? 4 : 0) + (right[row + 1] ? 8 : 0));
                }
            }
        }
    }

    void decorate() {
        for (int column = 0; column < columns_; ++column) {
            for (int row = 0; row < groundRows; ++row) {
                Block& block = ground_.blocks_[column][row];
                const int luck = dice_.below(16);
                if (block == Block::low && luck < 4) {
                    block = offset(Block::lowDetail, luck / 3);
                } else if (block == Block::high && luck < 3) {
                    block = offset(Block::highDetail, luck % 3);
                } else if (block == Block::high && luck < 6) {
                    tryLandmark(column, row);
                }
            }
        }
    }

    void tryLandmark(int column, int row) {
        if (column < nextLandmark_ || column + 1 == columns_ || column + 1 == level_.length ||
            row + 1 == groundRows) {
            return;
        }
        auto& left = ground_.blocks_[column];
        auto& right = ground_.blocks_[column + 1];
        if (left[row + 1] == Block::high && right[row] == Block::high &&
            right[row + 1] == Block::high) {
            left[row] = Block::landmarkTopLeft;
            right[row] = Block::landmarkTopRight;
            left[row + 1] = Block::landmarkBottomLeft;
            right[row + 1] = Block::landmarkBottomRight;
            nextLandmark_ = column + 7;
        }
    }

    Ground& ground_;
    const Level& level_;
    Dice dice_;
    int columns_;
    int nextLandmark_ = 0;
    std::array<std::array<bool, groundRows + 1>, longestLevel + arenaColumns + 1> high_{};
};

Ground::Ground(const Level& level) : length_(level.length) {
    const Generator generator(*this, level);
}

void Ground::wreck(Cell cell) {
    blocks_[wrapped(cell.column)][cell.row] =
        (cell.column + cell.row) % 2 == 0 ? Block::wreck : Block::rubble;
}

} // namespace warp
