// Reads what is left of a history or backup that may be damaged.
#pragma once

#include <vector>

#include "store/history/deletions.hpp"
#include "store/history/game_rows.hpp"

namespace trowel::store {

/// Skips damage. Any other fault, such as a failed read, is a DatabaseError.
class Salvage {
public:
    explicit Salvage(Database database);

    /// The games that any table or index still mentions, in order.
    [[nodiscard]] const std::vector<GameId>& ids() const { return ids_; }
    /// Its replay is empty if only the row is left. A lost row is rebuilt from the replay.
    std::optional<GameRow> read(GameId id);

    /// None if their table is damaged.
    [[nodiscard]] const std::vector<Deletion>& deletions() const { return deletions_; }

    [[nodiscard]] bool found_damage() const { return found_damage_; }
    /// Sentences such as "Lost 3 games.", given how many were read, and which were deleted.
    [[nodiscard]] std::string describe_losses(std::int64_t games_read, std::int64_t without_replay,
                                              std::span<const Deletion> deleted) const;

private:
    /// False if `work` met damage.
    bool try_reading(const std::function<void()>& work);
    /// These return whether they saw every id.
    bool scan_table(std::string_view table);
    bool scan_index(std::string_view column);

    Database database_;
    std::vector<GameId> ids_;
    std::vector<Deletion> deletions_;
    bool knows_every_id_ = false;
    bool found_damage_ = false;
};

} // namespace trowel::store
