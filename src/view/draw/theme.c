#include "view/draw/theme.h"

const Theme DEFAULT_THEME = {
    .border = COLOR(0x05070E),
    .panel = COLOR(0x161C3A),
    .background = COLOR(0x0B0F1E),
    .line = COLOR(0x303C68),
    .text = COLOR(0xF2F5FF),
    .muted = COLOR(0x929CC2),
    .highlight = COLOR(0xFFD95A),
    .ball = COLOR(0xFFFFFF),
    .accent = COLOR(0x3FD8FF),
    .sides = {COLOR(0x3FD8FF), COLOR(0xFF7A59)},
    .net = COLOR(0xD0D4E8),
};

const Theme ARCADE_THEME = {
    .arcade = true,
    .plain = true,
    .border = COLOR(0x000000),
    .panel = COLOR(0x000000),
    .background = COLOR(0x000000),
    .line = COLOR(0xFFFFFF),
    .text = COLOR(0xFFFFFF),
    .muted = COLOR(0xA8A8A8),
    .highlight = COLOR(0xFFFFFF),
    .ball = COLOR(0xFFFFFF),
    .accent = COLOR(0xFFFFFF),
    .sides = {COLOR(0xFFFFFF), COLOR(0xFFFFFF)},
    .net = COLOR(0xFFFFFF),
};

const Theme CONTRAST_THEME = {
    .plain = true,
    .high_contrast = true,
    .border = COLOR(0x000000),
    .panel = COLOR(0x000000),
    .background = COLOR(0x000000),
    .line = COLOR(0xC8C8C8),
    .text = COLOR(0xFFFFFF),
    .muted = COLOR(0xDCDCDC),
    .highlight = COLOR(0xFFE135),
    .ball = COLOR(0xFFFFFF),
    .accent = COLOR(0x3FD8FF),
    .sides = {COLOR(0x3FD8FF), COLOR(0xFF9E72)},
    .net = COLOR(0xDCDCDC),
};

const Theme ARCADE_CONTRAST_THEME = {
    .arcade = true,
    .plain = true,
    .high_contrast = true,
    .border = COLOR(0x000000),
    .panel = COLOR(0x000000),
    .background = COLOR(0x000000),
    .line = COLOR(0xFFFFFF),
    .text = COLOR(0xFFFFFF),
    .muted = COLOR(0xC8C8C8),
    .highlight = COLOR(0xFFFFFF),
    .ball = COLOR(0xFFFFFF),
    .accent = COLOR(0xFFFFFF),
    .sides = {COLOR(0xFFFFFF), COLOR(0xFFFFFF)},
    .net = COLOR(0xFFFFFF),
};

/* The relative luminance that is 7:1 against a faintly tinted panel, and 9:1 against black. */
static const double INK_LUMINANCE = 0.4;

Color theme_side(const Theme *theme, int side) {
    return side == NOBODY ? theme->ball : theme->sides[side];
}

static uint8_t mix(uint8_t a, uint8_t b, double share) {
    return (uint8_t)lround(a + (b - a) * real_clamp(share, 0, 1));
}

Color color_from_rgb(uint32_t rgb) {
    return (Color){(uint8_t)(rgb >> 16), (uint8_t)(rgb >> 8), (uint8_t)rgb, 0xFF};
}

Color color_fade(Color color, double opacity) {
    color.a = mix(0, color.a, opacity);
    return color;
}

static double srgb_to_linear(uint8_t channel) {
    const double value = channel / 255.0;
    return value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4);
}

static uint8_t linear_to_srgb(double light) {
    return mix(0, 255, light <= 0.0031308 ? 12.92 * light : 1.055 * pow(light, 1 / 2.4) - 0.055);
}

static double luminance_of(Color color) {
    return 0.2126 * srgb_to_linear(color.r) + 0.7152 * srgb_to_linear(color.g) +
           0.0722 * srgb_to_linear(color.b);
}

Color theme_ink(const Theme *theme, Color color) {
    if (!theme->high_contrast || color.a == 0)
        return color;
    const double luminance = luminance_of(color);
    color.a = 0xFF;
    while (luminance > 0 && luminance_of(color) < INK_LUMINANCE)
        color = color_mix(color, theme->text, 0.03);
    return color;
}

Color color_dim(Color color, double luminance) {
    const double r = srgb_to_linear(color.r);
    const double g = srgb_to_linear(color.g);
    const double b = srgb_to_linear(color.b);
    const double share = luminance / real_max(luminance_of(color), luminance);
    return (Color){linear_to_srgb(share * r), linear_to_srgb(share * g), linear_to_srgb(share * b),
                   color.a};
}

Color color_mix(Color a, Color b, double share) {
    return (Color){mix(a.r, b.r, share), mix(a.g, b.g, share), mix(a.b, b.b, share),
                   mix(a.a, b.a, share)};
}
