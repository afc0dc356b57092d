#pragma once

#include "bitmap/sheet.hpp"

#include <set>

namespace palmkvm::bitmap {

/// A C++ header that holds pictures and sheets, in namespace `art`. Names are C++ names already.
class ArtHeader {
public:
    /// What tells such a header from one that a person wrote.
    static constexpr std::string_view firstLine = "// Made by palmkvm from picture files.";

    /// One array, or for a picture with transparency NAMEOr and NAMEAnd.
    void add(const std::string& name, const Picture& picture);
    void add(const std::string& name, const Sheet& sheet);

    /// `owner` keeps one target's art apart from another's of the same name when they are linked.
    std::string text(std::string_view owner) const;

private:
    const std::string& claim(const std::string& name);

    std::set<std::string> names_;
    std::string body_;
};

} // namespace palmkvm::bitmap
