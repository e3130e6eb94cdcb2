// The command line that the tuning tools share.
#pragma once

#include <cstdint>
#include <cstdio>
#include <optional>

#include <trowel/generate.hpp>

#include "formats/text.hpp"

namespace trowel {

struct SeedRange {
    Seed first;
    int games = 0;
};

/// Empty, after a line on how to use the tool, unless the arguments are FIRST_SEED GAMES.
inline std::optional<SeedRange> read_seed_range(int argc, char** argv) {
    if (argc == 3) {
        const auto first = formats::whole_number<std::uint64_t>(argv[1]);
        const int games = formats::whole_number(argv[2]).value_or(0);
        if (first && games > 0) return SeedRange{Seed{*first}, games};
    }
    std::fprintf(stderr, "usage: %s FIRST_SEED GAMES\n", argv[0]);
    return std::nullopt;
}

} // namespace trowel
