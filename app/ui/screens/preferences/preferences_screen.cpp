#include "ui/screens/navigation.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "formats/text.hpp"
#include "text/words.hpp"
#include "ui/screens/preferences/language_row.hpp"
#include "ui/screens/preferences/speed_play_section.hpp"

namespace trowel::ui {

namespace {

constexpr float wide_control = 290;
constexpr float narrow_control = 220;

/// Wide enough for the longest label beside its control.
float page_width(const Gui& gui, Mode mode) {
    const Font font = gui.fonts[Type::Body];
    float row = font.measure(tr("Code page of names in replays")).x + gui.px(narrow_control);
    for (const model::CommandInfo& info : model::all_commands())
        row = std::max(row, font.measure(say(mode, info.label)).x + gui.px(wide_control));
    return std::max(gui.px(520), std::ceil(row) + gui.px(48));
}

void draw_appearance(Gui& gui, store::Settings& settings) {
    gui.text(tr("Appearance"), Type::Heading);
    const float width = gui.px(wide_control);
    draw_language_row(gui, settings.language, width);
    gui.row_label(tr("Theme"), width);
    std::vector<std::string> themes(theme_labels.size());
    std::ranges::transform(theme_labels, themes.begin(),
                           [](const char* label) { return tr(label); });
    if (int chosen = static_cast<int>(settings.theme);
        gui.dropdown(message("Theme"), themes, chosen))
        settings.theme = static_cast<store::ThemeName>(chosen);

    constexpr std::array percents{75, 100, 125, 150, 200};
    std::vector<std::string> labels(percents.size());
    std::ranges::transform(percents, labels.begin(),
                           [](int size) { return fmt::format("{}%", size); });
    auto chosen = static_cast<int>(std::ranges::find(percents, settings.interface_percent) -
                                   percents.begin());
    gui.row_label(tr("Interface size"), width);
    if (gui.segmented(message("Interface size"), labels, chosen))
        settings.interface_percent = percents[chosen];
    if (settings.interface_percent > 100)
        gui.text(tr("The interface grows only as far as this screen allows."), Type::Small,
                 Tone::Muted);
    constexpr std::array sizes{0, 16, 20, 24, 28, 32, 40, 48, 64};
    labels = {tr("Fit the window")};
    for (const int size : std::span(sizes).subspan(1))
        labels.push_back(trn("{} pixel", "{} pixels", size));
    chosen =
        static_cast<int>(std::ranges::find(sizes, settings.cell_size.value_or(0)) - sizes.begin());
    gui.row_label(say(settings.mode, "<Cell> size"), width);
    if (gui.dropdown(message("Cell size"), labels, chosen))
        settings.cell_size = chosen > 0 ? std::optional(sizes[chosen]) : std::nullopt;
    gui.toggle("start_screen", tr("Start screen at launch"), settings.start_screen);
    gui.toggle("speech", tr("Speech"), settings.speech, tr("Reads the window aloud."));
    gui.toggle("coordinates", tr("Column letters and row numbers"), settings.coordinates);
    gui.toggle("animations", tr("Animations"), settings.animations);
}

void draw_playing(Gui& gui, store::Settings& settings) {
    const Mode mode = settings.mode;
    gui.text(trc("heading", "Playing"), Type::Heading);
    gui.toggle(
        "left_click_on_a_number_chords", tr("Left click on a number chords"), settings.left_chords,
        say(mode, "It <opens> the neighbours of a number that has enough <flags> around it."));
    gui.toggle("check_numbers", tr("Dim satisfied numbers"), settings.check_numbers,
               say(mode, "A number dims once it has its <flags>, and turns red with too many."));
    gui.toggle("flag_aid", say(mode, "A click on a number places its <flags>"), settings.flag_aid,
               say(mode,
                   "Only when all its <covered> neighbours must be <mines>. Games that use it "
                   "have records of their own."));
    gui.toggle("question_marks", tr("Question marks"), settings.question_marks,
               say(mode, "A second right click turns a <flag> into a question mark."));
    gui.toggle("flag_mode_for_touchpads", say(mode, "<Flag> mode, for touchpads"),
               settings.flag_mode,
               say(mode, "A left click places a <flag>, and a right click <opens>."));
    gui.toggle("pause_when_the_window_loses_focus", tr("Pause when the window loses focus"),
               settings.pause_when_away);
    gui.toggle("keys_act_on_the_cell_under_the_pointer",
               say(mode, "Keys act on the <cell> under the pointer"), settings.keys_at_pointer);
}

void draw_player_name(Gui& gui, std::string& player) {
    gui.row_label(tr("Your name"), gui.px(narrow_control));
    if (gui.field(message("Your name"), player, gui.px(narrow_control), trc("name", "None")).edited)
        player = formats::decode_name(player);
    gui.tooltip(tr("Saved games and exported lists carry it."));
}

void draw_site_address(Gui& gui, std::string& address) {
    gui.row_label(tr("Site address"), gui.px(wide_control));
    gui.field(message("Site address"), address, gui.px(wide_control));
    gui.tooltip(tr("Where Trowel runs in a browser. Links to boards and assignments lead there."));
}

void draw_code_page(Gui& gui, std::string& code_page) {
    constexpr std::array<std::string_view, 9> names{
        "",     "WINDOWS-1252", "WINDOWS-1250", "WINDOWS-1251", "GB18030",
        "BIG5", "CP932",        "CP949",        "UTF-8"};
    const std::array<std::string, 9> labels{tr("The format's usual one"),
                                            tr("Western European"),
                                            tr("Central European"),
                                            tr("Cyrillic"),
                                            tr("Simplified Chinese"),
                                            tr("Traditional Chinese"),
                                            tr("Japanese"),
                                            tr("Korean"),
                                            tr("Unicode (UTF-8)")};
    auto chosen = static_cast<int>(std::ranges::find(names, code_page) - names.begin());
    gui.row_label(tr("Code page of names in replays"), gui.px(narrow_control));
    if (gui.dropdown(message("Code page"), labels, chosen)) code_page = names[chosen];
    gui.tooltip(tr("Most replays do not say how the player's name is encoded."));
}

class PreferencesScreen final : public Screen {
public:
    explicit PreferencesScreen(ScreenStack& screens) : Screen(screens, ScreenId::Preferences) {}

