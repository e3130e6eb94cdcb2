#include "ui/school/site_screen.hpp"

#include <fmt/format.h>

#include "game/describe.hpp"
#include "text/counted.hpp"
#include "text/words.hpp"
#include "ui/board/game_input.hpp"
#include "ui/coach/advice.hpp"
#include "ui/coach/highlights.hpp"
#include "ui/school/workbench.hpp"

namespace trowel::ui {

namespace {

class SiteScreen final : public Screen {
public:
    SiteScreen(Shell& shell, std::shared_ptr<play::Coursework> coursework, int site)
        : work_(std::move(coursework)), advisor_(shell.host.waker()) {
        enter(shell, site);
    }

    [[nodiscard]] std::string heading() const override {
        return said(fmt::format("<Board> {} of {}", site_ + 1, work_->states().size()));
    }

    void draw(Shell& shell) override {
        if (const auto trouble = work_->take_trouble())
            shell.notify(trouble->message, Tone::Caution);
        work_->tick(shell.now);
        advisor_.update(subject());
        shell.redraw_with_clock(work_->round());
        draw_workbench(shell.kit, {.status = left_to_find(game().rules().mode, game().mines_left()),
                                   .aside = clock_text(work_->round().time(shell.now), false),
                                   .board = [&](ImVec2 size) { draw_board(shell, size); },
                                   .words = [&] { draw_words(shell); },
                                   .buttons = buttons(shell)});
    }

    bool handle(const Event& event, Shell& shell) override {
        if (paused() && event.begins_gesture()) return false;
        const auto [taken, pointing] = input_.from_mouse(event, board_, game(), shell);
        if (pointing) work_->input(pointing->kind, pointing->at, shell.now);
        return taken;
    }

    bool perform(play::Command command, Shell& shell) override {
        using play::Command;
        if (paused()) {
            const bool resumes = command == Command::Pause || command == Command::Open;
            if (resumes) work_->set_paused(false, shell.now);
            return resumes;
        }
        switch (command) {
        case Command::Pause: work_->set_paused(true, shell.now); break;
        case Command::Hint: more_hint(shell); break;
        case Command::FlagMode: shell.settings.flag_mode = !shell.settings.flag_mode; break;
        case Command::Flag: act_by_key(command, shell); break;
        case Command::Open:
            game().over() ? buttons(shell).back().action() : act_by_key(command, shell);
            break;
        default: return board_.perform(command, shell);
        }
        return true;
    }

    [[nodiscard]] bool offers(play::Command command, const Shell& /*shell*/) const override {
        if (command == play::Command::Pause) return !game().over();
        if (paused()) return false;
        return command == play::Command::Hint ? !game().over() : BoardView::offers(command);
    }

    bool dismiss() override { return !game().over() && !paused() && advisor_.drop_hint(); }
    void pause(Shell& shell) override { work_->set_paused(true, shell.now); }

private:
    [[nodiscard]] const Game& game() const { return work_->round().game(); }
    [[nodiscard]] bool paused() const { return work_->round().paused(); }
    [[nodiscard]] std::string said(std::string_view text) const {
        return say(work_->work().assignment.mode, text);
    }

    void enter(const Shell& shell, int site) {
        site_ = site;
        advisor_.drop_hint();
        board_.hide_cursor();
        work_->enter(site, shell.settings.input_options(), shell.now);
    }

    [[nodiscard]] play::Subject subject() const {
        const auto snapshot = [this] {
            const auto last = work_->round().last_move();
            return [situation = situation_of(game(), last ? last->cell : Cell{})] {
                return situation;
            };
        };
        return {static_cast<std::uint64_t>(game().safe_cells_left()), work_->revision(), snapshot};
    }

    void more_hint(const Shell& shell) {
        if (!game().over() && advisor_.more_hint(subject())) work_->count_hint(shell.now);
    }

    [[nodiscard]] const Remark* hint() const {
        return game().over() || paused() ? nullptr : hint_on_show(advisor_);
    }

    void act_by_key(play::Command command, const Shell& shell) {
        if (const auto pointing =
                GameInput::from_key(command, board_.aim_key_with_care(shell), game()))
            work_->input(pointing->kind, pointing->at, shell.now);
    }

