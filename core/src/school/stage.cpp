#include "school/stage.hpp"

#include <trowel/game.hpp>

#include "board/cells.hpp"
#include "generate/solvability_checker.hpp"

namespace trowel::school {

Stage play_until_stuck(const Layout& layout, Cell start, std::optional<Technique> mastered) {
    if (!mastered) {
        Game game(Rules::classic(layout.size(), layout.mines()), layout);
        game.open(start);
        return {game.position()};
    }
    Playthrough play(layout);
    play.prove(play.spot(start));
    SolvabilityChecker(play).finish(*mastered);

    Stage stage{Position(layout.size(), layout.mines())};
    for (const Cell cell : every_cell(layout.size())) {
        if (!play.is_known(play.spot(cell))) continue;
        if (layout.is_mine(cell))
            stage.flags.push_back(cell);
        else
            stage.position.open(cell, layout.number(cell));
    }
    return stage;
}

} // namespace trowel::school
