// A second copy of the past games, from which a rescue fills its gaps. A game leaves it only when
// the player deletes that game, so damage to the history cannot make it emptier.
#pragma once

#include <filesystem>

#include <trowel/result.hpp>

#include "store/history/database.hpp"

namespace trowel::store {

/// Repeats deletions, copies one batch of new or changed games, and returns whether more may be
/// left. A backup that is damaged, or is of another history, is renamed and begun again. The
/// backup's faults are returned, and the history's are DatabaseErrors.
Result<bool> extend_automatic_backup(Database& history, const std::filesystem::path& history_path);

} // namespace trowel::store
