#include "ui/screens/navigation.hpp"

#include "rules/limits.hpp"
#include "text/words.hpp"
#include "ui/screens/school/exercise_layout.hpp"

namespace trowel::ui {

namespace {

/// A small board that logic alone clears, in the student's own game.
Rules rules_after_course(Mode look) {
    constexpr int dig_side = 12;
    const Preset& beginner = classic_presets.front();
    Rules rules =
        look == Mode::Dig ? Rules::dig(dig_side) : Rules::classic(beginner.size, beginner.mines);
    rules.first_click = FirstClick::Opening;
    rules.cascade = true;
    rules.no_guess = true;
    return rules;
}

class CourseEndScreen final : public Screen {
public:
    CourseEndScreen(ScreenStack& screens, std::vector<school::Lesson> course)
        : Screen(screens, ScreenId::Lesson), course_(std::move(course)) {}

    [[nodiscard]] std::string heading() const override { return tr("What next"); }

    void draw() override {
        gui_.page("next", gui_.px(460), [&] { draw_choices(); });
    }

private:
    bool choice(std::string_view name, std::string_view label, Icon icon, bool first,
                std::string_view explanation) {
        gui_.gap(gui_.px(12));
        const bool chosen = gui_.button(name, label,
                                        {.icon = icon,
                                         .emphasis = first ? Emphasis::Primary : Emphasis::Normal,
                                         .width = ImGui::GetContentRegionAvail().x});
        gui_.text(explanation, Type::Body, Tone::Muted);
        return chosen;
    }

    void draw_choices() {
        const auto open_topic = services_.school.get().progress.next_topic();
        gui_.gap(gui_.px(16));
        draw_headline(gui_, Icon::Star,
                      open_topic ? tr("That was the last lesson")
                                 : tr("You have passed every lesson"),
                      Tone::Accent);
        if (open_topic && choice("lesson", tr("Finish the course"), Icon::School, true,
                                 tr("Go to the first lesson that you have yet to pass."))) {
            screens_.close();
            open_lesson(screens_, course_, *open_topic);
        }
        if (choice("play", say(services_.school.get().look, "Play a whole <board>"), Icon::Play,
                   !open_topic,
                   tr("What you have learnt will clear it without a guess. If you are stuck, press "
                      "Hint.")) &&
            services_.deal(rules_after_course(services_.school.get().look), gui_.now))
            screens_.return_to(ScreenId::Game);
        if (choice("mistakes", tr("Practise my mistakes"), Icon::Restart, false,
                   tr("Once you have played, your slips come back as exercises.")))
            open_mistakes(screens_);
        if (choice("assignment", tr("Do an assignment"), Icon::File, false,
                   tr("For when your instructor has given you a code.")))
            open_assignment(screens_, services_.school.get().joined_code);
    }

    std::vector<school::Lesson> course_;
};

} // namespace

void open_course_end(ScreenStack& screens, std::vector<school::Lesson> course) {
    screens.open<CourseEndScreen>(std::move(course));
}

} // namespace trowel::ui
