#include "ui/board/finds.hpp"

#include <array>

#include "board/random.hpp"

namespace trowel::ui {

namespace {

constexpr Colour find_edge = rgb(0x3a2412);
constexpr Colour terracotta = rgb(0xd9773f);
constexpr Colour gold = rgb(0xf2bf3a);
constexpr Colour ivory = rgb(0xf7efdc);
constexpr Colour flint = rgb(0x8fa3b3);

// Each find is drawn twice: `grow` units larger in the edge colour, then at its own size.
void draw_amphora(const Pen& pen, float grow, Colour colour) {
    pen.ring({33, 33}, 9, colour, 4 + 2 * grow);
    pen.ring({67, 33}, 9, colour, 4 + 2 * grow);
    pen.box({42 - grow, 17}, {58 + grow, 40}, colour);
    pen.line({{39, 17}, {61, 17}}, colour, 6 + 2 * grow);
    pen.oval({50, 53}, {23 + grow, 21 + grow}, colour);
    pen.fill({{31 - grow, 64}, {69 + grow, 64}, {55 + grow, 83}, {45 - grow, 83}}, colour);
    pen.line({{42, 83}, {58, 83}}, colour, 5 + 2 * grow);
    if (grow > 0) return;
    pen.line({{31, 55}, {37, 49}, {44, 56}, {50, 49}, {56, 56}, {63, 49}, {69, 55}}, find_edge, 3);
}

void draw_coin(const Pen& pen, float grow, Colour colour) {
    pen.disc({50, 50}, 29 + grow, colour);
    if (grow > 0) return;
    const Colour relief = mix(colour, find_edge, 0.45F);
    pen.ring({50, 50}, 22, relief, 2.5F);
    pen.fill({{37, 58}, {36, 42}, {50, 58}}, relief);
    pen.fill({{41, 58}, {50, 37}, {59, 58}}, relief);
    pen.fill({{50, 58}, {64, 42}, {63, 58}}, relief);
    pen.box({37, 54}, {63, 61}, relief, 1);
}

void draw_bone(const Pen& pen, float grow, Colour colour) {
    pen.line({{31, 69}, {69, 31}}, colour, 13 + 2 * grow);
    for (const ImVec2 knob : {ImVec2{24, 64}, {36, 76}, {64, 24}, {76, 36}})
        pen.disc(knob, 9 + grow, colour);
}

void draw_arrowhead(const Pen& pen, float grow, Colour colour) {
    const Pen::Points blade{{50, 15}, {65, 39}, {72, 68}, {28, 68}, {35, 39}, {50, 15}};
    pen.line(blade, colour, 1 + 2 * grow);
    pen.fill(blade, colour);
    pen.box({43 - grow, 66}, {57 + grow, 83 + grow}, colour, 2);
    if (grow > 0) return;
    pen.fill({{50, 15}, {65, 39}, {72, 68}, {50, 68}}, mix(colour, find_edge, 0.25F));
    pen.line({{40, 44}, {50, 50}}, mix(colour, ivory, 0.6F), 2);
    pen.line({{36, 58}, {50, 62}}, mix(colour, ivory, 0.6F), 2);
}

} // namespace

void draw_soil(const Pen& pen, Colour soil, int variant) {
    Random grains(Seed{static_cast<std::uint64_t>(variant) + 3});
    const auto between = [&](int low, int high) {
        return static_cast<float>(grains.between(low, high));
    };
    for (const float y : {12.0F, 40.0F, 66.0F}) {
        for (const float x : {12.0F, 40.0F, 66.0F}) {
            const ImVec2 centre{x + between(2, 18), y + between(2, 18)};
            const float radius = between(15, 40) / 10;
            const Colour shade =
                grains.below(3) == 0 ? mix(soil, ivory, 0.2F) : mix(soil, find_edge, 0.24F);
            if (grains.below(4) > 0) pen.oval(centre, {radius * 1.3F, radius}, shade);
        }
    }
}

void draw_stake(const Pen& pen, Colour post, Colour tag) {
    pen.fill({{43, 14}, {57, 14}, {57, 68}, {50, 88}, {43, 68}}, post);
    pen.box({25, 21}, {75, 51}, post, 6);
    pen.box({28.5F, 24.5F}, {71.5F, 47.5F}, tag, 3.5F);
    pen.line({{39, 36}, {61, 36}}, post, 4);
}

void draw_find(const Pen& pen, int kind) {
    struct Find {
        void (*draw)(const Pen&, float, Colour);
        Colour colour;
    };
    constexpr std::array<Find, 4> finds{{{draw_amphora, terracotta},
                                         {draw_coin, gold},
                                         {draw_bone, ivory},
                                         {draw_arrowhead, flint}}};
    finds[kind].draw(pen, 2.8F, find_edge);
    finds[kind].draw(pen, 0, finds[kind].colour);
}

void draw_broken_find(const Pen& pen, int kind, Colour ground) {
    for (const bool left : {true, false}) {
        pen.list().PushClipRect(pen.at({left ? 0.0F : 50.0F, 0}),
                                pen.at({left ? 50.0F : 100.0F, 100}), true);
        draw_find(pen.within(left ? ImVec2{-1, 8} : ImVec2{9, 0}, 92), kind);
        pen.list().PopClipRect();
    }
    pen.line({{52, 10}, {46, 27}, {55, 42}, {45, 57}, {54, 72}, {48, 88}}, ground, 10);
    pen.fill({{14, 84}, {22, 76}, {26, 87}}, ivory);
    pen.fill({{72, 86}, {79, 77}, {87, 85}}, ivory);
    pen.fill({{13, 20}, {22, 13}, {22, 24}}, ivory);
}

} // namespace trowel::ui
