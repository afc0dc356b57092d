#include "check/trial.hpp"

#include "files/files.hpp"
#include "files/outputs.hpp"
#include "replay/history/recorder.hpp"
#include "replay/run/process_runner.hpp"

namespace palmkvm::check {

Recording Options::loadInput() const {
    Recording given = loadRecording(input.value());
    if (given.isPlainInput()) {
        given.start = start();
    }
    return given;
}

std::filesystem::path Options::outputPath(const std::string& name) const {
    const std::filesystem::path folder = recordings.value_or(".");
    std::filesystem::create_directories(folder);
    return (folder / name).lexically_normal();
}

Reply play(const ProgramPtr& program, const Recording& plan, Request request) {
    request.input = plan.input;
    request.untilTime = std::min<Micros>(request.untilTime, plan.end);
    return *ProcessRunner::start(program, plan.start)->run(request);
}

void writeRecording(const std::filesystem::path& path, const Program& program,
                    const Recording& plan, const Reply& played, FrameNumber last) {
    Recorder recorder(program.manifest().name, plan);
    recorder.includeDatabases(played.databasesUsed);
    for (const Frame& frame :
         std::span(played.frames).first(std::min<std::size_t>(last + 1, played.frames.size()))) {
        recorder.add(frame);
    }
    recorder.finish(last < std::ssize(played.frames) ? played.frames[last].end
                    : played.failure                 ? played.failure->endOfRecording()
                                                     : played.state.now);
    checkOutputs(std::array{OutputFile{path, "recording", beginsAsRecording}}, program.files(),
                 Replace::earlierOutputs);
    writeAtomically(path, recorder.take());
}

std::string_view endingOf(const Reply& played) {
    if (played.failure) {
        return played.failure->kind == Failure::Kind::hang    ? "hung"
               : played.failure->kind == Failure::Kind::crash ? "crashed"
                                                              : "did not load";
    }
    return !played.state.ending                      ? "played to the end"
           : played.state.ending == Ending::exited   ? "exited"
           : played.state.ending == Ending::userLeft ? "was left by a button"
                                                     : "ran out of things to do";
}

} // namespace palmkvm::check
