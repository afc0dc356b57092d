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
    std::vector<Sample> take() { return std::move(samples_); }

private:
    /// Points the watch's path at where the variable is now. False if it is not to be read now.
    bool aimAt(Moment moment);
    /// Of the watched function on a stack.
    std::optional<int> levelIn(const std::vector<CodePoint>& points);

    Watch watch_;
    Sampling sampling_;
    std::map<std::vector<CodePoint>, std::optional<int>> levels_;
    FrameNumber lastRead_ = -1;
    std::vector<Sample> samples_;
};

} // namespace palmkvm
