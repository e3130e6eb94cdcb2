#include "ui/play/entries.hpp"

#include "ui/help/guide_screen.hpp"

namespace trowel::ui {

void draw_entries(Shell& shell) {
    if (shell.kit.button("How to play", {.icon = Icon::Book})) shell.open(make_guide_screen());
}

} // namespace trowel::ui
