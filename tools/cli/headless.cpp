#include "cli/headless.hpp"

#include "cli/trace.hpp"
#include "debugger/summary.hpp"
#include "files/files.hpp"
#include "host/capture.hpp"
#include "replay/observers.hpp"
#include "replay/recorder.hpp"
#include "replay/run.hpp"
#include "replay/saver.hpp"

#include <fstream>

namespace palmkvm {
namespace {

class TextFile {
public:
    explicit TextFile(std::filesystem::path path) : path_(std::move(path)), file_(path_) {
        requireWritten(file_, path_);
    }

    void write(std::string_view text) { requireWritten(file_ << text, path_); }
    void close() {
        file_.close();
        requireWritten(file_, path_);
    }

private:
    std::filesystem::path path_;
    std::ofstream file_;
};

class HeadlessRun {
public:
    explicit HeadlessRun(const RunOptions& options)
        : options_(options), history_(historyFor(options)), game_(gameFor(options, history_)) {
        // A recording is history run again, which never writes.
        if (options.dataDir && history_.isPlainInput()) {
            history_.start.databases = saver_.emplace(*options.dataDir).load();
            save();
        }
        if (options.record) {
            recordFile_.emplace(*options.record);
            recorder_.emplace(game_.manifest().name, history_.start, history_.input);
        }
        if (options.trace) {
            traceFile_.emplace(*options.trace);
            observers_.add(trace_);
        }
        if (options.summary) {
            observers_.add(summary_);
        }
        if (options.gif) {
            gif_.emplace(*options.gif);
        }
    }

    ExitStatus run() {
        // Never destroyed: that would run the game's destructors.
        Run& run = *new Run(game_.path(), history_.start, game_.manifest().repeat,
                            rasterVariants()[options_.raster]);
        machine_ = &run.machine();
        machine_->controls().schedule(history_.input);
        machine_->setObserver(observers_.empty() ? nullptr : &observers_);
        bool over = options_.frames == 0;
        while (const Frame* frame = over ? nullptr : run.advance()) {
            over = !endFrame(*frame) || (options_.frames ? frame->number + 1 >= *options_.frames
                                                         : history_.isOverAfter(*frame));
        }
        passOnOutput();
        if (run.failure()) {
            tell(run.failure()->message);
            status_ = run.failure()->kind == Failure::Kind::unloadable ? badCall : gameFailed;
        } else if (!over && machine_->frame().number < history_.markedFrames()) {
            diverge(machine_->frame().number);
        }
        finish(run.failure() ? run.failure()->endOfRecording() : machine_->now());
        return status_;
    }

private:
    /// False if the run has left its recording.
    bool endFrame(Frame frame) {
        const Surface& screen = machine_->display().screen();
        if (recorder_ || traceFile_ || frame.number < history_.markedFrames()) {
            frame.hash = screen.hash();
        }
        passOnOutput();
        if (frame.exceptions > 0) {
            status_ = gameFailed;
        }
        if (recorder_) {
            recorder_->add(frame);
            recordFile_->write(recorder_->take());
        }
        if (traceFile_) {
            traceFile_->write(trace_.endFrame(frame));
        }
        if (options_.summary) {
            summary_.add(frame);
        }
        if (gif_) {
            gif_->add(screen, frame.end);
        }
        if (history_.contradicts(frame)) {
            diverge(frame.number);
            return false;
        }
        return true;
    }

    void diverge(FrameNumber frame) {
        tell(describeDivergence(frame));
        status_ = gameFailed;
    }

    void passOnOutput() {
        Output& output = machine_->output();
        for (const LogLine& line : output.log) {
            print(line);
        }
        if (saver_) {
            saver_->take(machine_->storage().takeChanges(), output.beams);
            if (saver_->isDue()) {
                save();
            }
        }
        output.log.clear();
        output.tones.clear();
        output.beams.clear();
    }

    bool save() {
        const bool saved = saver_->flush();
        for (const std::string& notice : saver_->takeNotices()) {
            tell(notice);
        }
        return saved;
    }

    void finish(Micros end) {
        if (saver_ && !save()) {
            status_ = badCall;
        }
        if (recorder_) {
            recorder_->finish(end);
            recordFile_->write(recorder_->take());
            recordFile_->close();
        }
        if (traceFile_) {
            traceFile_->close();
        }
        if (gif_) {
            gif_->finish();
        }
        if (options_.summary) {
            fmt::print("{}", summary_.text(game_.manifest().name, history_.start.profile.name));
        }
        if (options_.screenshot) {
            saveScreenshot(machine_->display().screen(), *options_.screenshot);
        }
    }

    const RunOptions& options_;
    Recording history_;
    Module game_;
    Machine* machine_ = nullptr;
    ExitStatus status_ = success;

    std::optional<Saver> saver_;
    std::optional<Recorder> recorder_;
    std::optional<TextFile> recordFile_;
    std::optional<TextFile> traceFile_;
    std::optional<GifWriter> gif_;
    Trace trace_;
    Summary summary_;
    Observers observers_;
};

} // namespace

void runHeadless(const RunOptions& options) {
    leaveProcess(HeadlessRun(options).run());
}

} // namespace palmkvm
