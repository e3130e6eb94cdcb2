#include "ui/coach/coach_panel.hpp"

#include <fmt/format.h>

#include "ui/coach/highlights.hpp"

namespace trowel::ui {

using play::Command;

namespace {

// At a faster pace, following the moves would only shake the view.
constexpr int fastest_followed_pace = 10;

std::string pace_label(int pace) {
    if (pace == play::Autopilot::paces.back()) return "Flat out";
    return fmt::format("{} a second", pace);
}

} // namespace

void CoachPanel::update(Shell& shell, BoardView& board) {
    if (const auto delay = coach_.update(shell.session, shell.now)) shell.redraw_in(*delay);
    follower_.follow(coach_.inquest.step() ? loss_remark() : hint_on_show(coach_.advisor), board);

    const play::Autopilot& pilot = coach_.autopilot;
    const auto move = pilot.last_move() ? std::optional(pilot.last_move()->cell) : std::nullopt;
    const bool followed = !pilot.running() || pilot.pace() <= fastest_followed_pace;
    if (std::exchange(followed_move_, move) != move && move && followed) board.show(*move);
}

bool CoachPanel::perform(Command command, Shell& shell, const BoardView& board) {
    play::Session& session = shell.session;
    // A Restart that came just before must not cancel what is asked for now.
    coach_.update(session, shell.now);
    switch (command) {
    case Command::Hint:
        session.set_paused(false, shell.now);
        coach_.ask(session,
                   board.cursor().value_or(session.round().last_move().value_or(Move{}).cell));
        return true;
    case Command::Odds: coach_.advisor.toggle_odds(); break;
    case Command::Watch: coach_.autopilot.run(!coach_.autopilot.running(), shell.now); break;
    case Command::Step: coach_.autopilot.step(); break;
    default: return false;
    }
    coach_.advisor.drop_hint();
    session.set_paused(false, shell.now);
    return true;
}

bool CoachPanel::dismiss() {
    const bool shown =
        coach_.advisor.drop_hint() || coach_.autopilot.engaged() || coach_.inquest.step();
    coach_.autopilot.disengage();
    coach_.inquest.stop_explaining();
    return shown;
}

const Remark* CoachPanel::loss_remark() const {
    const auto& finding = coach_.inquest.finding();
    if (!finding) return nullptr;
    const auto step = coach_.inquest.step();
    return step ? &finding->loss.explanation->steps[*step] : &finding->loss.remark;
}

void CoachPanel::add_to(Scene& scene) const {
    if (scene.interactive) add_advice(scene, coach_.advisor);
    if (const auto& move = coach_.autopilot.last_move()) {
        scene.highlights.push_back({move->cell});
        if (const auto& reason = coach_.autopilot.last_reason())
            std::ranges::copy(marks_for(reason->highlights), std::back_inserter(scene.highlights));
    }
    if (const Remark* remark = loss_remark()) scene.highlights = marks_for(remark->highlights);
    // The reasoning is shown on the board as the player saw it.
    if (coach_.inquest.step()) {
        scene.face = play::GameFaces(coach_.inquest.finding()->before);
        scene.revision = ~scene.revision;
    }
}

void CoachPanel::add_to(Banner& banner, Shell& shell, const Perform& perform) {
    const play::Session& session = shell.session;
    if (session.game().over()) {
        add_loss(banner, shell, perform);
        return;
    }
    if (session.round().paused()) return;
    if (coach_.autopilot.engaged()) {
        add_autopilot(banner, shell, perform);
        return;
    }
    add_advice(banner, coach_.advisor, session.game().rules().mode);
    // By the width alone, so that Hint does not move under the pointer as the headline changes.
    const bool narrow = ImGui::GetContentRegionAvail().x < shell.kit.px(700);
    banner.buttons.push_back(hint_button(shell, coach_.advisor, [=] { perform(Command::Hint); }));
    banner.buttons.push_back({"Odds",
                              {.icon = Icon::Percent,
                               .icon_only = narrow,
                               .selected = coach_.advisor.wants_odds(),
                               .tooltip = shell.with_key("Show the odds", Command::Odds)},
                              [=] { perform(Command::Odds); }});
    banner.buttons.push_back({"Watch",
                              {.icon = Icon::Eye,
                               .icon_only = narrow,
                               .tooltip = shell.with_key("Watch it play", Command::Watch)},
                              [=] { perform(Command::Watch); }});
}

void CoachPanel::add_loss(Banner& banner, Shell& shell, const Perform& perform) {
    const Remark* remark = loss_remark();
    if (remark == nullptr) return;
    const auto& explanation = coach_.inquest.finding()->loss.explanation;
    const auto explain = [=] { perform(Command::Hint); };
    if (const auto step = coach_.inquest.step()) {
        const std::size_t steps = explanation->steps.size();
        banner = {.icon = Icon::Bulb,
                  .tone = Tone::Accent,
                  .headline = fmt::format("Before your move: step {} of {}", *step + 1, steps),
                  .detail = remark->text,
                  .buttons = {{*step + 1 < steps ? "Next" : "Done", {}, explain}}};
        return;
    }
    banner.detail = remark->text + "\n" + banner.detail;
    if (explanation)
        banner.buttons.insert(
            banner.buttons.begin(),
            {"Why",
             {.icon = Icon::Bulb, .tooltip = shell.with_key("Show the reasoning", Command::Hint)},
             explain});
}

void CoachPanel::add_autopilot(Banner& banner, Shell& shell, const Perform& perform) {
    play::Autopilot& pilot = coach_.autopilot;
    banner.icon = Icon::Eye;
    banner.tone = Tone::Accent;
    banner.headline = "Watching";
    if (!pilot.last_move())
        banner.detail = "Working it out…";
    else if (pilot.last_reason())
        banner.detail = pilot.last_reason()->text;
    else
        banner.detail = caption(shell.session.game().rules().mode, *pilot.last_move());
    const char* const run_label = pilot.running() ? "Hold" : "Run";
    banner.buttons = {
        {pace_label(pilot.pace()),
         {.icon = Icon::Forward, .width = shell.kit.px(124), .tooltip = "Change the speed"},
         [&pilot] { pilot.next_pace(); }},
        {run_label,
         {.icon = pilot.running() ? Icon::Pause : Icon::Play,
          .icon_only = true,
          .tooltip = shell.with_key(run_label, Command::Watch)},
         [=] { perform(Command::Watch); }},
        {"Step",
         {.icon = Icon::StepForward,
          .icon_only = true,
          .tooltip = shell.with_key("One move", Command::Step)},
         [=] { perform(Command::Step); }},
        {"Take over",
         {.icon = Icon::Cross, .icon_only = true, .tooltip = "Take over (Esc)"},
         [&pilot] { pilot.disengage(); }},
    };
}

} // namespace trowel::ui
