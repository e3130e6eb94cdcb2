#include "school/result_file.hpp"

#include <doctest/doctest.h>

#include "core/school/homework.hpp"

namespace trowel::school {

TEST_CASE("a result file holds the work exactly, and any damage is noticed") {
    StudentWork work{homework, "Zoë O'Neil", {attempt_at(1, Millis{700})}};
    work.attempts[0].hints = 300;
    work.attempts[0].input_options.left_chords = true;
    const std::string bytes = write_result(work);
    CHECK(read_result(bytes) == work);
    for (std::size_t at = 0; at < bytes.size(); ++at) {
        std::string changed = bytes;
        changed[at] ^= 0x10;
        REQUIRE(!read_result(changed));
        REQUIRE(!read_result(bytes.substr(0, at)));
    }
}

TEST_CASE("a name is tidied, and never becomes a path") {
    CHECK(student_name("  Ada \t Lovelace\n") == std::string("Ada Lovelace"));
    CHECK(!student_name(" \t"));
    CHECK(!student_name(std::string(101, 'a')));
    CHECK(result_file_stem({homework, "../a:b"}) == "_._a_b");
}

} // namespace trowel::school
