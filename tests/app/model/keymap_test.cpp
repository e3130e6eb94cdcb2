#include "model/keymap.hpp"

#include <regex>

#include <doctest/doctest.h>

#include "store/io/files.hpp"
#include "support/folders.hpp"

namespace trowel::model {

TEST_CASE("the promised default keys hold, and none does two things") {
    Keymap::Overrides none;
    const Keymap keymap(none);
    const std::map<std::string, Command> promised{
        {"Up", Command::Up},    {"Space", Command::Open},     {"Enter", Command::Open},
        {"F", Command::Flag},   {"F2", Command::Restart},     {"Ctrl+N", Command::Restart},
        {"P", Command::Pause},  {"H", Command::Hint},         {"Ctrl+Z", Command::Undo},
        {"+", Command::ZoomIn}, {"Shift+=", Command::ZoomIn}, {"-", Command::ZoomOut},
        {"0", Command::Fit},    {"F1", Command::Guide}};
    for (const auto& entry : promised)
        CHECK(keymap.command_for(entry.first) == entry.second);
    for (const CommandInfo& info : all_commands())
        for (const std::string& key : keymap.keys(info.command))
            CHECK(keymap.command_for(key) == info.command);
    CHECK_FALSE(keymap.command_for(""));
}

TEST_CASE("the user guide names every default key") {
    const std::string guide =
        store::read_file(test::source_folder() / "assets/guide/20-controls.md", 1 << 16).value();
    Keymap::Overrides none;
    const std::regex arrow(R"(\b(Up|Down|Left|Right)$)");
    for (const CommandInfo& info : all_commands()) {
        for (const std::string& key : Keymap(none).keys(info.command)) {
            const std::string name = ' ' + std::regex_replace(key, arrow, "Arrows");
            const auto listed = [&](const char* after) {
                return guide.find(name + after) != std::string::npos;
            };
            CHECK_MESSAGE((listed(" |") || listed(", ")), key);
        }
    }
}

TEST_CASE("binding a key takes it from the command that had it") {
    Keymap::Overrides own;
    Keymap keymap(own);
    CHECK(keymap.bind(Command::Flag, "Space") == Command::Open);
    CHECK(keymap.keys(Command::Flag) == std::vector<std::string>{"F", "Space"});
    CHECK(keymap.keys(Command::Open) == std::vector<std::string>{"Enter"});
    keymap.unbind(Command::Flag, "F");
    CHECK_FALSE(keymap.command_for("F"));
}

} // namespace trowel::model
