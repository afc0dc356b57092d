#pragma once

#include "replay/run/runner.hpp"
#include "web/shell/script.hpp"

namespace palmkvm::web {

/// A program as the page knows it: it is run elsewhere, by a module of its own or by the Java one.
class WorkerProgram final : public Program {
public:
    /// `module` is the name of a run module, and `image` is what that is given.
    WorkerProgram(std::filesystem::path path, Manifest manifest, std::string module,
                  Bytes image = {})
        : Program(std::move(path), std::move(manifest)), module_(std::move(module)),
          image_(std::move(image)) {}

    const std::string& module() const { return module_; }

    Bytes image() const override { return image_; }
    std::string_view imageEnding() const override { return ".prc"; }
    ProgramPtr readAgain() const override { return std::make_shared<WorkerProgram>(*this); }
    LoadedProgram load(const Start& start) const override;

private:
    std::string module_;
    Bytes image_;
};

/// A run in a Web Worker, which ends with this object. While it waits for a reply, the page goes on
/// taking events.
class WorkerRunner final : public Runner {
public:
    /// `program` must be a WorkerProgram.
    WorkerRunner(const Program& program, Start start);
    ~WorkerRunner() override;
    WorkerRunner(const WorkerRunner&) = delete;
    WorkerRunner& operator=(const WorkerRunner&) = delete;

    const RunState& state() const override { return state_; }
    std::optional<Reply> run(const Request& request, const KeepWaiting& keepWaiting = {}) override;
    std::optional<Reply> interrupt() override;

private:
    std::optional<Reply> receive(Millis patience);
    Reply fail(Failure::Kind kind, std::string message);

    val run_;
    RunState state_;
    Micros requestEnd_{}; ///< A failure that the worker cannot report lies before this.
};

} // namespace palmkvm::web
