#pragma once

#include "originals/sources.hpp"

namespace palmkvm::port {

/// What the user's SOURCE arguments come to.
struct Inputs {
    struct Root {
        std::filesystem::path path;
        /// The files that are not code, by their paths from here.
        originals::Files others;
    };

    std::vector<originals::Source> sources;
    /// For each source, its root.
    std::vector<std::size_t> rootOf;
    std::vector<Root> roots;
    /// The class that a lone file is named for, with slashes.
    std::string givenClass;
};

/// A file brings with it the sources and resources beside it that it uses.
Inputs readInputs(std::span<const std::filesystem::path> paths, std::string_view mainClass);

/// The files that a program may open, by the names that it knows them by.
originals::Files resourcesOf(const Inputs& inputs, const std::filesystem::path& mainSource);

} // namespace palmkvm::port
