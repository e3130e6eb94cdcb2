#include "ui/replay/replay_screen.hpp"

#include <fmt/format.h>

#include "game/describe.hpp"
#include "ui/board/board_view.hpp"
#include "ui/coach/highlights.hpp"
#include "ui/kit/right_panel.hpp"
#include "ui/replay/move_banner.hpp"
#include "ui/replay/pointer_trail.hpp"
#include "ui/replay/replay_actions.hpp"
#include "ui/replay/review_panel.hpp"
#include "ui/replay/time_line.hpp"

namespace trowel::ui {

using play::Command;

namespace {

constexpr auto replay_speeds = std::to_array({0.25, 0.5, 1.0, 2.0, 4.0, 8.0});
constexpr float review_panel_width = 280;

class ReplayScreen final : public Screen {
public:
    ReplayScreen(Shell& shell, std::function<Result<Recording>()> load, ReplayStart start)
        : start_(start), loading_(shell.host.waker()) {
        loading_.start([load = std::move(load)](const Control&) {
            return load().map([](Recording game) { return play::Playback(std::move(game)); });
        });
    }

    [[nodiscard]] std::string heading() const override { return "Replay"; }

    void draw(Shell& shell) override {
        if (!update(shell)) return;
        Kit& kit = shell.kit;
        kit.region(
            "player", {-kit.px(review_panel_width), 0}, [&] { draw_player(shell); }, unscrolled);
        draw_right_panel(
            kit, [&] { select(panel_.draw(kit, *playback_, *commentary_)); }, 2,
            [&] { draw_replay_actions(shell, *playback_); });
        kit.probe.fact("replay_ms", static_cast<double>(playback_->time().count()));
        kit.probe.fact("playing", playback_->playing());
    }

    bool handle(const Event& event, Shell& /*shell*/) override {
        return playback_ && board_.handle(event).taken;
    }

    bool perform(Command command, Shell& shell) override {
        if (!playback_) return false;
        switch (command) {
        case Command::Open:
            if (keyboard_on_a_control()) return false;
            [[fallthrough]];
        case Command::Pause: toggle_playing(shell); break;
        case Command::Left: playback_->step(-1); break;
        case Command::Step:
        case Command::Right: playback_->step(1); break;
        case Command::Up: select(commentary_->notable_from(playback_->place(), -1)); break;
        case Command::Down: select(commentary_->notable_from(playback_->place(), 1)); break;
        case Command::Hint: turn_to_next_step(); break;
        case Command::Odds: toggle_odds(); break;
        default: return board_.perform(command, shell);
        }
        return true;
    }

    [[nodiscard]] bool offers(Command command, const Shell& /*shell*/) const override {
        return command == Command::Pause || command == Command::Step || command == Command::Odds ||
               BoardView::offers(command);
    }

    void pause(Shell& /*shell*/) override {
        if (playback_) playback_->pause();
    }

private:
    /// False until there is something to draw.
    bool update(Shell& shell) {
        if (auto loaded = loading_.take()) {
            if (!*loaded) {
                shell.notify(loaded->error().message, Tone::Bad);
                shell.close();
                return false;
            }
            commentary_.emplace(playback_.emplace(std::move(**loaded)), shell.host.waker());
            if (start_ == ReplayStart::Playing) playback_->play(shell.now);
        }
        if (!playback_) return false;
        playback_->advance(shell.now, replay_speeds[speed_]);
        if (commentary_->update(*playback_) && start_ == ReplayStart::AtTurningPoint &&
            playback_->place() == 0) {
            playback_->play(shell.now);
            select(commentary_->turning_point());
            commentary_->update(*playback_);
        }
        if (playback_->playing() || commentary_->review() == nullptr) shell.redraw_in(Millis{16});
        return true;
    }

    void select(const JudgedMove* move) {
        if (move != nullptr) playback_->stop_before(move->input);
    }

    void toggle_playing(const Shell& shell) {
        playback_->playing() ? playback_->pause() : playback_->play(shell.now);
    }

    void toggle_odds() {
        commentary_->odds_wanted = !commentary_->odds_wanted;
        if (commentary_->odds_wanted) playback_->pause();
    }

    void turn_to_next_step() {
        if (const std::size_t steps = commentary_->steps().size(); steps > 0)
            commentary_->step = (commentary_->step + 1) % steps;
    }

