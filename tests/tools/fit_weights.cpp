// Fits the weights in core/src/solver/weights.cpp by self-play, and prints them as C++.
//
//   fit_weights FIRST_SEED GAMES
//
// At each guess of each Expert game, the best few candidates are all played out on the same layout
// by a quick form of the default strategy. The weights are the least-squares fit of the differences
// in their results to the differences in their traits.
#include <algorithm>
#include <cmath>
#include <cstdio>
#include <map>
#include <string>

#include <fmt/format.h>

#include <trowel/generate.hpp>

#include "board/random.hpp"
#include "seed_range.hpp"
#include "solver/analysis.hpp"
#include "solver/guesser.hpp"

namespace {

using namespace trowel;
using namespace trowel::solver;

/// Ridge regression, with two terms a trait: its weight always, and its weight early.
class Regression {
public:
    static constexpr int terms = 2 * TraitCount;
    using Row = std::array<double, terms>;

    void add(const Row& row, double result) {
        for (int i = 0; i < terms; ++i) {
            for (int j = 0; j < terms; ++j)
                products_[i][j] += row[i] * row[j];
            results_[i] += row[i] * result;
        }
        ++rows_;
    }

    /// Fits the first `traits` traits, drawn slightly towards the weights in use.
    void print_fit(const char* name, const Weights& prior, int traits) const {
        const int size = 2 * traits;
        auto matrix = products_;
        Row weights = results_;
        for (int i = 0; i < size; ++i) {
            const double rows_of_prior = i % 2 == 0 ? 20 : 500;
            const double pull = rows_of_prior * products_[i - i % 2][i - i % 2] / rows_;
            matrix[i][i] += pull;
            weights[i] += pull * (i % 2 == 0 ? prior[i / 2].always : prior[i / 2].early);
        }
        for (int pivot = 0; pivot < size; ++pivot)
            for (int i = 0; i < size; ++i) {
                const double factor = i == pivot ? 0 : matrix[i][pivot] / matrix[pivot][pivot];
                for (int j = 0; j < size; ++j)
                    matrix[i][j] -= factor * matrix[pivot][j];
                weights[i] -= factor * weights[pivot];
            }
        fmt::print("const Weights {}{{{{\n", name);
        for (int i = 0; i < size; i += 2)
            fmt::print("    {{{:.4f}, {:.4f}}},\n", weights[i] / matrix[i][i],
                       weights[i + 1] / matrix[i + 1][i + 1]);
        fmt::print("}}}};\n");
    }

private:
    std::array<Row, terms> products_{};
    Row results_{};
    double rows_ = 0;
};

Style quick_style() {
    Style style = style_of(Strength::Default);
    style.candidates = 8;
    style.endgame_layouts = 400;
    return style;
}

class SelfPlay {
public:
    explicit SelfPlay(Size size)
        : geometry_(size),
          counter_(geometry_),
          guesser_(counter_, quick_style()),
          look_ahead_(counter_),
          sequel_(counter_) {}

    void learn_from(const Layout& layout, Cell start) {
        layout_ = &layout;
        results_.clear();
        play(Constraints(Position(layout.size(), layout.mines())), {start, 0}, true);
    }

    Regression regression;

private:
    /// About how often a game is won from here. It only has to be rough.
    static double usual_result(const Constraints& constraints) {
        const double covered = 1.0 * constraints.unknown() / constraints.geometry().size().cells();
        return 0.72 - 0.2 * covered - 0.15 * std::pow(covered, 16);
    }

    /// The result of the game after this guess, with the luck of each guess taken out: what is
    /// subtracted averages zero, and cancels much of the noise.
    double play(Constraints constraints, Choice guess, bool learning) {
        const double stake = usual_result(constraints);
        if (layout_->is_mine(guess.cell)) return (1 - guess.risk) * stake;
        constraints.decide(geometry_.spot(guess.cell), false);
        return play_on(constraints, learning) - guess.risk * stake;
    }

    static bool has_safe(Constraints& constraints, std::size_t opened) {
        if (opened == constraints.safe().size()) constraints.deduce_counts();
        if (opened == constraints.safe().size()) constraints.deduce();
        return opened < constraints.safe().size();
    }

