// The tables of the history file, and its versions. Faults are DatabaseErrors.
#pragma once

#include "store/history/database.hpp"

namespace trowel::store {

/// 0 for an empty file. Refuses another program's database and a newer Trowel's.
int schema_version(Database& database);

/// Creates the tables or brings them up to date.
void migrate(Database& database);

/// Opens an existing history without changing it, even on a full or read-only disk.
Database open_for_reading(const std::filesystem::path& path);

} // namespace trowel::store
