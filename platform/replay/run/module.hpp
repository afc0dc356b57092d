#pragma once

#include "replay/run/program.hpp"

namespace palmkvm {

/// A C++ game: the shared library that kvm_add_game builds, with its manifest in an ELF section.
class Module final : public Program {
public:
    static constexpr std::size_t sizeLimit = std::size_t{256} << 20;

    /// Throws std::runtime_error for a file that is missing, cut short, no game, or built for
    /// another version of the API.
    static std::shared_ptr<const Module> read(const std::filesystem::path& path);
    Module(const std::filesystem::path& path, Bytes bytes);

    /// The symbols that it needs from outside, as the linker spells them. Weak ones are left out.
    std::vector<std::string> imports() const;

    Bytes image() const override { return bytes_; }
    std::string_view imageEnding() const override { return ".so"; }
    ProgramPtr readAgain() const override { return read(path()); }
    /// From its path, so that gdb finds it.
    LoadedProgram load(const Start& start) const override;

private:
    Bytes bytes_;
};

} // namespace palmkvm