    double play_on(Constraints& constraints, bool learning) {
        const LayoutCounts* counts = nullptr;
        do {
            for (std::size_t i = 0; has_safe(constraints, i); ++i)
                constraints.open(constraints.safe()[i],
                                 layout_->number(geometry_.cell(constraints.safe()[i])));
            constraints.forget_safe();
            if (constraints.unknown() == constraints.mines_left()) return 1;
            counts = &counter_.survey(constraints, budget_);
        } while (decide_certain(*counts, constraints));

        // Different guesses often lead to the same position.
        const auto [entry, is_new] = results_.try_emplace(constraints.unknown_spots());
        if (!is_new) return entry->second;
        const Choice guess = guesser_.choose(constraints, *counts, budget_);
        if (const auto chance = guesser_.win_chance()) return entry->second = *chance;
        entry->second = play(constraints, guess, learning);
        if (learning) compare_candidates(constraints, geometry_.spot(guess.cell));
        return entry->second;
    }

    void compare_candidates(const Constraints& constraints, Spot chosen) {
        constexpr std::size_t most_compared = 4;
        constexpr double within = 0.04;
        look_ahead_.enter(constraints, counter_.survey(constraints, budget_));
        const auto ranked = look_ahead_.rank(look_ahead_.shortlist(16), budget_);
        // Otherwise a 50/50 or an enclosed part came first.
        if (std::ranges::find(ranked, chosen, &Candidate::spot) == ranked.end()) return;

        std::vector<std::pair<Regression::Row, double>> rows;
        for (std::size_t i = 0; i < ranked.size() && rows.size() < most_compared; ++i) {
            if (ranked[i].score < ranked.front().score - within) break;
            if (i > 0 && ranked[i - 1].score - ranked[i].score < 1e-9) continue;
            const Spot spot = ranked[i].spot;
            const Traits traits = *look_ahead_.traits_of(spot, budget_, &sequel_);
            auto& [row, result] = rows.emplace_back();
            for (int trait = 0; trait < TraitCount; ++trait) {
                row[2 * trait] = traits[trait];
                row[2 * trait + 1] = traits[trait] * look_ahead_.earliness();
            }
            const Choice guess{geometry_.cell(spot), look_ahead_.risk_map().risk[spot]};
            result = play(constraints, guess, false) / usual_result(constraints);
        }
        add_differences(rows);
    }

    void add_differences(const std::vector<std::pair<Regression::Row, double>>& rows) {
        const auto count = static_cast<double>(rows.size());
        for (auto [row, result] : rows) {
            for (const auto& [other, other_result] : rows) {
                for (int i = 0; i < Regression::terms; ++i)
                    row[i] -= other[i] / count;
                result -= other_result / count;
            }
            regression.add(row, result);
        }
    }

    Geometry geometry_;
    LayoutCounter counter_;
    Guesser guesser_;
    LookAhead look_ahead_;
    LookAhead sequel_;
    Budget budget_{INT64_MAX / 2};
    const Layout* layout_ = nullptr;
    std::map<std::vector<Spot>, double> results_; // By the cells that are still unknown.
};

} // namespace

int main(int argc, char** argv) {
    const std::optional<SeedRange> range = read_seed_range(argc, argv);
    if (!range) return 2;
    const auto [first, games] = *range;
    Rules rules = Rules::classic({16, 30}, 99);
    SelfPlay self_play(rules.size);
    for (int game = 0; game < games; ++game) {
        const bool opening = game % 4 == 0;
        rules.first_click = opening ? FirstClick::Opening : FirstClick::Safe;
        const Cell start = opening ? Cell{3, 3} : Cell{0, 0};
        self_play.learn_from(*generate(rules, advance(first, game), start), start);
        if ((game + 1) % 20'000 != 0 && game + 1 != games) continue;
        fmt::print("// After {} games\n", game + 1);
        self_play.regression.print_fit("two_move_weights", two_move_weights, ScoreIfStuck);
        self_play.regression.print_fit("three_move_weights", three_move_weights, TraitCount);
        std::fflush(stdout);
    }
}
