// Letters beyond the interface's own, as in players' and files' names. Each is noted when it is
// first drawn; a system font is then found for it off the drawing thread.
#pragma once

#include <memory>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "tasks/job.hpp"
#include "ui/widgets/imgui.hpp"

namespace trowel::ui {

struct SystemFace {
    std::string path;
    /// Within a collection.
    int index = 0;
    std::shared_ptr<const std::string> bytes;
};

class ExtraLetters {
public:
    explicit ExtraLetters(tasks::Background& background) : search_(background) {}

    void note(std::string_view text);
    /// Call between frames. Returns true if ranges() and faces() have changed.
    bool update();
    /// More frames are needed before every noted letter shows.
    [[nodiscard]] bool pending() const { return !waiting_.empty() || search_.busy(); }

    /// First and last of each run, as ImGui takes them, without the closing 0.
    [[nodiscard]] const std::vector<ImWchar>& ranges() const { return ranges_; }
    [[nodiscard]] const std::vector<SystemFace>& faces() const { return faces_; }

private:
    std::set<ImWchar> known_;
    std::vector<ImWchar> waiting_;
    std::vector<ImWchar> ranges_;
    std::vector<SystemFace> faces_;
    tasks::Job<std::vector<SystemFace>> search_;
};

/// The letters that are always loaded: Latin-1, then dashes, quotes, bullet and ellipsis, then the
/// minus sign.
inline constexpr auto own_letter_ranges = std::to_array<ImWchar>(
    {0x20, 0xff, 0x2013, 0x2014, 0x2018, 0x201d, 0x2022, 0x2026, 0x2212, 0x2212});

} // namespace trowel::ui
