#include "play/ledger.hpp"

#include <doctest/doctest.h>

#include "play/figure_text.hpp"
#include "play/folder_listing.hpp"
#include "store/folders.hpp"

namespace trowel::test {

TEST_CASE("statistics fall back to a shelf and a board that have games") {
    const store::Category dig{Mode::Dig, {10, 10}};
    const auto games = std::make_shared<const std::vector<store::PastGame>>(
        2, store::PastGame{.category = dig, .origin = Origin::Imported, .figures = {Outcome::Won}});
    const play::LedgerPage page = play::answer(games, {{.category = store::Category{}}});
    CHECK(page.query.filter == store::Filter{store::Shelf::Imported, dig});
    CHECK(page.statistics.played == 2);
    CHECK(play::answer(games, {{store::Shelf::Records}}).statistics.played == 0);
}

TEST_CASE("the line after a game") {
    store::Ending ending{.figures = {Outcome::Won, Millis{2000}, 5, 5, 1, 1, {4}}};
    CHECK(play::ending_text(ending) == "3BV 5 · 2.50 3BV/s · 4 clicks · 125% efficiency");
    ending.stored = {.counts_as = Outcome::Won, .figures = ending.figures};
    ending.best_other = Millis{2500};
    CHECK(play::ending_text(ending).ends_with(" · previous best 2.50 s"));
    CHECK(play::count_text(1'234'567) == "1,234,567");
}

TEST_CASE("paths as people type and paste them") {
    CHECK(play::typed_path(" '/a/b c/' ", "/base") == "/a/b c");
    CHECK(play::typed_path("../x.avf", "/base/sub") == "/base/x.avf");
    CHECK(play::typed_path("~/games", "/base") == store::home_folder() / "games");
    CHECK(play::typed_path("/", "/base") == "/");
}

} // namespace trowel::test
