// Finds and reads installed fonts, through Fontconfig.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace trowel::ui {

struct SystemFace {
    std::string path;
    /// Within a collection.
    int index = 0;
    std::shared_ptr<const std::string> bytes;
};

/// In order of preference.
struct SystemFaces {
    std::vector<SystemFace> regular;
    std::vector<SystemFace> bold;
    /// Of the letters last asked for, those that no installed font has.
    std::u32string missing;
};

/// For the player. It is not translated, since the translation could not be drawn.
std::string why_no_chinese_font();

/// Adds the plainest installed fonts that have the letters. `language`, a Catalogue's code or
/// empty, chooses among the regional forms of Han letters.
SystemFaces with_faces_for(SystemFaces faces, std::u32string_view letters,
                           std::string_view language);

/// The height of a line of a font file, in ems. ImGui sizes a font by its line, not by its letters.
float line_height_in_ems(std::string_view file, int index = 0);

} // namespace trowel::ui
