#include "replay/inspection/frame_log.hpp"

#include "device/charset.hpp"
#include "device/heap.hpp"

namespace palmkvm {
namespace {

struct Signature {
    std::string_view name;
    std::vector<std::string_view> arguments;
};

const Signature& signatureOf(DrawFunction function) {
    static const std::vector<Signature> signatures{
        {"drawLine", {"x1", "y1", "x2", "y2", "mode"}},
        {"drawRectangle", {"x", "y", "width", "height", "mode", "cornerDiam"}},
        {"drawBorder", {"x", "y", "width", "height", "mode", "frameType"}},
        {"drawString", {"x", "y", "mode"}},
        {"drawBitmap", {"x", "y", "width", "height"}},
        {"clearScreen", {}},
        {"copyRegion", {"x", "y", "width", "height", "dstX", "dstY", "mode"}},
        {"copyOffScreenRegion",
         {"x", "y", "width", "height", "dstX", "dstY", "mode", "srcWindow", "dstWindow"}},
        {"setDrawRegion", {"x", "y", "width", "height"}},
        {"resetDrawRegion", {}},
    };
    return signatures[static_cast<std::size_t>(function)];
}

} // namespace

std::string_view nameOf(DrawFunction function) {
    return signatureOf(function).name;
}

std::span<const std::string_view> argumentNames(DrawFunction function) {
    return signatureOf(function).arguments;
}

LoggedCall logCall(const DrawCall& call, const Machine& machine) {
    return {.function = call.function,
            .args = call.args,
            .text = call.text.empty() ? "" : toUtf8(call.text),
            .bitmap = call.bitmap,
            .window = call.window,
            .area = call.area,
            .time = machine.now(),
            .cost = call.cost,
            .thread = machine.runningThread()->id,
            .at = call.at.text()};
}

FrameLog::FrameLog(Subject subject) : subject_(std::move(subject)), machine_(subject_.machine) {
    inspection_.frame = subject_.frame();
    inspection_.before = {machine_.display().screen(),
                          machine_.display().window(WindowId::offscreen)};
}

std::size_t FrameLog::runningStack() {
    const auto [entry, isNew] = stacks_.try_emplace(subject_.runningStack(), stacks_.size());
    if (isNew) {
        inspection_.stacks.emplace_back().levels = subject_.levelsOf(entry->first);
    }
    return entry->second;
}

void FrameLog::drew(const DrawCall& call) {
    counter_.afterCall(inspection_.frame);
    LoggedCall logged = logCall(call, machine_);
    logged.stack = runningStack();
    inspection_.add(std::move(logged), machine_.display().window(call.window));
}

void FrameLog::spent(Work work, Micros time, SourceLine at) {
    Cost cost{.calls = 1};
    (work == Work::drawing ? cost.drawing : work == Work::array ? cost.arrays : cost.other) = time;
    const SourceLine line = machine_.blame(at);
    lines_[{line.file, line.line}] += cost;
    const std::size_t stack = runningStack();
    inspection_.stacks[stack] += cost;
}

void FrameLog::wrote(const WordWrite& write) {
    const Moment moment = counter_.afterWrite(inspection_.frame);
    const std::size_t stack = runningStack();
    std::optional<Moment>& firstFromHere = inspection_.stacks[stack].firstWrite;
    firstFromHere = firstFromHere.value_or(moment);
    if (write.to.bitmap == BitmapId::none) {
        return;
    }
    BitmapState& state = bitmaps_[write.to.bitmap];
    state.firstWrite = state.firstWrite.value_or(moment);
    for (int i = 0; i < write.count; ++i) {
        state.written.push_back(write.to.index + i);
    }
}

Inspection FrameLog::finish() && {
    for (const auto& [id, array] : heap().bitmaps) {
        BitmapState& state = inspection_.bitmaps.emplace_back(std::move(bitmaps_[id]));
        state.id = id;
        state.array = array.array;
        state.madeAt = array.madeAt.text();
        state.words.assign(array.words.begin(), array.words.end());
    }
    for (auto& [place, cost] : lines_) {
        cost.at = SourceLine{place.first, place.second}.text();
        inspection_.lines.push_back(std::move(cost));
    }
    std::sort(inspection_.lines.begin(), inspection_.lines.end(), [](const auto& a, const auto& b) {
        return a.total() != b.total() ? a.total() > b.total() : a.at < b.at;
    });
    for (const auto& thread : machine_.scheduler().threads()) {
        inspection_.threads.push_back({thread->id, thread->name, thread->state, thread->priority,
                                       thread->wakeAt, thread->lastCall.text()});
    }
    inspection_.events.assign(machine_.controls().queue().begin(),
                              machine_.controls().queue().end());
    return std::move(inspection_);
}

} // namespace palmkvm
