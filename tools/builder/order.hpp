#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace palmkvm::builder {

/// The arguments of kvm_add_game, as it hands them on: a line each, "keyword value".
class Order {
public:
    explicit Order(std::string_view text);

    std::vector<std::string> all(std::string_view keyword) const;
    std::string one(std::string_view keyword, const std::string& otherwise = {}) const;

private:
    std::vector<std::pair<std::string, std::string>> lines_;
};

} // namespace palmkvm::builder
