#include "ui/play/welcome_screen.hpp"

#include "ui/kit/logo.hpp"
#include "ui/play/size_fields.hpp"
#include "ui/school/school_screen.hpp"

namespace trowel::ui {

namespace {

std::string_view introduction(Mode mode) {
    switch (mode) {
    case Mode::Bombs:
        return "Open every cell that holds no bomb. Each one tells you how many bombs touch it.";
    case Mode::Dig:
        return "Dig around the buried artifacts without damaging one. Each block counts the finds "
               "beside it.";
    case Mode::Classic: break;
    }
    return "The Minesweeper that you know: the first click is safe, and empty areas open by "
           "themselves.";
}

} // namespace

void WelcomeScreen::draw(Shell& shell) {
    Kit& kit = shell.kit;
    const ImVec2 room = ImGui::GetContentRegionAvail();
    const ImVec2 padding{kit.px(28), kit.px(24)};
    const ImVec2 size{kit.px(420), std::min(form_height_ + 2 * padding.y, room.y - kit.px(16))};
    // The top stays put while the form grows and shrinks, so the game switch does not jump.
    const float top = std::max((room.y - kit.px(500)) / 2, kit.px(8));
    ImGui::SetCursorPos(snapped(ImGui::GetCursorPos() + ImVec2{(room.x - size.x) / 2, top}));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, padding);
    kit.card("welcome", {size.x, std::min(size.y, room.y - top)}, [&] {
        ImGui::BeginGroup();
        draw_form(shell);
        ImGui::EndGroup();
        if (std::exchange(form_height_, ImGui::GetItemRectSize().y) != form_height_)
            shell.redraw_in({});
    });
    ImGui::PopStyleVar();
}

void WelcomeScreen::draw_form(Shell& shell) {
    Kit& kit = shell.kit;
    draw_masthead(kit, "Three games of careful digging");
    kit.gap(kit.px(10));
    if (Mode mode = form_.base().mode; draw_mode_switch(kit, mode))
        form_.reset(shell.settings.rules(mode));
    kit.text(introduction(form_.base().mode), Type::Body, Tone::Muted);
    kit.gap(kit.px(6));
    draw_presets(kit, form_);
    draw_size_fields(kit, form_, std::exchange(wants_keyboard_, false));
    kit.gap(kit.px(10));
    if (kit.button("Start", {.emphasis = Emphasis::Primary,
                             .enabled = form_.rules().has_value(),
                             .width = ImGui::GetContentRegionAvail().x}))
        start(shell);
    if (kit.button("New to this? Learn it in Field school",
                   {.icon = Icon::School,
                    .emphasis = Emphasis::Quiet,
                    .width = ImGui::GetContentRegionAvail().x}))
        open_field_school(shell);
}

bool WelcomeScreen::handle(const Event& event, Shell& shell) {
    if (!event.confirms() || !form_.rules()) return false;
    ImGui::ClearActiveID();
    start(shell);
    return true;
}

bool WelcomeScreen::perform(play::Command command, Shell& shell) {
    switch (command) {
    case play::Command::Open: start(shell); break;
    case play::Command::EditSize: wants_keyboard_ = true; break;
    case play::Command::Bombs: form_.reset(shell.settings.rules(Mode::Bombs)); break;
    case play::Command::Dig: form_.reset(shell.settings.rules(Mode::Dig)); break;
    case play::Command::Classic: form_.reset(shell.settings.rules(Mode::Classic)); break;
    default: return false;
    }
    return true;
}

bool WelcomeScreen::offers(play::Command command, const Shell& /*shell*/) const {
    using enum play::Command;
    return command == EditSize || command == Bombs || command == Dig || command == Classic;
}

void WelcomeScreen::start(Shell& shell) {
    const auto rules = form_.rules();
    if (rules && shell.report(shell.session.deal(*rules, shell.now))) shell.close();
}

} // namespace trowel::ui
