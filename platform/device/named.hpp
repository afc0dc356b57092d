#pragma once

#include <string_view>

namespace palmkvm {

/// The row of `table` whose `name` is this one, or null.
template <class Table>
constexpr const typename Table::value_type* rowNamed(const Table& table, std::string_view name) {
    for (const auto& row : table) {
        if (row.name == name) {
            return &row;
        }
    }
    return nullptr;
}

} // namespace palmkvm
