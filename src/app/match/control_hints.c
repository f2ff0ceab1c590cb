#include "app/match/control_hints.h"

#include "game/smash.h"
#include "view/ui/play_layout.h"

typedef struct {
    /* Does this match have the control? */
    bool (*applies)(const Match *match, const Arena *arena);
    /* Can this player use it now? NULL means always. */
    bool (*is_ready)(const Match *match, int player);
    /* How much practice one EVENT_INPUT gives. The hint goes once the total reaches 1. */
    double (*practice)(const Event *tick, int player);
    const char *verb;
    Control keys[2]; /* a control with one key lists it twice */
    const char *button;
    const char *by_mouse;
    const char *by_key_or_mouse; /* drawn after the key's label */
    const char *by_touch;
} ControlHint;

/* Seconds at full speed. One step, or a nudge of the mouse, teaches nothing. */
static const double STEERING_PRACTICE = 0.4;

/* Seconds with a ball held, which is two or three catches: a swing at the air teaches nothing. */
static const double CATCHING_PRACTICE = 1.5;
static const double AIMING_PRACTICE = 0.2;

static bool has_paddles(const Match *match, const Arena *arena) {
    (void)match;
    return !arena->mode->jumps;
}

static bool has_runners(const Match *match, const Arena *arena) {
    return !has_paddles(match, arena);
}

static bool has_swings(const Match *match, const Arena *arena) {
    return match->rules.rule_set == RULES_SMASH && has_paddles(match, arena);
}

static bool has_blasters(const Match *match, const Arena *arena) {
    return (match_pickups(match, arena) & pickup_bit(PICKUP_BLASTER)) != 0;
}

static bool is_armed(const Match *match, int player) {
    return match->players[player].effects[PICKUP_BLASTER].uses > 0;
}

static double steering(int8_t axis) {
    return fabs((double)axis) / INPUT_FULL * TICK / STEERING_PRACTICE;
}

static double moving(const Event *tick, int player) {
    return smash_held_ball(tick->match, player) ? 0 : steering(tick->inputs[player].y);
}

static double walking(const Event *tick, int player) {
    return steering(tick->inputs[player].x);
}

static double jumping(const Event *tick, int player) {
    return tick->inputs[player].y < -INPUT_FULL / 2;
}

static double acting(const Event *tick, int player) {
    return tick->inputs[player].action;
}

static double catching(const Event *tick, int player) {
    return smash_held_ball(tick->match, player) ? TICK / CATCHING_PRACTICE : 0;
}

static double aiming(const Event *tick, int player) {
    const MatchBall *ball = smash_held_ball(tick->match, player);
    const bool turning = ball && ball->hold.stage == HOLD_AIMING && tick->inputs[player].y != 0;
    return turning ? TICK / AIMING_PRACTICE : 0;
}

/* clang-format off */
static const ControlHint CONTROL_HINTS[] = {
    /* TRANSLATORS: what a control does, after the name of its key or button. Keep these short. */
    [HINT_MOVE] = {has_paddles, NULL, moving, TR_MARK("move"), {CONTROL_UP, CONTROL_DOWN},
        TR_MARK("Stick"),
        TR_MARK("point to move"), TR_MARK("or point to move"), TR_MARK("drag to move")},
    [HINT_WALK] = {has_runners, NULL, walking, TR_MARK("walk"), {CONTROL_LEFT, CONTROL_RIGHT},
        TR_MARK("Stick"),
        TR_MARK("point to walk"), TR_MARK("or point to walk"), TR_MARK("drag to walk")},
    [HINT_JUMP] = {has_runners, NULL, jumping, TR_MARK("jump"), {CONTROL_UP, CONTROL_UP}, "A",
        TR_MARK("click to jump"), TR_MARK("or click to jump"), TR_MARK("flick up to jump")},
    [HINT_SWING] = {has_swings, NULL, catching, TR_MARK("swing"), {CONTROL_ACTION, CONTROL_ACTION},
        "A", TR_MARK("click to swing"), TR_MARK("or click to swing"), TR_MARK("tap to swing")},
    [HINT_AIM] = {has_swings, NULL, aiming, TR_MARK("aim a catch"), {CONTROL_UP, CONTROL_DOWN},
        TR_MARK("Stick"),
        TR_MARK("point to aim"), TR_MARK("or point to aim"), TR_MARK("slide to aim")},
    [HINT_FIRE] = {has_blasters, is_armed, acting, TR_MARK("fire"),
        {CONTROL_ACTION, CONTROL_ACTION}, "X",
        TR_MARK("click to fire"), TR_MARK("or click to fire"), TR_MARK("2nd finger fires")},
};
/* clang-format on */
_Static_assert(sizeof CONTROL_HINTS / sizeof *CONTROL_HINTS == HINT_COUNT, "every hint has a row");

