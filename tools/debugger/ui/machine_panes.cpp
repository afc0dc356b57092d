#include "debugger/describe.hpp"
#include "debugger/ui/panes.hpp"
#include "device/heap.hpp"

namespace palmkvm::ui {

void drawThreads(const PaneContext& context) {
    const Inspection& inspection = *context.inspection();
    Selection& selection = context.workspace.selection;
    const int used = context.session.frame()->heapUsed;
    ImGui::ProgressBar(static_cast<float>(used) / Heap::capacity, {-1, 0},
                       fmt::format("heap: {} of {} bytes", used, Heap::capacity).c_str());
    table("threads", {{"#", 20}, {"thread", 60}, {"pri", 20}, {"state", 160}, {"last call", 0}},
          ImGui::GetContentRegionAvail().y * 0.6F, inspection.threads.size(), [&](int i) {
              const ThreadInfo& thread = inspection.threads[i];
              const auto& snapshot = selection.snapshot();
              if (selectableCell(static_cast<int>(thread.id),
                                 snapshot && snapshot->thread == thread.id)) {
                  context.pause();
                  selection.selectCall(std::nullopt);
                  selection.query.thread = thread.id;
              }
              cell("{}", thread.name);
              cell("{}", thread.priority);
              cell("{}", describe(thread));
              cell("{}", thread.lastCall);
          });
    table("events", {{"event queue", 0}}, 0, inspection.events.size(),
          [&](int i) { cell("{}", describe(inspection.events[i])); });
}

void drawLog(const PaneContext& context) {
    if (const auto file = context.session.recordingFile()) {
        paragraph("This run is in " + file->string(), color::faint);
    }
    const std::deque<LogLine>& log = context.session.timeline().log();
    const auto shown = static_cast<std::size_t>(
        std::partition_point(
            log.begin(), log.end(),
            [&](const LogLine& line) { return line.time <= context.session.state().now; }) -
        log.begin());
    const bool changed = std::exchange(context.workspace.linesInView, shown) != shown;
    table(
        "log", {{"time", 56}, {"text", 0}}, 0, shown,
        [&](int i) {
            const LogLine& line = log[i];
            cell("{:.3f}", toSeconds(line.time));
            ImGui::PushStyleColor(
                ImGuiCol_Text, line.kind == LogLine::Kind::printed ? IM_COL32_WHITE : color::alert);
            cell("{}", line.text.substr(0, line.text.find('\n')));
            ImGui::PopStyleColor();
            if (ImGui::IsItemHovered()) {
                tooltip(line.text);
            }
        },
        changed ? std::optional(static_cast<int>(shown)) : std::nullopt);
}

void drawBreakpoints(const PaneContext& context) {
    Breakpoints& breakpoints = context.workspace.breakpoints;
    auto& fields = context.workspace.fields;
    // A checkbox, then a field; editing the field also sets the breakpoint.
    const auto offer = [](const char* label, auto& breakpoint, auto edit, auto value) {
        ImGui::PushID(label);
        bool on = breakpoint.has_value();
        ImGui::Checkbox(label, &on);
        ImGui::SameLine(190);
        ImGui::SetNextItemWidth(190);
        on = edit() || on;
        breakpoint = on ? std::optional(value()) : std::nullopt;
        ImGui::PopID();
    };
    const auto number = [](int& field) {
        return [&field] { return ImGui::InputInt("##n", &field); };
    };

    paragraph("Play stops at the end of a frame with:", color::faint);
    ImGui::Checkbox("an uncaught exception", &breakpoints.uncaught);
    offer("this number", breakpoints.frame, number(fields.frame), [&] { return fields.frame; });
    offer("more ms of work than", breakpoints.busyOver, number(fields.busyMillis),
          [&] { return Micros{Millis{fields.busyMillis}}; });
    offer("a write to Bitmap #", breakpoints.write, number(fields.bitmap),
          [&] { return BitmapId{fields.bitmap}; });
    offer(
        "a change in x, y, w, h", breakpoints.change,
        [&] {
            Rect& area = fields.change;
            std::array values{area.left, area.top, area.width(), area.height()};
            const bool edited = ImGui::InputInt4("##area", values.data());
            for (int& value : values) {
                value = std::clamp(value, 0, screenSize);
            }
            area = std::apply(Rect::sized, values);
            return edited;
        },
        [&] { return fields.change; });
    for (auto each = breakpoints.lines.begin(); each != breakpoints.lines.end();) {
        bool on = true;
        ImGui::Checkbox(
            fmt::format("a call at {}##{}", placeOf({"", each->file, each->line}), each->file)
                .c_str(),
            &on);
        each = on ? std::next(each) : breakpoints.lines.erase(each);
    }
    paragraph("Shift-drag on the screen sets the rectangle, and a click on a line of the source "
              "sets a breakpoint on its calls.",
              color::faint);
}

} // namespace palmkvm::ui
