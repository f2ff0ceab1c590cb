/* Each random number is drawn in a statement of its own: C leaves the order of arguments open. */
#include "support/scenario.h"

#include <math.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

void text_add(Text *text, const char *format, ...) {
    const size_t room = sizeof text->bytes - text->length;
    va_list arguments;
    va_start(arguments, format);
    const int added = vsnprintf(text->bytes + text->length, room, format, arguments);
    va_end(arguments);
    if (added < 0 || (size_t)added >= room)
        abort();
    text->length += (size_t)added;
}

void text_cut(Text *text, size_t length) {
    text->length = length;
    text->bytes[length] = '\0';
}

static bool one_in(Random *random, int count) {
    return random_below(random, count) == 0;
}

/* Often a round number or a limit, since exact ties are where geometry breaks. */
static double add_number(Text *text, const char *before, Random *random, double low, double high) {
    double value = random_between(random, low, high);
    if (one_in(random, 8))
        value = one_in(random, 2) ? low : high;
    else if (one_in(random, 2))
        value = fmin(fmax(round(value / 10) * 10, low), high);
    text_add(text, "%s%.9g", before, value);
    return value;
}

/* From 1 to 10 to the power of `digits`, with every order of magnitude as likely. It has an
   exponent, since a speed such as 123.456 is refused as ambiguous. */
static void add_magnitude(Text *text, const char *before, Random *random, int digits) {
    const double power = random_between(random, 0, digits);
    text_add(text, "%s%.5e", before, pow(10, one_in(random, 4) ? round(power) : power));
}

static Vec2 add_point(Text *text, const char *before, Random *random) {
    const double x = add_number(text, before, random, 0, 1600);
    return (Vec2){x, add_number(text, " ", random, 0, 900)};
}

static void add_box(Text *text, Random *random) {
    add_point(text, "box at ", random);
    const double width = add_number(text, " size ", random, 1, 400);
    const double height = add_number(text, " ", random, 0, 60);
    if (one_in(random, 2))
        add_number(text, " round ", random, 0, fmin(width, height) / 2);
    if (!one_in(random, 3))
        add_number(text, " angle ", random, -180, 180);
    if (one_in(random, 2)) {
        const double fastest = one_in(random, 2) ? 3600 : 200;
        add_number(text, " spin ", random, -fastest, fastest);
    }
}

static void add_wall(Text *text, Random *random) {
    const Vec2 start = add_point(text, "wall ", random);
    for (int more = random_below(random, 4); more >= 0; more--) {
        add_number(text, " ", random, start.x - 300, start.x + 300);
        add_number(text, " ", random, start.y - 200, start.y + 200);
    }
    if (one_in(random, 3)) { /* back to near the start: a sharp wedge */
        add_number(text, " ", random, start.x - 40, start.x + 40);
        add_number(text, " ", random, start.y - 40, start.y + 40);
    }
}

static void add_bounce(Text *text, Random *random) {
    if (one_in(random, 5))
        add_number(text, " bounce ", random, 0.5, 2);
}

/* The parser refuses these on a spinner. */
static void add_slide_or_hits(Text *text, Random *random) {
    const int kind = random_below(random, 6);
    if (kind < 2) {
        add_number(text, " slide ", random, kind ? -400 : 0, kind ? 400 : 0);
        add_number(text, " ", random, -500, 500);
        add_number(text, " every ", random, 0.1, one_in(random, 2) ? 1 : 8);
    } else if (kind == 2) {
        text_add(text, " hits %d", 1 + random_below(random, one_in(random, 2) ? 3 : 255));
    }
    add_bounce(text, random);
}

static void add_bricks(Text *text, Random *random) {
    add_point(text, "bricks at ", random);
    add_number(text, " size ", random, 10, 500);
    add_number(text, " ", random, 10, 900);
    text_add(text, " grid %d", 1 + random_below(random, 6));
    text_add(text, " %d", 1 + random_below(random, 12));
    text_add(text, " hits %d", 1 + random_below(random, 3));
    if (one_in(random, 2))
        add_number(text, " gap ", random, 0, 30);
}

static void add_shape(Text *text, Random *random) {
    const size_t start = text->length;
    const int kind = random_below(random, 9);
    if (kind < 4) {
        add_box(text, random);
        if (!strstr(text->bytes + start, "spin"))
            add_slide_or_hits(text, random);
    } else if (kind < 6) {
        add_wall(text, random);
        add_bounce(text, random);
    } else if (kind == 6) {
        add_point(text, "circle at ", random);
        add_number(text, " radius ", random, 0.01, 120);
        add_slide_or_hits(text, random);
    } else if (kind == 7) {
        add_bricks(text, random);
    } else {
        add_point(text, "zone at ", random);
        add_number(text, " size ", random, 0, 600);
        add_number(text, " ", random, 0, 600);
        add_number(text, " angle ", random, 0, 90);
        add_number(text, " push ", random, -3000, 3000);
        add_number(text, " ", random, -3000, 3000);
    }
    text_add(text, "\n");
}

void scenario_add_ground(Text *text, Random *random, double spacing) {
    double x = 0;
    add_number(text, "ground 0 ", random, 650, 900);
    while (x < 1600) {
        x = add_number(text, " ", random, x + spacing, x + spacing + 300);
        add_number(text, " ", random, 650, 900);
    }
    text_add(text, "\n");
}