static const struct {
    CommandType command;
    const char *words, *key, *button;
} SHORTCUTS[] = {
    {COMMAND_PAUSE, TR_MARK("pause"), TR_MARK("Esc"), UNTRANSLATED("Start")},
    {COMMAND_REPLAY, TR_MARK("replay"), "R", "Y"},
    {COMMAND_MUTE, TR_MARK("mute"), "M", NULL},
    {COMMAND_FULLSCREEN, TR_MARK("full screen"), "F11", NULL},
    {COMMAND_DEBUG, TR_MARK("physics"), "F3", NULL},
    {COMMAND_STEP, TR_MARK("one tick"), "N", NULL},
};

bool hints_action_key_is_used(const Match *match, const Arena *arena) {
    for (const ControlHint *control = CONTROL_HINTS; control < CONTROL_HINTS + HINT_COUNT;
         control++) {
        if (control->keys[0] == CONTROL_ACTION && control->applies(match, arena))
            return true;
    }
    return false;
}

/* On a rotated court a paddle moves sideways, so the hint names the keys for left and right. */
static void name_keys(const ControlHint *control, Canvas *canvas, const Mode *mode,
                      const int bound[CONTROLS], char *out, size_t size) {
    const bool across = control->keys[1] == CONTROL_DOWN && play_layout(canvas, mode).court.rotated;
    const Control *keys = across ? CONTROL_HINTS[HINT_WALK].keys : control->keys;
    char label[2 * NUMBER_SIZE + 2];
    keyboard_label(canvas, bound[keys[0]], label);
    if (keys[1] != keys[0])
        keyboard_label(canvas, bound[keys[1]], label + SDL_strlcat(label, "  ", sizeof label));
    SDL_utf8strlcpy(out, label, size);
}

static Hint hint_for(const ControlHint *control, const Controls *controls, Canvas *canvas,
                     int player) {
    Hint hint = {.action = tr(control->verb)};
    /* Somebody who has only clicked a button may well mean to play by the keys. */
    if (controls->devices[player] == DEVICE_MOUSE &&
        !controls->pointers.is_steered_by_mouse[player]) {
        name_keys(control, canvas, controls->arena->mode,
                  controls->prefs->keys[seating_seat(&controls->seating, player)], hint.key_label,
                  sizeof hint.key_label);
        hint.action = tr(control->by_key_or_mouse);
        return hint;
    }
    switch (controls->devices[player]) {
    case DEVICE_KEYS:
        name_keys(control, canvas, controls->arena->mode,
                  controls->prefs->keys[seating_seat(&controls->seating, player)], hint.key_label,
                  sizeof hint.key_label);
        break;
    case DEVICE_PAD:
        SDL_utf8strlcpy(hint.key_label, tr(control->button), sizeof hint.key_label);
        break;
    case DEVICE_PHONE:
        SDL_utf8strlcpy(hint.key_label, tr("Phone"), sizeof hint.key_label);
        break;
    case DEVICE_MOUSE:
        hint.action = tr(control->by_mouse);
        break;
    case DEVICE_TOUCH:
        hint.action = tr(control->by_touch);
        break;
    }
    return hint;
}

static bool is_ready(int id, const Match *match, int player) {
    return !CONTROL_HINTS[id].is_ready || CONTROL_HINTS[id].is_ready(match, player);
}

/* In doubles, the hint for steering says who steers, unless the name would take more room than
   saying which paddle. */
static void name_role(Hint *hint, Device device, int player, const char *name) {
    const char *role = player < SIDES ? TR_MARK("back player") : TR_MARK("forward player");
    hint->action = name[0] != '\0' && SDL_utf8strlen(name) <= SDL_strlen(role) ? name : tr(role);
    if (hint->key_label[0] == '\0')
        SDL_utf8strlcpy(hint->key_label,
                        device == DEVICE_TOUCH ? tr("Drag") : tr_in("with the mouse", "Point"),
                        sizeof hint->key_label);
}

/* Partners share a line for the same action, as in "Space / B: swing". */
static void add_hint(Legend *legend, Hint hint) {
    Hint *last = legend->count > 0 ? &legend->hints[legend->count - 1] : NULL;
    if (!last || SDL_strcmp(last->action, hint.action) != 0) {
        legend->hints[legend->count++] = hint;
    } else if (SDL_strcmp(last->key_label, hint.key_label) != 0) {
        SDL_strlcat(last->key_label, " / ", sizeof last->key_label);
        SDL_utf8strlcpy(last->key_label + SDL_strlen(last->key_label), hint.key_label,
                        sizeof last->key_label - SDL_strlen(last->key_label));
    }
}

