// A Question on the workbench: its board, its input, the verdict and the buttons that go with it.
#pragma once

#include "model/school/question.hpp"
#include "model/services.hpp"
#include "ui/board/board_view.hpp"
#include "ui/screens/school/exercise_layout.hpp"

namespace trowel::ui {

class QuestionView {
public:
    QuestionView(Gui& gui, model::Services& services) : gui_(gui), services_(services) {
        board_.hide_cursor();
    }

    /// Without its words. `onward` are the buttons for when the question is solved.
    ExerciseLayout layout(model::Question& question, std::vector<Button> onward);
    bool handle(const Event& event, model::Question& question);
    bool perform(model::Command command, model::Question& question, std::vector<Button> onward);
    static bool offers(model::Command command) {
        return command == model::Command::Hint || BoardView::offers(command);
    }

private:
    void draw_board(const model::Question& question, ImVec2 size);

    Gui& gui_;
    model::Services& services_;
    BoardView board_{gui_, services_.settings};
    bool left_held_ = false;
};

/// What is asked, and how to answer.
void draw_task(Gui& gui, const model::Question& question);
/// Right or wrong, and the step of the reasoning that the board shows.
void draw_feedback(Gui& gui, const model::Question& question);

} // namespace trowel::ui
