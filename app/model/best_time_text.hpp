#pragma once

#include "model/services.hpp"

namespace trowel::model {

/// Such as "Best 49.25 s", for the game that the command would start by today's settings. Empty if
/// there is nothing to tell, and until the history has been read.
std::string best_time_text(Services& services, Command command);

} // namespace trowel::model
