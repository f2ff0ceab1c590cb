/* Three phones, which say the input's lines. A line's first byte picks the phone and what it does.
 */
#include "config/names.h"
#include "net/wire/phone_slots.h"
#include "play.h"

#include <string.h>

enum { PHONES = 3 };

static PhoneSlots slots;
static Lane lanes[PHONES];

static void connect_phone(int phone, double now) {
    SeatRequest request = {0};
    int refusal = 0;
    memcpy(request.code, slots.code, SECRET_SIZE);
    memset(request.token, 'A' + phone, TOKEN_LENGTH);
    phone_slots_leave(&slots, &lanes[phone]);
    stream_open(&lanes[phone].stream, NO_SOCKET);
    lane_begin(&lanes[phone], 0, now);
    PhoneSlot *slot = phone_slots_admit(&slots, &request, now, &refusal);
    fuzz_require(slot != NULL, "a phone with the code was refused");
    phone_slot_enter(slot, &lanes[phone], now);
}

static void check_slots(void) {
    for (int i = 0; i < PHONE_LIMIT; i++) {
        const PhoneSlot *slot = &slots.at[i];
        char clean[PERSON_NAME_SIZE];
        name_clean(slot->name, strlen(slot->name), clean);
        fuzz_require(strcmp(clean, slot->name) == 0, "a name is not valid");
        fuzz_require(!slot->name[0] || phone_slots_named(&slots, slot->name) == i,
                     "two phones have one name");
        fuzz_require(slot->place >= 0 && slot->place <= 1, "a finger is off the strip");
        fuzz_require(slot->lane || !slot->is_pressed, "a phone that is away holds its button");
        fuzz_require(slot->token[0] || (!slot->lane && !slot->name[0]), "a free slot is in use");
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    slots = (PhoneSlots){.code = "K7MPQ4XW"};
    for (int phone = 0; phone < PHONES; phone++)
        connect_phone(phone, 0);
    for (size_t at = 0; at < size;) {
        const double now = (double)at / 64;
        const uint8_t *end = memchr(bytes + at + 1, '\n', size - at - 1);
        const size_t length = end ? (size_t)(end - bytes) - at - 1 : size - at - 1;
        const int phone = bytes[at] % PHONES;
        const WsFrame line = {FRAME_TEXT, bytes + at + 1, .size = length};
        if (bytes[at] >= 'a' && bytes[at] <= 'c')
            connect_phone(phone, now);
        else if (bytes[at] >= 'x' && bytes[at] <= 'z')
            phone_slots_leave(&slots, &lanes[phone]);
        phone_slots_read(&slots, &lanes[phone], &line, now);
        phone_slots_expire(&slots, now);
        check_slots();
        at += length + 2;
    }
    return 0;
}
