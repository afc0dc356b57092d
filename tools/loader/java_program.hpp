#pragma once

#include "originals/original.hpp"
#include "replay/run/program.hpp"

namespace palmkvm {

/// A set of Java classes, which the VM runs.
class JavaProgram final : public Program {
public:
    /// `mainClass` is the user's choice, or empty. Throws std::runtime_error, naming the file.
    static std::shared_ptr<const JavaProgram> read(const std::filesystem::path& path,
                                                   const std::string& mainClass);
    JavaProgram(const std::filesystem::path& path, std::string mainClass,
                originals::Original original);

    const originals::Original& original() const { return original_; }

    Bytes image() const override;
    std::string_view imageEnding() const override { return ".prc"; }
    std::vector<std::filesystem::path> files() const override { return original_.files; }
    ProgramPtr readAgain() const override { return read(path(), chosenMainClass_); }
    LoadedProgram load(const Start& start) const override;

private:
    std::string chosenMainClass_;
    originals::Original original_;
};

} // namespace palmkvm
