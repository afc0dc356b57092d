#include "builder/order.hpp"

#include "bitmap/error.hpp"

#include <set>
#include <sstream>

namespace palmkvm::builder {

Order::Order(std::string_view text) {
    const std::set<std::string> keywords{"name",  "title", "icon",   "repeat", "key",
                                         "space", "art",   "dither", "root",   "resource"};
    std::istringstream in{std::string(text)};
    for (std::string keyword, value; in >> keyword && std::getline(in.ignore(), value);) {
        if (!keywords.contains(keyword)) {
            throw bitmap::BadArt("an argument has a line break before \"{}\"", keyword);
        }
        lines_.emplace_back(keyword, value);
    }
}

std::vector<std::string> Order::all(std::string_view keyword) const {
    std::vector<std::string> values;
    for (const auto& [key, value] : lines_) {
        if (key == keyword) {
            values.push_back(value);
        }
    }
    return values;
}

std::string Order::one(std::string_view keyword, const std::string& otherwise) const {
    const std::vector<std::string> values = all(keyword);
    return values.empty() ? otherwise : values.front();
}

} // namespace palmkvm::builder
