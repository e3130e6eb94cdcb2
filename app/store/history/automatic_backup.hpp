// A second copy of the finished games, from which a rescue fills its gaps. Games are only ever
// added to it, so it cannot become emptier and keeping it current costs little.
#pragma once

#include <filesystem>

#include <trowel/result.hpp>

#include "store/history/database.hpp"

namespace trowel::store {

/// Copies one batch of the games that the backup lacks, and returns whether more may be left. A
/// backup that is damaged, or is of another history, is renamed and begun again. The backup's
/// faults are returned, and the history's are DatabaseErrors.
Result<bool> extend_automatic_backup(Database& history, const std::filesystem::path& history_path);

} // namespace trowel::store
