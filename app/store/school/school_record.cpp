#include "store/school/school_record.hpp"

#include <nlohmann/json.hpp>

#include "rules/names.hpp"

namespace trowel::store {

void to_json(nlohmann::json& json, const SchoolRecord& record) {
    json["look"] = name_of(record.look);
    json["student"] = record.student;
    json["joined_code"] = record.joined_code;
    json["taught_code"] = record.taught_code;
    json["mended"] = record.progress.mended();
    for (const school::Topic topic : school::every_topic)
        json["lessons"][name_of(topic)] = record.progress.solved(topic);
    for (const school::Skill skill : school::every_skill) {
        nlohmann::json& answers = json["answers"][name_of(skill)] = nlohmann::json::array();
        for (const school::Answer& answer : record.progress.answers(skill))
            answers.push_back({{"right", answer.right}, {"ms", answer.time.count()}});
    }
}

void from_json(const nlohmann::json& json, SchoolRecord& record) {
    const auto look = from_name<Mode>(json.at("look").get<std::string>());
    if (!look) throw std::runtime_error("\"look\" names no game");
    record = {{}, *look, json.at("student"), json.at("joined_code"), json.at("taught_code")};
    const auto whole = [](const nlohmann::json& number) {
        if (!number.is_number_unsigned()) throw std::runtime_error("a count is no whole number");
        return static_cast<int>(std::min(number.get<std::uint64_t>(), std::uint64_t{INT32_MAX}));
    };
    for (const school::Topic topic : school::every_topic)
        record.progress.set_solved(topic, whole(json.at("lessons").at(name_of(topic))));
    for (const school::Skill skill : school::every_skill)
        for (const nlohmann::json& answer : json.at("answers").at(name_of(skill)))
            record.progress.record(skill, {answer.at("right"), Millis{whole(answer.at("ms"))}});
    for (const nlohmann::json& key : json.at("mended"))
        record.progress.mend(key);
}

} // namespace trowel::store
