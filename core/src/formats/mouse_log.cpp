#include "formats/mouse_log.hpp"

#include <algorithm>

#include "formats/bytes.hpp"
#include "formats/layouts.hpp"

namespace trowel::formats {

namespace {

constexpr Point off_the_board{-1, -1};

/// Plays a game and its retelling side by side. Real presses are passed on for as long as they
/// have the same effect; a click that they cannot express is spelt out as a press and a release.
class Reteller {
public:
    Reteller(const Recording& game, Dialect dialect, bool keep_presses)
        : original_(game.start()),
          dialect_(dialect),
          keep_presses_(keep_presses),
          log_{{.question_marks = dialect == Dialect::Rawvf && game.input_options.question_marks}},
          retold_(Game(game.rules, game.layout), log_.input_options) {}

    /// False if the retold game now differs from the original.
    bool follow(const Input& input) {
        if (original_.game().over() && input.kind != InputKind::Undo) return true;
        const Clicks before = original_.gestures().clicks();
        const Intent intent = original_.foresee(input);
        const bool changed = original_.apply(input).has_value();
        if (changed && intent.action == Action::Undo)
            refuse("{file} cannot be written: a move was taken back with Undo, which only .trowel "
                   "can hold");
        if (changed && intent.action == Action::FlagAround)
            refuse(
                "{file} cannot be written: the flag aid placed flags, which only .trowel can hold");

        // A common web player knows only cells of 16 pixels.
        now_ = {input.time, input.kind, rescaled(input.at, original_.input_options().cell_pixels)};
        if (is_passed_on(input.kind))
            emit(input.kind);
        else if (original_.gestures().clicks() != before)
            spell_click(intent, changed);
        else
            emit(InputKind::Move);
        if (changed && original_.is_flag(intent.cell) && game().layout().is_mine(intent.cell))
            log_.flagged_a_mine = true;
        return in_step(intent.cell);
    }

    MouseLog finish() {
        const Millis start = original_.started_at().value_or(log_.inputs.back().time);
        Millis floor = Millis::min();
        for (std::size_t i = 0; i < log_.inputs.size(); ++i) {
            Millis& time = log_.inputs[i].time;
            const Millis ceiling = i < inputs_before_start_ ? Millis{0} : original_.time();
            floor = time = std::max(floor, std::min(time - start, ceiling));
        }
        return std::move(log_);
    }

private:
    [[nodiscard]] const Game& game() const { return original_.game(); }

    [[nodiscard]] bool in_step(Cell cell) const {
        return original_.gestures().clicks() == retold_.gestures().clicks() &&
               game().status() == retold_.game().status() &&
               game().safe_cells_left() == retold_.game().safe_cells_left() &&
               original_.is_flag(cell) == retold_.is_flag(cell);
    }

    [[nodiscard]] bool middle_button_works() const {
        return dialect_ == Dialect::Rawvf ||
               game().size().contains(cell_at(now_.at, standard_cell_pixels));
    }

    [[nodiscard]] bool is_passed_on(InputKind kind) const {
        if (kind == InputKind::ToggleQuestionMarks) return dialect_ == Dialect::Rawvf;
        if (!keep_presses_) return false;
        if (kind == InputKind::ShiftLeftDown) return dialect_ == Dialect::Rawvf;
        if (kind == InputKind::MiddleUp) return middle_button_works();
        return kind < InputKind::ShiftLeftDown || kind == InputKind::SecondButtonDown;
    }

    void spell_click(Intent intent, bool changed) {
        using enum InputKind;
        if (intent.action == Action::Open) return emit({LeftDown, LeftUp});
        if (intent.action == Action::Chord && middle_button_works())
            return emit({MiddleDown, MiddleUp});
        if (intent.action == Action::Chord) return emit({LeftDown, RightDown, LeftUp, RightUp});
        // Where question marks are left out, the click that clears one must count yet do nothing.
        const bool marks = dialect_ == Dialect::Rawvf
                               ? changed
                               : original_.is_flag(intent.cell) != retold_.is_flag(intent.cell);
        if (!marks) now_.at = off_the_board;
        emit({RightDown, RightUp});
    }

    void emit(std::initializer_list<InputKind> kinds) {
        for (const InputKind kind : kinds)
            emit(kind);
    }

    void emit(InputKind kind) {
        if (kind == InputKind::SecondButtonDown)
            kind = retold_.gestures().right_down() ? InputKind::LeftDown : InputKind::RightDown;
        if (!retold_.started_at()) ++inputs_before_start_;
        add_input(log_.inputs, {now_.time, kind, now_.at});
        retold_.apply(log_.inputs.back());
    }

    TimedGame original_;
    Dialect dialect_;
    bool keep_presses_;
    MouseLog log_;
    TimedGame retold_;
    Input now_;
    std::size_t inputs_before_start_ = 0;
};

} // namespace

MouseLog mouse_log(const Recording& game, Dialect dialect) {
    if (game.inputs.empty()) return {};
    for (const bool keep_presses : {true, false}) {
        Reteller reteller(game, dialect, keep_presses);
        if (std::ranges::all_of(game.inputs, [&](const Input& in) { return reteller.follow(in); }))
            return reteller.finish();
    }
    refuse("{file} cannot be written: its clicks cannot be told as mouse events; choose .trowel");
}

} // namespace trowel::formats
