#include "net/wire/phone_seats.h"

#include "config/names.h"
#include "net/wire/connect_error.h"

#include <stdlib.h>
#include <string.h>

enum { LINE_LIMIT = 256, NUMBER_DIGITS = 9 };

int phone_seats_named(const PhoneSeats *seats, const char *name) {
    for (int i = 0; i < PHONE_LIMIT && name[0]; i++) {
        if (name_equal(seats->at[i].name, name))
            return i;
    }
    return -1;
}

void phone_seat_show(PhoneSeat *seat, const char *json) {
    const uint32_t checksum = checksum_crc32((const uint8_t *)json, strlen(json));
    if (seat->lane && checksum != seat->shown)
        lane_send_text(seat->lane, json);
    seat->shown = checksum;
}

void phone_seat_buzz(const PhoneSeat *seat, double seconds) {
    char json[32];
    (void)snprintf(json, sizeof json, "{\"buzz\":%d}", (int)(1000 * seconds));
    if (seat->lane)
        lane_send_text(seat->lane, json);
}

static void drop_lane(PhoneSeat *seat, int close_code) {
    if (!seat->lane)
        return;
    lane_close(seat->lane, close_code);
    seat->lane = NULL;
    seat->is_pressed = false;
    seat->requests.has_dropped = true;
}

static void vacate(PhoneSeat *seat, int close_code) {
    drop_lane(seat, close_code);
    *seat = (PhoneSeat){0};
}

/* Only a phone that has given a name is waited for. */
static void mark_away(PhoneSeat *seat) {
    (seat->name[0] ? drop_lane : vacate)(seat, PHONE_SILENT);
}

void phone_seats_expire(PhoneSeats *seats, double now) {
    for (PhoneSeat *seat = seats->at; seat < seats->at + PHONE_LIMIT; seat++) {
        if (seat->lane && now - seat->heard_at > PHONE_SILENCE_LIMIT)
            mark_away(seat);
    }
}

/* A seat with no name may be the same phone's, from another browser. */
void phone_seats_remove(PhoneSeats *seats, int index) {
    vacate(&seats->at[index], PHONE_REMOVED);
    for (PhoneSeat *seat = seats->at; seat < seats->at + PHONE_LIMIT; seat++) {
        if (!seat->name[0])
            vacate(seat, REFUSED_NO_ROOM);
    }
    if (!secret_generate(seats->code, CODE_LENGTH))
        memset(seats->code, 0, sizeof seats->code);
}

PhoneSeat *phone_seats_find(PhoneSeats *seats, const SeatRequest *request) {
    for (PhoneSeat *seat = seats->at; seat < seats->at + PHONE_LIMIT; seat++) {
        if (secrets_match(seat->token, request->token))
            return seat;
    }
    return NULL;
}

static PhoneSeat *find_space(PhoneSeats *seats, double now) {
    PhoneSeat *nameless = NULL;
    PhoneSeat *longest_away = NULL;
    for (PhoneSeat *seat = seats->at; seat < seats->at + PHONE_LIMIT; seat++) {
        if (!seat->token[0])
            return seat;
        if (!seat->name[0])
            nameless = seat;
        if (seat->heard_at < (longest_away ? longest_away->heard_at : now - SEAT_TIMEOUT))
            longest_away = seat;
    }
    return longest_away ? longest_away : nameless;
}

PhoneSeat *phone_seats_admit(PhoneSeats *seats, const SeatRequest *request, double now,
                             int *refusal) {
    PhoneSeat *seat = phone_seats_find(seats, request);
    if (seat)
        return seat;
    const bool has_code = secrets_match(seats->code, request->code);
    *refusal = has_code ? REFUSED_FULL : REFUSED_NO_ROOM;
    seat = has_code ? find_space(seats, now) : NULL;
    if (seat) {
        vacate(seat, REFUSED_FULL);
        memcpy(seat->token, request->token, SECRET_SIZE);
    }
    return seat;
}

void phone_seat_enter(PhoneSeat *seat, Lane *lane, double now) {
    drop_lane(seat, PHONE_REPLACED);
    seat->lane = lane;
    seat->heard_at = now;
    seat->shown = 0;
}

static PhoneSeat *seat_on(PhoneSeats *seats, const Lane *lane) {
    for (PhoneSeat *seat = seats->at; seat < seats->at + PHONE_LIMIT; seat++) {
        if (seat->lane == lane)
            return seat;
    }
    return NULL;
}

void phone_seats_leave(PhoneSeats *seats, const Lane *lane) {
    PhoneSeat *seat = seat_on(seats, lane);
    if (seat)
        mark_away(seat);
}

/* The name of a phone that is away may be taken, as its owner may be back in another browser. */
static void take_name(PhoneSeats *seats, PhoneSeat *seat, const char *text) {
    char name[PERSON_NAME_SIZE];
    Error ignored;
    if (!name_parse(text, name, &ignored)) {
        lane_send_text(seat->lane, "{\"refused\":\"badName\"}");
        return;
    }
    const int index = phone_seats_named(seats, name);
    PhoneSeat *holder = index < 0 || &seats->at[index] == seat ? NULL : &seats->at[index];
    if (holder && holder->lane) {
        lane_send_text(seat->lane, "{\"refused\":\"takenName\"}");
        return;
    }
    if (holder)
        vacate(holder, CLOSE_NORMAL);
    (void)snprintf(seat->name, sizeof seat->name, "%s", name);
    seat->shown = 0; /* the page awaits an answer, even if the name is as it was */
}

/* Reads a line that is `word`, a space and a whole number. Returns -1 for any other line. */
static int number_after(const char *line, const char *word) {
    const size_t length = strlen(word);
    if (strncmp(line, word, length) != 0 || line[length] != ' ')
        return -1;
    const char *number = line + length + 1;
    const size_t digits = strspn(number, "0123456789");
    return digits > 0 && digits <= NUMBER_DIGITS && !number[digits] ? (int)strtol(number, NULL, 10)
                                                                    : -1;
}

void phone_seats_read(PhoneSeats *seats, const Lane *lane, const WsFrame *message, double now) {
    PhoneSeat *seat = seat_on(seats, lane);
    char line[LINE_LIMIT + 1] = "";
    if (!seat || message->kind != FRAME_TEXT || message->size > LINE_LIMIT)
        return;
    memcpy(line, message->bytes, message->size);
    const int place = number_after(line, "steer");
    const int button = number_after(line, "button");
    seat->heard_at = now;
    if (place >= 0 && place <= STRIP_STEPS) {
        seat->place = (double)place / STRIP_STEPS;
        seat->requests.has_moved = true;
    } else if (button > 0) {
        seat->requests.button = button;
    } else if (strcmp(line, "press") == 0) {
        seat->is_pressed = seat->requests.has_tapped = true;
    } else if (strcmp(line, "release") == 0) {
        seat->is_pressed = false;
    } else if (strcmp(line, "pause") == 0) {
        seat->requests.wants_pause = true;
    } else if (strcmp(line, "ping") == 0) {
        lane_send_text(seat->lane, "{}");
    } else if (strcmp(line, "leave") == 0) {
        vacate(seat, CLOSE_NORMAL);
    } else if (strncmp(line, "name ", strlen("name ")) == 0) {
        take_name(seats, seat, line + strlen("name "));
    }
}
