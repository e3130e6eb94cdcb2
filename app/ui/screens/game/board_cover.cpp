#include "ui/screens/game/board_cover.hpp"

#include "text/words.hpp"

namespace trowel::ui {

namespace {

// A search that ends sooner than this never shows.
constexpr Millis unannounced_search{200};

void draw_pause_cover(Gui& gui, model::Services& services) {
    const ImVec2 centre = ImGui::GetWindowPos() + ImGui::GetWindowSize() / 2;
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const Pen pen(list, snapped(centre - ImVec2{gui.px(38), gui.px(64)}), gui.px(76));
    pen.disc({50, 50}, 50, gui.theme().accent);
    draw_icon(pen.within({27, 27}, 46), Icon::Play, gui.theme().on_accent);
    gui.fonts[Type::Body].draw_centred(
        list, centre + ImVec2{0, gui.px(38)}, gui.theme().muted,
        services.with_key(tr("Click to continue"), model::Command::Pause));
    gui.voice.shows(services.with_key(tr("Continue"), model::Command::Pause));
    if (gui.hotspot("continue", tr("Continue"), ImMax(ImGui::GetContentRegionAvail(), {1, 1})))
        services.game.set_paused(false, gui.now);
}

void draw_search_progress(Gui& gui, model::Services& services) {
    gui.text(services.game.speed_play()
                 ? tr("Finding a board within your range of 3BV")
                 : say(services.game.game().rules().mode, "Finding a <board> that needs no guess"),
             Type::Heading);
    gui.gap(gui.px(4));
    gui.progress(services.game.search_progress());
    gui.gap(gui.px(4));
    if (gui.button("cancel", tr("Cancel"))) services.game.cancel_search();
}

void draw_search_failure(Gui& gui, model::Services& services) {
    const Mode mode = services.game.game().rules().mode;
    gui.text(say(mode, "No such <board> was found"), Type::Heading);
    gui.text(services.game.search_failure()->message);
    gui.gap(gui.px(4));
    if (gui.button("ordinary", say(mode, "Play an ordinary <board>"),
                   {.emphasis = Emphasis::Primary}))
        services.notices.report(services.game.play_ordinary_board(gui.now));
    ImGui::SameLine();
    if (gui.button("back", tr("Back"))) services.game.cancel_search();
}

} // namespace

bool board_is_covered(Gui& gui, model::Services& services) {
    const auto since = services.game.searching_since();
    return services.game.paused() || services.game.search_failure() ||
           (since && gui.now - *since >= unannounced_search);
}

void draw_board_cover(Gui& gui, model::Services& services, ImVec2 size) {
    gui.card("cover", size, [&] {
        if (services.game.paused()) {
            draw_pause_cover(gui, services);
            return;
        }
        gui.gap(std::max(size.y / 2 - gui.px(120), 0.0F));
        gui.page("search", gui.px(400), [&] {
            if (services.game.search_failure())
                draw_search_failure(gui, services);
            else
                draw_search_progress(gui, services);
        });
    });
}

} // namespace trowel::ui
