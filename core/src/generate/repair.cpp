#include <algorithm>
#include <cstdlib>
#include <utility>

#include "generate/no_guess.hpp"
#include "generate/solvability_checker.hpp"

namespace trowel {

namespace {

using Spot = Playthrough::Spot;

/// The work allowed, in cells dealt or rewound and flips weighed.
constexpr std::int64_t least_repair_steps = 3'000'000;
constexpr std::int64_t repair_steps_a_cell = 60;
constexpr int endings_to_try = 300;

/// A table, because a portable build has no instruction that counts bits.
constexpr auto cells_among = [] {
    std::array<std::uint8_t, 256> counts{};
    for (unsigned around = 0; around < counts.size(); ++around)
        counts[around] = static_cast<std::uint8_t>(std::popcount(around));
    return counts;
}();

/// How much a mine is in the way, by the mines around it.
constexpr auto crowding = [] {
    auto scores = cells_among;
    for (unsigned mines = 0; mines < scores.size(); ++mines)
        if (divides(static_cast<Playthrough::Around>(mines))) scores[mines] += 6;
    return scores;
}();

/// One random board, played from the first click and mended on the way. Only unknown cells change,
/// so every step already taken stays valid and one pass is enough.
class Repair {
public:
    Repair(const NoGuessRequest& request, Random& random, std::int64_t& steps_left,
           bool last_resort)
        : request_(request),
          random_(random),
          steps_left_(steps_left),
          play_(request.size),
          opening_(request.size.neighbours(request.start).size() + 1),
          flips_to_weigh_(request.mines * 5 > request.size.cells() * 2 ? 32 : 8),
          pocket_share_(last_resort ? 2 : 64) {}

    std::optional<Layout> run(const Control& control) {
        deal();
        if (!clear_board(control)) return std::nullopt;
        if (!request_.needs || request_.needs == Technique::Count) return play_.layout();
        return harden_ending(control) ? std::optional(play_.layout()) : std::nullopt;
    }

private:
    [[nodiscard]] int surplus() const { return play_.mines() - request_.mines; }
    [[nodiscard]] int proved() const { return static_cast<int>(play_.trail().size()); }

    void deal() {
        steps_left_ -= request_.size.cells();
        auto spots = spots_for_mines(play_, request_.start);
        deal_among(spots);
        play_.prove(play_.spot(request_.start));
    }

    bool clear_board(const Control& control) {
        for (int setbacks = 0, round = 0; steps_left_ > 0 && !control.stopped(); ++round) {
            play_.deduce(request_.limit());
            if (round % 256 == 0) control.report(1.0 * proved() / request_.size.cells());
            if (mend()) continue;
            if (play_.unknown_safe() == 0 && surplus() == 0) return true;

            fill_small_pockets();
            const auto tail = std::int64_t{12 + 6 * std::abs(surplus())} << (setbacks++ / 4);
            if (tail > proved() - opening_) return false;
            deal_again(proved() - static_cast<int>(tail));
        }
        return false;
    }

    /// Flips one cell beside a number. It takes a mine and adds one by turns, so that the density
    /// stays even, and prefers to take from a crowd or a wall and to add where there is room.
    bool mend() {
        // Switching between adding and taking before a flip has helped could loop for ever.
        if (std::exchange(proved_at_last_flip_, proved()) != proved()) taking_ = surplus() >= 0;
        std::optional<Spot> best;
        int best_score = 0;
        weighed_.clear();
        for (int i = 0; i < flips_to_weigh_; ++i, --steps_left_) {
            const auto spot = draw_border_spot(taking_);
            if (!spot) return false;
            const int crowd = crowding[play_.mines_around(*spot)];
            int score = taking_ ? crowd : -crowd;
            // Trying the flip is slow, so a cell that cannot win or was tried before is passed
            // over.
            constexpr int score_for_helping = 3;
            if (best && score + score_for_helping <= best_score) continue;
            if (std::ranges::find(weighed_, *spot) != weighed_.end()) continue;
            weighed_.push_back(*spot);
            if (play_.flip_would_help(*spot, request_.limit())) score += score_for_helping;
            if (best && score <= best_score) continue;
            best = spot;
            best_score = score;
        }
        play_.flip(*best);
        return true;
    }

