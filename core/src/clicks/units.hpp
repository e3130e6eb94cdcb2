// What 3BV counts: each opening, and each number that touches no zero.
#pragma once

#include <trowel/board.hpp>

namespace trowel::clicks {

enum class CellKind : std::uint8_t {
    Mine,
    Zero,
    Rim,  ///< A number that touches a zero.
    Lone, ///< Any other number.
};

/// The openings that a cell is in or touches. Three cannot meet at one cell.
class Openings {
public:
    [[nodiscard]] const int* begin() const { return ids_.data(); }
    [[nodiscard]] const int* end() const { return ids_.data() + count_; }
    [[nodiscard]] int size() const { return count_; }
    [[nodiscard]] bool contains(int id) const { return ids_[0] == id || ids_[1] == id; }
    [[nodiscard]] bool meets(const Openings& other) const {
        return (count_ > 0 && other.contains(ids_[0])) || (count_ > 1 && other.contains(ids_[1]));
    }
    void add(int id);

private:
    std::array<int, 2> ids_{-1, -1};
    int count_ = 0;
};

struct Units {
    explicit Units(const Layout& layout);

    [[nodiscard]] Size size() const { return kind.size(); }
    [[nodiscard]] bool is_number(Cell cell) const { return kind[cell] >= CellKind::Rim; }

    Grid<CellKind> kind;
    Grid<Openings> openings_at;
    /// For each opening its zeros and its rim, with a zero first.
    std::vector<std::vector<Cell>> openings;
    int lone_cells = 0;
};

} // namespace trowel::clicks
