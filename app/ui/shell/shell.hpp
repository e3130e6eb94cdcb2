// What every screen shares, and the screens themselves.
#pragma once

#include <deque>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "play/keymap.hpp"
#include "play/ledger.hpp"
#include "play/recorder.hpp"
#include "play/school/work_writer.hpp"
#include "play/session.hpp"
#include "store/school/school_record.hpp"
#include "store/settings/settings.hpp"
#include "ui/kit/kit.hpp"
#include "ui/shell/event.hpp"
#include "ui/shell/host.hpp"

namespace trowel::ui {

class Shell;

/// Fills the window below the menus. The game is the bottom one, and others stack on top of it.
class Screen {
public:
    virtual ~Screen() = default;

    /// Shown beside the Back button. A screen without one has no Back button.
    [[nodiscard]] virtual std::string heading() const { return {}; }
    virtual void draw(Shell& shell) = 0;
    /// Sees each event before ImGui does, unless a popup is open. Returns true to keep it.
    virtual bool handle(const Event& /*event*/, Shell& /*shell*/) { return false; }
    /// A bound key or a menu item. Returns true if the screen has that command.
    virtual bool perform(play::Command /*command*/, Shell& /*shell*/) { return false; }
    /// Whether perform() has that command, so that its menu item can be chosen.
    [[nodiscard]] virtual bool offers(play::Command /*command*/, const Shell& /*shell*/) const {
        return false;
    }
    /// Esc puts away a hint or the like before it closes the screen. Returns true if there was one.
    virtual bool dismiss() { return false; }
    /// The player has turned to another screen or another window.
    virtual void pause(Shell& /*shell*/) {}
};

struct Notice {
    std::string text;
    Tone tone = Tone::Plain;
};

class Shell {
public:
    Shell(Host& platform, store::Settings remembered, play::Session game,
          const std::filesystem::path& history, bool probing)
        : host(platform),
          kit(probing),
          settings(std::move(remembered)),
          session(std::move(game)),
          recorder(history, host.waker()),
          ledger(history, host.waker()),
          work_writer(host.waker()) {}

    Host& host;
    Kit kit;
    store::Settings settings;
    play::Session session;
    play::Recorder recorder;
    play::Ledger ledger;
    play::WorkWriter work_writer;
    /// Read when Field school is entered, so that the launch does not wait for it.
    std::optional<store::SchoolFile> school_file;
    /// The time of the event being handled, or of the frame being drawn.
    play::Instant now;
    /// Bad news stays until it is dismissed; the rest fades.
    std::deque<Notice> notices;
    /// Where the file chooser was last.
    std::filesystem::path last_folder;
    bool quitting = false;

    [[nodiscard]] play::Keymap keys() { return play::Keymap(settings.keys); }
    /// "Undo (Ctrl+Z)", for a tooltip.
    [[nodiscard]] std::string with_key(std::string_view label, play::Command command);
    /// The window's background, which shows a win or a loss while the game is on top.
    [[nodiscard]] Colour background() const;
    void notify(std::string text, Tone tone = Tone::Plain);
    /// Shows the error, if there is one. Returns whether all went well.
    bool report(const Result<void>& outcome);

    /// Frames are drawn only after input, after Host::waker, or when asked for here.
    void redraw_in(Millis delay);
    /// A running clock shows whole seconds, so the window can sleep between them.
    void redraw_with_clock(const play::Round& round);
    std::optional<play::Instant> take_redraw_time() { return std::exchange(redraw_at_, {}); }

    /// Stops the clocks of the game and of the screen on top.
    void pause();
    /// Pauses, and sends all the player's work on its way to the disk.
    void stop_and_save();
    /// Pauses what is behind it. A screen may close itself: it lives until the next frame.
    void open(std::unique_ptr<Screen> screen);
    /// Does nothing if a screen with that heading is on top.
    void open_once(std::unique_ptr<Screen> screen);
    void close();
    void back_to_game();
    /// Closes the screens above the one with this heading. False if there is no such screen.
    bool return_to(std::string_view heading);
    /// Null while the game is on top.
    [[nodiscard]] Screen* top() const { return screens_.empty() ? nullptr : screens_.back().get(); }
    void forget_closed_screens() { closed_.clear(); }

private:
    std::optional<play::Instant> redraw_at_;
    std::vector<std::unique_ptr<Screen>> screens_;
    std::vector<std::unique_ptr<Screen>> closed_;
};

} // namespace trowel::ui
