#include "support/slow_logic.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <vector>

#include "board/cells.hpp"

namespace trowel::test {

namespace {

/// So many of these cells are mines.
struct Sum {
    std::vector<Cell> cells;
    int mines = 0;
};

/// Tries every way to fill the cells of some sums, and notes which values each cell takes.
class Fillings {
public:
    explicit Fillings(std::vector<Sum> sums) : sums_(std::move(sums)) {
        for (std::size_t i = 0; i < sums_.size(); ++i) {
            open_places_.push_back(static_cast<int>(sums_[i].cells.size()));
            for (const Cell cell : sums_[i].cells)
                sums_of_[cell].push_back(i);
        }
    }

    /// With `spare`, the cells hold at most `total` mines, and at least that less `spare`.
    std::vector<Cell> certain(int total = 0, const std::vector<Cell>* spare = nullptr) {
        total_ = total;
        spare_ = spare;
        fill(sums_of_.begin(), 0);
        std::vector<Cell> cells;
        for (const auto& [cell, values] : seen_)
            if (values.size() == 1) cells.push_back(cell);
        return cells;
    }

private:
    using Places = std::map<Cell, std::vector<std::size_t>>;

    void fill(Places::const_iterator place, int mines) {
        if (place == sums_of_.end()) return note(total_ - mines);
        for (const int value : {0, 1}) {
            bool fits = true;
            for (const std::size_t i : place->second) {
                sums_[i].mines -= value;
                fits = --open_places_[i] >= sums_[i].mines && sums_[i].mines >= 0 && fits;
            }
            values_[place->first] = value;
            if (fits) fill(std::next(place), mines + value);
            for (const std::size_t i : place->second) {
                sums_[i].mines += value;
                ++open_places_[i];
            }
        }
    }

    void note(int left_over) {
        if (spare_ != nullptr) {
            if (left_over < 0 || left_over > std::ssize(*spare_)) return;
            for (const Cell cell : *spare_) {
                if (left_over > 0) seen_[cell].insert(1);
                if (left_over < std::ssize(*spare_)) seen_[cell].insert(0);
            }
        }
        for (const auto& [cell, value] : values_)
            seen_[cell].insert(value);
    }

    std::vector<Sum> sums_;
    std::vector<int> open_places_;
    Places sums_of_;
    std::map<Cell, int> values_;
    std::map<Cell, std::set<int>> seen_;
    int total_ = 0;
    const std::vector<Cell>* spare_ = nullptr;
};

std::vector<Sum> sums_in_sight(const Layout& layout, const std::set<Cell>& unknown) {
    std::vector<Sum> sums;
    for (const Cell cell : every_cell(layout.size())) {
        if (unknown.contains(cell) || layout.is_mine(cell)) continue;
        Sum sum{.mines = layout.number(cell)};
        for (const Cell near : layout.size().neighbours(cell)) {
            if (unknown.contains(near))
                sum.cells.push_back(near);
            else if (layout.is_mine(near))
                --sum.mines;
        }
        if (!sum.cells.empty()) sums.push_back(sum);
    }
    return sums;
}

std::vector<Cell> decided_by(Technique technique, const Layout& layout,
                             const std::set<Cell>& unknown) {
    const std::vector<Sum> sums = sums_in_sight(layout, unknown);
    std::vector<Cell> cells;
    const auto add = [&](std::vector<Sum> some) {
        std::ranges::copy(Fillings(std::move(some)).certain(), std::back_inserter(cells));
    };
    for (std::size_t i = 0; i < sums.size(); ++i) {
        if (technique == Technique::Count) add({sums[i]});
        for (std::size_t j = 0; technique == Technique::Pair && j < i; ++j)
            if (distance(sums[i].cells[0], sums[j].cells[0]) <= 4) add({sums[i], sums[j]});
    }
    if (technique == Technique::Chain) add(sums);
    if (technique != Technique::Total) return cells;

    std::vector<Cell> untouched(unknown.begin(), unknown.end());
    for (const Sum& sum : sums)
        for (const Cell cell : sum.cells)
            std::erase(untouched, cell);
    const auto mines = std::ranges::count_if(unknown, [&](Cell c) { return layout.is_mine(c); });
    return Fillings(sums).certain(static_cast<int>(mines), &untouched);
}

} // namespace

std::optional<Technique> slow_technique_needed(const Layout& layout, Cell start) {
    std::set<Cell> unknown;
    for (const Cell cell : every_cell(layout.size()))
        if (cell != start) unknown.insert(cell);

    Technique hardest = Technique::Count;
    while (!std::ranges::all_of(unknown, [&](Cell cell) { return layout.is_mine(cell); })) {
        const std::size_t before = unknown.size();
        for (const auto technique :
             {Technique::Count, Technique::Pair, Technique::Chain, Technique::Total}) {
            for (const Cell cell : decided_by(technique, layout, unknown))
                unknown.erase(cell);
            hardest = std::max(hardest, technique);
            if (unknown.size() < before) break;
        }
        if (unknown.size() == before) return std::nullopt;
    }
    return hardest;
}

} // namespace trowel::test
