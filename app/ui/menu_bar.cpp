#include "ui/menu_bar.hpp"

#include "text/words.hpp"
#include "ui/screens/game/aids.hpp"
#include "ui/screens/navigation.hpp"

namespace trowel::ui {

using model::Command;

namespace {

constexpr std::array menu_labels{"Game", "New", "Aids", "View", "Help"};

} // namespace

void MenuBar::item(Command command, bool enabled, bool checked) {
    const model::CommandInfo& info = model::info_of(command);
    if (gui_.menu_item(info.id, say(mode(), info.label), services_.keys().first_key(command),
                       checked, enabled))
        chosen_ = command;
}

void MenuBar::screen_item(Command command, bool checked) {
    item(command, screens_.top().offers(command), checked && in_game());
}

void MenuBar::game_items() {
    screen_item(Command::Restart);
    screen_item(Command::Undo);
    screen_item(Command::Pause, services_.game.paused());
    ImGui::Separator();
    screen_item(Command::CopyCode);
    item(Command::Paste);
    item(Command::OpenFile);
    ImGui::Separator();
    screen_item(Command::Review);
    screen_item(Command::Retry);
    screen_item(Command::SaveGame);
    item(Command::History);
    ImGui::Separator();
    item(Command::Preferences);
    item(Command::Quit);
}

void MenuBar::new_items() {
    screen_item(Command::Bombs, mode() == Mode::Bombs);
    screen_item(Command::Dig, mode() == Mode::Dig);
    screen_item(Command::Classic, mode() == Mode::Classic);
    ImGui::Separator();
    for (int index = 0; const Preset& preset : classic_presets) {
        Rules classic = services_.settings.rules(Mode::Classic);
        classic.size = preset.size;
        classic.mines = preset.mines;
        if (gui_.menu_item(std::to_string(index++), preset.name, {},
                           classic == services_.game.game().rules(), in_game()))
            services_.deal(classic, gui_.now);
    }
    ImGui::Separator();
    screen_item(Command::EditSize);
    if (gui_.menu_item("school", "Lesson in Field school")) open_field_school(screens_);
}

void MenuBar::aid_items() {
    for (const Command command :
         {Command::Hint, Command::Odds, Command::Watch, Command::Step, Command::Analyse})
        screen_item(command);
    ImGui::Separator();
    draw_aid_menu_items(gui_, services_, in_game());
}

void MenuBar::view_items() {
    for (const Command command : {Command::ZoomIn, Command::ZoomOut, Command::Fit})
        screen_item(command);
    ImGui::Separator();
    for (int index = 0; index < std::ssize(theme_labels); ++index) {
        const auto theme = static_cast<store::ThemeName>(index);
        if (gui_.menu_item(name_of(theme), theme_labels[index], {},
                           theme == services_.settings.theme))
            services_.settings.theme = theme;
    }
}

void MenuBar::help_items() {
    item(Command::Guide);
    if (gui_.menu_item("about", "About")) open_about(screens_);
}

std::optional<Command> MenuBar::draw() {
    constexpr std::array items{&MenuBar::game_items, &MenuBar::new_items, &MenuBar::aid_items,
                               &MenuBar::view_items, &MenuBar::help_items};
    static_assert(items.size() == menu_labels.size());
    open_.reset();
    if (!ImGui::BeginMenuBar()) return std::nullopt;
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {gui_.px(16), gui_.px(14)});
    if (wanted_) {
        ImGui::OpenPopup(menu_labels[*std::exchange(wanted_, std::nullopt)]);
        show_keyboard_focus();
    }
    for (int index = 0; index < std::ssize(menu_labels); ++index) {
        const char* const label = menu_labels[index];
        const float left = ImGui::GetCursorScreenPos().x;
        gui_.probe.area(std::string(label) + " menu",
                        {left, 0, left + ImGui::CalcTextSize(label).x, ImGui::GetFrameHeight()});
        if (!ImGui::BeginMenu(label)) continue;
        open_ = index;
        ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {gui_.px(14), gui_.px(10)});
        (this->*items[index])();
        ImGui::PopStyleVar();
        ImGui::EndMenu();
    }
    ImGui::PopStyleVar();
    ImGui::EndMenuBar();
    return std::exchange(chosen_, std::nullopt);
}

// ImGui's own way closes the menu for a frame, during which the keys would go to the board.
bool MenuBar::handle(const Event& event) {
    if (!open_ || !(event.presses("Left") || event.presses("Right"))) return false;
    constexpr int menus = std::ssize(menu_labels);
    wanted_ = (*open_ + (event.key == "Left" ? menus - 1 : 1)) % menus;
    return true;
}

} // namespace trowel::ui
