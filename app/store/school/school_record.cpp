#include "store/school/school_record.hpp"

#include <stdexcept>

#include <nlohmann/json.hpp>

#include "rules/names.hpp"
#include "store/io/files.hpp"
#include "store/io/folders.hpp"
#include "store/io/json_file.hpp"

namespace trowel::store {

namespace {

using SchoolJson = nlohmann::json;

constexpr int school_version = 1;
constexpr std::string_view school_file_name = "progress.json";

SchoolJson school_json(const SchoolRecord& record) {
    SchoolJson json{{"version", school_version},         {"look", name_of(record.look)},
                    {"student", record.student},         {"joined_code", record.joined_code},
                    {"taught_code", record.taught_code}, {"mended", record.progress.mended()}};
    for (const school::Topic topic : school::every_topic)
        json["lessons"][name_of(topic)] = record.progress.solved(topic);
    for (const school::Skill skill : school::every_skill) {
        SchoolJson& answers = json["answers"][name_of(skill)] = SchoolJson::array();
        for (const school::Answer& answer : record.progress.answers(skill))
            answers.push_back({{"right", answer.right}, {"ms", answer.time.count()}});
    }
    return json;
}

/// Throws if anything is missing or of the wrong kind.
SchoolRecord school_record_from(const SchoolJson& json) {
    SchoolRecord record{.look = from_name<Mode>(json.at("look").get<std::string>()).value(),
                        .student = json.at("student"),
                        .joined_code = json.at("joined_code"),
                        .taught_code = json.at("taught_code")};
    const auto whole = [](const SchoolJson& number) {
        if (!number.is_number_unsigned()) throw std::invalid_argument("not a whole number");
        return static_cast<int>(std::min(number.get<std::uint64_t>(), std::uint64_t{INT32_MAX}));
    };
    for (const school::Topic topic : school::every_topic)
        record.progress.set_solved(topic, whole(json.at("lessons").at(name_of(topic))));
    for (const school::Skill skill : school::every_skill)
        for (const SchoolJson& answer : json.at("answers").at(name_of(skill)))
            record.progress.record(skill, {answer.at("right"), Millis{whole(answer.at("ms"))}});
    for (const SchoolJson& key : json.at("mended"))
        record.progress.mend(key);
    return record;
}

} // namespace

std::filesystem::path school_folder() {
    return data_folder() / "school";
}

SchoolFile::SchoolFile(std::filesystem::path folder) : folder_(std::move(folder)) {
    sync();
}

void SchoolFile::load() {
    const std::filesystem::path path = folder_ / school_file_name;
    std::error_code error;
    if (!std::filesystem::exists(path, error)) return;
    const auto give_up = [&](const std::string& cause) {
        const auto aside = set_aside(path);
        protected_ = !aside;
        notice_ = "Your Field school progress could not be read: " + cause + ". " +
                  (aside ? "The file was set aside as " + aside->string() : aside.error().message);
    };
    const auto json = read_json_file(path);
    if (!json) return give_up(json.error().message);
    protected_ = json->at("version") > school_version;
    if (protected_) {
        notice_ = "Your Field school progress comes from a newer Trowel. It is left as it is, and "
                  "what you do now will not be remembered.";
        return;
    }
    try {
        stored_ = school_record_from(*json);
    } catch (const std::exception&) {
        give_up("a value is missing or of the wrong kind");
    }
}

void SchoolFile::change(Edit edit) {
    waiting_.push_back(std::move(edit));
    sync();
}

void SchoolFile::sync() {
    if (!protected_) load();
    record_ = stored_;
    for (const Edit& edit : waiting_)
        edit(record_);
    if (!protected_ && !waiting_.empty()) save();
}

void SchoolFile::save() {
    const auto written = write_json_file(folder_ / school_file_name, school_json(record_));
    if (!written) {
        if (!failure_) notice_ = "Your progress is not being saved. " + written.error().message;
        failure_ = written.error();
        return;
    }
    if (failure_ && !notice_) notice_ = "Your progress is being saved again.";
    failure_.reset();
    stored_ = record_;
    waiting_.clear();
}

} // namespace trowel::store
