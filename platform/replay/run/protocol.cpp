#include "replay/run/protocol.hpp"

#include "replay/run/string_archives.hpp"

#include <cereal/types/chrono.hpp>
#include <cereal/types/map.hpp>
#include <cereal/types/optional.hpp>
#include <cereal/types/set.hpp>
#include <cereal/types/string.hpp>
#include <cereal/types/variant.hpp>
#include <cereal/types/vector.hpp>

namespace cereal {

using namespace palmkvm;

template <class T, class... Ts>
constexpr bool isOneOf = (std::is_same_v<T, Ts> || ...);

/// What holds no pointer goes as it lies in memory.
template <class Archive, class T>
requires isOneOf<T, Point, Rect, Surface, std::array<Surface, 2>, std::array<int, 9>, Frame, Tone,
                 Effect, Costs, KeyRepeat, Moment, PixelQuery, RunState, input::Press,
                 input::Release, input::Stroke, input::Pen, input::Lift>
void serialize(Archive& archive, T& value) {
    static_assert(std::is_trivially_copyable_v<T>);
    archive(binary_data(&value, sizeof value));
}

template <class Archive>
void serialize(Archive& archive, Profile& profile) {
    std::string name(profile.name);
    archive(name);
    if (name != profile.name) {
        profile = *profileNamed(name);
    }
    archive(profile.costs);
}

// clang-format off
template <class A> void serialize(A& a, Start& v) { a(v.profile, v.clock, v.databases, v.repeat, v.mainClass, v.arguments); }
template <class A> void serialize(A& a, input::PutDatabase& v) { a(v.file); }
template <class A> void serialize(A& a, input::RemoveDatabase& v) { a(v.name); }
template <class A> void serialize(A& a, input::Beam& v) { a(v.data); }
template <class A> void serialize(A& a, InputEvent& v) { a(v.time, v.action); }
template <class A> void serialize(A& a, Event& v) { a(v.kind, v.key, v.at, v.data); }
template <class A> void serialize(A& a, LogLine& v) { a(v.time, v.kind, v.text); }
template <class A> void serialize(A& a, Output& v) { a(v.tones, v.log, v.beams); }
template <class A> void serialize(A& a, StoredDatabase& v) { a(v.name, v.file, v.basis); }
template <class A> void serialize(A& a, Failure& v) { a(v.kind, v.frame, v.time, v.message); }
template <class A> void serialize(A& a, BitmapState& v) { a(v.id, v.array, v.madeAt, v.words, v.written, v.firstWrite); }
template <class A> void serialize(A& a, LineCost& v) { a(v.at, v.calls, v.drawing, v.arrays, v.other); }
template <class A> void serialize(A& a, ThreadInfo& v) { a(v.id, v.name, v.state, v.priority, v.wakeAt, v.lastCall); }
template <class A> void serialize(A& a, PixelTouch& v) { a(v.moment, v.call, v.before, v.after, v.sets, v.source); }
template <class A> void serialize(A& a, EffectDetail& v) { a(v.call, v.text, v.at, v.window); }
template <class A> void serialize(A& a, MethodReached& v) { a(v.name, v.reached); }
template <class A> void serialize(A& a, StackLevel& v) { a(v.function, v.file, v.line); }
template <class A> void serialize(A& a, StackCost& v) { a(v.levels, v.firstWrite, v.calls, v.drawing, v.arrays, v.other); }
template <class A> void serialize(A& a, LineBreakpoint& v) { a(v.file, v.line); }
template <class A> void serialize(A& a, Breakpoints& v) { a(v.frame, v.change, v.write, v.busyOver, v.uncaught, v.lines); }
template <class A> void serialize(A& a, Variable& v) { a(v.name, v.type, v.value, v.number, v.opens); }
template <class A> void serialize(A& a, VariablePath& v) { a(v.thread, v.level, v.names); }
template <class A> void serialize(A& a, VariableRow& v) { a(v.path, v.variable); }
template <class A> void serialize(A& a, ListingLine& v) { a(v.text, v.line, v.isCurrent); }
template <class A> void serialize(A& a, SnapshotQuery& v) { a(v.moment, v.thread, v.level, v.openLocals, v.openStatics); }
template <class A> void serialize(A& a, Snapshot& v) { a(v.thread, v.points, v.stack, v.level, v.listing, v.locals, v.statics); }
template <class A> void serialize(A& a, Watch& v) { a(v.path, v.function, v.points); }
template <class A> void serialize(A& a, Sample& v) { a(v.moment, v.variable); }
// clang-format on

template <class A>
void serialize(A& a, LoggedCall& v) {
    a(v.function, v.args, v.text, v.bitmap, v.window, v.area, v.time, v.cost, v.thread, v.at,
      v.stack);
}

template <class A>
void serialize(A& a, Inspection& v) {
    a(v.frame, v.before, v.calls, v.drawn, v.bitmaps, v.lines, v.stacks, v.threads, v.events);
}

template <class A>
void serialize(A& a, Request& v) {
    a(v.input, v.untilTime, v.grace, v.untilFrames, v.hostBudget, v.hashes, v.sound, v.exposure,
      v.live, v.listDatabases);
    if constexpr (canInspect) {
        a(v.breakpoints, v.inspectFrom, v.pixel, v.snapshot, v.watch, v.sampling, v.wantedEffect,
          v.transcribe);
    }
}

template <class A>
void serialize(A& a, Reply& v) {
    a(v.state, v.frames, v.output, v.databasesUsed, v.databases, v.changedDatabases, v.shades,
      v.failure, v.hostTime);
    if constexpr (canInspect) {
        a(v.inspection, v.pixelTouches, v.snapshot, v.samples, v.effects, v.effectDetail, v.methods,
          v.breakpoint);
    }
}

} // namespace cereal

namespace palmkvm {

template <class Message>
std::string encode(const Message& message) {
    StringWriter writer;
    writer(message);
    return std::move(writer.bytes);
}

template <class Message>
Message decode(const std::string& bytes) {
    Message message;
    StringReader{bytes}(message);
    return message;
}

template std::string encode(const Start&);
template std::string encode(const Request&);
template std::string encode(const Reply&);
template Start decode(const std::string&);
template Request decode(const std::string&);
template Reply decode(const std::string&);

} // namespace palmkvm
