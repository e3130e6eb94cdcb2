// What a cell shows, apart from how it is drawn.
#pragma once

#include <cstdint>

#include <trowel/game.hpp>

namespace trowel::model {

enum class Face : std::uint8_t {
    Number = 0,   ///< Number + n is an open cell with the number n.
    Revealed = 9, ///< Revealed + n is a safe cell that only the loss uncovered.
    Covered = 18,
    Pressed,
    Flag,
    Question,
    WrongFlag, ///< After a loss: a flag on a safe cell.
    Mine,      ///< After a loss: a mine that was not flagged.
    Found,     ///< A mine after a win, or a flagged one after a loss.
    Struck,    ///< The mine that was hit.
    Peek,      ///< A covered mine, while the mines are shown.
    PeekFlag,  ///< The same, flagged.
};

inline constexpr int face_count = static_cast<int>(Face::PeekFlag) + 1;

constexpr Face number_face(int number, Face base = Face::Number) {
    return static_cast<Face>(static_cast<int>(base) + number);
}

constexpr bool has_number(Face face) {
    return face < Face::Covered;
}

constexpr int number_on(Face face) {
    return static_cast<int>(face) % static_cast<int>(Face::Revealed);
}

/// Reads a game's faces. It looks up the game's status once, so make one for each frame.
class GameFaces {
public:
    /// A no-guess board has no mines to show until the first click has placed them.
    explicit GameFaces(const Game& game, bool show_mines = false)
        : game_(&game),
          status_(game.status()),
          peeks_(show_mines && (game.settled() || !game.rules().no_guess)) {}

    Face operator()(Cell cell) const {
        const CellState state = game_->state(cell);
        const bool mine = game_->layout().is_mine(cell);
        const bool flagged = state == CellState::Flagged;
        if (state == CellState::Open)
            return mine ? Face::Struck : number_face(game_->layout().number(cell));
        if (status_ == Status::Won) return Face::Found;
        if (status_ == Status::Lost) {
            if (mine) return flagged ? Face::Found : Face::Mine;
            return flagged ? Face::WrongFlag
                           : number_face(game_->layout().number(cell), Face::Revealed);
        }
        if (mine && peeks_) return flagged ? Face::PeekFlag : Face::Peek;
        if (flagged) return Face::Flag;
        return state == CellState::Questioned ? Face::Question : Face::Covered;
    }

private:
    const Game* game_;
    Status status_;
    bool peeks_;
};

inline Face face_of(const Position& position, Cell cell) {
    return position.is_open(cell) ? number_face(position.number(cell)) : Face::Covered;
}

} // namespace trowel::model
