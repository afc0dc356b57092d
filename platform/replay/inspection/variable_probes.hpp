#pragma once

#include "replay/inspection/snapshot.hpp"
#include "replay/inspection/subject.hpp"

#include <map>

namespace palmkvm {

/// An observer of each Moment that passes.
class MomentObserver : public Observer {
public:
    explicit MomentObserver(Subject subject) : subject_(std::move(subject)) {}

    void drew(const DrawCall& /*call*/) final { reached(counter_.afterCall(subject_.frame())); }
    void wrote(const WordWrite& /*write*/) final { reached(counter_.afterWrite(subject_.frame())); }
    /// The runner calls this for a frame's end.
    virtual void reached(Moment moment) = 0;

protected:
    const Subject& subject() const { return subject_; }

private:
    Subject subject_;
    MomentCounter counter_;
};

/// Takes a Snapshot when its moment comes.
class SnapshotProbe final : public MomentObserver {
public:
    SnapshotProbe(Subject subject, SnapshotQuery query)
        : MomentObserver(std::move(subject)), query_(std::move(query)) {}

    void reached(Moment moment) override;
    std::optional<Snapshot> take() { return std::move(snapshot_); }

private:
    void list(const VariablePath& owner, const SnapshotQuery::Opened& opened,
              std::vector<VariableRow>& rows) const;

    SnapshotQuery query_;
    std::optional<Snapshot> snapshot_;
};

/// Reads a watched variable once in each frame in which it can be found.
class WatchProbe final : public MomentObserver {
public:
    WatchProbe(Subject subject, Watch watch, Sampling sampling)
        : MomentObserver(std::move(subject)), watch_(std::move(watch)), sampling_(sampling) {}

    void reached(Moment moment) override;
    std::vector<Sample> take();

private:
    /// How well a moment suits the watch. A compiler may make several calls of one line's, and
    /// those serve in a frame that has not the very call.
    enum class Match { none, sameLines, exact };

    /// Points the watch's path at where the variable is now.
    Match aimAt(Moment moment);
    Match matchOf(const std::vector<CodePoint>& points);
    /// Of the watched function on a stack.
    std::optional<int> levelIn(const std::vector<CodePoint>& points);
    void endFrame();

    Watch watch_;
    Sampling sampling_;
    std::map<std::vector<CodePoint>, std::optional<int>> levels_;
    std::map<std::vector<CodePoint>, Match> matches_;
    Match best_ = Match::none; ///< In this frame.
    Sample reading_;           ///< At that match.
    std::vector<Sample> samples_;
};

} // namespace palmkvm
