// What Field school remembers between runs. docs/field-school.md describes the file.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include <trowel/result.hpp>

#include "school/progress.hpp"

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

/// The folder "school" in the user's data folder.
std::filesystem::path school_folder();

class SchoolFile {
public:
    /// It may be kept and run again, so it must own all that it uses.
    using Edit = std::function<void(SchoolRecord&)>;

    /// Starts afresh if there is no file, and sets a damaged one aside.
    explicit SchoolFile(std::filesystem::path folder = school_folder());

    [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }
    [[nodiscard]] const SchoolRecord& record() const { return record_; }
    /// Edits the record as it now stands on disk, since another window may have saved, and saves
    /// it. If that fails, the edit waits in memory.
    void change(Edit edit);
    /// Reads the file again, and saves the edits that are waiting on top of what it holds.
    void sync();
    /// Why edits are waiting in memory, while they are.
    [[nodiscard]] const std::optional<Error>& failure() const { return failure_; }
    /// What the student should be told about the file, once.
    std::optional<std::string> take_notice() { return std::exchange(notice_, {}); }

private:
    void load();
    void save();

    std::filesystem::path folder_;
    /// As last read or written.
    SchoolRecord stored_;
    std::vector<Edit> waiting_;
    /// The stored record with the waiting edits.
    SchoolRecord record_;
    std::optional<std::string> notice_;
    /// The file is a newer version's, or could be neither read nor set aside.
    bool protected_ = false;
    std::optional<Error> failure_;
};

} // namespace trowel::store
