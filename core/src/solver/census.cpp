#include "solver/census.hpp"

#include "solver/component_cache.hpp"
#include "solver/components.hpp"
#include "solver/mine_total.hpp"
#include "text/counted.hpp"

namespace trowel::solver {

/// A census in one kind of arithmetic.
template <class Weight>
class Counter {
public:
    Counter(const Geometry& geometry, Tally& tally) : geometry_(geometry), tally_(tally) {}

    void count(const Question& question, Budget& budget);
    void weigh();
    [[nodiscard]] std::vector<Spot> likely_mines() const;

private:
    bool count_components(std::span<const Clue> clues, Budget& budget);
    void weigh_backwards(Component<Weight>& component);

    const Geometry& geometry_;
    Tally& tally_;
    ComponentFinder finder_;
    ComponentCache<Weight> cache_;
    MineTotal<Weight> total_;
    std::vector<Component<Weight>*> components_;
    std::vector<Weight> onward_; // For each slot, the weight of all that can follow it.
};

template <class Weight>
void Counter<Weight>::count(const Question& question, Budget& budget) {
    tally_.layouts = {};
    tally_.parts.clear();
    tally_.shares.clear();
    tally_.skipped.clear();
    tally_.broken = {};
    tally_.sea = question.cells;
    if (!count_components(question.clues, budget)) return;

    // A component with one possible number of mines is a plain factor.
    Weight factor = 1;
    int mines = question.mines.value_or(0);
    total_.clear();
    for (const Component<Weight>* component : components_) {
        tally_.sea -= component->trellis.cells;
        if (component->trellis.totals > 1) {
            total_.add(component->trellis.least, component->ways());
        } else {
            factor *= component->ways().front();
            mines -= component->trellis.least;
        }
    }
    tally_.uses_total = question.mines && total_.combine(tally_.sea, mines, budget);
    tally_.layouts = tally_.uses_total ? factor * total_.layouts() : Weight{1};
    tally_.sea_risk = tally_.uses_total ? total_.sea_risk() : 0.5;
}

// Small components go first, and a large one gets only part of what is left, so that one hard
// component does not starve the others.
template <class Weight>
bool Counter<Weight>::count_components(std::span<const Clue> clues, Budget& budget) {
    constexpr std::size_t most_in_small = 24;
    cache_.make_room();
    components_.clear();
    const auto all = finder_.split(geometry_, clues);
    for (const bool small : {true, false})
        for (const std::span<const Clue> members : all) {
            if ((members.size() <= most_in_small) != small) continue;
            Component<Weight>* component = nullptr;
            if (small) {
                if (!budget.exhausted()) component = cache_.find(geometry_, members, budget);
            } else if (!budget.exhausted()) {
                const std::int64_t allowed = budget.left() / 2;
                Budget share = budget.with(allowed);
                component = cache_.find(geometry_, members, share);
                budget.spend(allowed - std::max<std::int64_t>(share.left(), 0));
            }
            if (!component) {
                tally_.skipped.insert(tally_.skipped.end(), members.begin(), members.end());
            } else if (component->trellis.totals == 0) {
                tally_.broken = component->clues;
                return false;
            } else {
                components_.push_back(component);
            }
        }
    return true;
}

template <class Weight>
void Counter<Weight>::weigh() {
    if (tally_.uses_total) total_.hand_down();
    int variable = 0;
    for (Component<Weight>* component : components_) {
        const Trellis& trellis = component->trellis;
        Part part{component->clues, static_cast<int>(tally_.shares.size()),
                  static_cast<int>(trellis.layers.size()), trellis.least, trellis.least};
        if (!component->risks_known) {
            onward_.assign(trellis.slots, Weight{});
            const auto end = std::span(onward_).last(trellis.totals);
            std::ranges::fill(end, Weight{1});
            if (tally_.uses_total && trellis.totals > 1) {
                for (int i = 0; i < trellis.totals; ++i)
                    end[i] = total_.completions(variable, trellis.least + i);
                ++variable;
            }
            const auto fits = [&](int i) { return end[i] * component->ways()[i] != Weight{}; };
            for (part.most += trellis.totals - 1; !fits(part.most - trellis.least);)
                --part.most;
            while (!fits(part.least - trellis.least))
                ++part.least;
            weigh_backwards(*component);
        }
        for (int i = 0; i < part.shares; ++i)
            tally_.shares.push_back(
                {trellis.layers[i].centre, trellis.layers[i].cells, component->risks[i]});
        tally_.parts.push_back(part);
    }
}

template <class Weight>
void Counter<Weight>::weigh_backwards(Component<Weight>& component) {
    const Trellis& trellis = component.trellis;
    for (int layer = static_cast<int>(trellis.layers.size()) - 1; layer >= 0; --layer) {
        const double size = size_of(trellis.layers[layer].cells);
        Weight mined{};
        Weight clear{};
        for (const Edge& edge : trellis.edges_of(trellis.layers[layer])) {
            const Weight ways = edge.ways;
            const Weight* reach = &component.reach[edge.from];
            const Weight* after = &onward_[edge.to];
            Weight* before = &onward_[edge.from];
            Weight flow{};
            for (int i = 0; i < edge.length; ++i) {
                const Weight weight = ways * after[i];
                before[i] += weight;
                flow += weight * reach[i];
            }
            mined += flow * static_cast<double>(edge.mines);
            clear += flow * (size - edge.mines);
        }
        component.risks[layer] = risk_of(mined, clear);
    }
    component.risks_known = trellis.totals == 1;
}

// Walks each trellis back from its end, along any edge that comes from a slot within reach.
template <class Weight>
std::vector<Spot> Counter<Weight>::likely_mines() const {
    const std::vector<int> counts = total_.likely_counts();
    auto count = counts.begin();
    std::vector<Spot> mines;
    for (const Component<Weight>* component : components_) {
        const Trellis& trellis = component->trellis;
        int slot = trellis.slots - trellis.totals;
        if (trellis.totals > 1) slot += *count++ - trellis.least;
        for (auto layer = trellis.layers.rbegin(); layer != trellis.layers.rend(); ++layer) {
            const Edge taken = *std::ranges::find_if(trellis.edges_of(*layer), [&](Edge edge) {
                return slot >= edge.to && slot < edge.to + edge.length &&
                       component->reach[edge.from + slot - edge.to] != Weight{};
            });
            slot += taken.from - taken.to;
            int left = taken.mines;
            for (const Spot spot : geometry_.around(layer->centre, layer->cells))
                if (left-- > 0) mines.push_back(spot);
        }
    }
    return mines;
}

Census::Census(const Geometry& geometry) : geometry_(geometry) {}
Census::~Census() = default;

const Tally& Census::count(const Question& question, Budget& budget) {
    // So few cells have under 2^1000 layouts: every count is a whole number that a double can hold.
    constexpr int most_narrow_cells = 1000;
    const auto count_with = [&]<class Weight>(std::unique_ptr<Counter<Weight>>& counter) {
        if (!counter) counter = std::make_unique<Counter<Weight>>(geometry_, tally_);
        counter->count(question, budget);
    };
    is_wide_ = question.cells > most_narrow_cells;
    is_wide_ ? count_with(wide_) : count_with(narrow_);
    return tally_;
}

const Tally& Census::count(const Field& field, Budget& budget) {
    field.list_clues(clues_);
    return count(Question{clues_, field.unknown(), field.mines_left()}, budget);
}

const Tally& Census::weigh() {
    is_wide_ ? wide_->weigh() : narrow_->weigh();
    return tally_;
}

double Census::risk_at(Spot spot) const {
    for (const Share& share : tally_.shares)
        for (const Spot member : geometry_.around(share.centre, share.cells))
            if (member == spot) return share.risk;
    return tally_.sea_risk;
}

std::vector<Spot> Census::likely_mines() const {
    return is_wide_ ? wide_->likely_mines() : narrow_->likely_mines();
}

std::vector<Spot> sea_spots(const Tally& tally, const Field& field) {
    std::vector<bool> counted(field.geometry().spots());
    for (const Share& share : tally.shares)
        for (const Spot spot : field.geometry().around(share.centre, share.cells))
            counted[spot] = true;
    std::vector<Spot> sea = field.unknown_spots();
    std::erase_if(sea, [&](Spot spot) { return counted[spot]; });
    return sea;
}

bool decide_certain(const Tally& tally, Field& field) {
    const int unknown = field.unknown();
    if (tally.sea > 0 && (tally.sea_risk == 0 || tally.sea_risk == 1))
        for (const Spot spot : sea_spots(tally, field))
            field.decide(spot, tally.sea_risk == 1);
    for (const Share& share : tally.shares)
        if (share.certain()) field.decide(share.centre, share.cells, share.risk == 1);
    return field.unknown() < unknown;
}

} // namespace trowel::solver
