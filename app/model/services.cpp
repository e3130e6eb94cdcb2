#include "model/services.hpp"

#include <fmt/format.h>

namespace trowel::model {
namespace {

// Dragging the window's edge changes the settings on every frame.
constexpr tasks::SaveKind settings_save{Millis{400}, "Your settings are not being saved.",
                                        "Your settings are being saved again."};
constexpr tasks::SaveKind progress_save{{},
                                        "Your progress is not being saved.",
                                        "Your progress is being saved again.",
                                        "Your latest progress in Field school"};

} // namespace

Services::Services(const Folders& folders, const std::function<void()>& wake)
    : background(wake),
      saved_settings_(store::settings_file(folders.config), settings_save, saves, notices),
      game(background, {Game::deal(settings.rules(settings.mode), store::fresh_seed()).value()}),
      game_saver(folders.data / "history.sqlite", background, saves),
      history(folders.data / "history.sqlite", background),
      school(store::school_file(folders.data), progress_save, saves, notices),
      school_folder(folders.data / "school") {}

void Services::update(Instant now) {
    game.set_input_options(settings.input_options(), settings.flag_mode, now);
    game.update(now);
    if (game_saver.update(game, now)) history.refresh();
    history.update();
    school.update();
}

void Services::queue_saves(Instant now) {
    game_saver.follow(game, now);
    if (settings == saved_settings_.get()) return;
    saved_settings_.change([before = saved_settings_.get(), after = settings](auto& target) {
        store::copy_changes(before, after, target);
    });
}

void Services::remember_rules() {
    const Recording& recording = game.recording();
    if ((recording.origin != Origin::Dealt && !game.game().seed()) || !check(recording.rules))
        return;
    settings.mode = recording.rules.mode;
    settings.rules(settings.mode) = recording.rules;
    // A number of artifacts fixed on the command line lasts for that run only.
    settings.rules(Mode::Dig).mines.reset();
}

bool Services::start_game(Command command, Instant now) {
    switch (command) {
    case Command::Bombs: deal(settings.rules(Mode::Bombs), now); break;
    case Command::Dig: deal(settings.rules(Mode::Dig), now); break;
    case Command::Classic: deal(settings.rules(Mode::Classic), now); break;
    case Command::Beginner: deal(level_rules(classic_presets[0]), now); break;
    case Command::Intermediate: deal(level_rules(classic_presets[2]), now); break;
    case Command::Expert: deal(level_rules(classic_presets[3]), now); break;
    default: return false;
    }
    return true;
}

Rules Services::level_rules(const Preset& level) const {
    Rules rules = settings.rules_by_mode[static_cast<std::size_t>(Mode::Classic)];
    rules.size = level.size;
    rules.mines = level.mines;
    return rules;
}

void Services::write_chosen_file(const std::filesystem::path& path,
                                 std::function<Result<void>()> write) {
    background.run([&told = notices, path, write = std::move(write)] {
        return write().map([&] { told.confirm("Saved " + store::utf8(path)); });
    });
}

std::string Services::with_key(std::string_view label, Command command) {
    const std::string key = keys().first_key(command);
    return key.empty() ? std::string(label) : fmt::format("{} ({})", label, key);
}

} // namespace trowel::model
