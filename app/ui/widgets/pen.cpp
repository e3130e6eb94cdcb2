#include "ui/widgets/pen.hpp"

#include <algorithm>
#include <numbers>

namespace trowel::ui {

namespace {

constexpr int circle_segments = 32;

float radians(float degrees) {
    return degrees * std::numbers::pi_v<float> / 180;
}

ImVec2 direction(float degrees) {
    return {std::cos(radians(degrees)), std::sin(radians(degrees))};
}

} // namespace

void Pen::line(Points points, Colour colour, float width) const {
    const ImVec2* previous = nullptr;
    for (const ImVec2& point : points) {
        if (previous != nullptr) {
            // One convex capsule a segment, since ImGui's own strokes have square ends.
            const float angle = std::atan2(point.y - previous->y, point.x - previous->x);
            const float quarter = radians(90);
            const float radius = std::max(length(width / 2), 0.5F);
            list_->PathArcTo(at(point), radius, angle - quarter, angle + quarter, 6);
            list_->PathArcTo(at(*previous), radius, angle + quarter, angle + 3 * quarter, 6);
            list_->PathFillConvex(colour);
        }
        previous = &point;
    }
}

void Pen::fill(Points points, Colour colour) const {
    for (const ImVec2 point : points)
        list_->PathLineTo(at(point));
    // ImGui smooths the edges of clockwise shapes only.
    auto& path = list_->_Path;
    const ImVec2 first = path[1] - path[0];
    const ImVec2 second = path[2] - path[1];
    if (first.x * second.y < first.y * second.x) std::reverse(path.begin(), path.end());
    list_->PathFillConvex(colour);
}

void Pen::box(ImVec2 from, ImVec2 to, Colour colour, float rounding) const {
    list_->AddRectFilled(at(from), at(to), colour, length(rounding));
}

void Pen::frame(ImVec2 from, ImVec2 to, Colour colour, float rounding, float width) const {
    outline(*list_, {at(from), at(to)}, colour, length(rounding), length(width));
}

void Pen::disc(ImVec2 centre, float radius, Colour colour) const {
    list_->AddCircleFilled(at(centre), length(radius), colour);
}

void Pen::oval(ImVec2 centre, ImVec2 radii, Colour colour) const {
    for (int i = 0; i < circle_segments; ++i)
        list_->PathLineTo(
            at(centre + direction(static_cast<float>(i) * 360 / circle_segments) * radii));
    list_->PathFillConvex(colour);
}

void Pen::ring(ImVec2 centre, float radius, Colour colour, float width) const {
    list_->PathArcTo(at(centre), length(radius), 0, radians(360 - 360.0F / circle_segments),
                     circle_segments - 1);
    stroke_path(*list_, colour, length(width), true);
}

void Pen::arc(ImVec2 centre, float radius, float from, float to, Colour colour, float width) const {
    list_->PathArcTo(at(centre), length(radius), radians(from), radians(to),
                     circle_segments * 3 / 4);
    stroke_path(*list_, colour, length(width));
}

} // namespace trowel::ui
