#include "ui/screens/navigation.hpp"

#include "school/first_dig.hpp"
#include "text/words.hpp"
#include "ui/board/board_view.hpp"
#include "ui/board/confetti.hpp"
#include "ui/coach/highlights.hpp"
#include "ui/screens/school/exercise_layout.hpp"

namespace trowel::ui {

namespace {

class FirstDigScreen final : public Screen {
public:
    FirstDigScreen(ScreenStack& screens, std::vector<school::Lesson> course)
        : Screen(screens, ScreenId::Lesson),
          course_(std::move(course)),
          mode_(services_.school.get().look),
          dig_(mode_) {
        board_.hide_cursor();
    }

    [[nodiscard]] std::string heading() const override {
        return mode_ == Mode::Dig ? tr("Your first dig") : tr("Your first game");
    }

    void draw() override {
        draw_exercise_layout(gui_, {.status = left_to_find(mode_, dig_.game().mines_left()),
                                    .board = [&](ImVec2 size) { draw_board(size); },
                                    .words = [&] { draw_words(); },
                                    .buttons = buttons()});
    }

    bool handle(const Event& event) override {
        const auto [taken, pointing] = board_.handle(event);
        if (!pointing || pointing->kind == InputKind::Move) return taken;
        const bool clicked = std::exchange(left_held_, pointing->kind == InputKind::LeftDown) &&
                             pointing->kind == InputKind::LeftUp;
        if (pointing->cell && (clicked || pointing->kind == InputKind::RightDown))
            play(*pointing->cell, !clicked);
        return taken;
    }

    bool perform(model::Command command) override {
        using model::Command;
        if (command == Command::Hint)
            dig_.show();
        else if (command != Command::Open && command != Command::Flag)
            return board_.perform(command);
        else if (dig_.game().over() && command == Command::Open)
            go_to_lessons();
        else if (const auto cell = board_.aim_key())
            play(*cell, command == Command::Flag);
        return true;
    }

    [[nodiscard]] bool offers(model::Command command) const override {
        return command == model::Command::Hint || BoardView::offers(command);
    }

private:
    void play(Cell cell, bool flag) {
        const int before = dig_.game().safe_cells_left();
        if (!(flag ? dig_.flag(cell) : dig_.open(cell))) return;
        announce_move(gui_, services_, dig_.game(),
                      {.action = flag ? Action::Mark : Action::Open,
                       .cell = cell,
                       .opened = before - dig_.game().safe_cells_left(),
                       .status = dig_.game().status()});
        if (dig_.game().over()) won_at_ = gui_.now;
    }

    void go_to_lessons() {
        screens_.close();
        open_lesson(screens_, course_, course_.front().topic);
    }

    void draw_board(ImVec2 size) {
        Scene scene = scene_of(dig_.game(), static_cast<std::uint64_t>(dig_.game().changes()));
        add_highlights(scene, dig_.remark().highlights);
        board_.draw(scene, size);
        if (won_at_) draw_confetti(gui_, board_.camera().board_box(), *won_at_, 90);
    }

    void draw_words() {
        gui_.text(tr("A whole game, with a guide. You cannot lose."), Type::Small, Tone::Muted);
        gui_.gap(gui_.px(10));
        if (dig_.game().over())
            draw_headline(gui_, Icon::Star, say(mode_, "You cleared the <board>"), Tone::Good);
        gui_.text(dig_.remark().text);
        if (dig_.game().over()) return;
        gui_.gap(gui_.px(8));
        gui_.text(dig_.task(), Type::Heading);
        gui_.voice.goes_with_marks(dig_.remark().text);
        gui_.voice.goes_with_marks(dig_.task());
        if (!dig_.objection().empty()) gui_.text(dig_.objection(), Type::Strong, Tone::Caution);
    }

    std::vector<Button> buttons() {
        const auto onward = [&] { go_to_lessons(); };
        if (dig_.game().over())
            return {{"lessons", tr("On to lesson 1"), {.emphasis = Emphasis::Primary}, onward}};
        return {{"show_me",
                 tr("Show me"),
                 {.icon = Icon::Bulb, .enabled = dig_.nudging()},
                 [&] { dig_.show(); }},
                {"skip", tr("Skip to lesson 1"), {.emphasis = Emphasis::Quiet}, onward}};
    }

    std::vector<school::Lesson> course_;
    Mode mode_;
    school::FirstDig dig_;
    BoardView board_{gui_, services_.settings};
    bool left_held_ = false;
    std::optional<Instant> won_at_;
};

} // namespace

void open_first_dig(ScreenStack& screens, std::vector<school::Lesson> course) {
    screens.open<FirstDigScreen>(std::move(course));
}

} // namespace trowel::ui
