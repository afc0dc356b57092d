#pragma once

#include "replay/run/program.hpp"

#include <map>

namespace palmkvm {

/// Finds and reads the source files that a program's stacks name.
class SourceFiles {
public:
    /// With tabs made into spaces. None if the file is not where it was compiled, nor in or beside
    /// the program, nor among the sources that are installed with palmkvm.
    const std::vector<std::string>& linesOf(const ProgramPtr& program, const std::string& file);

private:
    ProgramPtr program_; ///< A new build may have new source.
    std::map<std::string, std::vector<std::string>> files_;
};

} // namespace palmkvm
