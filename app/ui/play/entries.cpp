#include "ui/play/entries.hpp"

#include "ui/history/history_screen.hpp"
#include "ui/school/school_screen.hpp"

namespace trowel::ui {

void draw_entries(Shell& shell) {
    Kit& kit = shell.kit;
    if (kit.button("Field school",
                   {.icon = Icon::School, .tooltip = "Lessons, practice and classes"}))
        open_field_school(shell);
    ImGui::SameLine();
    if (kit.button("History", {.icon = Icon::Chart,
                               .width = ImGui::GetContentRegionAvail().x,
                               .tooltip = shell.with_key("Past games", play::Command::History)}))
        open_history(shell);
}

} // namespace trowel::ui
