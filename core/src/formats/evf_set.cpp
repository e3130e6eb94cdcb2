#include "formats/evf_set.hpp"

#include "formats/codecs.hpp"

namespace trowel::formats {

/// A set has no signature, so all of it has to parse, and so has its first game.
bool looks_like_evf_set(std::string_view bytes) {
    const auto set = attempt({}, [&] { return read_evf_set(bytes); });
    return set && looks_like_evf(set->games.front());
}

EvfSet read_evf_set(std::string_view bytes) {
    ByteReader in(bytes);
    if (const int version = in.u8(); version != 0)
        refuse("{file} is not an EVF set of version 0: its first byte is {}", version);
    const int checksum_bytes = in.u16();
    EvfSet set;
    while (!in.rest().empty()) {
        if (set.games.size() == max_games_in_set)
            refusen("{file} has more than the limit of {} game",
                    "{file} has more than the limit of {} games", max_games_in_set);
        const std::string part = tr("entry of game {}", set.games.size() + 1);
        ByteReader entry(in.rest(), part);
        entry.zero_ended_text(); // The name that the game would have as a file.
        set.games.emplace_back(entry.take(entry.u32()));
        entry.skip(checksum_bytes);
        in = ByteReader(entry.rest());
    }
    if (set.games.empty()) refuse("{file} is a set without any games");
    return set;
}

} // namespace trowel::formats
