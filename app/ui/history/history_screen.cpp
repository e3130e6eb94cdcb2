#include "ui/history/history_screen.hpp"

#include <array>

#include "ui/history/chores.hpp"
#include "ui/history/filters.hpp"
#include "ui/history/game_table.hpp"
#include "ui/history/statistics_view.hpp"
#include "ui/replay/replay_screen.hpp"

namespace trowel::ui {

namespace {

class HistoryScreen final : public Screen {
public:
    explicit HistoryScreen(Shell& shell) : ledger_(shell.ledger) {
        queries_[0].filter.category = store::Category::of(shell.session.game().rules());
        queries_[1].statistics = false;
    }
    ~HistoryScreen() override { ledger_.close(); }
    HistoryScreen(const HistoryScreen&) = delete;
    HistoryScreen& operator=(const HistoryScreen&) = delete;

    [[nodiscard]] std::string heading() const override { return "History"; }

    void draw(Shell& shell) override {
        Kit& kit = shell.kit;
        ledger_.ask(queries_[tab_]);
        kit.page("history", kit.px(1060), [&] {
            draw_top_row(shell);
            const play::LedgerPage* page = ledger_.page();
            if (ledger_.failure())
                kit.text(ledger_.failure()->message, Type::Body, Tone::Bad);
            else if (page != nullptr && !page->all->empty())
                draw_page(shell, *page);
            else if (page != nullptr && ledger_.chore().empty())
                draw_empty(kit);
        });
        ledger_.ask(queries_[tab_]);
    }

private:
    void draw_top_row(Shell& shell) {
        Kit& kit = shell.kit;
        const std::array<std::string, 2> tabs{"Statistics", "Past games"};
        kit.segmented("View", tabs, tab_, kit.px(240));
        draw_chores(shell);
    }

    static void draw_empty(Kit& kit) {
        kit.gap(kit.px(40));
        kit.text("No games yet", Type::Heading);
        kit.text(
            "Every game that you finish is kept here, with its replay. You can also import "
            "replays from other Minesweeper programs, or drop a folder of them on this window.",
            Type::Body, Tone::Muted);
    }

    void draw_page(Shell& shell, const play::LedgerPage& page) {
        Kit& kit = shell.kit;
        // For a moment after a switch, the page is still the other tab's.
        play::LedgerQuery& query = queries_[page.query.statistics ? 0 : 1];
        draw_filters(kit, page, query.filter);
        const store::PastGame* chosen = page.query.statistics
                                            ? draw_statistics(kit, page)
                                            : draw_game_table(kit, page.games, query);
        if (chosen != nullptr)
            open_replay(shell, [path = ledger_.path(), id = chosen->id] {
                return store::History(path).replay(id);
            });
    }

    play::Ledger& ledger_;
    /// For the statistics and for the list.
    std::array<play::LedgerQuery, 2> queries_;
    int tab_ = 0;
};

} // namespace

void open_history(Shell& shell) {
    if (!shell.return_to("History")) shell.open(std::make_unique<HistoryScreen>(shell));
}

} // namespace trowel::ui
