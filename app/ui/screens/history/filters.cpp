#include "ui/screens/history/filters.hpp"

#include <array>

#include "text/translate.hpp"
#include "ui/widgets/text_widths.hpp"

namespace trowel::ui {

using store::Shelf;

void draw_filters(Gui& gui, const model::HistoryPage& page, store::Filter& filter) {
    const bool listing = page.query.view == model::HistoryView::List;
    const int skipped = listing ? 0 : 1; // Statistics have no "All".
    const std::array<std::string, 4> shelves{tr("All games"), tr("Unaided games"),
                                             tr("Practice games"), tr("Imported games")};
    const std::array<std::string, 4> results{tr("Any result"), trc("games", "Won"),
                                             trc("games", "Lost"), trc("games", "Unfinished")};
    const float shelf_width = width_for_choices(gui, shelves, gui.px(160));
    const float result_width = width_for_choices(gui, results, gui.px(124));
    // The boards give way, so that the player's name keeps some room.
    const float spare =
        ImGui::GetContentRegionAvail().x - shelf_width - (listing ? result_width : 0) - gui.px(130);
    const float board_width = std::clamp(spare, gui.px(160), gui.px(320));

    int shelf = static_cast<int>(page.query.filter.shelf) - skipped;
    // Translators: Which kind of games is listed: all, unaided, practice or imported.
    if (gui.dropdown(message("Shelf"), std::span(shelves).subspan(skipped), shelf, shelf_width))
        filter.shelf = static_cast<Shelf>(shelf + skipped);
    gui.tooltip(tr("Only unaided games set records, with the imported ones that you have claimed. "
                   "Practice is every game that was assisted, "
                   "retried or played on a known board."));

    // A dropdown of every size ever played would be of no use, so it ends at the rarer ones.
    constexpr std::size_t most_categories = 200;
    std::vector<std::string> titles{tr("All boards")};
    for (const store::Category& category : page.categories)
        if (titles.size() <= most_categories) titles.push_back(category.title());
    const auto current = std::ranges::find(page.categories, page.query.filter.category);
    int board = current == page.categories.end()
                    ? -skipped
                    : static_cast<int>(current - page.categories.begin()) + 1 - skipped;
    ImGui::SameLine();
    if (gui.dropdown(message("Boards"), std::span(titles).subspan(skipped), board, board_width))
        filter.category = board + skipped == 0
                              ? std::nullopt
                              : std::optional(page.categories[board + skipped - 1]);

    if (listing) {
        int result = filter.outcome ? static_cast<int>(*filter.outcome) + 1 : 0;
        ImGui::SameLine();
        if (gui.dropdown(message("Results"), results, result, result_width))
            filter.outcome =
                result == 0 ? std::nullopt : std::optional(static_cast<Outcome>(result - 1));
    }
    if (!listing && page.query.filter.shelf != Shelf::Imported) {
        filter.player.clear();
        return;
    }
    ImGui::SameLine();
    gui.field(message("Player name"), filter.player,
              std::min(ImGui::GetContentRegionAvail().x, gui.px(220)), tr("Player"));
}

} // namespace trowel::ui
