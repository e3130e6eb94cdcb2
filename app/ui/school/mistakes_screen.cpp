#include "ui/school/mistakes_screen.hpp"

#include <fmt/format.h>

#include "play/school/mistake_run.hpp"
#include "store/io/entropy.hpp"
#include "text/words.hpp"
#include "ui/school/question_view.hpp"
#include "ui/school/skill_chart.hpp"

namespace trowel::ui {

namespace {

class MistakesScreen final : public Screen {
public:
    MistakesScreen(Shell& shell, store::SchoolFile& file)
        : file_(file), run_(shell.ledger.path(), file_, store::fresh_seed(), shell.host.waker()) {}

    [[nodiscard]] std::string heading() const override { return "Practise my mistakes"; }

    void draw(Shell& shell) override {
        if (!shell.report(run_.update(shell.now))) return shell.close();
        if (run_.question() == nullptr)
            return shell.kit.page("between", shell.kit.px(440), [&] { draw_between(shell); });
        Workbench bench = view_.bench(shell, *run_.question(), onward(shell));
        bench.words = [&] { draw_words(shell.kit, *run_.question()); };
        draw_workbench(shell.kit, bench);
    }

    bool handle(const Event& event, Shell& shell) override {
        return run_.question() != nullptr && view_.handle(event, shell, *run_.question());
    }

    bool perform(play::Command command, Shell& shell) override {
        return run_.question() != nullptr &&
               view_.perform(command, shell, *run_.question(), onward(shell));
    }

    [[nodiscard]] bool offers(play::Command command, const Shell& /*shell*/) const override {
        return run_.done() < run_.total() && QuestionView::offers(command);
    }

private:
    std::vector<BannerButton> onward(Shell& shell) {
        const bool last = run_.done() + 1 == run_.total();
        return {{last ? "Finish" : "Next mistake", {}, [&] { run_.next(shell.now); }}};
    }

    void draw_words(Kit& kit, const play::Question& question) const {
        kit.text(fmt::format("Mistake {} of {} · {}", run_.done() + 1, run_.total(),
                             title_of(question.exercise().skill)),
                 Type::Small, Tone::Muted);
        if (question.feedback())
            draw_feedback(kit, question);
        else
            draw_task(kit, question);
        kit.gap(kit.px(8));
        if (!question.feedback())
            kit.text(say(question.mode(), "This comes from one of your games, turned or mirrored. "
                                          "Any <flags> on it are right."),
                     Type::Body, Tone::Muted);
        else if (question.solved() && !question.right_at_first_try())
            kit.text("This one will come back another time.", Type::Body, Tone::Muted);
        if (const auto& exercise = question.exercise();
            exercise.view.size != exercise.position.size())
            kit.text(say(question.mode(),
                         "The <board> goes on where it fades. You need only this part."),
                     Type::Body, Tone::Muted);
    }

    void draw_between(Shell& shell) {
        Kit& kit = shell.kit;
        kit.gap(kit.px(30));
        if (run_.searching()) {
            kit.text("Looking through your games", Type::Heading);
            kit.progress(run_.search_progress());
            return shell.redraw_in(Millis{50});
        }
        if (run_.total() == 0) {
            kit.text("Nothing to practise", Type::Heading);
            kit.text(
                "Your latest games hold no mistake that you have not put right. Play some "
                "more: wherever you guess although you need not, that position turns up here.");
        } else {
            kit.text("That was the last one", Type::Heading);
            kit.text(fmt::format(
                "You got {} of {} right at the first try.{}", run_.mended(), run_.total(),
                std::cmp_less(run_.mended(), run_.total()) ? " The others will come back." : ""));
            kit.gap(kit.px(8));
            draw_skill_chart(kit, file_.record().progress);
        }
        kit.gap(kit.px(18));
        if (kit.button("Done", {.emphasis = Emphasis::Primary})) shell.close();
    }

    store::SchoolFile& file_;
    play::MistakeRun run_;
    QuestionView view_;
};

} // namespace

std::unique_ptr<Screen> make_mistakes_screen(Shell& shell, store::SchoolFile& file) {
    return std::make_unique<MistakesScreen>(shell, file);
}

} // namespace trowel::ui
