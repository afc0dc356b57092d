#include "debugger/describe.hpp"
#include "debugger/ui/panes.hpp"
#include "replay/history/search.hpp"

#include <algorithm>

namespace palmkvm::ui {
namespace {

constexpr float plotHeight = 30;

/// A dot for each frame that has a number. A click goes to the frame.
void drawPlot(const PaneContext& context, const WatchPlot& plot) {
    const ImVec2 origin = ImGui::GetCursorScreenPos();
    const float width = std::max(ImGui::GetContentRegionAvail().x, 1.0F);
    const float step =
        width / static_cast<float>(std::max(plot.end - plot.begin, WatchPlot::span / 4));
    const bool clicked = ImGui::InvisibleButton("plot", {width, plotHeight});
    const auto leftOf = [&](FrameNumber frame) {
        return origin.x + static_cast<float>(frame - plot.begin) * step;
    };
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    canvas.AddRectFilled(origin, {origin.x + width, origin.y + plotHeight},
                         IM_COL32(14, 15, 18, 255));
    const float now = leftOf(context.session.frameNumber());
    canvas.AddRectFilled({now, origin.y}, {now + 1, origin.y + plotHeight}, color::faint);

    const auto numberOf = [](const Sample& sample) {
        return static_cast<float>(sample.variable.number.value_or(0));
    };
    const auto [least, greatest] = std::minmax_element(
        plot.samples.begin(), plot.samples.end(),
        [&](const Sample& a, const Sample& b) { return numberOf(a) < numberOf(b); });
    const FrameNumber pointed =
        plot.begin + static_cast<int>((mousePosition().x - origin.x) / step);
    for (const Sample& sample : plot.samples) {
        const float share = (numberOf(sample) - numberOf(*least)) /
                            std::max(numberOf(*greatest) - numberOf(*least), 1.0F);
        const ImVec2 dot{leftOf(sample.moment.frame), origin.y + (1 - share) * (plotHeight - 2)};
        canvas.AddRectFilled(dot, {dot.x + std::max(step, 2.0F), dot.y + 2}, color::watched);
        if (ImGui::IsItemHovered() && sample.moment.frame == pointed) {
            tooltip(fmt::format("frame {}: {}", pointed, sample.variable.value));
            if (clicked) {
                context.goTo(sample.moment);
            }
        }
    }
}

void goToLastChange(const PaneContext& context, const Watch& watch) {
    context.host.post([&selection = context.workspace.selection, watch](Player& player) {
        player.setPaused(true);
        Session& session = player.session();
        if (const auto change = lastChange(session.timeline(), watch, session.frameNumber())) {
            player.seek(change->moment.frame);
            selection.selectMoment(session, change->moment);
            selection.query.level = std::max(watch.path.level, 0);
        } else {
            session.notify("No earlier change was found");
        }
    });
}

void drawWatches(const PaneContext& context) {
    Selection& selection = context.workspace.selection;
    for (std::size_t i = 0; i < selection.watches().size(); ++i) {
        const WatchPlot& plot = selection.watches()[i];
        ImGui::PushID(static_cast<int>(i));
        const bool dropped = ImGui::SmallButton("x");
        ImGui::SameLine();
        if (ImGui::SmallButton("< Last change")) {
            goToLastChange(context, plot.watch);
        }
        ImGui::SameLine();
        const auto now =
            std::find_if(plot.samples.begin(), plot.samples.end(), [&](const Sample& sample) {
                return sample.moment.frame == context.session.frameNumber();
            });
        fitted(
            fmt::format("{} = {}", describe(plot.watch.path),
                        now != plot.samples.end() ? now->variable.value : "(not in this frame)"));
        drawPlot(context, plot);
        ImGui::PopID();
        if (dropped) {
            selection.dropWatch(i);
        }
    }
}

/// A click opens or closes what has parts, and watches what has none.
void drawVariable(Selection& selection, const VariableRow& row) {
    SnapshotQuery::Opened& opened = row.path.level == VariablePath::statics
                                        ? selection.query.openStatics
                                        : selection.query.openLocals;
    const std::vector<std::string>& names = row.path.names;
    const Variable& variable = row.variable;
    ImGui::TableNextColumn();
    if (ImGui::Selectable("##row", selection.isWatched(row.path),
                          ImGuiSelectableFlags_SpanAllColumns)) {
        if (!variable.opens) {
            selection.toggleWatch(row.path);
        } else if (opened.erase(names) == 0) {
            opened.insert(names);
        }
    }
    ImGui::SameLine(0, 0);
    const std::size_t depth = names.size() - (row.path.level == VariablePath::statics ? 0 : 1);
    fitted(fmt::format("{:{}}{} {}", "", depth,
                       !variable.opens          ? ' '
                       : opened.contains(names) ? '-'
                                                : '+',
                       variable.name));
    cell("{}", variable.value);
    ImGui::PushStyleColor(ImGuiCol_Text, color::faint);
    cell("{}", variable.type);
    ImGui::PopStyleColor();
}

} // namespace

void drawVariables(const PaneContext& context) {
    ImGui::TextColored(ImColor(color::heading), "Variables");
    const Snapshot* const snapshot = snapshotOrExcuse(context);
    if (snapshot == nullptr) {
        return;
    }
    legend("click one to open it or watch it", color::faint);
    // The watches lie under the table, so that adding one moves no row.
    const float room = ImGui::GetContentRegionAvail().y;
    const float watches = static_cast<float>(context.workspace.selection.watches().size()) *
                          (plotHeight + ImGui::GetFrameHeightWithSpacing());
    const VariableRow statics{.variable = {.name = "statics", .opens = true}};
    const std::size_t locals = snapshot->locals.size();
    table("variables", {{"name", 140}, {"value", 0}, {"type", 84}},
          std::max(room - watches, room / 3), locals + 1 + snapshot->statics.size(), [&](int i) {
              const auto index = static_cast<std::size_t>(i);
              drawVariable(context.workspace.selection,
                           index < locals    ? snapshot->locals[index]
                           : index == locals ? statics
                                             : snapshot->statics[index - locals - 1]);
          });
    if (watches > 0) {
        ImGui::BeginChild("watches");
        drawWatches(context);
        ImGui::EndChild();
    }
}

} // namespace palmkvm::ui
