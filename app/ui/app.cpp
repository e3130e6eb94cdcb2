#include "ui/app.hpp"

#include "play/announce.hpp"
#include "store/io/entropy.hpp"
#include "store/io/files.hpp"
#include "ui/help/guide_screen.hpp"
#include "ui/history/history_screen.hpp"
#include "ui/play/welcome_screen.hpp"
#include "ui/preferences_screen.hpp"
#include "ui/quit.hpp"

namespace trowel::ui {

using play::Command;

namespace {

/// A key that no field or menu has a use for, and that so keeps its command while one is in use.
bool is_shortcut(std::string_view key) {
    if (key.size() > 1 && key[0] == 'F' && key[1] >= '1' && key[1] <= '9') return true;
    constexpr std::string_view ctrl = "Ctrl+";
    constexpr std::string_view editing_letters = "ACVXYZ";
    return key.starts_with(ctrl) && key.size() == ctrl.size() + 1 &&
           editing_letters.find(key.back()) == std::string_view::npos;
}

} // namespace

App::App(Host& host, Launch launch)
    : shell_(host, launch.settings,
             play::Session(std::move(launch.game), store::fresh_seed, host.waker(), launch.origin),
             launch.history_file, launch.probe_file.has_value()),
      play_(shell_),
      opener_(host.waker()),
      settings_saver_(std::move(launch.settings_file), launch.settings) {
    if (launch.probe_file) report_.emplace(*launch.probe_file);
    for (std::string& warning : launch.warnings)
        shell_.notify(std::move(warning), Tone::Caution);
    shell_.now = std::chrono::steady_clock::now();
    if (launch.chosen)
        shell_.recorder.look_only();
    else
        shell_.recorder.resume(shell_.session, shell_.now);
    if (launch.opened)
        show_opened(shell_, std::move(*launch.opened));
    else if (!launch.settings.welcomed && !launch.chosen && !shell_.session.under_way())
        shell_.open(std::make_unique<WelcomeScreen>(shell_.session.game().rules()));
}

Screen& App::screen() {
    return shell_.top() != nullptr ? *shell_.top() : play_;
}

std::string App::title() const {
    if (shell_.top() == nullptr) return play::window_title(shell_.session.round());
    const std::string heading = shell_.top()->heading();
    return heading.empty() ? "Trowel" : heading + " – Trowel";
}

bool App::handle(const Event& event) {
    shell_.now = event.time;
    const bool used = route(event);
    // The very next event may be a Restart, and a finished game must not be missed.
    shell_.recorder.follow(shell_.session, event.time);
    return used;
}

bool App::route(const Event& event) {
    if (report_ && report_->take_mark(event)) return true;
    const bool press = event.kind == Event::Kind::ButtonDown;
    if (event.kind == Event::Kind::FocusLost && shell_.settings.pause_when_away) shell_.pause();
    if (event.kind == Event::Kind::FilesDropped) opener_.drop(shell_, event.files);
    if (event.kind == Event::Kind::CloseRequested) {
        close_popups();
        perform(Command::Quit);
    }
    if (event.kind == Event::Kind::KeyDown && is_shortcut(event.key) &&
        shell_.keys().command_for(event.key)) {
        close_popups();
        ImGui::ClearActiveID();
    }
    if (any_popup_open()) {
        if (menu_bar_.handle(event)) return true;
        if (event.presses("Esc") && !editing_text()) return escape();
        // A release still ends a press that the board took before the popup opened.
        if (event.begins_gesture() || event.kind == Event::Kind::KeyDown) return false;
    }
    if (press && notices_.covers(event.at)) return false;
    if (screen().handle(event, shell_)) return true;
    return event.kind == Event::Kind::KeyDown && handle_key(event);
}

bool App::handle_key(const Event& event) {
    if (editing_text()) return false;
    // Held down, Esc would close one screen after another.
    if (event.key == "Esc") return event.repeat || screen().dismiss() || escape();
    const auto command = shell_.keys().command_for(event.key);
    if (!command) return false;
    if (event.repeat && !play::info_of(*command).repeats) return true;
    return perform(*command);
}

bool App::escape() {
    if (any_popup_open())
        close_popups();
    else if (!shell_.notices.empty())
        notices_.dismiss(shell_);
    else if (!screen().heading().empty())
        shell_.close();
    else
        shell_.session.cancel_search();
    return true;
}

bool App::perform(Command command) {
    if (screen().perform(command, shell_)) return true;
    switch (command) {
    case Command::Guide: shell_.open_once(make_guide_screen()); break;
    case Command::Preferences: shell_.open_once(std::make_unique<PreferencesScreen>()); break;
    case Command::History: open_history(shell_); break;
    case Command::OpenFile: opener_.choose(shell_); break;
    case Command::Paste: opener_.paste(shell_); break;
    case Command::Menu: menu_bar_.open(); break;
    case Command::Quit: quit(shell_); break;
    default: return false;
    }
    return true;
}

bool App::prepare(float scale) {
    shell_.forget_closed_screens();
    // In the game the arrows and Space belong to the board; elsewhere they move between controls.
    ImGuiConfigFlags& flags = ImGui::GetIO().ConfigFlags;
    flags &= ~ImGuiConfigFlags_NavEnableKeyboard;
    if (shell_.top() != nullptr || any_popup_open()) flags |= ImGuiConfigFlags_NavEnableKeyboard;
    return shell_.kit.prepare(shell_.settings.theme, scale);
}

std::optional<play::Instant> App::draw(play::Instant now) {
    shell_.now = now;
    shell_.session.set_input_options(shell_.settings.input_options(), now);
    collect_background_work();
    if (shell_.school_file) tend_school_file(*shell_.school_file);

    const Font body = shell_.kit.fonts[Type::Body];
    push_font(body.face, body.size);
    draw_screen();
    notices_.draw(shell_);
    ImGui::PopFont();

    shell_.recorder.follow(shell_.session, now);
    settings_saver_.update(shell_);
    // The caret blinks, and a tooltip waits for the pointer to rest.
    if (editing_text() || shell_.kit.tooltip_is_coming()) shell_.redraw_in(Millis{200});
    if (shell_.kit.fonts.letters_pending()) shell_.redraw_in(Millis{20});
    if (report_) report_->write(shell_, title());
    return shell_.take_redraw_time();
}

void App::collect_background_work() {
    shell_.session.update(shell_.now);
    auto [notices, stored_a_game, unfinished] = shell_.recorder.update(shell_.session, shell_.now);
    for (std::string& notice : notices)
        shell_.notify(std::move(notice), Tone::Caution);
    using enum play::Recorder::Unfinished;
    if (unfinished == Resumed) shell_.notify("Your unfinished game is back.");
    if (unfinished == Waiting) shell_.notify("Your unfinished game is kept for a later start.");
    if (stored_a_game) shell_.ledger.refresh();
    for (auto& [text, bad] : shell_.ledger.update())
        shell_.notify(std::move(text), bad ? Tone::Caution : Tone::Good);
    opener_.update(shell_);
}

/// Unlike games and assignments, this file has no thread to try it again.
void App::tend_school_file(store::SchoolFile& file) {
    if (file.failure() && shell_.now >= school_retry_at_) {
        file.sync();
        school_retry_at_ = shell_.now + store::disk_retry_interval;
    }
    if (file.failure()) shell_.redraw_in(std::chrono::ceil<Millis>(school_retry_at_ - shell_.now));
    if (auto notice = file.take_notice()) shell_.notify(std::move(*notice), Tone::Caution);
}

void App::draw_screen() {
    const ImVec2 whole = ImGui::GetIO().DisplaySize;
    const ImVec2 size = whole - ImVec2{0, NoticeBar::room_needed(shell_)};
    ImGui::GetBackgroundDrawList()->AddRectFilled({0, size.y}, whole, shell_.background());
    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize(size);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
    ImGui::PushStyleColor(ImGuiCol_WindowBg, shell_.background());
    ImGui::Begin("Trowel", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_MenuBar | ImGuiWindowFlags_NoBringToFrontOnFocus |
                     ImGuiWindowFlags_NoScrollWithMouse);
    ImGui::PopStyleColor();
    ImGui::PopStyleVar();

    if (const auto command = menu_bar_.draw(shell_, screen())) perform(*command);
    const float top = ImGui::GetCursorScreenPos().y;
    ImGui::GetWindowDrawList()->AddRectFilled({0, top}, {size.x, top + 1}, shell_.kit.theme().line);
    ImGui::SetCursorScreenPos({0, top + 1});
    Screen& shown = screen();
    if (const std::string heading = shown.heading(); !heading.empty()) draw_back_bar(heading);
    ImGui::PushID(&shown);
    shown.draw(shell_);
    ImGui::PopID();
    ImGui::End();
}

void App::draw_back_bar(const std::string& heading) {
    Kit& kit = shell_.kit;
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImVec2 size{ImGui::GetContentRegionAvail().x, ImGui::GetFrameHeight() + kit.px(16)};
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(corner, corner + size, kit.theme().panel);
    list.AddRectFilled(corner + ImVec2{0, size.y - 1}, corner + size, kit.theme().line);
    kit.fonts[Type::Heading].draw_centred(list, corner + size / 2, kit.theme().text, heading);
    ImGui::SetCursorScreenPos(corner + ImVec2{kit.px(16), kit.px(8)});
    if (kit.button("Back", {.icon = Icon::Back, .tooltip = "Back (Esc)"})) shell_.close();
    // An item ends the bar, since a screen that is still loading adds none.
    ImGui::SetCursorScreenPos(corner);
    ImGui::Dummy({size.x, size.y - ImGui::GetStyle().ItemSpacing.y});
}

void App::finish() {
    shell_.now = std::chrono::steady_clock::now();
    shell_.stop_and_save();
    settings_saver_.save_now(shell_);
}

} // namespace trowel::ui
