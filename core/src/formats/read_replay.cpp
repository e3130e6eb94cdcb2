#include "formats/formats.hpp"

namespace trowel {

Result<Replay> read_replay(std::string_view bytes, const ReadOptions& options) {
    return formats::read(bytes, options).map([](const Recording& game) {
        using Kind = ReplayMove::Kind;
        // By Action, whose first value is None.
        constexpr std::array kinds{Kind{},      Kind::Open, Kind::Mark,
                                   Kind::Chord, Kind::Undo, Kind::FlagAround};
        Replay replay{game.rules, game.layout, game.first_click, game.player};
        TimedGame timed = game.start();
        for (const Input& input : game.inputs)
            if (const auto move = timed.apply(input))
                replay.moves.push_back({kinds[static_cast<int>(move->action)], move->cell,
                                        timed.input_options().question_marks, timed.time()});
        return replay;
    });
}

} // namespace trowel
