// Cutting a list down to what is really needed.
#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "solver/budget.hpp"
#include "solver/ring.hpp"

namespace trowel::solver {

template <class Item>
void sort_without_repeats(std::vector<Item>& items) {
    std::ranges::sort(items);
    items.erase(std::unique(items.begin(), items.end()), items.end());
}

/// Drops items, from the back first, for as long as `suffices` holds and the budget lasts.
/// `suffices` must hold for the whole list, and for every superset of a list that it holds for.
template <class Item, class Suffices>
std::vector<Item> irreducible(std::vector<Item> items, const Budget& budget, Suffices suffices) {
    std::vector<Item> rest;
    for (std::size_t chunk = std::bit_floor(items.size()); chunk > 0; chunk /= 2)
        for (std::size_t end = items.size(); end > 0 && !budget.exhausted();) {
            const std::size_t begin = end - std::min(end, chunk);
            rest = items;
            rest.erase(rest.begin() + begin, rest.begin() + end);
            if (suffices(rest)) items.swap(rest);
            end = begin;
        }
    return items;
}

/// An irreducible set of the clues closest to `centre`; empty if even all of them do not suffice.
template <class Suffices>
std::optional<std::vector<Clue>> irreducible_near(const Geometry& geometry, Spot centre,
                                                  std::vector<Clue> clues, const Budget& budget,
                                                  Suffices suffices) {
    std::ranges::sort(clues, {}, [&](const Clue& clue) {
        return std::pair(geometry.remoteness(centre, clue.spot), clue.spot);
    });
    for (std::size_t count = 8; !budget.exhausted(); count += count / 2) {
        std::vector<Clue> closest(clues.begin(), clues.begin() + std::min(count, clues.size()));
        if (suffices(closest)) return irreducible(std::move(closest), budget, suffices);
        if (count >= clues.size()) break;
    }
    return std::nullopt;
}

} // namespace trowel::solver
