#include "net/wire/rooms.h"

#include "net/wire/connect_error.h"

#include <string.h>

static bool is_present(const Seat *seat) {
    bool present = seat->inbox != NULL;
    for (int i = 0; i < LANES; i++)
        present = present || seat->lanes[i];
    return present;
}

static bool is_reserved(const Seat *seat, double now, double seconds) {
    return is_present(seat) || (seat->token[0] && now - seat->left_at < seconds);
}

static Seat *other_seat(Room *room, Role role) {
    return &room->seats[role == ROLE_HOST ? ROLE_GUEST : ROLE_HOST];
}

bool room_is_full(const Room *room) {
    return is_present(&room->seats[ROLE_HOST]) && is_present(&room->seats[ROLE_GUEST]);
}

const char *room_status_text(const Room *room) {
    return room_is_full(room) ? "together" : "alone";
}

static void send_status(const Seat *seat, const Room *room) {
    for (int i = 0; i < LANES; i++) {
        if (seat->lanes[i])
            lane_send_text(seat->lanes[i], room_status_text(room));
    }
}

void room_enter(Room *room, const SeatRequest *request, Lane *lane) {
    if (request->role == ROLE_SPECTATOR) {
        gallery_enter(&room->gallery, request->token, lane);
        lane_send_text(lane, room_status_text(room));
        return;
    }
    Seat *seat = &room->seats[request->role];
    const bool arrives = !is_present(seat);
    if (seat->lanes[request->lane])
        lane_close(seat->lanes[request->lane], CLOSE_NORMAL);
    seat->lanes[request->lane] = lane;
    lane_send_text(lane, room_status_text(room));
    if (arrives)
        send_status(other_seat(room, request->role), room);
}

bool room_leave(Room *room, const SeatRequest *request, const Lane *lane, double now) {
    if (request->role == ROLE_SPECTATOR) {
        gallery_leave(&room->gallery, lane);
        return false;
    }
    Seat *seat = &room->seats[request->role];
    if (seat->lanes[request->lane] != lane) /* the lane was replaced, or its room has closed */
        return false;
    seat->lanes[request->lane] = NULL;
    seat->left_at = now;
    if (is_present(seat))
        return false;
    /* Only CLOSE_NORMAL means that the player left. A page that reloads, sleeps or reconnects a
       lane closes with another code. */
    if (lane->close_code == CLOSE_NORMAL && request->role == ROLE_HOST)
        room->closed = true;
    else if (lane->close_code == CLOSE_NORMAL)
        *seat = (Seat){0};
    send_status(other_seat(room, request->role), room);
    return room->closed && request->role == ROLE_HOST;
}

static void send_to_seat(const Seat *to, int lane, const uint8_t *bytes, size_t size) {
    if (to->inbox)
        inbox_put(to->inbox, bytes, size);
    for (int i = 0; i < LANES; i++) {
        Lane *open = to->lanes[(lane + i) % LANES];
        if (open && lane_is_open(open)) {
            lane_send(open, bytes, size);
            return;
        }
    }
}

void room_forward(Room *room, Role from, int lane, const uint8_t *bytes, size_t size, double now) {
    if (has_tag(bytes, size, TAG_ROOM)) {
        const Audience audience = gallery_audience(&room->gallery);
        uint8_t answer[AUDIENCE_BYTES];
        audience_write(&audience, answer);
        send_to_seat(&room->seats[from], lane, answer, sizeof answer);
    } else if (has_tag(bytes, size, TAG_SEAT)) {
        if (from == ROLE_HOST && is_present(&room->seats[ROLE_GUEST]))
            memcpy(room->player_token, room->seats[ROLE_GUEST].token, SECRET_SIZE);
    } else if (!has_tag(bytes, size, TAG_CAST) && !has_tag(bytes, size, TAG_LATE)) {
        send_to_seat(other_seat(room, from), lane, bytes, size);
    } else if (from == ROLE_HOST) {
        gallery_broadcast(&room->gallery, bytes, size, now);
    }
}

void room_receive(Room *room, const SeatRequest *request, const Lane *lane, const WsFrame *message,
                  double now) {
    if (request->role == ROLE_SPECTATOR)
        gallery_hear(&room->gallery, lane, message->bytes, message->size);
    else
        room_forward(room, request->role, request->lane, message->bytes, message->size, now);
}

void rooms_host(Rooms *rooms, const char *code, Inbox *inbox) {
    char token[SECRET_SIZE];
    if (secret_generate(token, TOKEN_LENGTH))
        gallery_open(&rooms->at[0].gallery, code, token);
    rooms->count = 1;
    (void)snprintf(rooms->at[0].code, SECRET_SIZE, "%s", code);
    rooms->at[0].seats[ROLE_HOST].inbox = inbox;
}

static Room *find(Rooms *rooms, const SeatRequest *request) {
    for (size_t i = 0; i < rooms->count; i++) {
        Room *room = &rooms->at[i];
        if (secrets_match(request->role == ROLE_SPECTATOR ? room->gallery.code : room->code,
                          request->code))
            return room;
    }
    return NULL;
}

Room *rooms_find_seat(Rooms *rooms, const SeatRequest *request) {
    Room *room = find(rooms, request);
    if (!room ||
        (room->closed && (request->role == ROLE_HOST || !is_present(&room->seats[ROLE_GUEST]))))
        return NULL;
    if (request->role == ROLE_SPECTATOR)
        return gallery_has_token(&room->gallery, request->token) ? room : NULL;
    return secrets_match(room->seats[request->role].token, request->token) ? room : NULL;
}

static void unseat_guest(Room *room, int refusal) {
    for (int i = 0; i < LANES; i++) {
        if (room->seats[ROLE_GUEST].lanes[i])
            lane_close(room->seats[ROLE_GUEST].lanes[i], refusal);
    }
    room->seats[ROLE_GUEST] = (Seat){0};
}

