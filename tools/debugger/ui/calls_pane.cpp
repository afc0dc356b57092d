#include "debugger/call_tree.hpp"
#include "debugger/describe.hpp"
#include "debugger/ui/panes.hpp"
#include "replay/inspection/frame_log.hpp"

namespace palmkvm::ui {
namespace {

std::string threadName(const Inspection& inspection, ThreadId id) {
    const auto& threads = inspection.threads;
    const auto found = std::find_if(threads.begin(), threads.end(),
                                    [id](const ThreadInfo& thread) { return thread.id == id; });
    return fmt::format("{} {}", static_cast<int>(id), found != threads.end() ? found->name : "");
}

void toggleCall(const PaneContext& context, int index) {
    Selection& selection = context.workspace.selection;
    context.pause();
    selection.selectCall(selection.call() == index ? std::nullopt : std::optional(index));
}

void drawCallList(const PaneContext& context, float height) {
    const Inspection& inspection = *context.inspection();
    const std::optional<int> selected = context.workspace.selection.call();
    const CallTree tree = callTreeOf(inspection);
    const bool moved = std::exchange(context.workspace.callInView, selected) != selected;
    table(
        "calls", {{"#", 28}, {"call", 142}, {"us", 36}, {"line", 0}, {"caller", 0}}, height,
        inspection.calls.size(),
        [&](int i) {
            const LoggedCall& call = inspection.calls[i];
            if (selectableCell(i, selected == i)) {
                toggleCall(context, i);
            }
            cell("{}", describeBriefly(call));
            cell("{:5}", call.cost.count());
            cell("{}", call.at);
            cell("{}", tellingCaller(tree, inspection.stacks[call.stack].levels));
        },
        moved ? selected : std::nullopt);
}

/// Skips the functions that only pass all their work on to one other, as a game's outermost do.
template <class Node, class Amount>
Node& pastGoBetweens(Node& node, const Amount& amountOf) {
    for (Node& callee : node.callees) {
        if (amountOf(callee) == amountOf(node) && !callee.callees.empty()) {
            return pastGoBetweens(callee, amountOf);
        }
    }
    return node;
}

/// Starts a row with a function's name. If it is open, the caller must pop it.
bool functionRow(const CallTree& node, bool openAtFirst) {
    ImGui::TableNextRow();
    ImGui::TableNextColumn();
    const bool open = ImGui::TreeNodeEx(("##" + node.function).c_str(),
                                        ImGuiTreeNodeFlags_SpanFullWidth |
                                            (openAtFirst ? ImGuiTreeNodeFlags_DefaultOpen : 0));
    ImGui::SameLine();
    fitted(node.function);
    return open;
}

void drawCallsUnder(const PaneContext& context, const CallTree& node) {
    for (const CallTree& each : node.callees) {
        if (each.drawingCallsInAll == 0) {
            continue;
        }
        const CallTree& callee =
            !node.function.empty()
                ? each
                : pastGoBetweens(each, [](const CallTree& it) { return it.drawingCallsInAll; });
        const bool open = functionRow(callee, 2 * callee.drawingCallsInAll >
                                                  std::ssize(context.inspection()->calls));
        cell("{} calls", callee.drawingCallsInAll);
        if (open) {
            drawCallsUnder(context, callee);
            ImGui::TreePop();
        }
    }
    for (const int index : node.drawingCalls) {
        const LoggedCall& call = context.inspection()->calls[index];
        ImGui::TableNextRow();
        if (selectableCell(index, context.workspace.selection.call() == index)) {
            toggleCall(context, index);
        }
        ImGui::SameLine();
        fitted(describeBriefly(call));
        cell("{}", call.at);
    }
}

void costCells(const Cost& cost) {
    cell("{:6}", cost.calls);
    for (const Micros time : {cost.total(), cost.drawing, cost.arrays, cost.other}) {
        cell("{}", time > 0us ? fmt::format("{:6.2f}", 1000 * toSeconds(time)) : "");
    }
}

void drawCostsUnder(CallTree& node, Micros whole) {
    std::stable_sort(node.callees.begin(), node.callees.end(),
                     [](const auto& a, const auto& b) { return a.cost.total() > b.cost.total(); });
    for (CallTree& each : node.callees) {
        CallTree& callee =
            !node.function.empty()
                ? each
                : pastGoBetweens(each, [](const CallTree& it) { return it.cost.calls; });
        const bool open = functionRow(callee, callee.cost.total() > whole / 4);
        costCells(callee.cost);
        if (open) {
            drawCostsUnder(callee, whole);
            ImGui::TreePop();
        }
    }
    for (const CallTree::Line& line : node.lines) {
        ImGui::TableNextRow();
        cell("{}", placeOf(line.level));
        costCells(line.cost);
    }
}

} // namespace

void drawMarks(const PaneContext& context, WindowId window, const PixelGrid& grid, ImDrawList* on) {
    if (const LoggedCall* call = context.selectedCall()) {
        if (const auto source = sourceOf(*call); source && source->window == window) {
            grid.outline(source->area, color::source, on);
        }
        if (const Outline target = destinationOf(*call); target.window == window) {
            grid.outline(target.area, color::destination, on);
        }
    }
    if (const auto& pixel = context.workspace.selection.pixel();
        pixel && pixel->bitmap == BitmapId::none && pixel->window == window) {
        grid.outline(Rect::sized(pixel->at.x, pixel->at.y, 1, 1), color::picked, on);
    }
    if (context.workspace.breakpoints.change && window == WindowId::screen) {
        grid.outline(*context.workspace.breakpoints.change, color::watched, on);
    }
}

void drawCosts(const PaneContext& context) {
    const Inspection& inspection = *context.inspection();
    if (beginTable("costs",
                   {{"estimated ms, by function", 0},
                    {"calls", 42},
                    {"total", 44},
                    {"draw", 44},
                    {"array", 44},
                    {"other", 44}},
                   0)) {
        CallTree tree = callTreeOf(inspection);
        drawCostsUnder(tree, tree.cost.total());
        // Without debug information there are only the lines.
        for (std::size_t i = 0; tree.callees.empty() && i < inspection.lines.size(); ++i) {
            ImGui::TableNextRow();
            cell("{}", inspection.lines[i].at);
            costCells(inspection.lines[i]);
        }
        ImGui::EndTable();
    }
}

void drawCalls(const PaneContext& context) {
    const Inspection& inspection = *context.inspection();
    ImGui::Checkbox("by caller", &context.workspace.byCaller);
    legend("source", color::source);
    legend("destination", color::destination);
    legend("Shift+Up/Down walks", color::faint);

    const float footer = 3 * ImGui::GetTextLineHeightWithSpacing();
    const float height = std::max(ImGui::GetContentRegionAvail().y - footer, footer);
    if (!context.workspace.byCaller) {
        drawCallList(context, height);
    } else if (beginTable("callers", {{"function and call", 0}, {"line", 150}}, height)) {
        drawCallsUnder(context, callTreeOf(inspection));
        ImGui::EndTable();
    }
    context.workspace.mouseOverCalls =
        ImGui::IsMouseHoveringRect(ImGui::GetItemRectMin(), ImGui::GetItemRectMax());

    ImGui::BeginChild("call");
    if (const LoggedCall* call = context.selectedCall()) {
        paragraph(fmt::format("{}({})", nameOf(call->function), describeArguments(*call)));
        paragraph(fmt::format("{}, thread {}, at {:.4f} s", call->at,
                              threadName(inspection, call->thread), toSeconds(call->time)),
                  color::faint);
    } else {
        paragraph("Select a call to see the screen just after it.", color::faint);
    }
    ImGui::EndChild();
}

} // namespace palmkvm::ui
