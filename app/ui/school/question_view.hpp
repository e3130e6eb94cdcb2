// A Question on the workbench: its board, its input, the verdict and the buttons that go with it.
#pragma once

#include "play/school/question.hpp"
#include "ui/board/board_view.hpp"
#include "ui/school/workbench.hpp"

namespace trowel::ui {

class QuestionView {
public:
    /// Without its words. `onward` are the buttons for when the question is solved.
    Workbench bench(Shell& shell, play::Question& question, std::vector<BannerButton> onward);
    bool handle(const Event& event, const Shell& shell, play::Question& question);
    bool perform(play::Command command, Shell& shell, play::Question& question,
                 std::vector<BannerButton> onward);
    static bool offers(play::Command command) {
        return command == play::Command::Hint || BoardView::offers(command);
    }

private:
    void draw_board(Shell& shell, const play::Question& question, ImVec2 size);

    BoardView board_;
    bool left_held_ = false;
};

/// What is asked, and how to answer.
void draw_task(Kit& kit, const play::Question& question);
/// Right or wrong, and the step of the reasoning that the board shows.
void draw_feedback(Kit& kit, const play::Question& question);

} // namespace trowel::ui
