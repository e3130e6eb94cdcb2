#include "ui/screens/history/pauses_view.hpp"

#include <fmt/format.h>

#include "coach/pace_words.hpp"
#include "game/describe.hpp"
#include "text/translate.hpp"
#include "ui/widgets/rows.hpp"

namespace trowel::ui {
namespace {

/// Returns true if its button was pressed.
bool draw_pattern_wait(Gui& gui, const PatternWait& pattern, Millis longest, bool first) {
    const std::string title = title_of(pattern.basis);
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const std::string label = trc("exercise", "Drill");
    const float button_width = std::max(
        gui.px(110), gui.button_width(label, {.icon = Icon::Clock, .emphasis = Emphasis::Primary}));
    const float width = ImGui::GetContentRegionAvail().x - button_width;
    const auto part = [&](float from, float to) {
        return ImRect{corner + ImVec2{width * from, 0},
                      corner + ImVec2{width * to, ImGui::GetFrameHeight()}};
    };
    draw_cell(gui, part(0, 0.2F), title, Tone::Plain, Align::Left, Type::Strong);
    draw_cell(gui, part(0.2F, 0.3F), describe(pattern.median), Tone::Plain, Align::Right);
    const float share = static_cast<float>(pattern.median.count()) /
                        static_cast<float>(std::max(longest, Millis{1}).count());
    const ImRect bar = part(0.32F, 0.325F + 0.3F * share);
    ImGui::GetWindowDrawList()->AddRectFilled(bar.Min + ImVec2{0, gui.px(9)},
                                              bar.Max - ImVec2{0, gui.px(9)}, gui.theme().accent,
                                              gui.px(3));
    draw_cell(
        gui, part(0.64F, 0.98F),
        trn("{} move, {} in all", "{} moves, {} in all", pattern.moves, describe(pattern.total)),
        Tone::Muted, Align::Right, Type::Small);
    gui.shows(fmt::format("{}: {}", title, describe(pattern.median)));
    ImGui::SetCursorScreenPos(corner + ImVec2{width, 0});
    const bool pressed = gui.button(name_of(pattern.basis), label,
                                    {.icon = Icon::Clock,
                                     .emphasis = first ? Emphasis::Primary : Emphasis::Normal,
                                     .width = button_width,
                                     .tooltip = tr("Ten exercises against the clock")});
    gui.probe.area("Drill " + title, last_item_box());
    if (gui.focus.has(ImGui::GetItemID())) gui.voice.points_at(title);
    return pressed;
}

} // namespace

PausesView::PausesView(const std::filesystem::path& history, tasks::Background& background)
    : reading_(background) {
    reading_.start([history](const Control& control) {
        store::History games(history);
        return store::pattern_waits(games, control);
    });
}

std::optional<Basis> PausesView::draw(Gui& gui) {
    if (auto read = reading_.take()) waits_ = std::move(read);
    gui.gap(gui.px(6));
    gui.text(tr("Where you pause longest"), Type::Heading);
    if (!waits_) {
        gui.progress(reading_.progress());
        gui.redraw_in(Millis{50});
    } else if (!*waits_) {
        gui.text(waits_->error().message, Type::Body, Tone::Bad);
    } else if ((*waits_)->slowest_first.empty()) {
        gui.text(tr("Play a few games without help, or claim imported ones."), Type::Body,
                 Tone::Muted);
    }
    if (!waits_ || !*waits_ || (*waits_)->slowest_first.empty()) return std::nullopt;

    const std::vector<PatternWait>& patterns = (*waits_)->slowest_first;
    gui.text(tr("The median wait before a move, by the pattern that it rested on. Latest "
                "unaided games read: {}.",
                (*waits_)->games),
             Type::Body, Tone::Muted);
    const Millis longest = std::ranges::max(patterns, {}, &PatternWait::median).median;
    std::optional<Basis> chosen;
    for (const PatternWait& pattern : patterns)
        if (draw_pattern_wait(gui, pattern, longest, &pattern == patterns.data()))
            chosen = pattern.basis;
    return chosen;
}

} // namespace trowel::ui
