// What the window remembers between runs. docs/architecture.md describes the file.
#pragma once

#include <array>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "game/input.hpp"
#include "rules/limits.hpp"
#include "rules/names.hpp"

namespace trowel::store {

enum class ThemeName : std::uint8_t { Light, Dark, HighContrast };

struct WindowSize {
    int width = 0;
    int height = 0;

    friend bool operator==(WindowSize, WindowSize) = default;
};

/// Window sizes are in pixels at a display scale of 1.
inline constexpr WindowSize smallest_window{800, 580};
inline constexpr Range interface_percent_range{75, 200};

struct Settings {
    /// The form of the very first launch has been answered.
    bool welcomed = false;
    Mode mode = Mode::Bombs;
    std::array<Rules, 3> rules_by_mode{default_rules(Mode::Bombs), default_rules(Mode::Dig),
                                       default_rules(Mode::Classic)};
    ThemeName theme = ThemeName::Light;
    int interface_percent = 100;
    bool animations = true;
    bool pause_when_away = true;
    bool question_marks = false;
    bool left_chords = true;
    bool flag_mode = false;
    bool keys_at_pointer = false;
    /// The commands whose keys differ from the defaults.
    std::map<std::string, std::vector<std::string>> keys;
    WindowSize window{1080, 720};

    Rules& rules(Mode game) { return rules_by_mode[static_cast<std::size_t>(game)]; }
    [[nodiscard]] InputOptions input_options() const {
        return {.question_marks = question_marks, .left_chords = left_chords};
    }

    friend bool operator==(const Settings&, const Settings&) = default;
};

class SettingsFile {
public:
    struct Loaded {
        Settings settings;
        /// For the player, if the file could not be used as it was.
        std::optional<std::string> notice;
    };

    explicit SettingsFile(std::filesystem::path path) : path_(std::move(path)) {}

    /// Gives the defaults if there is no file, and sets a damaged one aside.
    Loaded load();
    /// Leaves alone a file that load() could neither read nor set aside, or a newer version's.
    [[nodiscard]] Result<void> save(const Settings& settings) const;

private:
    std::filesystem::path path_;
    bool protected_ = false;
};

} // namespace trowel::store

template <>
inline constexpr auto trowel::names_of<trowel::store::ThemeName> =
    std::to_array<std::string_view>({"light", "dark", "high-contrast"});
