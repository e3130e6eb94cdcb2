#include "ui/history/history_screen.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "formats/formats.hpp"
#include "play/figure_text.hpp"
#include "ui/files/file_chooser.hpp"
#include "ui/history/game_table.hpp"
#include "ui/history/statistics_view.hpp"
#include "ui/replay/replay_screen.hpp"

namespace trowel::ui {

namespace {

using Path = std::filesystem::path;
using store::Shelf;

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
        const float right = ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x;
        const std::array<std::string, 2> tabs{"Statistics", "Past games"};
        kit.segmented("View", tabs, tab_, kit.px(240));
        if (!ledger_.chore().empty()) return draw_chore(shell, right);

        struct Chore {
            const char* label;
            void (*ask)(Shell&);
            bool enabled;
        };
        const bool any = ledger_.page() != nullptr && !ledger_.page()->all->empty();
        const std::array<Chore, 4> chores{{{"Import", ask_what_to_import, true},
                                           {"Export", ask_where_to_export, any},
                                           {"Back up", ask_where_to_back_up, any},
                                           {"Restore", ask_what_to_restore, true}}};
        float x = right + kit.px(6);
        for (const Chore& chore : chores)
            x -= kit.button_width(chore.label) + kit.px(6);
        for (const Chore& chore : chores) {
            ImGui::SameLine();
            ImGui::SetCursorPosX(x);
            x += kit.button_width(chore.label) + kit.px(6);
            if (kit.button(chore.label, {.enabled = chore.enabled})) chore.ask(shell);
        }
    }

    void draw_chore(Shell& shell, float right) {
        Kit& kit = shell.kit;
        const float stop = kit.button_width("Stop");
        const float bar = kit.px(200);
        const float gap = kit.px(12);
        ImGui::SameLine();
        ImGui::SetCursorPosX(right - stop - bar - 2 * gap -
                             kit.fonts[Type::Body].measure(ledger_.chore()).x);
        ImGui::AlignTextToFramePadding();
        kit.text(ledger_.chore());
        ImGui::SameLine(0, gap);
        ImGui::BeginGroup();
        ImGui::SetCursorPosY(ImGui::GetCursorPosY() + (ImGui::GetFrameHeight() - kit.px(8)) / 2);
        kit.progress(ledger_.chore_progress(), bar);
        ImGui::EndGroup();
        ImGui::SameLine(0, gap);
        if (kit.button("Stop")) ledger_.stop_chore();
        shell.redraw_in(Millis{100});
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

    static void draw_filters(Kit& kit, const play::LedgerPage& page, store::Filter& filter) {
        const bool listing = !page.query.statistics;
        const int skipped = listing ? 0 : 1; // Statistics have no "All".
        const float spacing = ImGui::GetStyle().ItemSpacing.x;
        const float width = ImGui::GetContentRegionAvail().x;

        const std::array<std::string, 4> shelves{"All games", "Unaided games", "Practice games",
                                                 "Imported games"};
        int shelf = static_cast<int>(page.query.filter.shelf) - skipped;
        if (kit.dropdown("Shelf", std::span(shelves).subspan(skipped), shelf, kit.px(160)))
            filter.shelf = static_cast<Shelf>(shelf + skipped);
        kit.tooltip("Only unaided games set records. Practice is every game that was assisted, "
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
        if (kit.dropdown("Boards", std::span(titles).subspan(skipped), board, kit.px(260)))
            filter.category = board + skipped == 0
                                  ? std::nullopt
                                  : std::optional(page.categories[board + skipped - 1]);

        if (listing) {
            const std::array<std::string, 4> results{"Any result", "Won", "Lost", "Unfinished"};
            int result = filter.outcome ? static_cast<int>(*filter.outcome) + 1 : 0;
            ImGui::SameLine();
            if (kit.dropdown("Results", results, result, kit.px(124)))
                filter.outcome =
                    result == 0 ? std::nullopt : std::optional(static_cast<Outcome>(result - 1));
        }
        if (!listing && page.query.filter.shelf != Shelf::Imported) {
            filter.player.clear();
            return;
        }
        ImGui::SameLine();
        kit.field("Player name", filter.player,
                  std::min(width - kit.px(544) - 3 * spacing, kit.px(220)), "Player");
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
