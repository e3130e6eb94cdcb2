#include "generate/solvability_checker.hpp"

#include <algorithm>
#include <cstdlib>

namespace trowel {

namespace {

// Both limits are part of generator version 1: changing them can change what a seed gives.
constexpr int steps_a_search = 20'000;
constexpr std::size_t most_flips = 200;

} // namespace

std::optional<Technique> SolvabilityChecker::finish(Technique limit) {
    Technique hardest = Technique::Count;
    const auto use = [&](Technique technique) { hardest = std::max(hardest, technique); };
    for (;;) {
        if (play_.deduce(limit)) use(Technique::Pair);
        if (play_.unknown_safe() == 0) return hardest;
        if (limit >= Technique::Chain && prove_by_chain())
            use(Technique::Chain);
        else if (limit >= Technique::Total && prove_by_total())
            use(Technique::Total);
        else
            return std::nullopt;
    }
}

void SolvabilityChecker::list_border() {
    notes_.resize(play_.spots());
    for (const Spot spot : border_)
        notes_[spot] = {};
    border_.clear();
    for (std::size_t i = play_.frontier().size(); i-- > 0;) {
        const Spot number = play_.frontier()[i];
        if (!play_.is_on_frontier(number)) {
            play_.drop_from_frontier(i);
            continue;
        }
        play_.for_each(number, play_.unknown_around(number), [&](Spot spot, Around) {
            if (notes_[spot].on_border) return;
            notes_[spot] = {.on_border = true};
            border_.push_back(spot);
        });
    }
}

bool SolvabilityChecker::prove_by_chain() {
    list_border();
    reserve_.reset();
    bool proved = false;
    for (const Spot spot : border_) {
        if (play_.is_known(spot) || !is_certain(spot)) continue;
        play_.prove(spot);
        play_.deduce(Technique::Pair);
        proved = true;
    }
    return proved;
}

bool SolvabilityChecker::prove_by_total() {
    list_border();
    Reserve inland{play_.unknown_mines(), play_.unknown_safe()};
    for (const Spot spot : border_)
        --(play_.is_mine(spot) ? inland.mines : inland.safe);

    // Cells that touch no number are interchangeable, so all are certain or none is.
    if ((inland.mines == 0) != (inland.safe == 0)) {
        reserve_ = Reserve{std::max(inland.mines - 1, 0), std::max(inland.safe - 1, 0)};
        added_mines_ = inland.mines == 0 ? 1 : -1;
        const bool certain = search_fails();
        added_mines_ = 0;
        if (certain) {
            for (const Spot spot : play_.unknown_spots())
                if (!notes_[spot].on_border) play_.prove(spot);
            return true;
        }
    }
    reserve_ = inland;
    const auto certain = std::ranges::find_if(border_, [&](Spot spot) { return is_certain(spot); });
    if (certain != border_.end()) play_.prove(*certain);
    return certain != border_.end();
}

bool SolvabilityChecker::is_certain(Spot spot) {
    if (notes_[spot].in_doubt) return false;
    set_fixed(spot, true);
    push_flip(spot);
    const bool certain = search_fails();
    pop_flip();
    set_fixed(spot, false);
    return certain;
}

bool SolvabilityChecker::search_fails() {
    steps_left_ = steps_a_search;
    return !find_other_layout();
}

bool SolvabilityChecker::find_other_layout() {
    if (flipped_.size() > most_flips) steps_left_ = 0;
    if (--steps_left_ < 0) return true;

    // Mend the wrong number that leaves the least choice.
    Spot tightest = 0;
    unsigned choices = 0;
    int least_spare = 8;
    for (const Spot number : disturbed_) {
        const Note& note = notes_[number];
        if (note.excess == 0) continue;
        const unsigned mines = play_.mines_around(number);
        const unsigned useful =
            play_.unknown_around(number) & ~note.fixed_around & (note.excess > 0 ? mines : ~mines);
        const int spare = std::popcount(useful) - std::abs(note.excess);
        if (spare < 0) return false;
        if (spare >= least_spare) continue;
        least_spare = spare;
        tightest = number;
        choices = useful;
    }
    if (choices != 0) {
        std::array<Spot, 8> spots{};
        std::size_t count = 0;
        play_.for_each(tightest, choices, [&](Spot spot, Around) { spots[count++] = spot; });
        return try_flipping_one_of({spots.data(), count}, notes_[tightest].excess > 0);
    }
    if (reserve_ && (added_mines_ > reserve_->mines || -added_mines_ > reserve_->safe))
        return try_flipping_one_of(border_, added_mines_ > 0);

    for (const Spot spot : flipped_)
        notes_[spot].in_doubt = true;
    return true;
}

// A spot that was tried stays fixed as it truly is while the later ones are tried.
bool SolvabilityChecker::try_flipping_one_of(std::span<const Spot> spots, bool mines) {
    const std::size_t fixed_before = fixed_.size();
    bool found = false;
    for (const Spot spot : spots) {
        if (notes_[spot].fixed || play_.is_mine(spot) != mines) continue;
        fixed_.push_back(spot);
        set_fixed(spot, true);
        push_flip(spot);
        found = find_other_layout();
        pop_flip();
        if (found) break;
    }
    for (; fixed_.size() > fixed_before; fixed_.pop_back())
        set_fixed(fixed_.back(), false);
    return found;
}

void SolvabilityChecker::set_fixed(Spot spot, bool fixed) {
    notes_[spot].fixed = fixed;
    play_.for_each(spot, play_.numbers_around(spot),
                   [&](Spot number, Around back) { notes_[number].fixed_around ^= back; });
}

void SolvabilityChecker::push_flip(Spot spot) {
    const int change = play_.is_mine(spot) ? -1 : 1;
    flipped_.push_back(spot);
    added_mines_ += change;
    play_.for_each(spot, play_.numbers_around(spot), [&](Spot number, Around) {
        notes_[number].excess = static_cast<std::int8_t>(notes_[number].excess + change);
        disturbed_.push_back(number);
    });
}

void SolvabilityChecker::pop_flip() {
    const Spot spot = flipped_.back();
    const int change = play_.is_mine(spot) ? -1 : 1;
    flipped_.pop_back();
    added_mines_ -= change;
    play_.for_each(spot, play_.numbers_around(spot), [&](Spot number, Around) {
        notes_[number].excess = static_cast<std::int8_t>(notes_[number].excess - change);
        disturbed_.pop_back();
    });
}

std::optional<Technique> technique_needed(const Layout& layout, Cell start, Technique limit) {
    if (layout.is_mine(start)) return std::nullopt;
    Playthrough play(layout);
    play.prove(play.spot(start));
    return SolvabilityChecker(play).finish(limit);
}

} // namespace trowel
