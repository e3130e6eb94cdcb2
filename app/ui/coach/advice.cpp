#include "ui/coach/advice.hpp"

#include <fmt/format.h>

#include "text/counted.hpp"
#include "text/words.hpp"
#include "ui/coach/highlights.hpp"

namespace trowel::ui {

namespace {

std::string summary_of(const play::Outlook& outlook) {
    if (outlook.safe_start)
        return "The first click is safe wherever it is. The star marks a good start.";
    std::string text =
        outlook.odds.exact
            ? "Each <cell> shows its exact chance of <a mine>, from blue for none to orange for "
              "certain. "
            : "These odds are estimates: the position is too hard to count exactly. ";
    if (!outlook.odds.safe.empty())
        return text + counted(std::ssize(outlook.odds.safe), "<cell> is", "<cells> are") +
               " certainly safe.";
    if (!outlook.guess) return text + "Only <mines> are left.";
    return text + fmt::format("Nothing is proved safe; the star marks the best guess, at {}.",
                              percent(outlook.guess->risk));
}

} // namespace

const Remark* hint_on_show(const play::Advisor& advisor) {
    return advisor.hint() ? &advisor.hint()->steps[advisor.hint_step()] : nullptr;
}

void add_advice(Scene& scene, const play::Advisor& advisor) {
    scene.revision += advisor.outlooks();
    // The odds would give a hint's answer away, and crowd its marks.
    if (const Remark* remark = hint_on_show(advisor)) {
        scene.highlights = marks_for(remark->highlights);
        scene.revision = ~scene.revision;
        return;
    }
    const auto& outlook = advisor.outlook();
    if (!outlook || outlook->odds.risk.size() != scene.size) return;
    scene.odds = [&risk = outlook->odds.risk](Cell cell) { return std::optional(risk[cell]); };
    if (outlook->guess && !advisor.outlook_is_stale())
        scene.highlights.push_back({outlook->guess->cell, Mark::Best});
}

void add_advice(Banner& banner, const play::Advisor& advisor, Mode mode) {
    if (const Remark* remark = hint_on_show(advisor)) {
        banner.icon = Icon::Bulb;
        banner.tone = Tone::Accent;
        banner.headline =
            fmt::format("Hint {} of {}", advisor.hint_step() + 1, advisor.hint()->steps.size());
        banner.detail = remark->text;
    } else if (advisor.failure()) {
        banner.detail = advisor.failure()->message;
    } else if (advisor.thinking() || (advisor.wants_odds() && !advisor.outlook())) {
        banner.detail = "Working it out…";
    } else if (advisor.outlook()) {
        banner.detail = say(mode, summary_of(*advisor.outlook()));
    }
    if (advisor.outlook() && !advisor.outlook()->odds.exact) banner.tag = "Estimate";
}

BannerButton hint_button(Shell& shell, const play::Advisor& advisor, std::function<void()> ask) {
    const auto& hint = advisor.hint();
    return {hint ? "More" : "Hint",
            {.icon = Icon::Bulb,
             .enabled = !hint || advisor.hint_step() + 1 < hint->steps.size(),
             .width = shell.kit.px(84),
             .tooltip = shell.with_key("Each press tells you more, and Esc puts it away",
                                       play::Command::Hint)},
            std::move(ask)};
}

void RemarkFollower::follow(const Remark* remark, BoardView& board) {
    if (std::exchange(followed_, remark) == remark || remark == nullptr) return;
    if (const auto cell = heart_of(remark->highlights)) board.show(*cell);
}

} // namespace trowel::ui
