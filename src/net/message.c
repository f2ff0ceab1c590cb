#include "net/message.h"

#include "base/translation.h"
#include "config/names.h"
#include "pinned_hashes_digest.h"

#include <assert.h>
#include <string.h>

static const struct {
    EndReason mirrored;
    const char *text;
} END_REASONS[END_REASON_COUNT] = {
    [END_NONE] = {END_NONE, ""},
    [END_LEFT] = {END_OTHER_LEFT, TR_MARK("You left the game.")},
    [END_OTHER_LEFT] = {END_OTHER_LEFT, TR_MARK("The other player has left.")},
    [END_LINK_FAILED] = {END_CONNECTION_LOST,
                         TR_MARK("The connection failed. Check your network, and try again.")},
    [END_VERSION_MISMATCH] = {END_VERSION_MISMATCH,
                              TR_MARK(
                                  "The other player has another version of Pong. Both update. A "
                                  "browser gets its version from the game or relay in the link, so "
                                  "update a relay too.")},
    [END_NO_ANSWER] = {END_CONNECTION_LOST,
                       TR_MARK("No answer from the host. Check that their "
                               "game is still open, and ask for the link again.")},
    [END_CONNECTION_LOST] = {END_CONNECTION_LOST,
                             TR_MARK(
                                 "The connection to the other player was lost, and did not return "
                                 "in time. Either their game has quit, or a network is down. Try "
                                 "the same link again.")},
    [END_OTHER_STUCK] =
        {END_SELF_STUCK,
         TR_MARK("The other player's game answers, but has not moved for 15 seconds. Ask "
                 "them to restart it, and try again.")},
    [END_SELF_STUCK] = {END_OTHER_STUCK, TR_MARK("This game kept the other player waiting for 15 "
                                                 "seconds. Close other programs, and try again.")},
    [END_DESYNC] = {END_DESYNC,
                    TR_MARK(
                        "The two games no longer agree on the match, so both have stopped. Check "
                        "that you have the same version; if so, please report this.")},
    [END_BAD_TERMS] = {END_BAD_TERMS,
                       TR_MARK("The guest's game cannot play the host's arena or rules. Try a "
                               "built-in arena, or both update.")},
    [END_PROTOCOL_ERROR] = {END_PROTOCOL_ERROR,
                            TR_MARK(
                                "One game sent the other what no game of Pong would, so both have "
                                "stopped. Check that you have the same version, and try again.")},
    [END_BAD_STATE] = {END_BAD_STATE,
                       TR_MARK(
                           "The match arrived damaged at the player who came back, so it cannot go "
                           "on. Check that you have the same version, and start another.")},
    [END_GIVEN_UP] = {END_OTHER_LEFT,
                      TR_MARK("The other player stopped waiting for you, which ended the "
                              "match. The same link still works.")},
    [END_REPLACED] =
        {END_OTHER_LEFT,
         TR_MARK("Your seat has been taken, by another window of yours or by someone else.")},
    [END_REFUSED] = {END_REFUSED,
                     TR_MARK("The host is keeping the seat for the player who is missing.")},
};

const char *end_reason_text(EndReason reason) {
    return END_REASONS[reason].text;
}

EndReason end_reason_mirrored(EndReason theirs) {
    return END_REASONS[theirs].mirrored;
}

/* In every version, a message begins with "PONG" and the two version numbers, of two bytes each.
   This lets any two versions report a mismatch, so it must never change. */
static const uint64_t MAGIC = 0x504F4E47;
static const uint64_t VERSION = PROTOCOL_VERSION << 16 | PINNED_HASHES_DIGEST;
const uint16_t RULES_VERSION = PINNED_HASHES_DIGEST;

/* The code_ functions below both write and read, so the layout is stated only once. A codec that
   runs out of bytes sets `failed`, and from then on writes nothing and reads zeros. */
typedef struct {
    uint8_t *bytes;
    size_t size, at;
    bool is_reading, failed;
} Codec;

/* A big-endian integer of 1 to 8 bytes. */
static uint64_t code(Codec *codec, uint64_t value, int width, uint64_t most) {
    uint64_t coded = 0;
    codec->failed |= codec->size - codec->at < (size_t)width;
    for (int i = width - 1; i >= 0 && !codec->failed; i--) {
        if (!codec->is_reading)
            codec->bytes[codec->at] = (uint8_t)(value >> 8 * i);
        coded = coded << 8 | codec->bytes[codec->at++];
    }
    value = codec->is_reading ? coded : value;
    codec->failed |= value > most;
    return value > most ? 0 : value;
}

static void code_u32(Codec *codec, uint32_t *value) {
    *value = (uint32_t)code(codec, *value, 4, UINT32_MAX);
}

static void code_flag(Codec *codec, bool *value) {
    *value = code(codec, *value, 1, 1) != 0;
}

static void code_tick(Codec *codec, int64_t *value) {
    *value = (int64_t)code(codec, (uint64_t)*value, 5, UINT64_MAX);
}

static int code_byte(Codec *codec, int value, int most) {
    return (int)code(codec, (uint64_t)value, 1, (uint64_t)most);
}

static void code_axis(Codec *codec, int8_t *value) {
    *value = (int8_t)(code_byte(codec, *value + INPUT_FULL, 2 * INPUT_FULL) - INPUT_FULL);
}

/* A name that is not valid spoils the message, so none can reach a terminal or a file. */
static void code_person(Codec *codec, Person *person) {
    char valid[PERSON_NAME_SIZE];
    const int length = code_byte(codec, (int)strlen(person->name), PERSON_NAME_LIMIT);
    for (int i = 0; i < length; i++)
        person->name[i] = (char)code_byte(codec, (uint8_t)person->name[i], UINT8_MAX);
    name_clean(person->name, (size_t)length, valid);
    codec->failed |= strlen(valid) != (size_t)length;
    person->kit = (Kit)code_byte(codec, (int)person->kit, KIT_COUNT - 1);
}

