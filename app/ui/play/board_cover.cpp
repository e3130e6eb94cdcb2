#include "ui/play/board_cover.hpp"

#include "text/words.hpp"

namespace trowel::ui {

namespace {

// A search that ends sooner than this never shows.
constexpr Millis unannounced_search{200};

void draw_pause_cover(Shell& shell) {
    Kit& kit = shell.kit;
    const ImVec2 centre = ImGui::GetWindowPos() + ImGui::GetWindowSize() / 2;
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const Pen pen(list, snapped(centre - ImVec2{kit.px(38), kit.px(64)}), kit.px(76));
    pen.disc({50, 50}, 50, kit.theme().accent);
    draw_icon(pen.within({27, 27}, 46), Icon::Play, kit.theme().on_accent);
    kit.fonts[Type::Body].draw_centred(list, centre + ImVec2{0, kit.px(38)}, kit.theme().muted,
                                       shell.with_key("Click to continue", play::Command::Pause));
    if (ImGui::InvisibleButton("Continue", ImMax(ImGui::GetContentRegionAvail(), {1, 1})))
        shell.session.set_paused(false, shell.now);
    kit.probe.widget("Continue");
}

void draw_search_progress(Shell& shell) {
    Kit& kit = shell.kit;
    kit.text(say(shell.session.game().rules().mode, "Finding a <board> that needs no guess"),
             Type::Heading);
    kit.gap(kit.px(4));
    kit.progress(shell.session.search_progress());
    kit.gap(kit.px(4));
    if (kit.button("Cancel")) shell.session.cancel_search();
}

void draw_search_failure(Shell& shell) {
    Kit& kit = shell.kit;
    const Mode mode = shell.session.game().rules().mode;
    kit.text(say(mode, "No such <board> was found"), Type::Heading);
    kit.text(shell.session.search_failure()->message + ".");
    kit.gap(kit.px(4));
    if (kit.button(say(mode, "Play an ordinary <board>"), {.emphasis = Emphasis::Primary}))
        shell.report(shell.session.play_ordinary_board(shell.now));
    ImGui::SameLine();
    if (kit.button("Back")) shell.session.cancel_search();
}

} // namespace

bool board_is_covered(const Shell& shell) {
    const auto since = shell.session.searching_since();
    return shell.session.round().paused() || shell.session.search_failure() ||
           (since && shell.now - *since >= unannounced_search);
}

void draw_board_cover(Shell& shell, ImVec2 size) {
    Kit& kit = shell.kit;
    kit.card("cover", size, [&] {
        if (shell.session.round().paused()) {
            draw_pause_cover(shell);
            return;
        }
        kit.gap(std::max(size.y / 2 - kit.px(120), 0.0F));
        kit.page("search", kit.px(400), [&] {
            if (shell.session.search_failure())
                draw_search_failure(shell);
            else
                draw_search_progress(shell);
        });
    });
}

} // namespace trowel::ui
