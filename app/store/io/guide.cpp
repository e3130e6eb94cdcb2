#include "store/io/guide.hpp"

#include <nlohmann/json.hpp>

#include "store/io/assets.hpp"
#include "store/io/padded_language.hpp"

namespace trowel::store {

namespace {

bool padded_in_use() {
    return catalogue_in_use() != nullptr && catalogue_in_use()->code == padded_code;
}

std::string language_suffix() {
    const Catalogue* const catalogue = catalogue_in_use();
    return catalogue == nullptr || padded_in_use() ? "" : fmt::format(".{}", catalogue->code);
}

void pad_spans(nlohmann::json& spans) {
    if (spans.empty()) return;
    std::size_t length = 0;
    for (const nlohmann::json& span : spans)
        length += span["text"].get_ref<const std::string&>().size();
    spans.front()["text"].get_ref<std::string&>().insert(0, "[");
    spans.back()["text"].get_ref<std::string&>() += padding_for(length);
}

} // namespace

nlohmann::json guide_pages() {
    auto pages = nlohmann::json::parse(asset(fmt::format("guide{}.json", language_suffix())));
    if (padded_in_use())
        for (nlohmann::json& page : pages)
            for (nlohmann::json& block : page)
                for (nlohmann::json& spans : block["cells"])
                    pad_spans(spans);
    return pages;
}

std::string guide_page_name() {
    return fmt::format("ArchDigHelp{}.html", language_suffix());
}

} // namespace trowel::store
