#include "model/game/sounds.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "board/random.hpp"

namespace trowel::model {
namespace {

/// A tone that dies away. Times are in seconds.
struct Note {
    double start;
    double length;
    double hertz;
    /// From 0 for a pure tone to 1 for noise that is muffled above `hertz`.
    double noise = 0;
};

constexpr double note_volume = 0.11;

std::vector<Note> ringing_notes(const Move& move) {
    if (move.status == Status::Won)
        return {{0, 0.3, 523}, {0.09, 0.3, 659}, {0.18, 0.3, 784}, {0.27, 0.55, 1047}};
    if (move.status == Status::Lost) return {{0, 0.5, 220, 1}, {0, 0.4, 82}};
    if (move.opened > 8) return {{0, 0.08, 660}, {0.04, 0.14, 880}};
    if (move.opened > 0) return {{0, 0.05, 660}};
    return {{0, 0.06, move.flags > 0 ? 1175.0 : 440.0}};
}

std::vector<Note> digging_notes(const Move& move) {
    if (move.status == Status::Won) return {{0, 0.35, 392}, {0.14, 0.35, 587}, {0.28, 0.6, 784}};
    if (move.status == Status::Lost)
        return {{0, 0.09, 3100, 0.5}, {0.06, 0.12, 2300, 0.6}, {0.13, 0.25, 1700, 0.7}};
    if (move.opened > 0) return {{0, move.opened > 8 ? 0.25 : 0.11, 1500, 1}};
    return {{0, 0.07, move.flags > 0 ? 310.0 : 230.0, 0.2}};
}

} // namespace

std::vector<std::int16_t> sound_of(const Move& move, Mode mode) {
    constexpr double turn = 2 * std::numbers::pi;
    constexpr double attack = 0.003; // A sudden start would click.
    std::vector<std::int16_t> samples;
    Random random(Seed{1});
    for (const Note& note : mode == Mode::Dig ? digging_notes(move) : ringing_notes(move)) {
        const auto first = static_cast<std::size_t>(note.start * samples_a_second);
        const auto count = static_cast<std::size_t>(note.length * samples_a_second);
        samples.resize(std::max(samples.size(), first + count));
        const double smoothing = turn * note.hertz / samples_a_second;
        double hiss = 0;
        for (std::size_t index = 0; index < count; ++index) {
            const double time = static_cast<double>(index) / samples_a_second;
            hiss += smoothing * (random.between(-1000, 1000) / 1000.0 - hiss);
            const double wave = std::lerp(std::sin(turn * note.hertz * time),
                                          hiss / std::sqrt(smoothing), note.noise);
            const double level = std::min(time / attack, 1.0) * std::pow(1 - time / note.length, 3);
            std::int16_t& sample = samples[first + index];
            sample = static_cast<std::int16_t>(sample + INT16_MAX * note_volume * level * wave);
        }
    }
    return samples;
}

} // namespace trowel::model