Legend hints_legend(const Controls *controls, Canvas *canvas, const Match *match, int side,
                    const Hints *hints) {
    const PlayLayout layout = play_layout(canvas, controls->arena->mode);
    Legend legend = {.heading = play_layout_side_name(&layout, side), .side = side};
    if (!seating_side_has_person(&controls->seating, 1 - side))
        legend.heading = tr("You");
    for (int id = 0; id < HINT_COUNT; id++) {
        const ControlHint *control = &CONTROL_HINTS[id];
        if (!hints && match->rules.doubles && (id == HINT_AIM || id == HINT_FIRE))
            continue; /* a card for four has no room, and play shows these */
        for (int player = side; player < PLAYER_LIMIT; player += SIDES) {
            if (!controls->seating.is_person[player] || !control->applies(match, controls->arena) ||
                (hints && (hints->practice[player][id] >= 1 || !is_ready(id, match, player))))
                continue;
            Hint hint = hint_for(control, controls, canvas, player);
            if (hints && *hint.key_label && controls->devices[player] == DEVICE_MOUSE &&
                !legend_fits(canvas, &(Legend){.count = 1, .hints = {hint}}, layout.lines[side]))
                hint.action = tr(control->verb); /* there is no room to name the mouse too */
            if (match->rules.doubles && (id == HINT_MOVE || id == HINT_WALK))
                name_role(&hint, controls->devices[player], player,
                          controls->session->setup.people[player].name);
            hint.offers_another_way = SDL_strcmp(hint.action, tr(control->by_key_or_mouse)) == 0;
            add_hint(&legend, hint);
        }
    }
    return legend;
}

static bool is_taken(const Controls *controls, const char *key) {
    return key[1] == '\0' &&
           !keyboard_has_shortcut(&controls->keyboard, controls->prefs, (char)SDL_tolower(key[0]));
}

void hints_add_shortcut(Legend *legend, const Controls *controls, CommandType command) {
    const bool by_pad = controls->last_device == DEVICE_PAD;
    for (size_t i = 0; i < SDL_arraysize(SHORTCUTS) && controls->last_device != DEVICE_TOUCH; i++) {
        const char *cap = by_pad ? SHORTCUTS[i].button : SHORTCUTS[i].key;
        if (SHORTCUTS[i].command != command || !cap || (!by_pad && is_taken(controls, cap)))
            continue;
        Hint *hint = &legend->hints[legend->count++];
        hint->action = tr(SHORTCUTS[i].words);
        SDL_utf8strlcpy(hint->key_label, by_pad ? cap : tr(cap), sizeof hint->key_label);
    }
}

Legend hints_for_key(const char *key, const char *action) {
    Legend legend = {.side = NOBODY, .count = 1, .hints = {{.action = action}}};
    SDL_utf8strlcpy(legend.hints[0].key_label, key, sizeof legend.hints[0].key_label);
    return legend;
}

void hints_name_device(const Controls *controls, Canvas *canvas, const Mode *mode, int seat,
                       Device device, char *out, size_t size) {
    static const char *const names[] = {/* TRANSLATORS: what a player steers with. */
                                        [DEVICE_KEYS] = TR_MARK("arrows"),
                                        [DEVICE_PAD] = TR_MARK("pad"),
                                        [DEVICE_MOUSE] = TR_MARK("mouse"),
                                        [DEVICE_TOUCH] = TR_MARK("touch"),
                                        [DEVICE_PHONE] = TR_MARK("phone")};
    const int *keys = controls->prefs->keys[seat];
    const bool arrows =
        keys[CONTROL_UP] == SDL_SCANCODE_UP && keys[CONTROL_DOWN] == SDL_SCANCODE_DOWN &&
        keys[CONTROL_LEFT] == SDL_SCANCODE_LEFT && keys[CONTROL_RIGHT] == SDL_SCANCODE_RIGHT;
    if (device == DEVICE_KEYS && !arrows)
        name_keys(&CONTROL_HINTS[mode->jumps ? HINT_WALK : HINT_MOVE], canvas, mode, keys, out,
                  size);
    else
        SDL_utf8strlcpy(out, tr(names[device]), size);
}

static void note_input(void *context, const Event *event) {
    Hints *hints = context;
    for (int player = 0; event->type == EVENT_INPUT && player < match_player_count(event->match);
         player++) {
        for (int id = 0; id < HINT_COUNT && !controls_mouse_is_only_nudged(hints->controls, player);
             id++) {
            if (is_ready(id, event->match, player))
                hints->practice[player][id] += CONTROL_HINTS[id].practice(event, player);
        }
    }
}

Observer hints_start(Hints *hints, const Controls *controls) {
    *hints = (Hints){controls, .has_paused = hints->has_paused};
    return (Observer){note_input, hints};
}

HudHints hints_list(const Hints *hints, Canvas *canvas, const Match *match, bool can_replay) {
    const Controls *controls = hints->controls;
    HudHints list = {.pause.side = NOBODY, .replay.side = NOBODY};
    for (int side = 0; side < SIDES; side++)
        list.sides[side] = hints_legend(controls, canvas, match, side, hints);
    if (!hints->has_paused && !controls->has_pointer && seating_has_person(&controls->seating))
        hints_add_shortcut(&list.pause, controls, COMMAND_PAUSE);
    if (can_replay)
        hints_add_shortcut(&list.replay, controls, COMMAND_REPLAY);
    return list;
}
