#include <algorithm>
#include <cstdlib>

#include "board/cells.hpp"
#include "generate/no_guess.hpp"
#include "generate/solvability_checker.hpp"

namespace trowel {

namespace {

/// The work allowed, in steps weighed and cells dealt.
constexpr std::int64_t least_carving_steps = 300'000;
constexpr std::int64_t carving_steps_a_cell = 100;

/// Builds a board in the order in which it will be solved. A cell is neither a mine nor safe until
/// a step by one or two numbers makes it so, and such a step holds whatever the other cells become.
class Carving {
public:
    Carving(const NoGuessRequest& request, Random& random, std::int64_t& steps_left)
        : request_(request), random_(random), steps_left_(steps_left), play_(request.size) {}

    std::optional<Layout> run(const Control& control) {
        steps_left_ -= request_.size.cells();
        Step opening{.safe = {play_.spot(request_.start)}};
        for (const Cell near : request_.size.neighbours(request_.start))
            opening.safe.push_back(play_.spot(near));
        take(opening);

        for (int setbacks = 0; safe_left() > 0 && mines_left() > 0;) {
            if (steps_left_ <= 0 || control.stopped()) return std::nullopt;
            if (advance()) continue;
            const std::size_t undone = std::size_t{2} << (setbacks++ / 4);
            if (undone >= step_ends_.size()) return std::nullopt;
            take_back(undone);
        }
        // The cells left are all alike. If they are safe, the total shows any that are walled in.
        if (safe_left() == 0)
            for (const Spot spot : play_.unknown_spots())
                play_.flip(spot);
        return play_.layout();
    }

private:
    using Spot = Playthrough::Spot;

    struct Step {
        std::vector<Spot> mines;
        std::vector<Spot> safe;
    };

    [[nodiscard]] int known() const { return static_cast<int>(play_.trail().size()); }
    [[nodiscard]] int mines_left() const { return request_.mines - play_.mines(); }
    [[nodiscard]] int safe_left() const { return request_.size.cells() - known() - mines_left(); }

    /// Takes the step, of a few drawn, that best keeps the mines in pace with the cells. One that
    /// could wall cells in is taken only if no other turns up. False if there is none.
    bool advance() {
        constexpr int steps_to_compare = 6;
        constexpr int most_draws = 64;
        std::optional<std::int64_t> least_cost;
        for (int draws = 0, fit = 0; draws < most_draws && fit < steps_to_compare; ++draws) {
            --steps_left_;
            if (!draw_step()) break;
            if (std::ssize(drawn_.mines) > mines_left() || std::ssize(drawn_.safe) > safe_left() ||
                (drawn_.mines.empty() && drawn_.safe.empty()))
                continue;
            const bool walls = could_wall_in(drawn_.mines);
            fit += walls ? 0 : 1;
            constexpr std::int64_t cost_of_a_wall = std::int64_t{1} << 50;
            const std::int64_t cost = lag_after(drawn_) + (walls ? cost_of_a_wall : 0);
            if (least_cost && cost >= *least_cost) continue;
            least_cost = cost;
            std::swap(best_, drawn_);
        }
        if (least_cost) take(best_);
        return least_cost.has_value();
    }

    /// How far the mines would be from an even share of the known cells.
    [[nodiscard]] std::int64_t lag_after(const Step& step) const {
        const std::int64_t mines = play_.mines() + std::ssize(step.mines);
        const std::int64_t cells = known() + std::ssize(step.mines) + std::ssize(step.safe);
        return std::abs(mines * request_.size.cells() - cells * request_.mines);
    }

    /// Draws a number that touches unknown cells, and makes them all mines or all safe. Or, with a
    /// second number, makes the cells of only the first mines and those of only the second safe.
    bool draw_step() {
        const auto number = draw_number();
        if (!number) return false;
        drawn_.mines.clear();
        drawn_.safe.clear();
        const Cell at = play_.cell(*number);
        const Spot other =
            play_.spot({at.row + random_.between(-1, 1), at.col + random_.between(-1, 1)});
        if (request_.limit() > Technique::Count && other != *number &&
            play_.is_on_frontier(other)) {
            list_unknown(*number, other, drawn_.mines);
            list_unknown(other, number, drawn_.safe);
        } else {
            list_unknown(*number, {}, random_.below(2) == 0 ? drawn_.mines : drawn_.safe);
        }
        return true;
    }

    std::optional<Spot> draw_number() {
        while (!numbers_.empty()) {
            Spot& number = numbers_[random_.below(static_cast<int>(numbers_.size()))];
            if (play_.is_on_frontier(number)) return number;
            number = numbers_.back();
            numbers_.pop_back();
        }
        return std::nullopt;
    }

    void list_unknown(Spot number, std::optional<Spot> not_beside, std::vector<Spot>& spots) const {
        play_.for_each(number, play_.unknown_around(number), [&](Spot spot, auto) {
            if (!not_beside || distance(play_.cell(spot), play_.cell(*not_beside)) > 1)
                spots.push_back(spot);
        });
    }

    bool could_wall_in(std::span<const Spot> mines) {
        std::size_t laid = 0;
        while (laid < mines.size() && !divides(play_.mines_around(mines[laid])))
            play_.flip(mines[laid++]);
        for (const Spot spot : mines.first(laid))
            play_.flip(spot);
        play_.forget_changes();
        return laid < mines.size();
    }

    void take(const Step& step) {
        for (const Spot spot : step.mines) {
            play_.flip(spot);
            play_.prove(spot);
        }
        for (const Spot spot : step.safe) {
            play_.prove(spot);
            numbers_.push_back(spot);
        }
        step_ends_.push_back(known());
    }

    void take_back(std::size_t steps) {
        step_ends_.resize(step_ends_.size() - steps);
        for (const Spot spot : play_.rewind(step_ends_.back())) {
            --steps_left_;
            if (play_.is_mine(spot)) play_.flip(spot);
            play_.for_each(spot, 0xff, [&](Spot near, auto) {
                if (play_.is_on_frontier(near)) numbers_.push_back(near);
            });
        }
    }

    const NoGuessRequest& request_;
    Random& random_;
    std::int64_t& steps_left_;
    Playthrough play_;           // An unknown cell is held as safe.
    std::vector<Spot> numbers_;  // Every one that touches an unknown cell, and some others.
    std::vector<int> step_ends_; // The length of the trail after each step.
    Step drawn_;
    Step best_;
};

} // namespace

std::optional<Layout> deal_by_carving(const NoGuessRequest& request, Random& random,
                                      const Control& control) {
    if (request.needs > Technique::Pair) return std::nullopt;
    std::int64_t steps_left = least_carving_steps + carving_steps_a_cell * request.size.cells();
    while (steps_left > 0 && !control.stopped()) {
        auto layout = Carving(request, random, steps_left).run(control);
        if (layout && (!request.needs ||
                       request.met_by(technique_needed(*layout, request.start, request.limit()))))
            return layout;
    }
    return std::nullopt;
}

} // namespace trowel