    [[nodiscard]] Scene scene() const {
        const TimedGame& timed = playback_->timed();
        const Odds* odds = commentary_->odds();
        Scene scene = scene_of(timed.game(), 2 * playback_->revision() + (odds != nullptr ? 1 : 0));
        scene.interactive = false;
        scene.press_at = cell_at(timed.pointer(), timed.input_options().cell_pixels);
        if (odds != nullptr) scene.odds = [odds](Cell cell) { return odds->risk[cell]; };
        if (commentary_->step < commentary_->steps().size())
            scene.highlights = marks_for(commentary_->steps()[commentary_->step].highlights);
        const JudgedMove* move = commentary_->selected();
        if (move != nullptr)
            scene.highlights.push_back({move->cell, move->better ? Mark::Wrong : Mark::Chosen});
        // Until the proof reaches the safe cell, a star shows where it is heading.
        if (move != nullptr && move->better && commentary_->step + 1 < commentary_->steps().size())
            scene.highlights.push_back({*move->better, Mark::Best});
        if (move == nullptr && !timed.game().over()) scene.press = timed.gestures().press();
        return scene;
    }

    void draw_player(Shell& shell) {
        Kit& kit = shell.kit;
        const JudgedMove* move = commentary_->selected();
        const float spacing = ImGui::GetStyle().ItemSpacing.y;
        ImVec2 size = ImGui::GetContentRegionAvail();
        size.y -= banner_height(kit, size.x) + ImGui::GetFrameHeight() + time_line_height(kit);
        board_.draw(shell, scene(), {size.x, std::max(size.y - 3 * spacing, 1.0F)});
        if (std::exchange(shown_, move) != move && move != nullptr) board_.show(move->cell);
        if (move == nullptr) draw_pointer_trail(kit, board_.camera(), *playback_);

        // Each of these may move the replay, so the banner is made from the old place first.
        Banner banner = move_banner(*playback_, *commentary_);
        add_banner_buttons(shell, banner);
        const std::size_t place = playback_->place();
        draw_time_line(kit, *playback_, *commentary_);
        draw_transport(shell);
        draw_banner(kit, std::move(banner));
        if (playback_->place() != place) shell.redraw_in({});
    }

    void add_banner_buttons(Shell& shell, Banner& banner) {
        if (const std::size_t steps = commentary_->steps().size(); steps > 1)
            banner.buttons.push_back(
                {fmt::format("Next step ({}/{})", commentary_->step + 1, steps),
                 {.icon = Icon::Bulb,
                  .tooltip = shell.with_key("Next step of the proof", Command::Hint)},
                 [this] { turn_to_next_step(); }});
    }

    void draw_transport(Shell& shell) {
        Kit& kit = shell.kit;
        const float right = right_edge();
        const auto tool = [&](std::string_view label, Command key, ButtonStyle style) {
            style.icon_only = true;
            style.tooltip = shell.with_key(label, key);
            const bool pressed = kit.button(label, style);
            ImGui::SameLine(0, kit.px(4));
            return pressed;
        };
        const bool playing = playback_->playing();
        if (tool("Previous move", Command::Left, {.icon = Icon::StepBack})) playback_->step(-1);
        if (tool(playing ? "Pause" : "Play", Command::Open,
                 {.icon = playing ? Icon::Pause : Icon::Play, .emphasis = Emphasis::Primary}))
            toggle_playing(shell);
        if (tool("Next move", Command::Right, {.icon = Icon::StepForward})) playback_->step(1);
        ImGui::SameLine(0, kit.px(12));
        ImGui::AlignTextToFramePadding();
        kit.text(describe(playback_->time()), Type::Body, Tone::Muted);
        ImGui::SameLine();

        const float speed_width = kit.px(84);
        ImGui::SetCursorPosX(right - speed_width - 3 * (ImGui::GetFrameHeight() + kit.px(4)));
        const auto* earlier = commentary_->notable_from(playback_->place(), -1);
        const auto* later = commentary_->notable_from(playback_->place(), 1);
        if (tool("Previous mark", Command::Up, {.icon = Icon::Back, .enabled = earlier != nullptr}))
            select(earlier);
        if (tool("Next mark", Command::Down, {.icon = Icon::Forward, .enabled = later != nullptr}))
            select(later);
        if (tool("Odds", Command::Odds,
                 {.icon = Icon::Percent, .selected = commentary_->odds_wanted}))
            toggle_odds();
        std::vector<std::string> labels;
        labels.reserve(replay_speeds.size());
        for (const double speed : replay_speeds)
            labels.push_back(fmt::format("{}×", speed));
        kit.dropdown("Speed", labels, speed_, speed_width);
    }

    ReplayStart start_;
    std::optional<play::Playback> playback_;
    std::optional<play::Commentary> commentary_;
    BoardView board_;
    ReviewPanel panel_;
    const JudgedMove* shown_ = nullptr;
    int speed_ = 2;
    play::Job<Result<play::Playback>> loading_;
};

} // namespace

void open_replay(Shell& shell, std::function<Result<Recording>()> load, ReplayStart start) {
    shell.open(std::make_unique<ReplayScreen>(shell, std::move(load), start));
}

void open_replay(Shell& shell, Recording game, ReplayStart start) {
    const auto held = std::make_shared<Recording>(std::move(game));
    open_replay(shell, [held] { return std::move(*held); }, start);
}

} // namespace trowel::ui
