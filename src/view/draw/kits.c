#include "view/draw/kits.h"

#include "base/translation.h"

/* `like` is the kit that a colour-blind player could take this one for. The effects are tuned
   not to flash in blue, so none is brighter than that; nor is any a saturated red. */
static const struct {
    const char *label;
    Color color;
    Kit like;
} KITS[KIT_COUNT] = {
    [KIT_NONE] = {TR_MARK("No colour"), COLOR(0xFFFFFF), KIT_NONE},
    [KIT_BLUE] = {TR_MARK("Blue"), COLOR(0x3FD8FF), KIT_MINT},
    [KIT_ORANGE] = {TR_MARK("Orange"), COLOR(0xFF7A59), KIT_GREEN},
    [KIT_YELLOW] = {TR_MARK("Yellow"), COLOR(0xEAC212), KIT_NONE},
    [KIT_PURPLE] = {TR_MARK("Purple"), COLOR(0xA274FF), KIT_NONE},
    [KIT_GREEN] = {TR_MARK("Green"), COLOR(0x2FA542), KIT_ORANGE},
    [KIT_PINK] = {TR_MARK("Pink"), COLOR(0xD279B0), KIT_NONE},
    [KIT_MINT] = {TR_MARK("Mint"), COLOR(0x2FE096), KIT_BLUE},
};

static const Kit USUAL[SIDES] = {KIT_BLUE, KIT_ORANGE};

Color kit_color(const Theme *theme, Kit kit) {
    return theme->arcade || kit == KIT_NONE ? theme->text : theme_ink(theme, KITS[kit].color);
}

const char *kit_label(Kit kit) {
    return tr(KITS[kit].label);
}

static bool clash(Kit a, Kit b) {
    return a == b || KITS[a].like == b;
}

void kits_of_sides(const Person people[PLAYER_LIMIT], Kit worn[SIDES]) {
    worn[0] = worn[1] = KIT_NONE;
    for (int player = PLAYER_LIMIT - 1; player >= 0; player--) {
        if (people[player].kit != KIT_NONE)
            worn[player % SIDES] = people[player].kit;
    }
    const int yields = worn[0] == KIT_NONE && worn[1] != KIT_NONE ? 0 : 1;
    for (int side = 0; side < SIDES; side++)
        worn[side] = worn[side] == KIT_NONE ? USUAL[side] : worn[side];
    if (clash(worn[0], worn[1])) /* no kit is like both of the usual two */
        worn[yields] = clash(worn[1 - yields], KIT_BLUE) ? KIT_ORANGE : KIT_BLUE;
}

void kits_wear(Canvas *canvas, const Person people[PLAYER_LIMIT]) {
    Kit worn[SIDES];
    kits_of_sides(people, worn);
    for (int side = 0; side < SIDES; side++)
        canvas->own_theme.sides[side] = kit_color(canvas->theme, worn[side]);
}
