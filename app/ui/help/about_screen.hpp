#pragma once

#include "ui/shell/shell.hpp"

namespace trowel::ui {

class AboutScreen final : public Screen {
public:
    [[nodiscard]] std::string heading() const override { return "About"; }
    void draw(Shell& shell) override;
};

} // namespace trowel::ui