    // A stuck number has both an unknown mine and an unknown safe cell beside it.
    std::optional<Spot> draw_border_spot(bool mine) {
        while (!play_.frontier().empty()) {
            const int index = random_.below(static_cast<int>(play_.frontier().size()));
            const Spot number = play_.frontier()[index];
            if (!play_.is_on_frontier(number)) {
                play_.drop_from_frontier(index);
                continue;
            }
            const unsigned mines = play_.mines_around(number);
            unsigned choices = play_.unknown_around(number) & (mine ? mines : ~mines);
            for (int skip = random_.below(cells_among[choices]); skip > 0; --skip)
                choices &= choices - 1;
            return play_.neighbour(number, std::countr_zero(choices));
        }
        return std::nullopt;
    }

    /// No number can reach safe cells behind a wall of mines. A few become mines; filling many
    /// would make a clump.
    void fill_small_pockets() {
        if (play_.unknown_safe() == 0 || play_.unknown_safe() > 1 + proved() / pocket_share_)
            return;
        for (const Spot spot : play_.unknown_spots())
            if (!play_.is_mine(spot)) play_.flip(spot);
    }

    /// Forgets the trail after `kept` spots and deals those cells anew, making up the total.
    void deal_again(int kept) {
        auto tail = play_.rewind(kept);
        steps_left_ -= std::ssize(tail);
        deal_among(tail);
    }

    void deal_among(std::span<Spot> spots) {
        for (const Spot spot : spots)
            if (play_.is_mine(spot)) play_.flip(spot);
        const int mines = std::clamp(-surplus(), 0, static_cast<int>(spots.size()));
        for (const Spot spot : draw_spots(spots, mines, random_))
            play_.flip(spot);
    }

    /// Mending leaves a board that Count and Pair can clear. This deals its last cells again and
    /// again until they need the technique asked for.
    bool harden_ending(const Control& control) {
        SolvabilityChecker checker(play_);
        play_.rewind(1);
        steps_left_ -= request_.size.cells();
        if (request_.met_by(checker.finish(Technique::Pair))) return true;

        play_.rewind(std::max(proved() - random_.between(10, 40), opening_));
        const int kept = proved();
        auto ending = play_.unknown_spots();
        for (int i = 0; i < endings_to_try && steps_left_ > 0 && !control.stopped(); ++i) {
            steps_left_ -= std::ssize(ending) + 1;
            deal_among(ending);
            if (request_.met_by(checker.finish(request_.limit()))) return true;
            play_.rewind(kept);
        }
        return false;
    }

    const NoGuessRequest& request_;
    Random& random_;
    std::int64_t& steps_left_;
    Playthrough play_;
    /// The trail begins with the first click and its neighbours, which never change.
    int opening_;
    int flips_to_weigh_;
    /// One walled-in cell may be filled for every so many proved.
    int pocket_share_;
    std::vector<Spot> weighed_; // For the flip being chosen.
    int proved_at_last_flip_ = 0;
    bool taking_ = true;
};

} // namespace

std::optional<Layout> deal_by_repair(const NoGuessRequest& request, Random& random,
                                     const Control& control) {
    const std::int64_t steps = least_repair_steps + repair_steps_a_cell * request.size.cells();
    std::int64_t steps_left = steps;
    double furthest = 0;
    const Control never_backwards{control.stop, [&](double done) {
                                      if (done > furthest) control.report(furthest = done);
                                  }};
    while (steps_left > 0 && !control.stopped()) {
        Repair repair(request, random, steps_left, steps_left < steps * 3 / 4);
        if (auto layout = repair.run(never_backwards)) return layout;
    }
    return std::nullopt;
}

} // namespace trowel
