#include "cli/pack_command.hpp"

#include "bitmap/picture_file.hpp"
#include "cli/run_options.hpp"
#include "files/files.hpp"
#include "files/outputs.hpp"
#include "loader/java_program.hpp"
#include "originals/prc.hpp"
#include "replay/run/run.hpp"

#include <fmt/format.h>

namespace palmkvm {

int packCommand(const PackOptions& options) {
    originals::Original original =
        JavaProgram::read(options.program, options.mainClass)->original();
    if (options.title) {
        originals::setNames(original, *options.title, *options.title);
    }
    if (options.icon) {
        constexpr Rect limit = originals::iconBounds;
        original.icon = bitmap::loadPicture(*options.icon);
        original.files.push_back(*options.icon);
        if (original.icon.width() > limit.right || original.icon.height() > limit.bottom) {
            throw std::runtime_error(fmt::format(
                "{} is {}x{}, and an icon is at most {}x{}", options.icon->string(),
                original.icon.width(), original.icon.height(), limit.right, limit.bottom));
        }
    }
    const OutputFile output{options.output, "packed program", originals::isPackedHere};
    checkOutputs({&output, 1}, original.files,
                 options.force ? Replace::anything : Replace::earlierOutputs);
    writeAtomically(options.output, originals::serialisePrc(original));
    fmt::print("wrote {}\n", options.output.string());
    return success;
}

} // namespace palmkvm
