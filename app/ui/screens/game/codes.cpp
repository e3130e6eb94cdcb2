#include "ui/screens/game/codes.hpp"

#include "text/words.hpp"
#include "ui/opener.hpp"
#include <trowel/share_code.hpp>

namespace trowel::ui {

namespace {

/// A resumed game no longer has its seed, but its recording keeps the code.
std::string code_in_play(const model::GameController& controller) {
    const std::string& kept = controller.recording().code;
    return kept.empty() ? share_code(controller.game()) : kept;
}

} // namespace

void copy_code(Gui& gui, model::Services& services) {
    const Game& game = services.game.game();
    const std::string code = code_in_play(services.game);
    if (code.empty()) {
        services.notices.inform(
            say(game.rules().mode, game.settled()
                                       ? "This <board> was not dealt here, so it has no code."
                                       : "The <board> gets its code with the first click."));
        return;
    }
    gui.platform.set_clipboard(code);
    services.notices.confirm("Copied " + code);
}

void CodeField::draw(Gui& gui, model::Services& services, ScreenStack& screens) {
    if (std::exchange(revision_, services.game.revision()) != revision_) {
        std::string code = code_in_play(services.game);
        // The longest codes fit the field only without their dashes.
        constexpr std::size_t longest_with_dashes = 23;
        if (code.size() > longest_with_dashes) std::erase(code, '-');
        if (code != code_) {
            typed_ = code_ = code;
            problem_.reset();
        }
    }
    const Mode mode = services.game.game().rules().mode;
    const ButtonStyle copy{
        .icon = Icon::Copy, .emphasis = Emphasis::Quiet, .enabled = !code_.empty()};
    const float right = right_edge();
    ImGui::AlignTextToFramePadding();
    gui.text(say(mode, "<Board> code"), Type::Strong, Tone::Muted);
    ImGui::SameLine(right - gui.button_width("Copy", copy));
    if (gui.button("copy", "Copy", copy)) copy_code(gui, services);

    const Font small = gui.fonts[Type::Small];
    push_font(small.face, small.size);
    const auto [edited, left] =
        gui.field("Code", typed_, 0, "Type or paste a code", problem_.has_value());
    ImGui::PopFont();
    if (!ImGui::IsItemActive() && !problem_)
        gui.tooltip(say(mode, "Whoever enters this code gets the same <board> and first click."));
    if (edited) problem_.reset();
    if (left && typed_.empty()) typed_ = code_;
    if (left && typed_ != code_) {
        if (auto opened = store::open_code(typed_)) {
            typed_ = code_;
            show_opened(screens, services, std::move(*opened), gui.now);
        } else {
            problem_ = opened.error();
        }
    }
    if (problem_) gui.text(problem_->message, Type::Small, Tone::Bad);
}

} // namespace trowel::ui
