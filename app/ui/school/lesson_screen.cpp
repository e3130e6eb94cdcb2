#include "ui/school/lesson_screen.hpp"

#include <fmt/format.h>

#include "play/school/lesson_run.hpp"
#include "store/io/entropy.hpp"
#include "text/words.hpp"
#include "ui/school/question_view.hpp"

namespace trowel::ui {

namespace {

class LessonScreen final : public Screen {
public:
    LessonScreen(Shell& shell, store::SchoolFile& file, std::vector<school::Lesson> course,
                 school::Topic first)
        : file_(file), course_(std::move(course)) {
        begin(shell, static_cast<std::size_t>(first));
    }

    [[nodiscard]] std::string heading() const override { return said(run_->lesson().title); }

    void draw(Shell& shell) override {
        shell.report(run_->update(shell.now));
        Workbench bench = view_.bench(shell, run_->question(), onward(shell));
        bench.words = [&] { draw_words(shell.kit); };
        if (reading()) {
            bench.buttons.back().style.emphasis = Emphasis::Primary;
            bench.buttons.back().label = "Show me how";
        }
        draw_workbench(shell.kit, bench);
    }

    bool handle(const Event& event, Shell& shell) override {
        return view_.handle(event, shell, run_->question());
    }

    bool perform(play::Command command, Shell& shell) override {
        if (command == play::Command::Open && reading()) command = play::Command::Hint;
        return view_.perform(command, shell, run_->question(), onward(shell));
    }

    [[nodiscard]] bool offers(play::Command command, const Shell& /*shell*/) const override {
        return QuestionView::offers(command);
    }

private:
    [[nodiscard]] std::string said(std::string_view text) const {
        return say(file_.record().look, text);
    }
    [[nodiscard]] bool reading() {
        return run_->example() != nullptr && !run_->question().feedback();
    }

    void begin(Shell& shell, std::size_t number) {
        number_ = number;
        run_.emplace(course_[number], file_, store::fresh_seed(), shell.host.waker(), shell.now);
    }

    std::vector<BannerButton> onward(Shell& shell) {
        const auto next = [&] { run_->next(shell.now); };
        if (run_->example() != nullptr)
            return {{run_->more_examples() ? "Next example" : "Your turn", {}, next}};
        if (!run_->passed()) return {{"Next exercise", {}, next}};
        if (number_ + 1 == course_.size())
            return {{"One more", {}, next}, {"Finish", {}, [&] { shell.close(); }}};
        return {{"One more", {}, next}, {"Next lesson", {}, [&] { begin(shell, number_ + 1); }}};
    }

    void draw_words(Kit& kit) {
        const ImVec2 right = ImGui::GetCursorScreenPos() + ImVec2{ImGui::GetContentRegionAvail().x,
                                                                  kit.fonts[Type::Small].size / 2};
        const bool example = run_->example() != nullptr;
        kit.text(fmt::format("Lesson {} of {}: {}", number_ + 1, course_.size(),
                             example ? "worked example" : "exercises"),
                 Type::Small, Tone::Muted);
        draw_score(kit, right, run_->score());
        kit.gap(kit.px(10));
        const play::Question& question = run_->question();
        if (reading()) {
            draw_lesson(kit, Tone::Plain);
            kit.text(said(run_->example()->introduction), Type::Strong);
            kit.text("You can try it first. " + task_of(question.mode(), question.exercise().goal),
                     Type::Small, Tone::Muted);
            return;
        }
        question.feedback() ? draw_feedback(kit, question) : draw_task(kit, question);
        if (question.feedback() && !example) return draw_standing(kit);
        kit.section("Remember");
        draw_lesson(kit, Tone::Muted);
    }

    void draw_lesson(Kit& kit, Tone tone) const {
        for (const std::string& paragraph : run_->lesson().paragraphs)
            kit.text(said(paragraph), tone == Tone::Muted ? Type::Small : Type::Body, tone);
    }

    void draw_standing(Kit& kit) {
        const play::Question& question = run_->question();
        const int to_go = school::exercises_to_pass - run_->score();
        kit.gap(kit.px(8));
        if (to_go == 0) {
            if (run_->score_change() > 0)
                draw_headline(kit, Icon::Star,
                              file_.record().progress.next_topic() ? "Lesson passed"
                                                                   : "Course complete",
                              Tone::Accent);
        } else if (question.right_at_first_try()) {
            kit.text(fmt::format("{} more to pass this lesson.", to_go), Type::Body, Tone::Muted);
        } else if (question.solved()) {
            kit.text("Only an answer that is right at the first try earns a dot. The next "
                     "exercise is a new one.",
                     Type::Body, Tone::Muted);
        } else if (run_->score_change() < 0) {
            kit.text("A wrong answer costs one dot.", Type::Body, Tone::Muted);
        }
    }

    store::SchoolFile& file_;
    std::vector<school::Lesson> course_;
    std::size_t number_ = 0;
    std::optional<play::LessonRun> run_;
    QuestionView view_;
};

} // namespace

std::unique_ptr<Screen> make_lesson_screen(Shell& shell, store::SchoolFile& file,
                                           std::vector<school::Lesson> course,
                                           school::Topic first) {
    return std::make_unique<LessonScreen>(shell, file, std::move(course), first);
}

void draw_score(Kit& kit, ImVec2 right, int score) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const float radius = kit.px(5);
    for (int dot = 0; dot < school::exercises_to_pass; ++dot) {
        const auto after = static_cast<float>(school::exercises_to_pass - 1 - dot);
        const ImVec2 centre = right - ImVec2{radius + after * kit.px(15), 0};
        if (dot < score)
            list.AddCircleFilled(centre, radius, kit.theme().good);
        else
            list.AddCircle(centre, radius, kit.theme().muted, 0, kit.px(1));
    }
}

} // namespace trowel::ui
