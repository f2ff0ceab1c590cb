#include "record/json.h"

#include "base/words.h"
#include "game/pickup_kind.h"
#include "game/pickups.h"

#include <stdarg.h>

void json_put(Json *json, const char *format, ...) {
    const size_t room = json->capacity - json->length;
    va_list arguments;
    va_start(arguments, format);
    const int added = vsnprintf(json->bytes + json->length, room, format, arguments);
    va_end(arguments);
    if (added > 0 && (size_t)added < room)
        json->length += (size_t)added;
    json->bytes[json->length] = '\0';
}

void json_number(Json *json, const char *before, double value) {
    char text[NUMBER_SIZE];
    json_put(json, "%s%s", before, words_format_number(value, text));
}

void json_name(Json *json, const char *before, const char *name) {
    char text[ESCAPE_GROWTH * PERSON_NAME_SIZE];
    json_put(json, "%s\"%s\"", before, escape_for_json(name, text));
}

/* Starts an object in a list, and leaves it open. `*count` counts the list's objects. */
static void put_place(Json *json, int *count, Vec2 place) {
    json_number(json, (*count)++ > 0 ? ",{\"x\":" : "{\"x\":", place.x);
    json_number(json, ",\"y\":", place.y);
}

void json_balls(Json *json, const Match *match) {
    int count = 0;
    json_put(json, ",\"balls\":[");
    for (const MatchBall *ball = match->balls; ball < match->balls + BALL_LIMIT; ball++) {
        if (!ball->live)
            continue;
        put_place(json, &count, ball->position);
        json_number(json, ",\"vx\":", ball->velocity.x);
        json_number(json, ",\"vy\":", ball->velocity.y);
        if (ball->hold.stage != HOLD_NONE) {
            json_number(json, ",\"held\":", ball->hold.left + ball->hold.later);
            json_number(json, ",\"aim\":[", ball->hold.heading.x);
            json_number(json, ",", ball->hold.heading.y);
            json_put(json, "],\"locked\":%s", hold_is_locked(ball->hold.stage) ? "true" : "false");
            json_number(json, ",\"speed\":", ball->hold.speed);
        }
        json_put(json, "}");
    }
    json_put(json, "]");
}

void json_players(Json *json, const Match *match, const Person *people) {
    int count = 0;
    json_put(json, ",\"players\":[");
    for (int player = 0; player < match_player_count(match); player++) {
        put_place(json, &count, match->players[player].position);
        if (people)
            json_name(json, ",\"name\":", people[player].name);
        else
            json_number(json, ",\"size\":", match->players[player].size);
        json_put(json, "}");
    }
    json_put(json, "]");
}

void json_projectiles(Json *json, const Match *match) {
    int count = 0;
    json_put(json, ",\"pickups\":[");
    for (int side = 0; side < SIDES; side++) {
        if (!match->pickups[side].live)
            continue;
        put_place(json, &count, match->pickups[side].position);
        json_put(json, ",\"id\":%d,\"kind\":\"%s\",\"player\":\"p%d\"}", side,
                 pickup_at(match->pickup_kind)->name, side + 1);
    }
    count = 0;
    json_put(json, "],\"bolts\":[");
    for (int i = 0; i < BOLT_LIMIT; i++) {
        if (!match->bolts[i].live)
            continue;
        put_place(json, &count, match->bolts[i].position);
        json_put(json, ",\"id\":%d,\"player\":\"p%d\"}", i, pickups_bolt_side(i) + 1);
    }
    json_put(json, "]");
}
