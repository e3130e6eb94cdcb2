// Share codes in the window: showing, copying and playing them.
#pragma once

#include "ui/shell/shell.hpp"

namespace trowel::ui {

void copy_code(Shell& shell);

/// Shows the code of the board in play, and takes another in its place.
class CodeField {
public:
    void draw(Shell& shell);

private:
    std::string code_;
    std::string typed_;
    std::optional<Error> problem_;
    std::uint64_t revision_ = 0;
};

} // namespace trowel::ui
