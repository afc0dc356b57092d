#include "cli/headless.hpp"

#include "cli/trace.hpp"
#include "debugger/summary.hpp"
#include "files/files.hpp"
#include "host/capture.hpp"
#include "replay/run/local_runner.hpp"
#include "replay/storage/journal.hpp"
#include "replay/storage/saver.hpp"

#include <fstream>

namespace palmkvm {
namespace {

/// A run from start to end with no history kept, so that its length costs no memory.
class HeadlessRun {
public:
    explicit HeadlessRun(const RunOptions& options) : options_(options), plan_(planRun(options)) {
        // A recording is history run again, which never writes.
        if (options.dataDir && history_.isPlainInput()) {
            history_.start.databases = saver_.emplace(*options.dataDir).load();
        }
        if (options.record) {
            journal_.emplace(*options.record, plan_.game->manifest().name, history_);
        }
        if (options.trace) {
            traceFile_.open(*options.trace);
            requireWritten(traceFile_, *options.trace);
        }
        if (options.gif) {
            gif_.emplace(*options.gif);
        }
    }

    ExitStatus run() {
        LocalRunner::Hooks hooks{.frameEnded = [this](const Frame& frame, const Surface& screen) {
            return endFrame(frame, screen);
        }};
        if (options_.trace) {
            hooks.observers.push_back(&trace_);
        }
        if (options_.summary) {
            hooks.observers.push_back(&summary_);
        }
        Runner& runner = *new LocalRunner(plan_.game, history_.start, std::move(hooks),
                                          rasterVariants()[options_.raster]);
        std::optional<Failure> failure;
        while (!over_ && !failure && !runner.state().ending) {
            Request request{.hostBudget = Saver::period,
                            .hashes = journal_ || options_.trace || !history_.marks.empty(),
                            .live = saver_.has_value()};
            request.takeInputFrom(history_.input, runner.state());
            Reply reply = *runner.run(request);
            passOn(reply);
            failure = std::move(reply.failure);
        }
        if (failure) {
            tell(failure->message);
            status_ = failure->kind == Failure::Kind::unloadable ? badCall : gameFailed;
        } else if (!over_ && runner.state().framesEnded < history_.markedFrames()) {
            diverge(runner.state().framesEnded);
        }
        finish(failure ? failure->endOfRecording() : runner.state().now, runner.state().screen);
        return status_;
    }

private:
    /// False once the run is over.
    bool endFrame(const Frame& frame, const Surface& screen) {
        if (frame.exceptions > 0) {
            status_ = gameFailed;
        }
        if (options_.trace) {
            requireWritten(traceFile_ << trace_.endFrame(frame), *options_.trace);
        }
        if (options_.summary) {
            summary_.add(frame);
        }
        if (gif_) {
            gif_->add(screen, frame.end);
        }
        saveScreenshotsThrough(frame.end, screen);
        if (history_.contradicts(frame)) {
            diverge(frame.number);
        }
        over_ =
            options_.frames ? frame.number + 1 >= *options_.frames : history_.isOverAfter(frame);
        return !over_;
    }

    void diverge(FrameNumber frame) {
        tell(divergenceNotice(frame));
        history_.marks.clear();
        status_ = gameFailed;
    }

    void saveScreenshotsThrough(Micros time, const Surface& screen) {
        const std::vector<ScreenshotOrder>& orders = history_.screenshots;
        for (; shotsTaken_ < orders.size() && orders[shotsTaken_].time <= time; ++shotsTaken_) {
            saveScreenshot(screen, orders[shotsTaken_].path);
        }
    }

    void passOn(Reply& reply) {
        for (const LogLine& line : reply.output.log) {
            print(line);
        }
        if (saver_) {
            saver_->take(reply);
            saver_->flushIfDue();
            tellNotices();
        }
        if (journal_) {
            journal_->append(reply.frames, reply.databasesUsed);
        }
    }

    void tellNotices() {
        for (const std::string& notice : saver_->takeNotices()) {
            tell(notice);
        }
    }

    void finish(Micros end, const Surface& screen) {
        if (saver_) {
            status_ = saver_->flush() ? status_ : badCall;
            tellNotices();
        }
        if (journal_) {
            journal_->finish(end);
        }
        if (options_.trace) {
            traceFile_.close();
            requireWritten(traceFile_, *options_.trace);
        }
        if (gif_) {
            gif_->finish();
        }
        if (options_.summary) {
            fmt::print("{}",
                       summary_.text(plan_.game->manifest().name, history_.start.profile.name));
        }
        saveScreenshotsThrough(Recording::timeLimit, screen); // those that the run fell short of
        if (options_.screenshot) {
            saveScreenshot(screen, *options_.screenshot);
        }
    }

    const RunOptions& options_;
    RunPlan plan_;
    Recording& history_ = plan_.history;
    bool over_ = options_.frames == 0;
    ExitStatus status_ = success;

    std::optional<Saver> saver_;
    std::optional<Journal> journal_;
    std::ofstream traceFile_;
    std::optional<GifWriter> gif_;
    std::size_t shotsTaken_ = 0;
    Trace trace_;
    Summary summary_;
};

} // namespace

void runHeadless(const RunOptions& options) {
    leaveProcess(HeadlessRun(options).run());
}

} // namespace palmkvm
