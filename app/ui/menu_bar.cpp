#include "ui/menu_bar.hpp"

#include "text/words.hpp"
#include "ui/coach/analysis_screen.hpp"
#include "ui/files/save_game.hpp"
#include "ui/help/about_screen.hpp"
#include "ui/play/aids.hpp"
#include "ui/play/game_banner.hpp"
#include "ui/preferences_screen.hpp"
#include "ui/school/school_screen.hpp"

namespace trowel::ui {

using play::Command;

namespace {

constexpr std::array menu_labels{"Game", "New", "Aids", "View", "Help"};

class Menus {
public:
    Menus(Shell& shell, const Screen& shown)
        : shell_(shell),
          shown_(shown),
          kit_(shell.kit),
          in_game_(shell.top() == nullptr),
          mode_(shell.session.game().rules().mode) {}

    /// Returns whether that menu is open.
    bool draw(int index) {
        constexpr std::array items{&Menus::game_items, &Menus::new_items, &Menus::aid_items,
                                   &Menus::view_items, &Menus::help_items};
        static_assert(items.size() == menu_labels.size());
        const char* const label = menu_labels[index];
        const float left = ImGui::GetCursorScreenPos().x;
        kit_.probe.area(std::string(label) + " menu",
                        {left, 0, left + ImGui::CalcTextSize(label).x, ImGui::GetFrameHeight()});
        if (!ImGui::BeginMenu(label)) return false;
        ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {kit_.px(14), kit_.px(10)});
        (this->*items[index])();
        ImGui::PopStyleVar();
        ImGui::EndMenu();
        return true;
    }

    [[nodiscard]] std::optional<Command> chosen() const { return chosen_; }

private:
    /// For the commands that App has on every screen.
    void item(Command command, bool enabled = true, bool checked = false) {
        if (kit_.menu_item(say(mode_, play::info_of(command).label),
                           shell_.keys().first_key(command), checked, enabled))
            chosen_ = command;
    }

    void screen_item(Command command, bool checked = false) {
        item(command, shown_.offers(command, shell_), checked && in_game_);
    }

    void game_items() {
        screen_item(Command::Restart);
        screen_item(Command::Undo);
        screen_item(Command::Pause, shell_.session.round().paused());
        ImGui::Separator();
        screen_item(Command::CopyCode);
        item(Command::Paste);
        item(Command::OpenFile);
        ImGui::Separator();
        finished_game_items();
        item(Command::History);
        ImGui::Separator();
        item(Command::Preferences);
        item(Command::Quit);
    }

    void new_items() {
        screen_item(Command::Bombs, mode_ == Mode::Bombs);
        screen_item(Command::Dig, mode_ == Mode::Dig);
        screen_item(Command::Classic, mode_ == Mode::Classic);
        ImGui::Separator();
        for (const Preset& preset : classic_presets) {
            Rules classic = shell_.settings.rules(Mode::Classic);
            classic.size = preset.size;
            classic.mines = preset.mines;
            if (kit_.menu_item(preset.name, {}, classic == shell_.session.game().rules(), in_game_))
                shell_.report(shell_.session.deal(classic, shell_.now));
        }
        ImGui::Separator();
        screen_item(Command::EditSize);
        if (kit_.menu_item("Lesson in Field school")) open_field_school(shell_);
    }

    // Only after the end: each of these would give the layout away.
    void finished_game_items() {
        const bool over = in_game_ && shell_.session.game().over();
        if (kit_.menu_item("Review this game", {}, false, over)) review_game(shell_);
        if (kit_.menu_item(say(mode_, "Retry this <board>"), {}, false, over)) retry_board(shell_);
        if (kit_.menu_item("Save this game", {}, false, over))
            save_game_as(shell_, shell_.session.round().recording());
    }

    void aid_items() {
        screen_item(Command::Hint);
        screen_item(Command::Odds);
        screen_item(Command::Watch);
        screen_item(Command::Step);
        if (kit_.menu_item("Analyse this position", {}, false, in_game_)) analyse_game(shell_);
        ImGui::Separator();
        draw_aid_menu_items(shell_, in_game_);
    }

    void view_items() {
        screen_item(Command::ZoomIn);
        screen_item(Command::ZoomOut);
        screen_item(Command::Fit);
        ImGui::Separator();
        for (int index = 0; index < std::ssize(theme_labels); ++index) {
            const auto theme = static_cast<store::ThemeName>(index);
            if (kit_.menu_item(theme_labels[index], {}, theme == shell_.settings.theme))
                shell_.settings.theme = theme;
        }
    }

    void help_items() {
        item(Command::Guide);
        if (kit_.menu_item("About")) shell_.open_once(std::make_unique<AboutScreen>());
    }

    Shell& shell_;
    const Screen& shown_;
    Kit& kit_;
    bool in_game_;
    Mode mode_;
    std::optional<Command> chosen_;
};

} // namespace

std::optional<Command> MenuBar::draw(Shell& shell, const Screen& shown) {
    Menus menus(shell, shown);
    open_.reset();
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {shell.kit.px(16), shell.kit.px(14)});
    if (ImGui::BeginMenuBar()) {
        if (wanted_) {
            ImGui::OpenPopup(menu_labels[*std::exchange(wanted_, std::nullopt)]);
            show_keyboard_focus();
        }
        for (int index = 0; index < std::ssize(menu_labels); ++index)
            if (menus.draw(index)) open_ = index;
        ImGui::EndMenuBar();
    }
    ImGui::PopStyleVar();
    return menus.chosen();
}

// ImGui's own way closes the menu for a frame, during which the keys would go to the board.
bool MenuBar::handle(const Event& event) {
    if (!open_ || event.kind != Event::Kind::KeyDown ||
        (event.key != "Left" && event.key != "Right"))
        return false;
    constexpr int menus = std::ssize(menu_labels);
    wanted_ = (*open_ + (event.key == "Left" ? menus - 1 : 1)) % menus;
    return true;
}

} // namespace trowel::ui
