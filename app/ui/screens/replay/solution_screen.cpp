// The fewest clicks that clear a board, one at a time.

#include "ui/screens/navigation.hpp"

#include "clicks/fewest_clicks.hpp"
#include "model/replay/playback.hpp"
#include "text/words.hpp"
#include "ui/board/board_view.hpp"
#include "ui/widgets/banner.hpp"

namespace trowel::ui {

using model::Command;

namespace {

class SolutionScreen final : public Screen {
public:
    SolutionScreen(ScreenStack& screens, const Recording& board, std::span<const Intent> clicks)
        : Screen(screens, ScreenId::Solution),
          clicks_(clicks.begin(), clicks.end()),
          playback_(clicks::played_by(clicks, board)) {}

    [[nodiscard]] std::string heading() const override {
        return tr("The fewest clicks: {}", clicks_.size());
    }

    void draw() override {
        gui_.region(
            "solution", {0, 0},
            [&] {
                Scene scene = scene_of(playback_.timed().game(), playback_.revision(), {true});
                scene.interactive = false;
                if (!playback_.at_end())
                    scene.highlights.push_back({next().cell, MarkKind::Framed});
                ImVec2 size = ImGui::GetContentRegionAvail();
                size.y -= banner_height(gui_, size.x) + ImGui::GetStyle().ItemSpacing.y;
                board_.draw(scene, ImMax(size, {1, 1}));
                draw_banner(gui_, banner());
            },
            unscrolled);
    }

    bool handle(const Event& event) override { return board_.handle(event).taken; }

    bool perform(Command command) override {
        const bool onward =
            command == Command::Right || command == Command::Step || command == Command::Open;
        if (!onward && command != Command::Left)
            return BoardView::offers(command) && board_.perform(command);
        playback_.step(onward ? 1 : -1);
        if (!playback_.at_end()) board_.show(next().cell);
        return true;
    }

    [[nodiscard]] bool offers(Command command) const override { return BoardView::offers(command); }

private:
    [[nodiscard]] const Intent& next() const { return clicks_[playback_.place()]; }

    Banner banner() {
        const auto step = [&](const std::string& label, Command command, Icon icon, bool enabled) {
            return Button{model::info_of(command).id,
                          label,
                          {.icon = icon,
                           .icon_only = true,
                           .enabled = enabled,
                           .tooltip = services_.with_key(label, command)},
                          [this, command] { perform(command); }};
        };
        const Mode mode = playback_.recording()->rules.mode;
        Banner shown{
            .icon = Icon::Star,
            .tone = Tone::Good,
            .headline = tr("Cleared"),
            .note = say(mode, "This way knows where the <mines> are, as no player does."),
            .buttons = {
                step(tr("Previous click"), Command::Left, Icon::Back, playback_.place() > 0),
                step(tr("Next click"), Command::Right, Icon::Forward, !playback_.at_end())}};
        if (playback_.at_end()) return shown;
        shown.icon = Icon::Bulb;
        shown.tone = Tone::Accent;
        shown.headline = tr("Click {} of {}", playback_.place() + 1, clicks_.size());
        shown.detail = next().action == Action::Open   ? say(mode, "<Open> the framed <cell>.")
                       : next().action == Action::Mark ? say(mode, "<Flag> the framed <cell>.")
                                                       : tr("Chord on the framed number.");
        return shown;
    }

    std::vector<Intent> clicks_;
    model::Playback playback_;
    BoardView board_{gui_, services_.settings};
};

} // namespace

void open_solution(ScreenStack& screens, const Recording& board, std::span<const Intent> clicks) {
    screens.open<SolutionScreen>(board, clicks);
}

} // namespace trowel::ui
