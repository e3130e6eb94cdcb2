#include "school/roster.hpp"

#include <doctest/doctest.h>

#include "school/student_name.hpp"

namespace trowel::school {

using namespace std::string_view_literals;

TEST_CASE("a roster gives the same names however it was typed or saved") {
    for (
        const std::string_view text :
        {"Ada King\nZoë O'Neil"sv, "\xef\xbb\xbf  Ada\u00a0 King \r\n\r\nZoë O'Neil\r\n"sv,
         "Ada King\rZo\xeb O'Neil\r"sv, "Ada King, Zoë O'Neil"sv,
         "1,Ada King,ada@example.org\n2,Zoë O'Neil,zoe@example.org\n"sv,
         "S01\tAda\tKing\nS02\tZoë\tO'Neil\n"sv,
         "Year 9,,\n,,\nID,Full name,Note\n7,\"Ada King\",\"late;\n\"\"ill\"\"\"\n8,Zoë O'Neil,\n"sv,
         "sep=;\nSurname;First_Name;Mark\nKing;Ada;1,5\nO'Neil;Zoë;2,5\n;;\n"sv,
         "```\nName\n---\nAda King\nZoë O'Neil\n```\n"sv, "Name,Vorname\nKing,Ada\nO'Neil,Zoë\n"sv,
         "学号,姓名\n1,Ada King\n2,Zoë O'Neil\n"sv}) {
        CAPTURE(text);
        CHECK(read_roster(text, "It").value().names == Roster{"Ada King", "Zoë O'Neil"});
    }
    CHECK(read_roster("\xff\xfeL\0i\0\n\0\x8b\x73"sv, "It")->names == Roster{"Li", "王"});
    CHECK(read_roster("\xcd\xf5\n", "It", "GB18030")->names == Roster{"王"});
    CHECK(read_roster("Student\n\"King, Ada\"\n", "It")->names == Roster{"King, Ada"});
    CHECK(read_roster("A a,Red\nB b,Red\nC c,Red\nD d,Blue\n", "It")->names.at(3) == "D d");
}

TEST_CASE("a roster says what it assumed, and why it is refused") {
    CHECK(read_roster("Zo\xeb\n", "It")->notes.at(0).find("Windows-1252") != std::string::npos);
    const auto twice = read_roster("Ada\nBen\nADA\n", "It");
    CHECK(twice->names == Roster{"Ada", "Ben"});
    CHECK(twice->notes.at(0).starts_with("The roster has ADA more than once"));

    const auto refusal = [](std::string_view text) {
        return read_roster(text, "It").error().message;
    };
    CHECK(refusal("Name\n").starts_with("It holds no names"));
    CHECK(refusal("PK\x03\x04").starts_with("It is a workbook"));
    CHECK(refusal("Ada\n\"Ben\nCy\n") ==
          "It has a quotation mark that is never closed, before Ben");
    std::string crowd;
    for (std::size_t number = 0; number <= max_roster_names; ++number)
        crowd += "Student " + std::to_string(number) + '\n';
    CHECK(refusal(crowd) == "It has more than the limit of 500 names");
}

TEST_CASE("names match whatever their case, spacing or Unicode form, but not their accents") {
    CHECK(same_name("Zoë Straße", "ZOE\u0308\u00a0STRASSE"));
    CHECK(same_name("ИВАН Петров", "иван\u200b петров"));
    CHECK(same_name("王\u3000小明", "王小明"));
    CHECK(same_name("Ａｄａ Smith–Jones", "ada smith jones"));
    CHECK(!same_name("Lê", "Lệ"));
    CHECK(!same_name("-", ""));
}

} // namespace trowel::school
