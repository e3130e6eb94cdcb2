#include "store/io/json_file.hpp"

#include "formats/text.hpp"
#include "store/io/files.hpp"

namespace trowel::store {

namespace {

constexpr std::size_t largest_json_file = std::size_t{256} * 1024;
/// Copying or comparing deeper values would overflow the stack.
constexpr int deepest_nesting = 16;

} // namespace

Result<nlohmann::json> read_json_file(const std::filesystem::path& path) {
    using nlohmann::json;
    const auto text = read_file(path, largest_json_file);
    if (!text) return tl::unexpected(text.error());
    bool too_deep = false;
    const auto shallow = [&](int depth, json::parse_event_t, json&) {
        too_deep = too_deep || depth > deepest_nesting;
        return !too_deep;
    };
    json content = json::parse(formats::without_byte_order_mark(*text), shallow, false, true);
    if (too_deep) return fail("it is nested too deeply");
    if (!content.is_object()) return fail("it is not valid JSON");
    if (!content["version"].is_number_unsigned()) return fail("it has no version");
    return content;
}

Result<void> write_json_file(const std::filesystem::path& path, const nlohmann::json& content) {
    make_folders_for(path);
    return write_file(path,
                      content.dump(2, ' ', false, nlohmann::json::error_handler_t::replace) + '\n');
}

} // namespace trowel::store
