#include "ui/play/entries.hpp"

#include "ui/school/school_screen.hpp"

namespace trowel::ui {

void draw_entries(Shell& shell) {
    if (shell.kit.button("Field school",
                         {.icon = Icon::School, .tooltip = "Lessons, practice and classes"}))
        open_field_school(shell);
}

} // namespace trowel::ui
