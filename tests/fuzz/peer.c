/* Two whole peers and a spectator, and an input that says what happens to them: steps of three
   bytes, of which some are followed by bytes to send. Whatever one is told, it must stay sound and
   stop with a reason. */
#include "config/arena/file.h"
#include "play.h"
#include "support/duel.h"

enum { STEP_SIZE = 3, FRAME_LIMIT = 600, KIND_AT = 8 };

typedef enum {
    STEP_RUN,
    STEP_SEND,  /* any bytes */
    STEP_TWIST, /* an honest update, with some bytes changed */
    STEP_TERMS, /* any text as the next offer, to the guest */
    STEP_READY,
    STEP_PAUSE,
    STEP_AWAY,
    STEP_ARENA,
    STEP_WEATHER,
    STEP_LEAP,    /* in time */
    STEP_WATCH,   /* a spectator comes */
    STEP_GARBLE,  /* the next message to the spectator, of a chosen kind, has some bytes changed */
    STEP_RESTART, /* as the same player, or as a stranger */
    STEP_ANSWER,  /* to that stranger */
    STEP_WISH,    /* for other assists */
    STEPS
} StepKind;

static Duel duel;
static bool is_honest;           /* so far, so that the two must agree */
static bool is_broadcast_honest; /* the players must agree even if it is not */

static void send_from(Peer *peer, const uint8_t *bytes, size_t size) {
    is_honest = false;
    if (size > 0)
        peer->endpoint.link.send(peer->endpoint.link.context, 0, bytes, size);
}

static void twist(Peer *peer, const uint8_t *changes, size_t count) {
    uint8_t bytes[MESSAGE_LIMIT];
    Message message = {MESSAGE_UPDATE, peer->endpoint.id, peer->endpoint.other_id,
                       .update = {.number = ++peer->endpoint.sent, .status = peer->own}};
    if (peer->own.match > 0 && peer->played > 0)
        rollback_report(&peer->rollback, &message.update.report);
    const size_t size = message_write(&message, bytes);
    for (size_t i = 0; i + 1 < count; i += 2)
        bytes[changes[i] % size] ^= changes[i + 1];
    send_from(peer, bytes, size);
}

static void send_terms(Peer *host, const uint8_t *text, size_t size) {
    uint8_t bytes[MESSAGE_LIMIT];
    const TermsChunk chunk = {host->own.terms_id + 1, (uint32_t)size, 0, (uint32_t)size, text};
    const Message message = {MESSAGE_CHUNK, host->endpoint.id, host->endpoint.other_id,
                             .chunk = chunk};
    if (size > 0)
        send_from(host, bytes, message_write(&message, bytes));
}

static void garble(uint8_t kind, const uint8_t *changes, size_t count) {
    SimEnd *end = &duel.net.ends[SIM_SPECTATOR];
    for (SimPacket *packet = end->inbox; packet < end->inbox + end->count; packet++) {
        if (packet->size <= KIND_AT || packet->bytes[KIND_AT] != kind)
            continue;
        is_broadcast_honest = false;
        for (size_t i = 0; i + 2 < count; i += 3)
            packet->bytes[(size_t)(changes[i] | changes[i + 1] << 8) % packet->size] ^=
                changes[i + 2];
        return;
    }
}

static void restart(int side, uint8_t amount) {
    Link link = duel_link(&duel, side);
    link.is_back = side == HOST && amount % 4 != 0;
    link.key += amount % 3 == 0;
    duel_restart(&duel, side, link);
}

static void wish(Peer *peer, uint8_t amount) {
    static Options options;
    options.rules.ball_size = 100 + amount % 101;
    options.rules.wide_swing = amount & ALL_PLAYERS;
    peer_set_assists(peer, &options);
}

/* Returns how many of the bytes that follow it were its own. */
static size_t take_step(StepKind kind, Peer *peer, uint8_t amount, const uint8_t *rest,
                        size_t left) {
    const size_t size = amount < left ? amount : left;
    switch (kind) {
    case STEP_SEND:
        send_from(peer, rest, size);
        return size;
    case STEP_TWIST:
        twist(peer, rest, size % 8);
        return size % 8;
    case STEP_TERMS:
        send_terms(&duel.ends[HOST].peer, rest, size);
        return size;
    case STEP_WATCH:
        duel_watch(&duel);
        break;
    case STEP_GARBLE:
        garble(amount % 4 ? MESSAGE_CAST : MESSAGE_CHUNK, rest, size % 16);
        return size % 16;
    case STEP_READY:
        peer_set_ready(peer, amount % 4);
        break;
    case STEP_PAUSE:
        (amount % 2 ? peer_pause : peer_resume)(peer);
        break;
    case STEP_AWAY:
        peer_set_away(peer, amount % 2);
        break;
    case STEP_ARENA:
        peer_ask_for_arena(peer, arena_names()[amount % 4]);
        break;
    case STEP_WEATHER:
        duel.net.weather = (Weather){amount % 4 * 0.1, amount % 3 * 0.05, amount / 255.0, false};
        break;
    case STEP_LEAP:
        duel.ends[peer->side].period = amount % 2 ? 1 : 1.0 / 60;
        break;
    case STEP_RESTART:
        restart(peer->side, amount);
        break;
    case STEP_ANSWER:
        peer_answer_knock(&duel.ends[HOST].peer, amount % 2);
        break;
    case STEP_WISH:
        wish(peer, amount);
        break;
    case STEP_RUN:
    case STEPS:
        break;
    }
    return 0;
}

static void check(const Peer *peer) {
    const EndReason ending = peer->own.end_reason;
    const int64_t *known = peer->rollback.known;
    fuzz_require((peer->state == PEER_ENDED) == (peer->error.text[0] != '\0'),
                 "it ended without a reason, or has one and goes on");
    fuzz_require(known[0] - known[1] <= PREDICTION_WINDOW &&
                     known[1] - known[0] <= PREDICTION_WINDOW,
                 "one end is outside the window");
    fuzz_require(!is_honest || (peer->is_spectator && !is_broadcast_honest) ||
                     (ending != END_DESYNC && ending != END_PROTOCOL_ERROR &&
                      ending != END_BAD_TERMS && ending != END_BAD_STATE &&
                      ending != END_VERSION_MISMATCH),
                 peer->error.text);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    static Game game;
    fuzz_require(
        game.session.setup.arena ||
            game_init(&game, "--p1 patrol --p2 patrol --points 1 --seconds 1.1", NULL, NULL),
        game.error.text);
    duel_open(&duel, &game, (Weather){0}, 1);
    duel.ends[HOST].work_limit = duel.ends[GUEST].work_limit = 40;
    is_honest = is_broadcast_honest = true;
    duel.net.to_spectator.delay = 0.2; /* so that there is something to garble */
    duel_watch(&duel);
    if (size % 4 != 0) /* so that most inputs reach a match */
        duel_start(&duel);
    int frames = 0;
    for (size_t at = 0; at + STEP_SIZE <= size && frames < FRAME_LIMIT; at += STEP_SIZE) {
        const uint8_t *step = bytes + at;
        at += take_step((StepKind)(step[0] / SIDES % STEPS), &duel.ends[step[0] % SIDES].peer,
                        step[1], step + STEP_SIZE, size - at - STEP_SIZE);
        for (const int until = frames + step[2] % 32; frames < until; frames++) {
            duel_frame(&duel);
            check(&duel.ends[HOST].peer);
            check(&duel.ends[GUEST].peer);
            check(&duel.spectator.peer);
        }
    }
    duel_close(&duel);
    return 0;
}
