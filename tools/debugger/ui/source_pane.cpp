#include "debugger/describe.hpp"
#include "debugger/ui/panes.hpp"

#include <algorithm>

namespace palmkvm::ui {
namespace {

void drawStack(const PaneContext& context, const Snapshot& snapshot) {
    table("stack", {{"#", 20}, {"function", 0}, {"line", 170}},
          6 * ImGui::GetTextLineHeightWithSpacing(), snapshot.stack.size(), [&](int i) {
              if (selectableCell(i, i == snapshot.level)) {
                  context.workspace.selection.query.level = i;
              }
              cell("{}", snapshot.stack[i].function);
              cell("{}", placeOf(snapshot.stack[i]));
          });
}

/// A click on a line sets or clears its breakpoint.
void drawListing(const PaneContext& context, const StackLevel& level, int count, int current,
                 const std::function<ListingLine(int)>& lineAt) {
    std::set<LineBreakpoint>& breakpoints = context.workspace.breakpoints.lines;
    const float rowHeight = ImGui::GetTextLineHeightWithSpacing();
    ImGui::BeginChild("listing", {0, 0}, false, ImGuiWindowFlags_HorizontalScrollbar);
    if (std::exchange(context.workspace.levelInView, level) != level) {
        ImGui::SetScrollY(std::max(
            static_cast<float>(current + 1) * rowHeight - ImGui::GetWindowHeight() / 2, 0.0F));
    }
    ImGuiListClipper clipper;
    clipper.Begin(count, rowHeight);
    while (clipper.Step()) {
        for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i) {
            const ListingLine line = lineAt(i);
            const LineBreakpoint here{level.file, line.line};
            const bool breaks = breakpoints.contains(here);
            ImGui::PushID(i);
            if (ImGui::Selectable("##line", i == current) && line.line != 0 &&
                breakpoints.erase(here) == 0) {
                breakpoints.insert(here);
            }
            ImGui::PopID();
            ImGui::SameLine(0, 0);
            ImGui::TextColored(ImColor(breaks ? color::alert : color::faint), "%c%4s",
                               breaks ? '*' : ' ',
                               line.line != 0 ? std::to_string(line.line).c_str() : "");
            ImGui::SameLine();
            ImGui::TextColored(ImColor(i == current ? color::currentLine : IM_COL32_WHITE), "%s",
                               line.text.c_str());
        }
    }
    ImGui::EndChild();
}

} // namespace

const Snapshot* snapshotOrExcuse(const PaneContext& context) {
    const std::optional<Snapshot>& snapshot = context.workspace.selection.snapshot();
    if (snapshot && context.player.paused()) {
        return &*snapshot;
    }
    paragraph(context.player.paused() ? "There is nothing to show here." : "Pause to see it.",
              color::faint);
    return nullptr;
}

void drawSource(const PaneContext& context) {
    ImGui::TextColored(ImColor(color::heading), "Source");
    const Snapshot* const snapshot = snapshotOrExcuse(context);
    if (snapshot == nullptr) {
        return;
    }
    legend(fmt::format("at {}, thread {}", describe(context.workspace.selection.query.moment),
                       static_cast<int>(snapshot->thread)),
           color::faint);
    if (snapshot->stack.empty()) {
        return paragraph(
            "No thread is in the game's own code here, or else the module has no debug "
            "information: kvm_add_game gives it that, and stripping takes it away.",
            color::faint);
    }
    drawStack(context, *snapshot);
    const StackLevel& level = snapshot->stack[snapshot->level];
    const std::vector<std::string>& source =
        context.workspace.sources.linesOf(context.session.timeline().program(), level.file);
    const std::vector<ListingLine>& code = snapshot->listing;
    if (level.line > 0 && level.line <= std::ssize(source)) {
        drawListing(context, level, static_cast<int>(source.size()), level.line - 1, [&](int i) {
            return ListingLine{source[i], i + 1};
        });
    } else if (!code.empty()) {
        const auto current = std::find_if(code.begin(), code.end(),
                                          [](const ListingLine& line) { return line.isCurrent; });
        drawListing(context, level, static_cast<int>(code.size()),
                    static_cast<int>(current - code.begin()), [&](int i) { return code[i]; });
    } else {
        paragraph(source.empty() ? fmt::format("{} cannot be found.", level.file)
                                 : "The compiler has given this call no line of the file.",
                  color::faint);
    }
}

} // namespace palmkvm::ui
