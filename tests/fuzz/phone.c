/* Three phones, which say the input's lines. A line's first byte picks the phone and what it does.
 */
#include "config/names.h"
#include "net/wire/phone_seats.h"
#include "play.h"

#include <string.h>

enum { PHONES = 3 };

static PhoneSeats seats;
static Lane lanes[PHONES];

static void connect_phone(int phone, double now) {
    SeatRequest request = {0};
    int refusal = 0;
    memcpy(request.code, seats.code, SECRET_SIZE);
    memset(request.token, 'A' + phone, TOKEN_LENGTH);
    phone_seats_leave(&seats, &lanes[phone]);
    stream_open(&lanes[phone].stream, NO_SOCKET);
    lane_begin(&lanes[phone], 0, now);
    PhoneSeat *seat = phone_seats_admit(&seats, &request, now, &refusal);
    fuzz_require(seat != NULL, "a phone with the code was refused");
    phone_seat_enter(seat, &lanes[phone], now);
}

static void check_seats(void) {
    for (int i = 0; i < PHONE_LIMIT; i++) {
        const PhoneSeat *seat = &seats.at[i];
        char clean[PERSON_NAME_SIZE];
        name_clean(seat->name, strlen(seat->name), clean);
        fuzz_require(strcmp(clean, seat->name) == 0, "a name is not valid");
        fuzz_require(!seat->name[0] || phone_seats_named(&seats, seat->name) == i,
                     "two phones have one name");
        fuzz_require(seat->place >= 0 && seat->place <= 1, "a finger is off the strip");
        fuzz_require(seat->lane || !seat->is_pressed, "a phone that is away holds its button");
        fuzz_require(seat->token[0] || (!seat->lane && !seat->name[0]), "a free seat is in use");
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    seats = (PhoneSeats){.code = "K7MPQ4XW"};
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
            phone_seats_leave(&seats, &lanes[phone]);
        phone_seats_read(&seats, &lanes[phone], &line, now);
        phone_seats_expire(&seats, now);
        check_seats();
        at += length + 2;
    }
    return 0;
}
