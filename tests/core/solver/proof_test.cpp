#include <trowel/solver.hpp>

#include <algorithm>
#include <bit>
#include <map>

#include <doctest/doctest.h>

#include "board/cells.hpp"
#include "support/boards.hpp"
#include "support/positions.hpp"

using namespace trowel;
using namespace trowel::test;

namespace {

using Cells = std::vector<Cell>;
using Proved = std::map<Cell, bool>;

/// Checks claims by trying every way to fill the cells that matter, with no help from the solver.
class Referee {
public:
    Referee(const Position& position, const Proved& proved)
        : position_(position), proved_(proved) {}

    [[nodiscard]] bool forces(const Cells& clues, bool total, Cell cell, bool mine) const {
        Cells free;
        Layout layout(position_.size());
        for (const Cell each : every_cell(position_.size())) {
            const auto touches = [&](Cell clue) { return distance(clue, each) == 1; };
            if (proved_.contains(each))
                layout.set_mine(each, proved_.at(each));
            else if (!position_.is_open(each) && each != cell &&
                     (total || std::ranges::any_of(clues, touches)))
                free.push_back(each);
        }
        layout.set_mine(cell, !mine);
        for (unsigned gray = 1;; ++gray) {
            const auto satisfied = [&](Cell clue) {
                return layout.number(clue) == position_.number(clue);
            };
            if ((!total || layout.mines() == position_.mines()) &&
                std::ranges::all_of(clues, satisfied))
                return false;
            const int flip = std::countr_zero(gray);
            if (flip >= std::ssize(free)) return true;
            layout.set_mine(free[flip], !layout.is_mine(free[flip]));
        }
    }

private:
    const Position& position_;
    const Proved& proved_;
};

void check_step(const Position& position, const Deduction& step, Proved& proved) {
    const bool total = step.technique == Technique::Total;
    if (!total)
        CHECK(static_cast<std::size_t>(step.technique) + 1 ==
              std::min<std::size_t>(step.clues.size(), 3));
    Proved given;
    for (const Cell cell : step.given_mines)
        CHECK((given[cell] = proved.at(cell)));
    for (const Cell cell : step.given_safe)
        CHECK_FALSE((given[cell] = proved.at(cell)));

    Proved decided;
    for (const Cell cell : step.safe)
        decided[cell] = false;
    for (const Cell cell : step.mines)
        decided[cell] = true;
    const auto decides_all = [&](const Cells& clues) {
        return std::ranges::all_of(decided, [&](const auto& entry) {
            return Referee(position, given).forces(clues, total, entry.first, entry.second);
        });
    };
    CHECK_FALSE(decided.empty());
    CHECK(decides_all(step.clues));
    for (const Cell spare : step.clues) {
        Cells fewer = step.clues;
        std::erase(fewer, spare);
        CHECK_FALSE(decides_all(fewer));
    }
    proved.merge(decided);
}

void check_proof(const Position& position, const Proof& proof) {
    Proved proved;
    for (const Deduction& step : proof.steps) {
        CHECK_FALSE(proved.contains(proof.cell));
        check_step(position, step, proved);
    }
    CHECK(proved.at(proof.cell) == proof.mine);
    CHECK(proof.technique == std::ranges::max(proof.steps, {}, &Deduction::technique).technique);
}

} // namespace

TEST_CASE("every certain cell has a valid proof with no number to spare, and no other cell has") {
    Random random(Seed{6});
    std::map<Technique, int> seen;
    for (int round = 0; round < 250; ++round) {
        const Position position = scattered_position({4, 5}, random.between(3, 7), 55, random);
        const Odds odds = *exact_odds(position);
        for (const Cell cell : every_cell(position.size())) {
            const std::optional<Proof> proof = prove(position, cell).value();
            const bool certain = odds.risk[cell] == 0 || odds.risk[cell] == 1;
            REQUIRE(proof.has_value() == (certain && !position.is_open(cell)));
            if (!proof) continue;
            CHECK(proof->mine == (odds.risk[cell] == 1));
            check_proof(position, *proof);
            ++seen[proof->technique];
        }
        const std::optional<Proof> any = prove_any_safe(position, {}).value();
        REQUIRE(any.has_value() == !odds.safe.empty());
        if (any) check_proof(position, *any);
    }
    CHECK(seen.size() == 4);
}

TEST_CASE("a proof shows the mine that it leans on first") {
    const Position position = position_of({"01##", "011#"}, 1);
    const Proof proof = *prove(position, {0, 3}).value();
    REQUIRE(proof.steps.size() == 2);
    CHECK(proof.steps[0].mines == Cells{{0, 2}});
    CHECK(proof.steps[1].given_mines == Cells{{0, 2}});

    SUBCASE("unless that mine is known") {
        CHECK(prove(position, {0, 3}, {.known_mines = {{0, 2}}}).value()->steps.size() == 1);
    }
}

TEST_CASE("each technique is named by the numbers that it needs") {
    const auto last_step = [](const Picture& rows, int mines) {
        return prove_any_safe(position_of(rows, mines), {}).value()->steps.back();
    };
    CHECK(last_step({"0##", "###"}, 1).technique == Technique::Count);

    const Deduction pair = last_step({"11###", "#####"}, 2);
    CHECK(pair.technique == Technique::Pair);
    CHECK(pair.safe == Cells{{0, 2}, {1, 2}});

    const Deduction chain = last_step({"1##", "#2#", "##1"}, 2);
    CHECK(chain.technique == Technique::Chain);

    const Deduction total = last_step({"1###", "####"}, 1);
    CHECK(total.technique == Technique::Total);
    CHECK(total.clues == Cells{{0, 0}});
}

TEST_CASE("among equally simple proofs the closest is chosen, but a simpler one comes first") {
    const Position twins = position_of({"0#######0", "#########"}, 2);
    CHECK(prove_any_safe(twins, {0, 2}).value()->cell == Cell{0, 1});
    CHECK(prove_any_safe(twins, {0, 6}).value()->cell == Cell{0, 7});
    const Position unequal = position_of({"11######0", "#########"}, 2);
    CHECK(prove_any_safe(unequal, {0, 0}).value()->technique == Technique::Count);
}

TEST_CASE("real games have a proof whenever a cell is safe") {
    Random random(Seed{7});
    int chains = 0;
    for (int round = 0; round < 150; ++round) {
        const Position position = stalled_position({16, 30}, 99, 2, random);
        const Odds odds = *exact_odds(position);
        const std::optional<Proof> proof = prove_any_safe(position, {8, 15}).value();
        REQUIRE(proof.has_value() == !odds.safe.empty());
        if (!proof) continue;
        CHECK(odds.risk[proof->cell] == 0);
        CHECK(proof->technique >= Technique::Chain);
        chains += proof->technique == Technique::Chain ? 1 : 0;
    }
    CHECK(chains > 10);
}
