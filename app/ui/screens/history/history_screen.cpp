#include "ui/screens/navigation.hpp"

#include <array>

#include "ui/screens/history/filters.hpp"
#include "ui/screens/history/game_table.hpp"
#include "ui/screens/history/history_tasks.hpp"
#include "ui/screens/history/statistics_view.hpp"

namespace trowel::ui {

namespace {

class HistoryScreen final : public Screen {
public:
    explicit HistoryScreen(ScreenStack& screens) : Screen(screens, ScreenId::History) {
        queries_[0].filter.category = store::Category::of(services_.game.recording());
        queries_[1].statistics = false;
    }
    ~HistoryScreen() override { history_.close(); }

    [[nodiscard]] std::string heading() const override { return "History"; }

    void draw() override {
        history_.ask(queries_[tab_]);
        gui_.page("history", gui_.px(1060), [&] {
            draw_top_row();
            const model::HistoryPage* page = history_.page();
            if (history_.failure())
                gui_.text(history_.failure()->message, Type::Body, Tone::Bad);
            else if (page != nullptr && !page->all->empty())
                draw_page(*page);
            else if (page != nullptr && history_.task().empty())
                draw_empty(gui_);
        });
        history_.ask(queries_[tab_]);
    }

private:
    void draw_top_row() {
        const std::array<std::string, 2> tabs{"Statistics", "Past games"};
        gui_.segmented("View", tabs, tab_, gui_.px(240));
        draw_history_tasks(gui_, services_);
    }

    static void draw_empty(Gui& gui) {
        gui.gap(gui.px(40));
        gui.text("No games yet", Type::Heading);
        gui.text(
            "Every game that you finish is kept here, with its replay. You can also import "
            "replays from other Minesweeper programs, or drop a folder of them on this window.",
            Type::Body, Tone::Muted);
    }

    void draw_page(const model::HistoryPage& page) {
        // For a moment after a switch, the page is still the other tab's.
        model::HistoryQuery& query = queries_[page.query.statistics ? 0 : 1];
        draw_filters(gui_, page, query.filter);
        const store::PastGame* chosen = page.query.statistics
                                            ? draw_statistics(gui_, page)
                                            : draw_game_table(gui_, page.games, query);
        if (chosen == nullptr) return;
        if (chosen->played_at) services_.game.mark_watched(*chosen->played_at);
        open_replay(screens_, history_.replay_loader(chosen->id));
    }

    model::HistoryModel& history_ = services_.history;
    /// For the statistics and for the list.
    std::array<model::HistoryQuery, 2> queries_;
    int tab_ = 0;
};

} // namespace

void open_history(ScreenStack& screens) {
    if (!screens.return_to(ScreenId::History)) screens.open<HistoryScreen>();
}

} // namespace trowel::ui
