#include "play/keymap.hpp"

#include <doctest/doctest.h>

namespace trowel::play {

TEST_CASE("the default keys are the documented ones, and none does two things") {
    Keymap::Overrides none;
    const Keymap keymap(none);
    const std::map<std::string, Command> documented{
        {"Up", Command::Up},    {"Space", Command::Open},     {"Enter", Command::Open},
        {"F", Command::Flag},   {"F2", Command::Restart},     {"Ctrl+N", Command::Restart},
        {"P", Command::Pause},  {"H", Command::Hint},         {"Ctrl+Z", Command::Undo},
        {"+", Command::ZoomIn}, {"Shift+=", Command::ZoomIn}, {"-", Command::ZoomOut},
        {"0", Command::Fit},    {"F1", Command::Guide}};
    for (const auto& entry : documented)
        CHECK(keymap.command_for(entry.first) == entry.second);
    for (const CommandInfo& info : all_commands())
        for (const std::string& key : keymap.keys(info.command))
            CHECK(keymap.command_for(key) == info.command);
    CHECK_FALSE(keymap.command_for(""));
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

} // namespace trowel::play
