// A stored game as lists and statistics see it, without its layout and log.
#pragma once

#include <optional>
#include <string>

#include "game/figures.hpp"

namespace trowel::store {

enum class GameId : std::int64_t {};

/// Games whose times can be compared.
struct Category {
    Mode mode = Mode::Classic;
    Size size;
    /// Empty where each deal draws its own number.
    std::optional<int> mines;
    bool no_guess = false;
    bool cascade = true;

    static Category of(const Rules& rules) {
        return {rules.mode, rules.size, rules.mines, rules.no_guess, rules.cascade};
    }
    /// Such as "Classic, Expert, no guessing".
    [[nodiscard]] std::string title() const;

    friend bool operator==(const Category&, const Category&) = default;
};

struct PastGame {
    GameId id{};
    std::optional<Timestamp> played_at;
    Category category;
    int mines = 0;
    Origin origin = Origin::Dealt;
    bool assisted = false;
    int hints = 0;
    /// The outcome for the records; empty if it does not count. A loss that was undone and played
    /// on still counts as a loss.
    std::optional<Outcome> counts_as;
    Figures figures;
    std::string player;

    /// Why it does not count for the records, such as "assisted"; empty if it counts.
    [[nodiscard]] std::string_view remark() const;
    /// The player's name, or else such as "You, assisted".
    [[nodiscard]] std::string played_by() const;

    friend bool operator==(const PastGame&, const PastGame&) = default;
};

} // namespace trowel::store
