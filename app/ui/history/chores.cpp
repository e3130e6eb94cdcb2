#include "ui/history/chores.hpp"

#include "formats/formats.hpp"
#include "ui/files/file_chooser.hpp"

namespace trowel::ui {

namespace {

using Path = std::filesystem::path;

void ask_what_to_import(Shell& shell) {
    choose_file(shell,
                {.kind = FileRequest::Kind::Folder,
                 .heading = "Import replays",
                 .extensions = formats::extensions(),
                 .note = "Choose one replay, or a folder with all the folders inside it. Games "
                         "that you have already are skipped."},
                [&shell](const Path& path) { shell.ledger.import({path.string()}); });
}

void ask_where_to_export(Shell& shell) {
    choose_file(shell,
                {FileRequest::Kind::Save,
                 "Export the list",
                 {".csv", ".jsonl"},
                 "trowel-games",
                 "A row of figures for every game, for a spreadsheet or a script."},
                [&shell](const Path& path) { shell.ledger.export_list(path); });
}

void ask_where_to_back_up(Shell& shell) {
    choose_file(shell,
                {FileRequest::Kind::Save,
                 "Back up the history",
                 {".sqlite"},
                 "trowel-backup",
                 "One file with every game, replay and record."},
                [&shell](const Path& path) { shell.ledger.back_up(path); });
}

void ask_what_to_restore(Shell& shell) {
    choose_file(shell,
                {.heading = "Restore a backup",
                 .extensions = {".sqlite"},
                 .note = "Its games and records are added to yours. Nothing is removed."},
                [&shell](const Path& path) { shell.ledger.restore(path); });
}

void draw_chore_progress(Shell& shell) {
    Kit& kit = shell.kit;
    const float stop = kit.button_width("Stop");
    const float bar = kit.px(200);
    const float gap = kit.px(12);
    ImGui::SameLine();
    ImGui::SetCursorPosX(right_edge() - stop - bar - 2 * gap -
                         kit.fonts[Type::Body].measure(shell.ledger.chore()).x);
    ImGui::AlignTextToFramePadding();
    kit.text(shell.ledger.chore());
    ImGui::SameLine(0, gap);
    ImGui::BeginGroup();
    ImGui::SetCursorPosY(ImGui::GetCursorPosY() + (ImGui::GetFrameHeight() - kit.px(8)) / 2);
    kit.progress(shell.ledger.chore_progress(), bar);
    ImGui::EndGroup();
    ImGui::SameLine(0, gap);
    if (kit.button("Stop")) shell.ledger.stop_chore();
    shell.redraw_in(Millis{100});
}

} // namespace

void draw_chores(Shell& shell) {
    if (!shell.ledger.chore().empty()) return draw_chore_progress(shell);

    Kit& kit = shell.kit;
    struct Chore {
        const char* label;
        void (*ask)(Shell&);
        bool enabled;
    };
    const bool any = shell.ledger.page() != nullptr && !shell.ledger.page()->all->empty();
    const std::array<Chore, 4> chores{{{"Import", ask_what_to_import, true},
                                       {"Export", ask_where_to_export, any},
                                       {"Back up", ask_where_to_back_up, any},
                                       {"Restore", ask_what_to_restore, true}}};
    float x = right_edge() + kit.px(6);
    for (const Chore& chore : chores)
        x -= kit.button_width(chore.label) + kit.px(6);
    for (const Chore& chore : chores) {
        ImGui::SameLine();
        ImGui::SetCursorPosX(x);
        x += kit.button_width(chore.label) + kit.px(6);
        if (kit.button(chore.label, {.enabled = chore.enabled})) chore.ask(shell);
    }
}

} // namespace trowel::ui
