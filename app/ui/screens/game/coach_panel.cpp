#include "ui/screens/game/coach_panel.hpp"

#include <fmt/format.h>

#include "ui/coach/highlights.hpp"

namespace trowel::ui {

using model::Command;

namespace {

// At a faster pace, following the moves would only shake the view.
constexpr int fastest_followed_pace = 10;

std::string pace_label(int pace) {
    if (pace == model::Autopilot::paces.back()) return "Flat out";
    return fmt::format("{} a second", pace);
}

} // namespace

void CoachPanel::update(BoardView& board) {
    if (const auto delay = coach_.update(services_.game, gui_.now)) gui_.redraw_in(*delay);
    follower_.follow(coach_.loss_analysis.step() ? loss_remark() : hint_on_show(coach_.advisor),
                     board);

    const model::Autopilot& pilot = coach_.autopilot;
    const auto move = pilot.last_move() ? std::optional(pilot.last_move()->cell) : std::nullopt;
    const bool followed = !pilot.running() || pilot.pace() <= fastest_followed_pace;
    if (std::exchange(followed_move_, move) != move && move && followed) board.show(*move);
}

bool CoachPanel::perform(Command command, const BoardView& board) {
    model::GameController& controller = services_.game;
    // A Restart that came just before must not cancel what is asked for now.
    coach_.update(controller, gui_.now);
    switch (command) {
    case Command::Hint:
        controller.set_paused(false, gui_.now);
        coach_.ask(controller,
                   board.cursor().value_or(controller.last_move().value_or(Move{}).cell));
        return true;
    case Command::Odds: coach_.advisor.toggle_odds(); break;
    case Command::Watch: coach_.autopilot.run(!coach_.autopilot.running(), gui_.now); break;
    case Command::Step: coach_.autopilot.step(); break;
    default: return false;
    }
    coach_.advisor.drop_hint();
    controller.set_paused(false, gui_.now);
    return true;
}

bool CoachPanel::dismiss() {
    const bool shown =
        coach_.advisor.drop_hint() || coach_.autopilot.engaged() || coach_.loss_analysis.step();
    coach_.autopilot.disengage();
    coach_.loss_analysis.stop_explaining();
    return shown;
}

const Remark* CoachPanel::loss_remark() const {
    const auto& analysed = coach_.loss_analysis.result();
    if (!analysed) return nullptr;
    const auto step = coach_.loss_analysis.step();
    return step ? &analysed->loss.explanation->steps[*step] : &analysed->loss.remark;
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
    if (coach_.loss_analysis.step()) {
        scene.face = model::GameFaces(coach_.loss_analysis.result()->before);
        scene.revision = ~scene.revision;
    }
}

void CoachPanel::add_to(Banner& banner, const Perform& perform) {
    const model::GameController& controller = services_.game;
    if (controller.game().over()) {
        add_loss(banner, perform);
        return;
    }
    if (controller.paused()) return;
    if (coach_.autopilot.engaged()) {
        add_autopilot(banner, perform);
        return;
    }
    add_advice(banner, coach_.advisor, controller.game().rules().mode);
    // By the width alone, so that Hint does not move under the pointer as the headline changes.
    const bool narrow = ImGui::GetContentRegionAvail().x < gui_.px(700);
    banner.buttons.push_back(
        hint_button(gui_, services_, coach_.advisor, [=] { perform(Command::Hint); }));
    banner.buttons.push_back({"odds",
                              "Odds",
                              {.icon = Icon::Percent,
                               .icon_only = narrow,
                               .selected = coach_.advisor.wants_odds(),
                               .tooltip = services_.with_key("Show the odds", Command::Odds)},
                              [=] { perform(Command::Odds); }});
    banner.buttons.push_back({"watch",
                              "Watch",
                              {.icon = Icon::Eye,
                               .icon_only = narrow,
                               .tooltip = services_.with_key("Watch it play", Command::Watch)},
                              [=] { perform(Command::Watch); }});
}

void CoachPanel::add_loss(Banner& banner, const Perform& perform) {
    const Remark* remark = loss_remark();
    if (remark == nullptr) return;
    const auto& explanation = coach_.loss_analysis.result()->loss.explanation;
    const auto explain = [=] { perform(Command::Hint); };
    if (const auto step = coach_.loss_analysis.step()) {
        const std::size_t steps = explanation->steps.size();
        banner = {.icon = Icon::Bulb,
                  .tone = Tone::Accent,
                  .headline = fmt::format("Before your move: step {} of {}", *step + 1, steps),
                  .detail = remark->text,
                  .buttons = {{"next", *step + 1 < steps ? "Next" : "Done", {}, explain}}};
        return;
    }
    banner.detail = remark->text + "\n" + banner.detail;
    if (explanation)
        banner.buttons.insert(banner.buttons.begin(),
                              {"why",
                               "Why",
                               {.icon = Icon::Bulb,
                                .tooltip = services_.with_key("Show the reasoning", Command::Hint)},
                               explain});
}

void CoachPanel::add_autopilot(Banner& banner, const Perform& perform) {
    model::Autopilot& pilot = coach_.autopilot;
    banner.icon = Icon::Eye;
    banner.tone = Tone::Accent;
    banner.headline = "Watching";
    if (!pilot.last_move())
        banner.detail = "Working it out…";
    else if (pilot.last_reason())
        banner.detail = pilot.last_reason()->text;
    else
        banner.detail = caption(services_.game.game().rules().mode, *pilot.last_move());
    const char* const run_label = pilot.running() ? "Hold" : "Run";
    banner.buttons = {
        {"pace",
         pace_label(pilot.pace()),
         {.icon = Icon::Forward, .width = gui_.px(124), .tooltip = "Change the speed"},
         [&pilot] { pilot.next_pace(); }},
        {"run",
         run_label,
         {.icon = pilot.running() ? Icon::Pause : Icon::Play,
          .icon_only = true,
          .tooltip = services_.with_key(run_label, Command::Watch)},
         [=] { perform(Command::Watch); }},
        {"step",
         "Step",
         {.icon = Icon::StepForward,
          .icon_only = true,
          .tooltip = services_.with_key("One move", Command::Step)},
         [=] { perform(Command::Step); }},
        {"take_over",
         "Take over",
         {.icon = Icon::Cross, .icon_only = true, .tooltip = "Take over (Esc)"},
         [&pilot] { pilot.disengage(); }},
    };
}

} // namespace trowel::ui
