#include "solver/player.hpp"

#include "solver/analysis.hpp"

namespace trowel::solver {

Player::Player(Size size, const Style& style)
    : field_(Position(size, 0)), census_(field_.geometry()), guesser_(census_, style) {}

void Player::new_game(int mines) {
    field_ = Field(Position(field_.geometry().size(), mines));
    safe_taken_ = 0;
}

void Player::see(Cell cell, int number) {
    field_.open(field_.geometry().spot(cell), number);
}

// Each kind of reasoning is tried only when the cheaper ones have no safe cell left to offer.
std::optional<Choice> Player::next() {
    const auto has_safe = [&] {
        while (safe_taken_ < field_.safe().size() &&
               field_.mark(field_.safe()[safe_taken_]) == Mark::Open)
            ++safe_taken_;
        return safe_taken_ < field_.safe().size();
    };
    if (!has_safe()) field_.deduce_counts();
    if (!has_safe()) field_.deduce();
    while (!has_safe()) {
        if (field_.unknown() == field_.mines_left()) return std::nullopt;
        Budget budget(default_budget);
        const Tally* tally = analyse(field_, census_, budget);
        if (!tally) return std::nullopt;
        if (!decide_certain(*tally, field_) && !has_safe()) {
            field_.forget_safe();
            safe_taken_ = 0;
            return guesser_.choose(field_, *tally, budget);
        }
    }
    return Choice{field_.geometry().cell(field_.safe()[safe_taken_]), 0};
}

bool play_out(Player& player, const Layout& layout, Cell start) {
    player.new_game(layout.mines());
    int safe_left = layout.size().cells() - layout.mines();
    for (std::optional<Choice> choice = Choice{start}; choice; choice = player.next()) {
        if (layout.is_mine(choice->cell)) return false;
        player.see(choice->cell, layout.number(choice->cell));
        --safe_left;
    }
    return safe_left == 0;
}

} // namespace trowel::solver
