// The whole interface, as the platform sees it: events in, frames out.
#pragma once

#include "ui/frame_report.hpp"
#include "ui/launch.hpp"
#include "ui/menu_bar.hpp"
#include "ui/notice_bar.hpp"
#include "ui/opening/opener.hpp"
#include "ui/play/play_screen.hpp"
#include "ui/settings_saver.hpp"

namespace trowel::ui {

class App {
public:
    App(Host& host, Launch launch);

    /// Returns true if the event was used, and ImGui must not see it.
    bool handle(const Event& event);
    /// Call before ImGui::NewFrame. Returns true if the font texture is stale.
    bool prepare(float scale);
    /// Returns when the next frame is due, if one is due without any input.
    std::optional<play::Instant> draw(play::Instant now);
    /// Saves what is left to save.
    void finish();

    [[nodiscard]] std::string title() const;
    [[nodiscard]] Shell& shell() { return shell_; }

private:
    [[nodiscard]] Screen& screen();
    bool route(const Event& event);
    bool handle_key(const Event& event);
    bool escape();
    bool perform(play::Command command);
    void collect_background_work();
    void tend_school_file(store::SchoolFile& file);
    void draw_screen();
    void draw_back_bar(const std::string& heading);

    Shell shell_;
    PlayScreen play_;
    NoticeBar notices_;
    Opener opener_;
    MenuBar menu_bar_;
    SettingsSaver settings_saver_;
    std::optional<FrameReport> report_;
    play::Instant school_retry_at_;
};

} // namespace trowel::ui
