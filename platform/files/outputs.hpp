#pragma once

// A command checks all the files that it means to write before it touches any.

#include <filesystem>
#include <functional>
#include <span>
#include <string>

namespace palmkvm {

struct OutputFile {
    std::filesystem::path path;
    /// What is written there, for messages: "trace".
    std::string kind;
    /// Whether a file that begins with this text (4 KB at most) is an earlier output of the same
    /// kind, which running the command again may replace. Unset if none is.
    std::function<bool(std::string_view beginning)> isEarlierOutput;
};

enum class Replace { earlierOutputs, anything };

/// Throws std::runtime_error, naming the file, for an output that is one of `inputs` or another
/// output, that cannot be written, or that would replace more than `replace` allows. Devices and
/// pipes always pass. The folders must exist.
void checkOutputs(std::span<const OutputFile> outputs,
                  std::span<const std::filesystem::path> inputs, Replace replace);

} // namespace palmkvm