static void code_status(Codec *codec, PeerStatus *status) {
    code_u32(codec, &status->terms_id);
    code_u32(codec, &status->match);
    code_u32(codec, &status->pauses);
    code_flag(codec, &status->is_ready);
    code_flag(codec, &status->is_away);
    code_flag(codec, &status->has_paused);
    code_flag(codec, &status->lacks_game);
    code_flag(codec, &status->is_deciding);
    status->key = code(codec, status->key, 8, UINT64_MAX);
    status->who = (PlayerKind)code_byte(codec, (int)status->who, PLAYER_KIND_COUNT - 1);
    code_person(codec, &status->person);
    status->wish.ball_growth = code_byte(codec, status->wish.ball_growth, BALL_GROWTH_LIMIT);
    status->wish.wide_swing =
        (PlayerSet)code_byte(codec, (int)status->wish.wide_swing, (1 << SIDES) - 1);
    status->end_reason = (EndReason)code_byte(codec, (int)status->end_reason, END_REASON_COUNT - 1);
    status->arena_request = code_byte(codec, status->arena_request, UINT8_MAX);
    code_u32(codec, &status->incoming_terms);
    code_u32(codec, &status->received);
}

static void code_check(Codec *codec, SyncHash *check) {
    code_tick(codec, &check->ticks);
    check->hash = code(codec, check->hash, 8, UINT64_MAX);
    code_flag(codec, &check->is_last);
}

static void code_input(Codec *codec, Input *input) {
    code_axis(codec, &input->x);
    code_axis(codec, &input->y);
    code_flag(codec, &input->action);
}

static void code_report(Codec *codec, InputReport *report) {
    code_check(codec, &report->check);
    code_tick(codec, &report->acknowledged);
    code_tick(codec, &report->first);
    report->count = code_byte(codec, report->count, UNACKED_LIMIT);
    for (int i = 0; i < report->count; i++)
        code_input(codec, &report->inputs[i]);
}

static void code_cast(Codec *codec, Cast *cast) {
    ConfirmedInputs *confirmed = &cast->inputs;
    for (int side = 0; side < SIDES; side++)
        code_status(codec, &cast->players[side]);
    code_flag(codec, &cast->is_guest_missing);
    cast->countdown = code_byte(codec, (int)lround(cast->countdown * 100), UINT8_MAX) / 100.0;
    cast->spectators = code_byte(codec, cast->spectators, UINT8_MAX);
    code_check(codec, &confirmed->check);
    code_tick(codec, &confirmed->first);
    confirmed->count = code_byte(codec, confirmed->count, CAST_TICKS);
    for (int i = 0; i < confirmed->count; i++) {
        for (int side = 0; side < SIDES; side++)
            code_input(codec, &confirmed->inputs[i][side]);
    }
}

static void code_update(Codec *codec, Update *update) {
    code_u32(codec, &update->number);
    code_u32(codec, &update->stamp);
    code_u32(codec, &update->echo);
    code_status(codec, &update->status);
    code_report(codec, &update->report);
}

/* The chunk's text fills the rest of the message. */
static void code_chunk(Codec *codec, TermsChunk *chunk) {
    code_u32(codec, &chunk->terms_id);
    chunk->total = (uint32_t)code(codec, chunk->total, 4, TRANSFER_SIZE_LIMIT);
    chunk->offset = (uint32_t)code(codec, chunk->offset, 4, chunk->total);
    if (codec->is_reading) {
        chunk->size = (uint32_t)(codec->size - codec->at);
        chunk->bytes = codec->bytes + codec->at;
    } else {
        memcpy(codec->bytes + codec->at, chunk->bytes, chunk->size);
    }
    codec->at += chunk->size;
    codec->failed |= chunk->size == 0 || chunk->size > chunk->total - chunk->offset;
}

static void code_body(Codec *codec, Message *message) {
    message->kind = (MessageKind)code_byte(codec, (int)message->kind, MESSAGE_CAST);
    code_u32(codec, &message->from);
    code_u32(codec, &message->to);
    if (message->kind == MESSAGE_UPDATE)
        code_update(codec, &message->update);
    else if (message->kind == MESSAGE_CHUNK)
        code_chunk(codec, &message->chunk);
    else
        code_cast(codec, &message->cast);
}

size_t message_write(const Message *message, uint8_t bytes[MESSAGE_LIMIT]) {
    Codec codec = {.size = MESSAGE_LIMIT};
    Message copy = *message;
    codec.bytes = bytes;
    code(&codec, MAGIC, 4, UINT32_MAX);
    code(&codec, VERSION, 4, UINT32_MAX);
    code_body(&codec, &copy);
    assert(!codec.failed);
    return codec.at;
}

void message_read(Message *message, uint8_t *bytes, size_t size) {
    Codec codec = {.size = size, .is_reading = true};
    codec.bytes = bytes;
    memset(message, 0, sizeof *message);
    const bool is_pong = code(&codec, 0, 4, UINT32_MAX) == MAGIC;
    const bool is_ours = code(&codec, 0, 4, UINT32_MAX) == VERSION;
    if (is_pong && !is_ours && !codec.failed) {
        message->kind = MESSAGE_OTHER_VERSION;
        return;
    }
    code_body(&codec, message);
    if (!is_pong || codec.failed || codec.at != size || message->from == 0)
        message->kind = MESSAGE_INVALID;
}
