// What Field school remembers between runs. docs/field-school.md describes the file.
#pragma once

#include <trowel/rules.hpp>

#include "school/progress.hpp"
#include "store/io/json_file.hpp"

namespace trowel::store {

struct SchoolRecord {
    school::Progress progress;
    /// Whose words and artwork the course uses.
    Mode look = Mode::Dig;
    /// As last entered, to fill in the forms.
    std::string student;
    std::string joined_code;
    std::string taught_code;

    friend bool operator==(const SchoolRecord&, const SchoolRecord&) = default;
};

inline JsonFile school_file(const std::filesystem::path& data_folder) {
    return {data_folder / "school/progress.json", 1};
}

void to_json(nlohmann::json& json, const SchoolRecord& record);
void from_json(const nlohmann::json& json, SchoolRecord& record);

} // namespace trowel::store
