#include "coach/argument.hpp"

#include <algorithm>

namespace trowel {

namespace {

std::optional<Comparison> compare_teams(std::span<const Demand> numbers, unsigned larger_ones) {
    Comparison comparison;
    for (int i = 0; i < std::ssize(numbers); ++i) {
        Team& team = (larger_ones >> i & 1) != 0 ? comparison.larger : comparison.smaller;
        if (!team.admit(i, numbers[i])) return std::nullopt;
    }
    const std::set<Cell>& larger = comparison.larger.cells;
    const std::set<Cell>& smaller = comparison.smaller.cells;
    std::ranges::set_intersection(larger, smaller, std::back_inserter(comparison.shared));
    std::ranges::set_difference(larger, smaller, std::back_inserter(comparison.mines));
    std::ranges::set_difference(smaller, larger, std::back_inserter(comparison.safe));
    if (comparison.larger.need - comparison.smaller.need != std::ssize(comparison.mines))
        return std::nullopt;
    return comparison;
}

} // namespace

bool Team::admit(int index, const Demand& demand) {
    if (std::ranges::any_of(demand.cells, [&](Cell cell) { return cells.contains(cell); }))
        return false;
    members.push_back(index);
    need += demand.need;
    cells.insert(demand.cells.begin(), demand.cells.end());
    return true;
}

std::optional<Comparison> find_comparison(std::span<const Demand> numbers,
                                          const std::set<Cell>& needed) {
    constexpr std::size_t most_numbers = 10;
    if (numbers.size() > most_numbers) return std::nullopt;
    for (unsigned larger_ones = 1; larger_ones + 1 < 1U << numbers.size(); ++larger_ones) {
        auto comparison = compare_teams(numbers, larger_ones);
        const auto decided = [&](Cell cell) {
            return comparison->larger.cells.contains(cell) !=
                   comparison->smaller.cells.contains(cell);
        };
        if (comparison && std::ranges::all_of(needed, decided)) return comparison;
    }
    return std::nullopt;
}

std::optional<Refutation> find_refutation(std::vector<Demand> numbers, Cell cell, bool mine) {
    const auto suppose = [&](Cell supposed, bool is_mine) {
        for (Demand& demand : numbers)
            if (demand.cells.erase(supposed) > 0 && is_mine) --demand.need;
    };
    const auto broken = [](const Demand& demand) {
        return demand.need < 0 || demand.need > std::ssize(demand.cells);
    };
    const auto forced = [](const Demand& demand) {
        return !demand.cells.empty() &&
               (demand.need == 0 || demand.need == std::ssize(demand.cells));
    };

    Refutation refutation;
    for (suppose(cell, mine);;) {
        const auto last = std::ranges::find_if(numbers, broken);
        const auto next = last != numbers.end() ? last : std::ranges::find_if(numbers, forced);
        if (next == numbers.end()) return std::nullopt;
        const bool full = next->need <= 0;
        refutation.links.push_back({static_cast<int>(next - numbers.begin()), full});
        if (next == last) return refutation;
        while (!next->cells.empty())
            suppose(*next->cells.begin(), !full);
    }
}

} // namespace trowel
