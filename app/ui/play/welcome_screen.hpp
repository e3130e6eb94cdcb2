// The form of the very first launch.
#pragma once

#include "play/size_form.hpp"
#include "ui/shell/shell.hpp"

namespace trowel::ui {

class WelcomeScreen final : public Screen {
public:
    explicit WelcomeScreen(const Rules& rules) : form_(rules) {}

    void draw(Shell& shell) override;
    bool handle(const Event& event, Shell& shell) override;
    bool perform(play::Command command, Shell& shell) override;
    [[nodiscard]] bool offers(play::Command command, const Shell& shell) const override;

private:
    void draw_form(Shell& shell);
    void start(Shell& shell);

    play::SizeForm form_;
    bool wants_keyboard_ = false;
    /// As last drawn, to fit the card around it.
    float form_height_ = 0;
};

} // namespace trowel::ui