    [[nodiscard]] std::string heading() const override { return tr("Preferences"); }
    void draw() override;
    bool handle(const Event& event) override;
    [[nodiscard]] bool takes_every_key() const override { return listening_.has_value(); }

private:
    void draw_keys(const model::CommandInfo& info);

    /// The command that the next key press will be bound to.
    std::optional<model::Command> listening_;
    SpeedPlaySection speed_play_{services_.settings.bbbv_ranges};
};

} // namespace

void open_preferences(ScreenStack& screens) {
    if (!screens.return_to(ScreenId::Preferences)) screens.open<PreferencesScreen>();
}

void PreferencesScreen::draw() {
    gui_.page("preferences", page_width(gui_, services_.settings.mode), [&] {
        draw_appearance(gui_, services_.settings);
        gui_.gap(gui_.px(16));
        draw_playing(gui_, services_.settings);
        speed_play_.draw(gui_, services_);
        draw_player_name(gui_, services_.settings.player);
        draw_site_address(gui_, services_.settings.site_address);
        draw_code_page(gui_, services_.settings.code_page);
        gui_.gap(gui_.px(16));
        gui_.text(tr("Keys"), Type::Heading);
        gui_.text(tr("Click a key to remove it, or + to add one."), Type::Small, Tone::Muted);
        for (const model::CommandInfo& info : model::all_commands())
            draw_keys(info);
        gui_.gap(gui_.px(8));
        if (gui_.button("restore_the_default_keys", tr("Restore the default keys"),
                        {.enabled = !services_.settings.keys.empty()}))
            services_.settings.keys.clear();
    });
}

void PreferencesScreen::draw_keys(const model::CommandInfo& info) {
    const std::string label = say(services_.settings.mode, info.label);
    ImGui::PushID(static_cast<int>(info.command));
    gui_.row_label(label, gui_.px(wide_control));
    for (const std::string& key : services_.keys().keys(info.command)) {
        if (gui_.button(key, key, {.tooltip = tr("Remove this key for “{}”", label)}))
            services_.keys().unbind(info.command, key);
        ImGui::SameLine();
    }
    if (listening_ == info.command)
        gui_.button("add", tr("Press a key, or Esc"), {.selected = true});
    else if (gui_.button("add", tr("Add a key for “{}”", label),
                         {.icon = Icon::Plus, .emphasis = Emphasis::Quiet, .icon_only = true}))
        listening_ = info.command;
    ImGui::PopID();
}

bool PreferencesScreen::handle(const Event& event) {
    if (event.kind == Event::Kind::ButtonDown) listening_.reset();
    if (!listening_ || event.kind != Event::Kind::KeyDown || event.key.empty()) return false;
    const model::Command command = *std::exchange(listening_, std::nullopt);
    if (event.key == "Esc") return true;
    if (const auto loser = services_.keys().bind(command, event.key))
        services_.notices.refuse(tr("{} no longer does “{}”.", event.key,
                                    say(services_.settings.mode, model::info_of(*loser).label)));
    return true;
}

} // namespace trowel::ui
