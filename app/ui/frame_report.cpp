#include "ui/frame_report.hpp"

#include <cstdio>

#include <fmt/format.h>

#include "store/io/files.hpp"

namespace trowel::ui {

bool FrameReport::take_mark(const Event& event) {
    if (event.key != "Break") return false;
    if (event.kind == Event::Kind::KeyUp) {
        ++marks_;
        frame_of_mark_ = frames_;
    }
    return true;
}

void FrameReport::write(Shell& shell, const std::string& title) {
    Probe& probe = shell.kit.probe;
    const play::Round& round = shell.session.round();
    probe.fact("frame", static_cast<double>(++frames_));
    probe.fact("marks", static_cast<double>(marks_));
    probe.fact("settled", frames_ >= frame_of_mark_ + 2);
    probe.fact("title", title);
    probe.fact("mines", static_cast<double>(round.game().layout().mines()));
    probe.fact("clicks", static_cast<double>(round.timed().gestures().clicks().total()));
    probe.fact("time_ms", static_cast<double>(round.time(shell.now).count()));
    probe.fact("assisted", round.recording().assisted);
    if (const auto written = store::write_file(file_, probe.take()); !written)
        std::fprintf(stderr, "trowel: %s\n", written.error().message.c_str());
}

} // namespace trowel::ui
