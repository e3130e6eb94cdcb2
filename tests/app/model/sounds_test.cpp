#include "model/game/sounds.hpp"

#include <algorithm>
#include <set>

#include <doctest/doctest.h>

namespace trowel::model {

TEST_CASE("each kind of move has a short, quiet sound of its own, and another in Dig") {
    const std::array moves{Move{.opened = 1},
                           Move{.opened = 30},
                           Move{.flags = 1},
                           Move{.flags = -1},
                           Move{.opened = 1, .status = Status::Won},
                           Move{.opened = 1, .status = Status::Lost}};
    std::set<std::vector<std::int16_t>> heard;
    for (const Mode mode : {Mode::Classic, Mode::Dig})
        for (const Move& move : moves) {
            const auto samples = sound_of(move, mode);
            REQUIRE(!samples.empty());
            CHECK(std::ssize(samples) < samples_a_second);
            const auto [low, high] = std::ranges::minmax(samples);
            CHECK(high - low > INT16_MAX / 20);
            CHECK(high - low < INT16_MAX * 2 / 3);
            // A sound that starts or stops away from silence clicks.
            CHECK(std::abs(samples.front()) + std::abs(samples.back()) < 10);
            CHECK(heard.insert(samples).second);
        }
}

} // namespace trowel::model
