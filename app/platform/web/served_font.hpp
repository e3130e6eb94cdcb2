// A page cannot read the system's fonts, so the site serves a Chinese one, which is fetched when
// a Han letter is first needed. served_font.cpp also implements ui/widgets/system_fonts.hpp.
#pragma once

namespace trowel::platform {

/// Asks the page for the font, the first time. True once it has come or has failed to.
bool served_font_settled();

} // namespace trowel::platform
