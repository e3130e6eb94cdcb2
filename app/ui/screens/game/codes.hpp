// Share codes in the window: showing, copying and playing them.
#pragma once

#include "ui/screens/screen.hpp"

namespace trowel::ui {

void copy_code(Gui& gui, model::Services& services);

/// Shows the code of the board in play, and takes another in its place.
class CodeField {
public:
    void draw(Gui& gui, model::Services& services, ScreenStack& screens);

private:
    std::string code_;
    std::string typed_;
    std::optional<Error> problem_;
    std::uint64_t revision_ = 0;
};

} // namespace trowel::ui
