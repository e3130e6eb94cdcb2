#include "store/settings/settings.hpp"

#include <doctest/doctest.h>

#include "store/io/files.hpp"
#include "support/folders.hpp"

namespace trowel::store {

namespace {

/// Every setting of release 1.0 away from its default, as in tests/fixtures/settings/v1.json.
Settings unusual_settings() {
    Settings settings{.mode = Mode::Dig,
                      .theme = ThemeName::HighContrast,
                      .interface_percent = 150,
                      .animations = false,
                      .pause_when_away = false,
                      .question_marks = true,
                      .left_chords = false,
                      .flag_mode = true,
                      .keys_at_pointer = true,
                      .keys = {{"flag", {"G", "Ctrl+F"}}, {"pause", {}}},
                      .window = {900, 650}};
    settings.rules(Mode::Bombs) = Rules::bombs({6, 7}, 8);
    settings.rules(Mode::Dig) = Rules::dig(12);
    settings.rules(Mode::Dig).cascade = true;
    settings.rules(Mode::Dig).first_click = FirstClick::Safe;
    settings.rules(Mode::Classic) = Rules::classic({16, 30}, 99);
    settings.rules(Mode::Classic).no_guess = true;
    settings.rules(Mode::Classic).needs = Technique::Chain;
    return settings;
}

Settings loaded_from(const std::filesystem::path& folder) {
    Settings settings;
    CHECK(settings_file(folder).read(settings) == std::nullopt);
    return settings;
}

} // namespace

TEST_CASE("settings are remembered, in a folder made on first use") {
    const test::ScratchFolder folder;
    Settings settings = loaded_from(folder.path() / "new");
    CHECK(settings == Settings{});
    Settings changed = unusual_settings();
    changed.theme = ThemeName::Classic;
    changed.cell_size = 24;
    for (bool* const setting :
         {&changed.start_screen, &changed.tips, &changed.system_is_dark, &changed.board_alone,
          &changed.sound, &changed.check_numbers, &changed.show_figures, &changed.maximised})
        *setting = !*setting;
    REQUIRE(settings_file(folder.path() / "new").update(settings, [&] { settings = changed; }));
    CHECK(loaded_from(folder.path() / "new") == changed);
}

TEST_CASE("settings of version 1 open whole, however an editor saved them") {
    const test::ScratchFolder folder;
    const std::string text =
        read_file(test::fixtures_folder() / "settings/v1.json", 1 << 16).value();
    std::string utf16 = "\xff\xfe";
    for (const char letter : text)
        utf16 += {letter, '\0'};
    for (const std::string& bytes : {text, "\xef\xbb\xbf" + text, utf16}) {
        REQUIRE(write_file(folder.path() / "settings.json", bytes));
        CHECK(loaded_from(folder.path()) == unusual_settings());
    }
}

TEST_CASE("damaged settings are set aside, with a notice that says why") {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"", "not valid JSON"},
        {R"({"version": 1, "mode": "d)", "not valid JSON"},
        {R"({"mode": "dig"})", "no version"},
        {R"({"version": 1, "mode": "chess"})", "\"mode\""},
        {R"({"version": 1, "animations": 3})", "\"animations\""},
        {R"({"version": 1, "window_width": 1e300})", "\"window_width\""},
        {R"({"version": 1, "interface_percent": 5})", "\"interface_percent\""},
        {R"({"version": 1, "cell_size": 2})", "\"cell_size\""},
        {R"({"version": 1, "bombs": {"rows": 2}})", "\"bombs\""},
        {R"({"version": 1, "bombs": {"rows": 5.5}})", "\"rows\""},
        {std::string(100'000, '['), "nested too deeply"},
    };
    for (const auto& entry : cases) {
        CAPTURE(entry.second);
        const test::ScratchFolder folder;
        REQUIRE(write_file(folder.path() / "settings.json", entry.first));
        Settings settings;
        const auto warning = settings_file(folder.path()).read(settings).value();
        CHECK(settings == Settings{});
        CHECK(warning.value_or("").find(entry.second) != std::string::npos);
        CHECK(read_file(folder.path() / "settings.json.damaged", 1 << 20).value() == entry.first);
    }
}

TEST_CASE("a newer version's settings are never overwritten") {
    const test::ScratchFolder folder;
    const auto path = folder.path() / "settings.json";
    REQUIRE(write_file(path, R"({"version": 2})"));
    Settings settings;
    const auto warning = settings_file(folder.path()).update(settings, [] {});
    CHECK(warning.value().value().find("newer") != std::string::npos);
    CHECK(read_file(path, 1024).value() == R"({"version": 2})");
}

} // namespace trowel::store
