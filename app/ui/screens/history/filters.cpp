#include "ui/screens/history/filters.hpp"

#include <array>

namespace trowel::ui {

using store::Shelf;

void draw_filters(Gui& gui, const model::HistoryPage& page, store::Filter& filter) {
    const bool listing = page.query.view == model::HistoryView::List;
    const int skipped = listing ? 0 : 1; // Statistics have no "All".
    const float board_width =
        gui.px(listing && ImGui::GetContentRegionAvail().x < gui.px(860) ? 280 : 320);

    const std::array<std::string, 4> shelves{"All games", "Unaided games", "Practice games",
                                             "Imported games"};
    int shelf = static_cast<int>(page.query.filter.shelf) - skipped;
    if (gui.dropdown("Shelf", std::span(shelves).subspan(skipped), shelf, gui.px(160)))
        filter.shelf = static_cast<Shelf>(shelf + skipped);
    gui.tooltip("Only unaided games set records, with the imported ones that you have claimed. "
                "Practice is every game that was assisted, "
                "retried or played on a known board.");

    // A dropdown of every size ever played would be of no use, so it ends at the rarer ones.
    constexpr std::size_t most_categories = 200;
    std::vector<std::string> titles{"All boards"};
    for (const store::Category& category : page.categories)
        if (titles.size() <= most_categories) titles.push_back(category.title());
    const auto current = std::ranges::find(page.categories, page.query.filter.category);
    int board = current == page.categories.end()
                    ? -skipped
                    : static_cast<int>(current - page.categories.begin()) + 1 - skipped;
    ImGui::SameLine();
    if (gui.dropdown("Boards", std::span(titles).subspan(skipped), board, board_width))
        filter.category = board + skipped == 0
                              ? std::nullopt
                              : std::optional(page.categories[board + skipped - 1]);

    if (listing) {
        const std::array<std::string, 4> results{"Any result", "Won", "Lost", "Unfinished"};
        int result = filter.outcome ? static_cast<int>(*filter.outcome) + 1 : 0;
        ImGui::SameLine();
        if (gui.dropdown("Results", results, result, gui.px(124)))
            filter.outcome =
                result == 0 ? std::nullopt : std::optional(static_cast<Outcome>(result - 1));
    }
    if (!listing && page.query.filter.shelf != Shelf::Imported) {
        filter.player.clear();
        return;
    }
    ImGui::SameLine();
    gui.field("Player name", filter.player, std::min(ImGui::GetContentRegionAvail().x, gui.px(220)),
              "Player");
}

} // namespace trowel::ui
