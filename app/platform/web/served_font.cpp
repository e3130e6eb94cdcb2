#include "platform/web/served_font.hpp"

#include <algorithm>
#include <atomic>
#include <thread>

#include <emscripten/threading.h>

#include "platform/web/page.hpp"
#include "store/io/files.hpp"
#include "ui/widgets/line_breaks.hpp"
#include "ui/widgets/system_fonts.hpp"

namespace trowel {

namespace {

/// The page leaves it empty if the font cannot be fetched.
constexpr const char* served_font_path = "/tmp/chinese.otf";

} // namespace

bool platform::served_font_settled() {
    static std::atomic<bool> asked = false;
    if (!asked.exchange(true)) tell_page("font", {{"path", served_font_path}});
    std::error_code ignored;
    return std::filesystem::exists(served_font_path, ignored);
}

std::string ui::why_no_chinese_font() {
    return "The Chinese font could not be fetched, so Trowel is in English. Connect to the "
           "network, "
           "and reload this page.";
}

ui::SystemFaces ui::with_faces_for(SystemFaces faces, std::u32string_view letters,
                                   std::string_view /*language*/) {
    constexpr std::size_t largest_font_bytes = 16 << 20;
    if (faces.regular.empty() && std::ranges::any_of(letters, is_east_asian)) {
        while (!platform::served_font_settled() && emscripten_is_main_browser_thread() == 0)
            std::this_thread::sleep_for(std::chrono::milliseconds{50});
        auto bytes = store::read_file(served_font_path, largest_font_bytes);
        if (bytes && bytes->starts_with("OTTO"))
            faces.regular = faces.bold = {
                {served_font_path, 0, std::make_shared<const std::string>(std::move(*bytes))}};
    }
    faces.missing = faces.regular.empty() ? letters : U"";
    return faces;
}

} // namespace trowel
