#include "net/wire/phone_slots.h"

#include "config/languages.h"
#include "config/names.h"
#include "net/wire/connect_error.h"

#include <stdlib.h>
#include <string.h>

enum { LINE_LIMIT = 256, NUMBER_DIGITS = 9 };

int phone_slots_named(const PhoneSlots *slots, const char *name) {
    for (int i = 0; i < PHONE_LIMIT && name[0]; i++) {
        if (name_equal(slots->at[i].name, name))
            return i;
    }
    return -1;
}

void phone_slot_show(PhoneSlot *slot, const char *json) {
    const uint32_t checksum = checksum_crc32((const uint8_t *)json, strlen(json));
    if (slot->lane && checksum != slot->shown)
        lane_send_text(slot->lane, json);
    slot->shown = checksum;
}

void phone_slot_buzz(const PhoneSlot *slot, double seconds) {
    char json[32];
    (void)snprintf(json, sizeof json, "{\"buzz\":%d}", (int)(1000 * seconds));
    if (slot->lane)
        lane_send_text(slot->lane, json);
}

static void drop_lane(PhoneSlot *slot, int close_code) {
    if (!slot->lane)
        return;
    lane_close(slot->lane, close_code);
    slot->lane = NULL;
    slot->is_pressed = false;
    slot->requests.has_dropped = true;
}

static void vacate(PhoneSlot *slot, int close_code) {
    drop_lane(slot, close_code);
    *slot = (PhoneSlot){0};
}

/* Only a phone that has given a name is waited for. */
static void mark_away(PhoneSlot *slot) {
    (slot->name[0] ? drop_lane : vacate)(slot, PHONE_SILENT);
}

void phone_slots_expire(PhoneSlots *slots, double now) {
    for (PhoneSlot *slot = slots->at; slot < slots->at + PHONE_LIMIT; slot++) {
        if (slot->lane && now - slot->heard_at > PHONE_SILENCE_LIMIT)
            mark_away(slot);
    }
}

/* A slot with no name may be the same phone's, from another browser. */
void phone_slots_remove(PhoneSlots *slots, int index) {
    vacate(&slots->at[index], PHONE_REMOVED);
    for (PhoneSlot *slot = slots->at; slot < slots->at + PHONE_LIMIT; slot++) {
        if (!slot->name[0])
            vacate(slot, REFUSED_NO_ROOM);
    }
    if (!secret_generate(slots->code, CODE_LENGTH))
        memset(slots->code, 0, sizeof slots->code);
}

PhoneSlot *phone_slots_find(PhoneSlots *slots, const SeatRequest *request) {
    for (PhoneSlot *slot = slots->at; slot < slots->at + PHONE_LIMIT; slot++) {
        if (secrets_match(slot->token, request->token))
            return slot;
    }
    return NULL;
}

static PhoneSlot *find_space(PhoneSlots *slots, double now) {
    PhoneSlot *nameless = NULL;
    PhoneSlot *longest_away = NULL;
    for (PhoneSlot *slot = slots->at; slot < slots->at + PHONE_LIMIT; slot++) {
        if (!slot->token[0])
            return slot;
        if (!slot->name[0])
            nameless = slot;
        if (slot->heard_at < (longest_away ? longest_away->heard_at : now - SEAT_TIMEOUT))
            longest_away = slot;
    }
    return longest_away ? longest_away : nameless;
}

PhoneSlot *phone_slots_admit(PhoneSlots *slots, const SeatRequest *request, double now,
                             int *refusal) {
    PhoneSlot *slot = phone_slots_find(slots, request);
    if (slot)
        return slot;
    const bool has_code = secrets_match(slots->code, request->code);
    *refusal = has_code ? REFUSED_FULL : REFUSED_NO_ROOM;
    slot = has_code ? find_space(slots, now) : NULL;
    if (slot) {
        vacate(slot, REFUSED_FULL);
        memcpy(slot->token, request->token, SECRET_SIZE);
    }
    return slot;
}

void phone_slot_enter(PhoneSlot *slot, Lane *lane, double now) {
    drop_lane(slot, PHONE_REPLACED);
    slot->lane = lane;
    slot->heard_at = now;
    slot->shown = 0;
}

static PhoneSlot *slot_on(PhoneSlots *slots, const Lane *lane) {
    for (PhoneSlot *slot = slots->at; slot < slots->at + PHONE_LIMIT; slot++) {
        if (slot->lane == lane)
            return slot;
    }
    return NULL;
}

void phone_slots_leave(PhoneSlots *slots, const Lane *lane) {
    PhoneSlot *slot = slot_on(slots, lane);
    if (slot)
        mark_away(slot);
}

/* The name of a phone that is away may be taken, as its owner may be back in another browser. */
static void take_name(PhoneSlots *slots, PhoneSlot *slot, const char *text) {
    char name[PERSON_NAME_SIZE];
    Error ignored;
    if (!name_parse(text, name, &ignored)) {
        lane_send_text(slot->lane, "{\"refused\":\"badName\"}");
        return;
    }
    const int index = phone_slots_named(slots, name);
    PhoneSlot *holder = index < 0 || &slots->at[index] == slot ? NULL : &slots->at[index];
    if (holder && holder->lane) {
        lane_send_text(slot->lane, "{\"refused\":\"takenName\"}");
        return;
    }
    if (holder)
        vacate(holder, CLOSE_NORMAL);
    (void)snprintf(slot->name, sizeof slot->name, "%s", name);
    slot->shown = 0; /* the page awaits an answer, even if the name is as it was */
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

void phone_slots_read(PhoneSlots *slots, const Lane *lane, const WsFrame *message, double now) {
    PhoneSlot *slot = slot_on(slots, lane);
    char line[LINE_LIMIT + 1] = "";
    if (!slot || message->kind != FRAME_TEXT || message->size > LINE_LIMIT)
        return;
    memcpy(line, message->bytes, message->size);
    const int place = number_after(line, "steer");
    const int button = number_after(line, "button");
    slot->heard_at = now;
    if (place >= 0 && place <= STRIP_STEPS) {
        slot->place = (double)place / STRIP_STEPS;
        slot->requests.has_moved = true;
    } else if (button > 0) {
        slot->requests.button = button;
    } else if (strcmp(line, "press") == 0) {
        slot->is_pressed = slot->requests.has_tapped = true;
    } else if (strcmp(line, "release") == 0) {
        slot->is_pressed = false;
    } else if (strcmp(line, "pause") == 0) {
        slot->requests.wants_pause = true;
    } else if (strcmp(line, "ping") == 0) {
        lane_send_text(slot->lane, "{}");
    } else if (strcmp(line, "leave") == 0) {
        vacate(slot, CLOSE_NORMAL);
    } else if (strncmp(line, "language ", strlen("language ")) == 0) {
        slot->language = language_from_list(line + strlen("language "));
    } else if (strncmp(line, "name ", strlen("name ")) == 0) {
        take_name(slots, slot, line + strlen("name "));
    }
}