    void draw_board(Shell& shell, ImVec2 size) {
        Scene scene = scene_of(game(), work_->revision());
        // The next attempt is on the same site, so a loss must not give it away.
        if (game().status() == Status::Lost)
            scene.face = [&, revealing = scene.face](Cell cell) {
                const CellState state = game().state(cell);
                if (state == CellState::Open) return revealing(cell);
                return state == CellState::Flagged ? play::Face::Flag : play::Face::Covered;
            };
        if (paused()) {
            scene.face = [](Cell) { return play::Face::Covered; };
            scene.interactive = false;
        }
        if (!game().over()) scene.press = work_->round().timed().gestures().press();
        if (hint() != nullptr) scene.highlights = marks_for(hint()->highlights);
        board_.draw(shell, scene, size);
    }

    void draw_words(Shell& shell) const {
        Kit& kit = shell.kit;
        kit.text(fmt::format("Attempt {} · {} in all", work_->states()[site_].attempts,
                             counted(work_->hints(), "hint", "hints")),
                 Type::Small, Tone::Muted);
        if (game().status() == Status::Won) {
            draw_headline(kit, Icon::Check, said("<Board> completed"), Tone::Good);
            if (!work_->next_site())
                kit.text("That was the last one. Now save your result file.");
            else if (shell.work_writer.failure())
                kit.text("Save your result file before you quit.", Type::Body, Tone::Caution);
            else
                kit.text("Your work is saved.");
        } else if (game().status() == Status::Lost) {
            draw_headline(kit, Icon::Cross, said("That was <a mine>"), Tone::Bad);
            kit.text(said("There is always a <cell> that is certainly safe. Try the same <board> "
                          "again, and take a hint if you are stuck."));
        } else if (paused()) {
            draw_headline(kit, Icon::Pause, "Paused", Tone::Accent);
            kit.text(said("The clock has stopped, and the <board> is hidden until you resume."));
        } else if (hint() != nullptr) {
            draw_headline(kit, Icon::Bulb, "Hint", Tone::Accent);
            kit.text(hint()->text);
        } else {
            kit.text(said("<Open> every <cell> that holds no <mine>."), Type::Heading);
            kit.text(said("You never need to guess. A right-click places a <flag>."));
            kit.text("Your instructor will see your time, hints and attempts, and whether each "
                     "move was proved. Pausing or going back stops the clock.",
                     Type::Body, Tone::Muted);
        }
    }

    std::vector<BannerButton> buttons(Shell& shell) {
        const ButtonStyle primary{.emphasis = Emphasis::Primary};
        const auto toggle_pause = [&] { perform(play::Command::Pause, shell); };
        if (paused()) return {{"Resume", primary, toggle_pause}};
        if (game().status() == Status::Lost)
            return {{"Try again", primary, [&] { enter(shell, site_); }}};
        if (game().status() == Status::Won) {
            if (const auto next = work_->next_site(site_))
                return {{said("Next <board>"), primary, [&, next] { enter(shell, *next); }}};
            return {{"Finish", primary, [&] { shell.close(); }}};
        }
        const bool more =
            hint() != nullptr && advisor_.hint_step() + 1 < advisor_.hint()->steps.size();
        return {{"Pause", {.icon = Icon::Pause, .icon_only = true}, toggle_pause},
                {said("<Flag> mode"),
                 {.icon = Icon::Flag, .icon_only = true, .selected = shell.settings.flag_mode},
                 [&] { perform(play::Command::FlagMode, shell); }},
                {more ? "Tell me more" : "Hint",
                 {.icon = Icon::Bulb, .tooltip = shell.with_key("Hint", play::Command::Hint)},
                 [&] { more_hint(shell); }}};
    }

    std::shared_ptr<play::Coursework> work_;
    int site_ = 0;
    BoardView board_;
    GameInput input_;
    play::Advisor advisor_;
};

} // namespace

std::unique_ptr<Screen> make_site_screen(Shell& shell, std::shared_ptr<play::Coursework> coursework,
                                         int site) {
    return std::make_unique<SiteScreen>(shell, std::move(coursework), site);
}

} // namespace trowel::ui
