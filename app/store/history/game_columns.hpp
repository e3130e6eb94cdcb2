// The columns of the `games` table. To add one, add a migration and a line in game_columns.cpp.
#pragma once

#include "store/history/game_rows.hpp"

namespace trowel::store {

/// Selects every column of `games`. `clauses` is the SQL after the table's name.
std::string select_games_sql(std::string_view clauses);
/// Reads a row of that query, from a file of any version. The replay stays empty.
GameRow read_columns(Statement& statement);
/// Inserts or replaces a row of `games`. A game whose id is 0 gets one that was never used.
GameId write_columns(Database& database, const GameRow& row);

} // namespace trowel::store