/* Cliffs, spikes and plateaus of any height. The middle is low, to leave room for the serve. */
static void add_wild_ground(Text *text, Random *random) {
    double x = 0;
    add_number(text, "ground 0 ", random, 0, 900);
    while (x < 1600) {
        const double next =
            x + (one_in(random, 2) ? pow(10, random_between(random, -2.5, 1)) : 200);
        text_add(text, " %.9g", next);
        add_number(text, " ", random, x > 600 && x < 1000 ? 250 : 0, 900);
        x = next;
    }
    text_add(text, "\n");
}

/* A line that the parser refuses, for covering a lane or passing a limit, is left out. */
static void keep_if_legal(Text *text, Game *game, size_t good) {
    if (!game_parse_arena(text->bytes, &game->invocation.arena, &game->error))
        text_cut(text, good);
}

static void make_arena(Text *text, Game *game, Random *random) {
    const bool volley = one_in(random, 2);
    while (volley && (text->length == 0 ||
                      !game_parse_arena(text->bytes, &game->invocation.arena, &game->error))) {
        text_cut(text, 0);
        add_number(text, "mode volley\ngravity ", random, 200, one_in(random, 8) ? 20000 : 5000);
        text_add(text, "\n");
        if (one_in(random, 4))
            add_point(text, "serve at ", random);
        text_add(text, "\n");
        if (one_in(random, 3))
            add_wild_ground(text, random);
        else
            scenario_add_ground(text, random, 5);
    }
    if (!volley && one_in(random, 8))
        add_number(text, "gravity ", random, 0, 20000);
    text_add(text, "\n");
    if (one_in(random, 2))
        text_add(text, "pickups grow split blaster\n");
    if (one_in(random, 3)) {
        const size_t good = text->length;
        add_number(text, "ball radius ", random, 4, 40);
        text_add(text, "\n");
        keep_if_legal(text, game, good);
    }
    for (int count = random_below(random, one_in(random, 50) ? 200
                                          : volley           ? 30
                                                             : 12);
         count > 0; count--) {
        const size_t good = text->length;
        add_shape(text, random);
        keep_if_legal(text, game, good);
    }
}

static void make_script(Text *text, Random *random, int player) {
    static const char *const keys[] = {"none",  "up",      "down",     "left action",
                                       "right", "up left", "up right", "down action"};
    double time = 0;
    while (time < SCENARIO_SECONDS) {
        text_add(text, "%.3f p%d %s\n", time, player + 1, keys[random_below(random, 8)]);
        time += random_between(random, 0.004, one_in(random, 2) ? 0.1 : 1.5);
    }
}

static void make_flags(Scenario *scenario, Random *random, uint64_t seed) {
    Text *flags = &scenario->flags;
    text_add(flags, "--seed %.0f --points 0%s", (double)seed, one_in(random, 4) ? "" : " --closed");
    add_magnitude(flags, " --ball-speed ", random, one_in(random, 2) ? 9 : 4);
    if (one_in(random, 2) && !strstr(scenario->arena.bytes, "volley"))
        text_add(flags, " --rules smash");
    add_number(flags, " --speedup ", random, 0, 30);
    if (one_in(random, 2))
        add_magnitude(flags, " --paddle-speed ", random, 5);
    add_number(flags, " --p1-paddle-size ", random, 20, 900);
    add_number(flags, " --p2-paddle-size ", random, one_in(random, 4) ? 840 : 20, 900);
    if (scenario->doubles)
        text_add(flags, " --doubles");
    for (int player = 0; player < (scenario->doubles ? PLAYER_LIMIT : SIDES); player++) {
        const bool scripted = one_in(random, 2);
        const char *bot = one_in(random, 20) ? "normal" : "patrol"; /* looking ahead is slow */
        text_add(flags, " --p%d %s", player + 1, scripted ? "human" : bot);
        if (scripted)
            make_script(&scenario->script, random, player);
    }
}

/* Half of these start in a paddle's lane, where even the slowest ball gets squeezed. */
static void add_ball(Text *flags, Random *random) {
    const bool in_lane = one_in(random, 2);
    add_number(flags, " --ball ", random, in_lane ? 1520 : 10, in_lane ? 1560 : 1590);
    add_number(flags, ",", random, 10, 890);
    add_number(flags, ",", random, -20, 20);
    add_number(flags, ",", random, -20, 20);
}

void scenario_start(Scenario *scenario, Game *game, uint64_t seed) {
    Random random = random_stream(seed, 100);
    text_cut(&scenario->flags, 0);
    text_cut(&scenario->arena, 0);
    text_cut(&scenario->script, 0);
    make_arena(&scenario->arena, game, &random);
    if (seed % 4 == 3)
        text_add(&scenario->arena, "rebuild never\n");
    make_flags(scenario, &random, seed);
    const size_t served = scenario->flags.length;
    do { /* until the ball is clear of every solid, or is left to the serve */
        text_cut(&scenario->flags, served);
        if (!one_in(&random, 4))
            add_ball(&scenario->flags, &random);
    } while (
        !game_init(game, scenario->flags.bytes, scenario->arena.bytes, scenario->script.bytes));
}
