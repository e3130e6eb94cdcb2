#include "ui/screens/game/aids.hpp"

#include <array>

#include "school/exercise.hpp"
#include "text/words.hpp"

namespace trowel::ui {

namespace {

/// In the order of FirstClick.
const std::array<std::string, 3> first_click_labels{"Can lose", "Safe", "An opening"};
constexpr std::string_view cascade_label = "<Open> empty areas";
constexpr std::string_view no_guess_label = "No guessing";
constexpr std::string_view show_mines_label = "Show <mines>";

/// The aids in force, as the controls edit them.
struct Aids {
    explicit Aids(const model::GameController& controller)
        : rules(controller.game().rules()),
          first_click(static_cast<int>(first_click_protection(rules))),
          difficulty(rules.needs ? static_cast<int>(*rules.needs) + 1 : 0),
          shows_mines(controller.shows_mines()) {}

    /// Deals again if the rules have changed.
    void apply(Gui& gui, model::Services& services) {
        model::GameController& controller = services.game;
        if (!controller.game().rules().no_guess)
            rules.first_click = static_cast<FirstClick>(first_click);
        rules.needs.reset();
        if (rules.no_guess && difficulty > 0) rules.needs = static_cast<Technique>(difficulty - 1);
        if (rules != controller.game().rules())
            services.notices.report(controller.deal(rules, gui.now));
        if (shows_mines != controller.shows_mines()) controller.show_mines(shows_mines);
    }

    Rules rules;
    int first_click;
    int difficulty;
    bool shows_mines;
};

} // namespace

void draw_aids(Gui& gui, model::Services& services) {
    Aids aids(services.game);
    Rules& rules = aids.rules;
    const auto said = [&](std::string_view text) { return say(rules.mode, text); };

    gui.section("Aids");
    gui.row_label("First click", gui.px(146));
    ImGui::BeginDisabled(rules.no_guess);
    gui.dropdown("First click", first_click_labels, aids.first_click);
    ImGui::EndDisabled();
    if (rules.no_guess) gui.tooltip("Without guessing, the first click is always an opening.");

    gui.toggle("cascade", said(cascade_label), rules.cascade,
               said("A <cell> with no <mines> beside it <opens> its neighbours too."));
    gui.toggle("no_guess", no_guess_label, rules.no_guess,
               said("Logic alone can clear every <board>."));
    if (rules.no_guess) {
        gui.row_label("Difficulty", gui.px(146));
        gui.dropdown("Difficulty", school::difficulty_titles(), aids.difficulty);
    }
    gui.toggle("show_mines", said(show_mines_label), aids.shows_mines,
               "See where they lie. The game is marked as assisted.");
    aids.apply(gui, services);
}

void draw_aid_menu_items(Gui& gui, model::Services& services, bool enabled) {
    Aids aids(services.game);
    const auto toggle = [&](std::string_view label, bool& on) {
        if (gui.menu_item(label, say(aids.rules.mode, label), {}, on, enabled)) on = !on;
    };
    const auto choice = [&](const std::string& what, std::span<const std::string> labels,
                            int& chosen) {
        for (int i = 0; i < std::ssize(labels); ++i)
            if (gui.menu_item(what + std::to_string(i), what + ": " + labels[i], {}, i == chosen,
                              enabled))
                chosen = i;
    };

    toggle(cascade_label, aids.rules.cascade);
    toggle(no_guess_label, aids.rules.no_guess);
    toggle(show_mines_label, aids.shows_mines);
    ImGui::Separator();
    if (aids.rules.no_guess)
        choice("Difficulty", school::difficulty_titles(), aids.difficulty);
    else
        choice("First click", first_click_labels, aids.first_click);
    aids.apply(gui, services);
}

} // namespace trowel::ui
