#include "view/draw/theme.h"

#define RGB(hex)                                                                                   \
    { (hex) >> 16, (hex) >> 8 & 0xFF, (hex)&0xFF, 0xFF }

const Theme DEFAULT_THEME = {
    .border = RGB(0x05070E),
    .middle = RGB(0x161C3A),
    .edge = RGB(0x0B0F1E),
    .line = RGB(0x303C68),
    .text = RGB(0xF2F5FF),
    .quiet = RGB(0x929CC2),
    .highlight = RGB(0xFFD95A),
    .ball = RGB(0xFFFFFF),
    .sides = {RGB(0x3FD8FF), RGB(0xFF7A59)},
    .obstacle = RGB(0x9D8CFF),
    .zone = RGB(0x8F7DFF),
    .ground = RGB(0x74F5A0),
    .earth = RGB(0x18213F),
    .net = RGB(0xB4BCDC),
};

const Theme ARCADE_THEME = {
    .arcade = true,
    .border = RGB(0x000000),
    .middle = RGB(0x000000),
    .edge = RGB(0x000000),
    .line = RGB(0xFFFFFF),
    .text = RGB(0xFFFFFF),
    .quiet = RGB(0xA8A8A8),
    .highlight = RGB(0xFFFFFF),
    .ball = RGB(0xFFFFFF),
    .sides = {RGB(0xFFFFFF), RGB(0xFFFFFF)},
    .obstacle = RGB(0xFFFFFF),
    .zone = RGB(0xFFFFFF),
    .ground = RGB(0xFFFFFF),
    .earth = RGB(0x1C1C1C),
    .net = RGB(0xFFFFFF),
};

Color theme_side(const Theme *theme, int side) {
    return side == NOBODY ? theme->ball : theme->sides[side];
}

static uint8_t mix(uint8_t a, uint8_t b, double share) {
    return (uint8_t)lround(a + (b - a) * real_clamp(share, 0, 1));
}

Color color_of(uint32_t rgb) {
    return (Color){(uint8_t)(rgb >> 16), (uint8_t)(rgb >> 8), (uint8_t)rgb, 0xFF};
}

Color color_fade(Color color, double opacity) {
    color.a = mix(0, color.a, opacity);
    return color;
}

Color color_mix(Color a, Color b, double share) {
    return (Color){mix(a.r, b.r, share), mix(a.g, b.g, share), mix(a.b, b.b, share),
                   mix(a.a, b.a, share)};
}
