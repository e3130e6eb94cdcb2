// What a cell shows, apart from how it is drawn.
#pragma once

#include <cstdint>

#include <trowel/game.hpp>

namespace trowel::model {

enum class Face : std::uint8_t {
    Number = 0,       ///< Number + n is an open cell with the number n.
    Revealed = 9,     ///< Revealed + n is a safe cell that only the loss uncovered.
    Satisfied = 18,   ///< Satisfied + n is a number with as many flags around it.
    Overflagged = 27, ///< Overflagged + n has more.
    Covered = 36,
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

constexpr Face base_of(Face number) {
    return number_face(-number_on(number), number);
}

struct FaceOptions {
    bool show_mines = false;
    /// Tell satisfied and overflagged numbers from the rest.
    bool check_numbers = false;
};

/// Reads a game's faces. It looks up the game's status once, so make one for each frame.
class GameFaces {
public:
    /// A no-guess board has no mines to show until the first click has placed them.
    explicit GameFaces(const Game& game, FaceOptions options = {})
        : game_(&game),
          status_(game.status()),
          peeks_(options.show_mines && (game.settled() || !game.rules().no_guess)),
          checks_(options.check_numbers && !game.over()) {}

    Face operator()(Cell cell) const {
        const CellState state = game_->state(cell);
        const bool mine = game_->layout().is_mine(cell);
        const bool flagged = state == CellState::Flagged;
        if (state == CellState::Open) return mine ? Face::Struck : open_face(cell);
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
    [[nodiscard]] Face open_face(Cell cell) const {
        const int number = game_->layout().number(cell);
        if (!checks_ || number == 0) return number_face(number);
        int flags = 0;
        for (const Cell near : game_->size().neighbours(cell))
            flags += game_->state(near) == CellState::Flagged ? 1 : 0;
        if (flags < number) return number_face(number);
        return number_face(number, flags == number ? Face::Satisfied : Face::Overflagged);
    }

    const Game* game_;
    Status status_;
    bool peeks_;
    bool checks_;
};

inline Face face_of(const Position& position, Cell cell) {
    return position.is_open(cell) ? number_face(position.number(cell)) : Face::Covered;
}

} // namespace trowel::model
