// Opening what the player brings: a chosen, dropped or pasted file, a game ID, or a code.
#pragma once

#include <string>
#include <vector>

#include "store/io/open.hpp"
#include "ui/shell/shell.hpp"

namespace trowel::ui {

/// A replay goes to the player, a board into play, a position to the analysis, and an assignment to
/// Field school.
void show_opened(Shell& shell, store::Opened opened);

class Opener {
public:
    explicit Opener(play::Wake wake) : reading_(std::move(wake)) {}

    void choose(Shell& shell);
    void paste(Shell& shell);
    /// One file is opened. Several, or a folder, are imported into the history.
    void drop(Shell& shell, const std::vector<std::string>& paths);
    /// Call once a frame.
    void update(Shell& shell);

private:
    void open(std::string path_or_id);

    play::Job<Result<store::Opened>> reading_;
};

} // namespace trowel::ui