static void close_room(Room *room) {
    unseat_guest(room, REFUSED_NO_ROOM);
    gallery_close(&room->gallery);
    *room = (Room){0};
}

void rooms_expire(Rooms *rooms, double now) {
    for (Room *room = rooms->at; room < rooms->at + rooms->count; room++) {
        const bool guest_waits = !room->closed && is_present(&room->seats[ROLE_GUEST]);
        if (room->code[0] && !guest_waits &&
            !is_reserved(&room->seats[ROLE_HOST], now, ROOM_TIMEOUT))
            close_room(room);
    }
}

/* Opening a room reveals that its code was free, so abandoned rooms count too. For a closed one the
   GuessLimiter is charged instead. */
static bool is_at_limit(const Rooms *rooms, const Address *from) {
    int opened = 0;
    for (const Room *room = rooms->at; room < rooms->at + rooms->count; room++)
        opened += room->code[0] && !room->closed && address_equal(&room->host_address, from);
    return opened >= ROOMS_PER_ADDRESS && !address_is_nearby(from);
}

/* Finds an unused room, or else a closed one, or else one that both players have left. */
static Room *find_space(Rooms *rooms, double now) {
    Room *space = NULL;
    for (Room *room = rooms->at; room < rooms->at + rooms->count; room++) {
        if (!room->code[0])
            return room;
        if (room->closed || (!space && !is_reserved(&room->seats[ROLE_HOST], now, SEAT_TIMEOUT) &&
                             !is_present(&room->seats[ROLE_GUEST])))
            space = room;
    }
    return space;
}

/* Someone who knows a watch code could search for a token that gives it too. A room that is opened
   so gets no gallery. */
static void open_gallery(const Rooms *rooms, Room *room, const SeatRequest *request) {
    gallery_open(&room->gallery, request->code, request->token);
    for (const Room *other = rooms->at; other < rooms->at + rooms->count; other++) {
        if (other != room && secrets_match(other->gallery.code, room->gallery.code))
            gallery_close(&room->gallery);
    }
}

static int admit_host(Rooms *rooms, const SeatRequest *request, const Address *from, double now,
                      Room **room) {
    if (rooms->at[0].seats[ROLE_HOST].inbox)
        return REFUSED_NO_ROOM;
    Room *space = find_space(rooms, now);
    if (!space || is_at_limit(rooms, from))
        return REFUSED_NO_SPACE;
    *room = find(rooms, request);
    if (*room && !secrets_match((*room)->seats[ROLE_HOST].token, request->token))
        return REFUSED_FULL;
    if (!*room) {
        *room = space;
        close_room(space);
        memcpy(space->code, request->code, SECRET_SIZE);
        open_gallery(rooms, space, request);
    }
    (*room)->closed = false;
    (*room)->host_address = *from;
    return 0;
}

/* An empty seat is open to anyone with the code. It is the host who decides whether they play,
   and until then the seat's player can take it back. */
static int admit_guest(Rooms *rooms, const SeatRequest *request, Room **room) {
    *room = find(rooms, request);
    if (!*room || (*room)->closed)
        return REFUSED_NO_ROOM;
    if (!secrets_match((*room)->player_token, request->token))
        return is_present(&(*room)->seats[ROLE_GUEST]) ? REFUSED_FULL : 0;
    if (!request->only_asks)
        unseat_guest(*room, REFUSED_FULL);
    return 0;
}

static int admit_spectator(Rooms *rooms, const SeatRequest *request, Room **room) {
    size_t total = 0;
    *room = find(rooms, request);
    if (!*room || (*room)->closed)
        return REFUSED_NO_ROOM;
    for (size_t i = 0; i < rooms->count; i++)
        total += (size_t)rooms->at[i].gallery.count;
    const bool has_place =
        (*room)->gallery.count < SPECTATOR_LIMIT && total < rooms->spectator_limit;
    return has_place ? 0 : REFUSED_CROWDED;
}

Room *rooms_admit(Rooms *rooms, const SeatRequest *request, const Address *from, double now,
                  int *refusal) {
    Room *room = rooms_find_seat(rooms, request);
    if (room)
        return room;
    *refusal = request->role == ROLE_HOST    ? admit_host(rooms, request, from, now, &room)
               : request->role == ROLE_GUEST ? admit_guest(rooms, request, &room)
                                             : admit_spectator(rooms, request, &room);
    if (*refusal)
        return NULL;
    if (!request->only_asks && request->role != ROLE_SPECTATOR)
        memcpy(room->seats[request->role].token, request->token, SECRET_SIZE);
    return room;
}

static const double GUESS_PERIOD = 1.0 / GUESSES_PER_SECOND;

static RateLimiter *queue_of(GuessLimiter *guesses, const Address *from) {
    uint64_t hash = guesses->salt;
    for (int i = 0; i < ADDRESS_BYTES; i++) {
        hash = (hash ^ from->bytes[i]) * 0x9e3779b97f4a7c15U;
        hash ^= hash >> 32;
    }
    return &guesses->queues[hash % GUESS_QUEUES];
}

bool guess_limiter_schedule(GuessLimiter *guesses, const Address *from, double now, double *turn) {
    RateLimiter *queue = queue_of(guesses, from);
    if (queue->paid_at + GUESS_PERIOD > now + LONGEST_QUEUE_WAIT)
        return false;
    *turn = rate_limiter_charge(queue, now, GUESS_PERIOD, FREE_GUESSES * GUESS_PERIOD);
    return true;
}

void guess_limiter_refund(GuessLimiter *guesses, const Address *from) {
    queue_of(guesses, from)->paid_at -= GUESS_PERIOD;
}
