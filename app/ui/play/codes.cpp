#include "ui/play/codes.hpp"

#include <trowel/share_code.hpp>

#include "text/words.hpp"
#include "ui/opening/opener.hpp"

namespace trowel::ui {

namespace {

/// A resumed game no longer has its seed, but its recording keeps the code.
std::string code_in_play(const play::Session& session) {
    const std::string& kept = session.round().recording().code;
    return kept.empty() ? share_code(session.game()) : kept;
}

} // namespace

void copy_code(Shell& shell) {
    const Game& game = shell.session.game();
    const std::string code = code_in_play(shell.session);
    if (code.empty()) {
        shell.notify(say(game.rules().mode,
                         game.settled() ? "This <board> was not dealt here, so it has no code."
                                        : "The <board> gets its code with the first click."));
        return;
    }
    ImGui::SetClipboardText(code.c_str());
    shell.notify("Copied " + code, Tone::Good);
}

void CodeField::draw(Shell& shell) {
    Kit& kit = shell.kit;
    if (std::exchange(revision_, shell.session.revision()) != revision_) {
        std::string code = code_in_play(shell.session);
        // The longest codes fit the field only without their dashes.
        constexpr std::size_t longest_with_dashes = 23;
        if (code.size() > longest_with_dashes) std::erase(code, '-');
        if (code != code_) {
            typed_ = code_ = code;
            problem_.reset();
        }
    }
    const Mode mode = shell.session.game().rules().mode;
    const ButtonStyle copy{
        .icon = Icon::Copy, .emphasis = Emphasis::Quiet, .enabled = !code_.empty()};
    const float right = right_edge();
    ImGui::AlignTextToFramePadding();
    kit.text(say(mode, "<Board> code"), Type::Strong, Tone::Muted);
    ImGui::SameLine(right - kit.button_width("Copy", copy));
    if (kit.button("Copy", copy)) copy_code(shell);

    const Font small = kit.fonts[Type::Small];
    push_font(small.face, small.size);
    const auto [edited, left] =
        kit.field("Code", typed_, 0, "Type or paste a code", problem_.has_value());
    ImGui::PopFont();
    if (!ImGui::IsItemActive() && !problem_)
        kit.tooltip(say(mode, "Whoever enters this code gets the same <board> and first click."));
    if (edited) problem_.reset();
    if (left && typed_.empty()) typed_ = code_;
    if (left && typed_ != code_) {
        if (auto opened = store::open_code(typed_)) {
            typed_ = code_;
            show_opened(shell, std::move(*opened));
        } else {
            problem_ = opened.error();
        }
    }
    if (problem_) kit.text(problem_->message, Type::Small, Tone::Bad);
}

} // namespace trowel::ui
