#include "ui/widgets/theme.hpp"

#include <doctest/doctest.h>

namespace trowel::ui {

namespace {

using Triple = std::array<double, 3>;
using Mixer = std::array<Triple, 3>;

// Normal sight, then protanopia, deuteranopia and tritanopia as modelled by Machado, Oliveira and
// Fernandes (2009), on linear RGB.
constexpr std::array<Mixer, 4> kinds_of_sight{{
    {{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}},
    {{{0.152, 1.053, -0.205}, {0.115, 0.786, 0.099}, {-0.004, -0.048, 1.052}}},
    {{{0.367, 0.861, -0.228}, {0.280, 0.673, 0.047}, {-0.012, 0.043, 0.969}}},
    {{{1.256, -0.077, -0.179}, {-0.078, 0.931, 0.148}, {0.005, 0.691, 0.304}}},
}};
constexpr Mixer to_xyz{
    {{0.4124, 0.3576, 0.1805}, {0.2126, 0.7152, 0.0722}, {0.0193, 0.1192, 0.9505}}};
constexpr std::array all_themes{store::ThemeName::Light, store::ThemeName::Dark,
                                store::ThemeName::HighContrast, store::ThemeName::Classic};

Triple mixed(const Mixer& mixer, Triple in) {
    Triple out{};
    for (int row = 0; row < 3; ++row)
        out[row] =
            std::max(mixer[row][0] * in[0] + mixer[row][1] * in[1] + mixer[row][2] * in[2], 0.0);
    return out;
}

Triple linear_light(Colour colour) {
    const auto decode = [&](int shift) {
        const double value = (colour >> shift & 255) / 255.0;
        return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
    };
    return {decode(IM_COL32_R_SHIFT), decode(IM_COL32_G_SHIFT), decode(IM_COL32_B_SHIFT)};
}

/// As WCAG defines it.
double contrast(Colour one, Colour other) {
    const double ratio = (mixed(to_xyz, linear_light(one))[1] + 0.05) /
                         (mixed(to_xyz, linear_light(other))[1] + 0.05);
    return std::max(ratio, 1 / ratio);
}

/// The distance in CIELAB, where about 2 is just noticeable.
double difference(Colour one, Colour other, const Mixer& sight) {
    const auto lab = [&](Colour colour) {
        const Triple xyz = mixed(to_xyz, mixed(sight, linear_light(colour)));
        const auto curve = [](double t) {
            return t > 0.008856 ? std::cbrt(t) : 7.787 * t + 16.0 / 116;
        };
        const double y = curve(xyz[1]);
        return Triple{116 * y, 500 * (curve(xyz[0] / 0.9505) - y),
                      200 * (y - curve(xyz[2] / 1.089))};
    };
    const Triple a = lab(one);
    const Triple b = lab(other);
    return std::hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]);
}

} // namespace

TEST_CASE("any two numbers differ in colour, for colour-blind players too") {
    // Classic, the last, keeps the colours that its players know.
    for (const auto name : std::span(all_themes).first<3>())
        for (const Mixer& sight : kinds_of_sight)
            for (int one = 0; one < 8; ++one)
                for (int other = 0; other < one; ++other) {
                    const auto& numbers = theme_named(name).numbers;
                    CAPTURE(one);
                    CAPTURE(other);
                    CHECK(difference(numbers[one], numbers[other], sight) > 18);
                }
}

TEST_CASE("numbers and text have a contrast of 4.5 or more in every theme") {
    for (const auto name : all_themes) {
        const Theme& theme = theme_named(name);
        for (const Colour number : theme.numbers)
            for (const Colour ground : {theme.tiles.opened, theme.soil.opened})
                CHECK(contrast(number, ground) >= 4.5);
        for (const Colour ink :
             {theme.text, theme.muted, theme.accent, theme.good, theme.bad, theme.caution})
            for (const Colour ground : {theme.panel, theme.window})
                CHECK(contrast(ink, ground) >= 4.5);
        CHECK(contrast(theme.on_accent, theme.accent) >= 4.5);
    }
}

} // namespace trowel::ui
