#include "ui/play/play_screen.hpp"

#include "text/words.hpp"
#include "ui/play/board_cover.hpp"
#include "ui/play/codes.hpp"
#include "ui/play/game_banner.hpp"
#include "ui/play/toolbar.hpp"

namespace trowel::ui {

using play::Command;

namespace {

void switch_game(Shell& shell, Mode mode) {
    if (mode != shell.session.game().rules().mode)
        shell.report(shell.session.deal(shell.settings.rules(mode), shell.now));
}

void restart(Shell& shell) {
    // A board from a file can lie outside its game's limits, and then has no others like it.
    if (!shell.session.restart(shell.now))
        shell.report(shell.session.deal(shell.settings.rules(shell.settings.mode), shell.now));
}

} // namespace

void PlayScreen::draw(Shell& shell) {
    side_.draw(shell);
    ImGui::SameLine(0, 0);
    shell.kit.region("table", {0, 0}, [&] { draw_table(shell); }, unscrolled);
    if (shell.session.searching_since()) shell.redraw_in(Millis{50});
}

void PlayScreen::draw_table(Shell& shell) {
    Kit& kit = shell.kit;
    const play::Session& session = shell.session;
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {kit.px(8), kit.px(12)});
    if (const auto command = draw_toolbar(shell, !board_.camera().fitted()))
        perform(*command, shell);

    coach_.update(shell, board_);
    zoom_to_first_opening(session);

    ImVec2 size = ImGui::GetContentRegionAvail();
    size.y = std::max(size.y - banner_height(kit, size.x) - kit.px(12), 1.0F);
    if (board_is_covered(shell)) {
        draw_board_cover(shell, size);
    } else {
        Scene scene = scene_of(session.game(), session.revision(), session.shows_mines());
        if (!session.game().over()) scene.press = session.round().timed().gestures().press();
        coach_.add_to(scene);
        board_.draw(shell, scene, size);
    }
    ImGui::PopStyleVar();
    Banner banner = game_banner(shell);
    if (board_is_covered(shell) && !session.round().paused())
        banner.detail.clear();
    else if (!board_.camera().detailed() && !session.game().over() && !session.round().paused())
        banner.detail =
            say(session.game().rules().mode,
                "The <cells> are too small to read. Turn the wheel or press + to zoom in, "
                "and hold Ctrl and drag to move about.");
    coach_.add_to(banner, shell, [&](Command command) { perform(command, shell); });
    draw_banner(kit, std::move(banner));
}

void PlayScreen::zoom_to_first_opening(const play::Session& session) {
    // A larger opening is a sight in itself, and has no one place to look at.
    constexpr int largest_opening = 2000;
    const auto move = session.round().last_move();
    if (!session.under_way() || !move || std::exchange(zoomed_for_, session.id()) == session.id())
        return;
    if (!board_.camera().detailed() && board_.camera().board() == session.game().size() &&
        session.game().changes() <= largest_opening)
        board_.show(move->cell);
}

bool PlayScreen::handle(const Event& event, Shell& shell) {
    const bool press = event.kind == Event::Kind::ButtonDown;
    if (board_is_covered(shell) && event.begins_gesture()) return false;
    if (press && editing_text() && board_.camera().view().Contains(event.at)) {
        ImGui::ClearActiveID();
        // Leaving the field dealt a new board, so the cell that was aimed at is gone.
        if (side_.commit(shell)) return true;
    }

    const auto [taken, pointing] = input_.from_mouse(event, board_, shell.session.game(), shell);
    if (pointing) shell.session.input(pointing->kind, pointing->at, shell.now);
    return taken;
}

bool PlayScreen::perform(Command command, Shell& shell) {
    play::Session& session = shell.session;
    switch (command) {
    case Command::Open:
    case Command::Flag: act_on_key_cell(command, shell); break;
    case Command::FlagMode: shell.settings.flag_mode = !shell.settings.flag_mode; break;
    case Command::Restart: restart(shell); break;
    case Command::Pause: session.set_paused(!session.round().paused(), shell.now); break;
    case Command::Undo: session.undo(shell.now); break;
    case Command::Bombs: switch_game(shell, Mode::Bombs); break;
    case Command::Dig: switch_game(shell, Mode::Dig); break;
    case Command::Classic: switch_game(shell, Mode::Classic); break;
    case Command::EditSize: side_.take_keyboard(); break;
    case Command::CopyCode: copy_code(shell); break;
    default: return coach_.perform(command, shell, board_) || board_.perform(command, shell);
    }
    return true;
}

bool PlayScreen::offers(Command command, const Shell& shell) const {
    switch (command) {
    case Command::Undo: return shell.session.can_undo();
    case Command::Pause: return shell.session.under_way();
    case Command::Hint:
    case Command::Watch:
    case Command::Step: return !shell.session.game().over();
    default: return true;
    }
}

void PlayScreen::act_on_key_cell(Command command, Shell& shell) {
    play::Session& session = shell.session;
    if (!board_is_covered(shell)) {
        if (const auto pointing =
                GameInput::from_key(command, board_.aim_key(shell), session.game()))
            session.input(pointing->kind, pointing->at, shell.now);
    } else if (command == Command::Open) {
        if (session.search_failure()) shell.report(session.play_ordinary_board(shell.now));
        session.set_paused(false, shell.now);
    }
}

} // namespace trowel::ui
