// Reads a replay, a position and a share code, and asks for a hint. It must build unchanged against
// every later release.
#include <fstream>
#include <iostream>
#include <sstream>

#include <trowel/files.hpp>
#include <trowel/hint.hpp>
#include <trowel/share_code.hpp>

int main(int argc, char** argv) {
    using namespace trowel;
    if (argc != 2) return 2;
    std::ostringstream bytes;
    bytes << std::ifstream(argv[1], std::ios::binary).rdbuf();
    const Replay replay = read_replay(bytes.str(), {.name = argv[1]}).value();
    Game game(replay.rules, replay.layout);
    for (const ReplayMove& move : replay.moves) {
        switch (move.kind) {
        case ReplayMove::Kind::Open: game.open(move.cell); break;
        case ReplayMove::Kind::Mark: game.mark(move.cell, move.question_marks); break;
        case ReplayMove::Kind::Chord: game.chord(move.cell); break;
        case ReplayMove::Kind::Undo: game.undo(); break;
        }
    }
    std::cout << replay.player << (game.status() == Status::Won ? " won in " : " stopped at ")
              << replay.moves.back().time.count() << " ms\n";

    const MineFile seen = read_position("5x2x2\nHHHHH\n11HHH\n").value();
    const HintInWords hint = hint_in_words(seen.position, {.flags = seen.flags}).value();
    std::cout << "column " << hint.choice->cell.col << ": " << hint.steps.back().text << '\n';

    const std::string code = share_code(Deal{Rules::bombs({.rows = 5, .cols = 8}, 3), Seed{7}});
    std::cout << game_from(read_share_code(code).value()).value().layout().mines() << " bombs\n";
}
