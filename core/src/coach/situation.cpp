#include "coach/situation.hpp"

#include <algorithm>

#include <trowel/game.hpp>

namespace trowel {

bool Situation::untouched() const {
    return std::ranges::all_of(position.numbers(),
                               [](int number) { return number == Position::covered; });
}

Situation situation_of(const Game& game, Cell focus) {
    return {game.rules().mode, game.position(), game.flags(), focus, !game.settled()};
}

} // namespace trowel
