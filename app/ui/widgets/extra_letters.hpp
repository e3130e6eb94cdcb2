// Letters beyond those that are always loaded. A language's are loaded together, before its first
// frame. Any other, as in a player's or a file's name, is noted when it is first drawn; a system
// font is then found for it off the drawing thread.
#pragma once

#include <array>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "tasks/job.hpp"
#include "ui/widgets/imgui.hpp"
#include "ui/widgets/system_fonts.hpp"

namespace trowel {
struct Catalogue;
}

namespace trowel::ui {

class ExtraLetters {
public:
    explicit ExtraLetters(tasks::Background& background) : search_(background) {}

    /// Loads every letter of a language, and waits for the disk if that takes a system font. Null
    /// is English. Returns false, and changes nothing, if no font has its Han letters.
    bool load_language(const Catalogue* catalogue);
    void note(std::string_view text);
    /// Call between frames. Returns true if ranges() and faces() have changed.
    bool update();
    /// More frames are needed before every noted letter shows.
    [[nodiscard]] bool pending() const { return !waiting_.empty() || search_.busy(); }

    /// First and last of each run, as ImGui takes them, without the closing 0.
    [[nodiscard]] std::vector<ImWchar> ranges() const;
    [[nodiscard]] const SystemFaces& faces() const { return faces_; }

private:
    std::string language_;
    std::set<ImWchar> of_language_;
    std::set<ImWchar> noted_;
    std::u32string waiting_;
    SystemFaces faces_;
    tasks::Job<SystemFaces> search_;
};

/// The letters that are always loaded: Latin-1, then dashes, quotes, bullet and ellipsis, then the
/// minus sign.
inline constexpr auto own_letter_ranges = std::to_array<ImWchar>(
    {0x20, 0xff, 0x2013, 0x2014, 0x2018, 0x201d, 0x2022, 0x2026, 0x2212, 0x2212});

} // namespace trowel::ui
