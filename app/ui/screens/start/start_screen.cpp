#include "ui/screens/navigation.hpp"

#include "ui/screens/game/size_fields.hpp"
#include "ui/widgets/logo.hpp"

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

class StartScreen final : public Screen {
public:
    explicit StartScreen(ScreenStack& screens) : Screen(screens, ScreenId::Start) {}

    void draw() override;
    bool handle(const Event& event) override;
    bool perform(model::Command command) override;
    [[nodiscard]] bool offers(model::Command command) const override;

private:
    void draw_form();
    void start();

    model::SizeForm form_{services_.game.game().rules()};
    bool wants_keyboard_ = false;
    /// As last drawn, to fit the card around it.
    float form_height_ = 0;
};

} // namespace

void open_start(ScreenStack& screens) {
    if (!screens.return_to(ScreenId::Start)) screens.open<StartScreen>();
}

void StartScreen::draw() {
    const ImVec2 room = ImGui::GetContentRegionAvail();
    const ImVec2 padding{gui_.px(28), gui_.px(24)};
    const ImVec2 size{gui_.px(420), std::min(form_height_ + 2 * padding.y, room.y - gui_.px(16))};
    // The top stays put while the form grows and shrinks, so the game switch does not jump.
    const float top = std::max((room.y - gui_.px(500)) / 2, gui_.px(8));
    ImGui::SetCursorPos(snapped(ImGui::GetCursorPos() + ImVec2{(room.x - size.x) / 2, top}));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, padding);
    gui_.card("welcome", {size.x, std::min(size.y, room.y - top)}, [&] {
        ImGui::BeginGroup();
        draw_form();
        ImGui::EndGroup();
        if (std::exchange(form_height_, ImGui::GetItemRectSize().y) != form_height_)
            gui_.redraw_in({});
    });
    ImGui::PopStyleVar();
}

void StartScreen::draw_form() {
    draw_masthead(gui_, "Three games of careful digging");
    gui_.gap(gui_.px(10));
    if (Mode mode = form_.base().mode; draw_mode_switch(gui_, mode))
        form_.reset(services_.settings.rules(mode));
    gui_.text(introduction(form_.base().mode), Type::Body, Tone::Muted);
    gui_.gap(gui_.px(6));
    draw_presets(gui_, form_);
    draw_size_fields(gui_, form_, std::exchange(wants_keyboard_, false));
    gui_.gap(gui_.px(10));
    if (gui_.button("start", "Start",
                    {.emphasis = Emphasis::Primary,
                     .enabled = form_.rules().has_value(),
                     .width = ImGui::GetContentRegionAvail().x}))
        start();
    if (gui_.button("new_to_this_learn_it_in_field_school", "New to this? Learn it in Field school",
                    {.icon = Icon::School,
                     .emphasis = Emphasis::Quiet,
                     .width = ImGui::GetContentRegionAvail().x}))
        open_field_school(screens_);
}

bool StartScreen::handle(const Event& event) {
    if (!event.confirms() || !form_.rules()) return false;
    ImGui::ClearActiveID();
    start();
    return true;
}

bool StartScreen::perform(model::Command command) {
    switch (command) {
    case model::Command::Open: start(); break;
    case model::Command::EditSize: wants_keyboard_ = true; break;
    case model::Command::Bombs: form_.reset(services_.settings.rules(Mode::Bombs)); break;
    case model::Command::Dig: form_.reset(services_.settings.rules(Mode::Dig)); break;
    case model::Command::Classic: form_.reset(services_.settings.rules(Mode::Classic)); break;
    default: return false;
    }
    return true;
}

bool StartScreen::offers(model::Command command) const {
    using enum model::Command;
    return command == EditSize || command == Bombs || command == Dig || command == Classic;
}

void StartScreen::start() {
    const auto rules = form_.rules();
    if (rules && services_.deal(*rules, gui_.now)) screens_.close();
}

} // namespace trowel::ui
