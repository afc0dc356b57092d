#pragma once

#include "bitmap/tokens.hpp"

#include <cstdint>
#include <optional>
#include <unordered_map>

namespace palmkvm::bitmap {

/// Works out Java's constant expressions of whole numbers: literals in any base, casts, arithmetic,
/// and the names that have been defined.
class Constants {
public:
    using Value = std::optional<std::int32_t>;

    /// Moves `at` past the expression, or to where it stops being constant. It never passes an
    /// `end` token.
    Value evaluate(const Token*& at) const { return expression(at, 0, 0); }
    void define(std::string_view name, Value value) { values_[name] = value; }

private:
    Value expression(const Token*& at, int precedence, int depth) const;
    Value operand(const Token*& at, int depth) const;

    std::unordered_map<std::string_view, Value> values_;
};

/// The last name of such as `Game.WIDTH`, with `at` moved past it.
std::string_view readQualifiedName(const Token*& at);

} // namespace palmkvm::bitmap
