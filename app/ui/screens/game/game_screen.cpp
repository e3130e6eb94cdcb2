#include "ui/screens/game/game_screen.hpp"

#include "model/game/known_board.hpp"
#include "text/words.hpp"
#include "ui/screens/game/board_cover.hpp"
#include "ui/screens/game/codes.hpp"
#include "ui/screens/game/game_banner.hpp"
#include "ui/screens/game/toolbar.hpp"

namespace trowel::ui {

using model::Command;

namespace {

void switch_game(Gui& gui, model::Services& services, Mode mode) {
    if (mode != services.game.game().rules().mode)
        services.deal(services.settings.rules(mode), gui.now);
}

void restart(Gui& gui, model::Services& services) {
    // A board from a file can lie outside its game's limits, and then has no others like it.
    if (!services.game.restart(gui.now))
        services.deal(services.settings.rules(services.settings.mode), gui.now);
}

} // namespace

void GameScreen::draw() {
    side_.draw();
    ImGui::SameLine(0, 0);
    gui_.region("table", {0, 0}, [&] { draw_table(); }, unscrolled);
    if (services_.game.searching_since()) gui_.redraw_in(Millis{50});
}

void GameScreen::draw_table() {
    const model::GameController& controller = services_.game;
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {gui_.px(8), gui_.px(12)});
    if (const auto command = draw_toolbar(gui_, services_, !board_.camera().fitted()))
        perform(*command);

    coach_.update(board_);
    zoom_to_first_opening(controller);

    ImVec2 size = ImGui::GetContentRegionAvail();
    size.y = std::max(size.y - banner_height(gui_, size.x) - gui_.px(12), 1.0F);
    if (board_is_covered(gui_, services_)) {
        draw_board_cover(gui_, services_, size);
    } else {
        Scene scene = scene_of(controller.game(), controller.revision(), controller.shows_mines());
        if (!controller.game().over()) scene.press = controller.timed().gestures().press();
        coach_.add_to(scene);
        board_.draw(scene, size);
    }
    ImGui::PopStyleVar();
    const auto act = [this](Command command) { perform(command); };
    Banner banner = game_banner(services_, act);
    if (board_is_covered(gui_, services_) && !controller.paused())
        banner.detail.clear();
    else if (!board_.camera().detailed() && !controller.game().over() && !controller.paused())
        banner.detail =
            say(controller.game().rules().mode,
                "The <cells> are too small to read. Turn the wheel or press + to zoom in, "
                "and hold Ctrl and drag to move about.");
    coach_.add_to(banner, act);
    draw_banner(gui_, std::move(banner));
}

void GameScreen::zoom_to_first_opening(const model::GameController& controller) {
    // A larger opening is a sight in itself, and has no one place to look at.
    constexpr int largest_opening = 2000;
    const auto move = controller.last_move();
    if (!controller.under_way() || !move ||
        std::exchange(zoomed_for_, controller.number()) == controller.number())
        return;
    if (!board_.camera().detailed() && board_.camera().board() == controller.game().size() &&
        controller.game().changes() <= largest_opening)
        board_.show(move->cell);
}

bool GameScreen::handle(const Event& event) {
    const bool press = event.kind == Event::Kind::ButtonDown;
    if (board_is_covered(gui_, services_) && event.begins_gesture()) return false;
    if (press && editing_text() && board_.camera().view().Contains(event.at)) {
        ImGui::ClearActiveID();
        // Leaving the field dealt a new board, so the cell that was aimed at is gone.
        if (side_.commit()) return true;
    }

    const auto [taken, pointing] = board_.handle(event);
    if (pointing) services_.game.mouse(pointing->kind, pointing->at, gui_.now);
    return taken;
}

bool GameScreen::perform(Command command) {
    model::GameController& controller = services_.game;
    switch (command) {
    case Command::Open:
    case Command::Flag: act_on_key_cell(command); break;
    case Command::FlagMode: services_.settings.flag_mode = !services_.settings.flag_mode; break;
    case Command::Restart: restart(gui_, services_); break;
    case Command::Pause: controller.set_paused(!controller.paused(), gui_.now); break;
    case Command::Undo: controller.undo(gui_.now); break;
    case Command::Bombs: switch_game(gui_, services_, Mode::Bombs); break;
    case Command::Dig: switch_game(gui_, services_, Mode::Dig); break;
    case Command::Classic: switch_game(gui_, services_, Mode::Classic); break;
    case Command::EditSize: side_.take_keyboard(); break;
    case Command::CopyCode: copy_code(gui_, services_); break;
    case Command::Analyse:
        controller.mark_assisted();
        open_analysis(screens_, {controller.game().position(), controller.game().flags()},
                      "your game");
        break;
    case Command::Review:
        if (offers(command))
            open_replay(screens_, controller.recording(), ReplayStart::AtTurningPoint);
        break;
    case Command::Retry:
        if (offers(command))
            model::play_board(controller, controller.recording(), Origin::Retried, gui_.now);
        break;
    case Command::SaveGame:
        if (offers(command)) save_game_as(gui_.platform, services_, controller.recording());
        break;
    default: return coach_.perform(command, board_) || board_.perform(command);
    }
    return true;
}

bool GameScreen::offers(Command command) const {
    switch (command) {
    case Command::Undo: return services_.game.can_undo();
    case Command::Pause: return services_.game.under_way();
    case Command::Hint:
    case Command::Watch:
    case Command::Step: return !services_.game.game().over();
    // Before the end each of these would give the layout away.
    case Command::Review:
    case Command::Retry:
    case Command::SaveGame: return services_.game.game().over();
    default: return true;
    }
}

void GameScreen::act_on_key_cell(Command command) {
    model::GameController& controller = services_.game;
    if (!board_is_covered(gui_, services_)) {
        const auto cell = board_.aim_key();
        if (cell && command == Command::Open) controller.open_or_chord(*cell, gui_.now);
        if (cell && command == Command::Flag)
            controller.input(InputKind::Mark, centre_of(*cell), gui_.now);
    } else if (command == Command::Open) {
        if (controller.search_failure())
            services_.notices.report(controller.play_ordinary_board(gui_.now));
        controller.set_paused(false, gui_.now);
    }
}

} // namespace trowel::ui
