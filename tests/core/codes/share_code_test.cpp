#include <trowel/share_code.hpp>

#include <algorithm>
#include <cctype>

#include <doctest/doctest.h>

#include "board/random.hpp"
#include "codes/code.hpp"
#include "rules/limits.hpp"

namespace trowel {

namespace {

Deal expert_deal() {
    Deal deal{Rules::classic({16, 30}, 99), Seed{4'000'000'000}, Cell{3, 4}};
    deal.rules.no_guess = true;
    return deal;
}

std::string refusal(std::string_view code) {
    const auto deal = read_share_code(code);
    return deal ? "accepted" : deal.error().message;
}

} // namespace

TEST_CASE("a share code gives back any rules, seed and start") {
    Random random(Seed{3});
    for (int i = 0; i < 500; ++i) {
        Deal deal{default_rules(static_cast<Mode>(i % 3)), Seed{random.next() >> random.below(64)}};
        const int longest = i % 2 == 0 ? 40 : max_side;
        deal.rules.size = {random.between(8, longest), random.between(8, longest)};
        if (deal.rules.mode == Mode::Dig) deal.rules.size.cols = deal.rules.size.rows;
        deal.rules.first_click = static_cast<FirstClick>(random.below(3));
        deal.rules.cascade = random.below(2) == 1;
        deal.rules.no_guess = random.below(2) == 1;
        if (deal.rules.no_guess && i % 5 < 4) deal.rules.needs = static_cast<Technique>(i % 5);
        if (i % 6 != 1) deal.rules.mines = random.between(5, mine_range(deal.rules).most);
        if (first_click_protection(deal.rules) != FirstClick::Any && i % 7 != 0)
            deal.start = deal.rules.size.cell(random.below(deal.rules.size.cells()));
        REQUIRE(read_share_code(share_code(deal)) == deal);
    }
}

TEST_CASE("a game's code deals that game again, also after a restart") {
    for (Rules rules : {Rules::bombs({5, 5}, 1), Rules::dig(8), Rules::classic({9, 9}, 10)}) {
        for (const bool no_guess : {false, true}) {
            rules.no_guess = no_guess;
            auto game = Game::deal(rules, Seed{9});
            for (int round = 0; round < 10; ++round) {
                REQUIRE(game->restart(Seed{9}));
                CHECK(share_code(*game).empty() == !game->settled());
                game->open({1, 2});
                const auto again = game_from(*read_share_code(share_code(*game)));
                CHECK(again->rules() == rules);
                CHECK(again->layout() == game->layout());
                CHECK(share_code(*again) == share_code(*game));
            }
        }
    }
    CHECK(share_code(Game(Rules::dig(8), Layout({8, 8}))).empty());
}

TEST_CASE("a code survives letter case, spaces, dashes and lookalikes") {
    const std::string code = share_code(expert_deal());
    std::string careless = "\ufeff ";
    for (const char letter : code) {
        if (letter == '-')
            careless += " \u2013\u00a0";
        else
            careless += letter == '1' ? 'l' : letter == '0' ? 'O' : char(std::tolower(letter));
    }
    CHECK(looks_like_any_code(careless + "\r\n"));
    CHECK(read_share_code(careless + "\r\n") == expert_deal());
}

TEST_CASE("every single slip in a code is caught") {
    std::string code = share_code(expert_deal());
    std::erase(code, '-');
    int accepted = 0;
    const auto try_code = [&](const std::string& typed) {
        accepted += typed != code && read_share_code(typed) ? 1 : 0;
    };
    for (std::size_t at = 0; at < code.size(); ++at) {
        for (const char letter : std::string_view("0123456789ABCDEFGHJKMNPQRSTUVWXYZ")) {
            try_code(std::string(code).replace(at, 1, 1, letter));
            try_code(std::string(code).insert(at, 1, letter));
        }
        try_code(std::string(code).erase(at, 1));
        try_code(code.substr(0, at));
        std::string swapped = code;
        std::swap(swapped[at], swapped[(at + 1) % code.size()]);
        try_code(swapped);
    }
    CHECK(accepted == 0);
}

TEST_CASE("other text is not taken for a code, and a refusal names the cause") {
    for (const char* text : {"", "b1", "b1_expert.avf", "boards/b1234567", "blah blah blah"})
        CHECK(!looks_like_any_code(text));
    CHECK(refusal("B1234-56789-ABCDE").starts_with("The code has a slip"));
    CHECK(refusal("A1234-56789") == "That is an assignment code, not a board code");

    CodeWriter newer({'B', 2});
    newer.put(Seed{1});
    CHECK(refusal(newer.text()) == "The code comes from a newer Trowel: update to open it");

    CodeWriter too_small(board_code);
    too_small.put(Rules::bombs({0, 3}, 0));
    too_small.put(Seed{1});
    CHECK(refusal(too_small.text()).ends_with("nothing that Trowel can deal"));
}

} // namespace trowel
