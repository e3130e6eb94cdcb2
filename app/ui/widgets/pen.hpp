// Draws inside a square whose side is 100 units, so that one drawing serves every size.
#pragma once

#include <initializer_list>

#include "ui/widgets/theme.hpp"

namespace trowel::ui {

class Pen {
public:
    using Points = std::initializer_list<ImVec2>;

    Pen(ImDrawList& list, ImVec2 corner, float side)
        : list_(&list), corner_(corner), unit_(side / 100) {}

    [[nodiscard]] ImDrawList& list() const { return *list_; }
    [[nodiscard]] ImVec2 at(ImVec2 point) const { return corner_ + point * unit_; }
    [[nodiscard]] float length(float units) const { return units * unit_; }
    /// A pen for a square inside this one.
    [[nodiscard]] Pen within(ImVec2 corner, float side) const {
        return {*list_, at(corner), length(side)};
    }

    /// With round ends and corners.
    void line(Points points, Colour colour, float width) const;
    /// The shape must be convex.
    void fill(Points points, Colour colour) const;
    void box(ImVec2 from, ImVec2 to, Colour colour, float rounding = 0) const;
    void frame(ImVec2 from, ImVec2 to, Colour colour, float rounding, float width) const;
    void disc(ImVec2 centre, float radius, Colour colour) const;
    void oval(ImVec2 centre, ImVec2 radii, Colour colour) const;
    void ring(ImVec2 centre, float radius, Colour colour, float width) const;
    /// Angles are in degrees, clockwise from the right.
    void arc(ImVec2 centre, float radius, float from, float to, Colour colour, float width) const;

private:
    ImDrawList* list_;
    ImVec2 corner_;
    float unit_;
};

} // namespace trowel::ui
