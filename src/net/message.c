#include "net/message.h"

#include "net/terms.h"

#include "pinned_hashes_digest.h"

#include <assert.h>
#include <string.h>

static const struct {
    EndReason mirrored;
    const char *text;
} END_REASONS[END_REASON_COUNT] = {
    [END_NONE] = {END_NONE, ""},
    [END_LEFT] = {END_OTHER_LEFT, "You left the game."},
    [END_OTHER_LEFT] = {END_OTHER_LEFT, "The other player has left."},
    [END_LINK_FAILED] = {END_CONNECTION_LOST,
                         "The connection failed. Check your network, and try again."},
    [END_VERSION_MISMATCH] =
        {END_VERSION_MISMATCH,
         "The other player has another version of Pong. Both update, or let the "
         "guest open the link in a browser."},
    [END_NO_ANSWER] = {END_CONNECTION_LOST,
                       "No answer from the host in 15 seconds. Check that their "
                       "game is still open, and ask for the link again."},
    [END_CONNECTION_LOST] = {END_CONNECTION_LOST,
                             "The connection to the other player was lost, and did not return "
                             "in 15 seconds. Check both networks, and try the same link again."},
    [END_OTHER_STUCK] = {END_SELF_STUCK,
                         "The other player's game answers, but has not moved for 15 seconds. Ask "
                         "them to restart it, and try again."},
    [END_SELF_STUCK] = {END_OTHER_STUCK, "This game kept the other player waiting for 15 "
                                         "seconds. Close other programs, and try again."},
    [END_DESYNC] = {END_DESYNC,
                    "The two games no longer agree on the match, so both have stopped. Check "
                    "that you have the same version; if so, please report this."},
    [END_BAD_TERMS] = {END_BAD_TERMS,
                       "The guest's game cannot play the host's arena or rules. Try a "
                       "built-in arena, or both update."},
    [END_PROTOCOL_ERROR] = {END_PROTOCOL_ERROR,
                            "One game sent the other what no game of Pong would, so both have "
                            "stopped. Check that you have the same version, and try again."},
};

const char *end_reason_text(EndReason reason) {
    return END_REASONS[reason].text;
}

EndReason end_reason_mirrored(EndReason theirs) {
    return END_REASONS[theirs].mirrored;
}

/* Reads or writes big-endian integers. A cursor that runs out of bytes sets `failed`, and from then
   on writes nothing and reads zeros. */
typedef struct {
    uint8_t *bytes;
    size_t size, at;
    bool failed;
} ByteCursor;

static bool has_room(ByteCursor *bytes, int width) {
    bytes->failed |= bytes->size - bytes->at < (size_t)width;
    return !bytes->failed;
}

static void bytes_put(ByteCursor *bytes, uint64_t value, int width) {
    if (!has_room(bytes, width))
        return;
    for (int i = width - 1; i >= 0; i--)
        bytes->bytes[bytes->at++] = (uint8_t)(value >> 8 * i);
}

/* `width` is 1 to 8 bytes. */
static uint64_t bytes_get(ByteCursor *bytes, int width) {
    uint64_t value = 0;
    if (!has_room(bytes, width))
        return 0;
    for (int i = 0; i < width; i++)
        value = value << 8 | bytes->bytes[bytes->at++];
    return value;
}

/* In every version, a message begins with "PONG" and the two version numbers, of two bytes each.
   This lets any two versions report a mismatch, so it must never change. */
static const uint64_t MAGIC = 0x504F4E47;
static const uint64_t VERSION = PROTOCOL_VERSION << 16 | PINNED_HASHES_DIGEST;
const uint16_t RULES_VERSION = PINNED_HASHES_DIGEST;

/* The code_ functions below both write and read, so the layout is stated only once. */
typedef struct {
    ByteCursor bytes;
    bool is_reading;
} Codec;

static uint64_t code(Codec *codec, uint64_t value, int width, uint64_t most) {
    if (codec->is_reading)
        value = bytes_get(&codec->bytes, width);
    else
        bytes_put(&codec->bytes, value, width);
    codec->bytes.failed |= value > most;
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

static void code_status(Codec *codec, PeerStatus *status) {
    code_u32(codec, &status->terms_id);
    code_u32(codec, &status->match);
    code_u32(codec, &status->pauses);
    code_flag(codec, &status->is_ready);
    code_flag(codec, &status->is_away);
    status->who = (PlayerKind)code_byte(codec, (int)status->who, PLAYER_KIND_COUNT - 1);
    status->end_reason = (EndReason)code_byte(codec, (int)status->end_reason, END_REASON_COUNT - 1);
    status->arena_request = code_byte(codec, status->arena_request, UINT8_MAX);
    code_u32(codec, &status->incoming_terms);
    code_u32(codec, &status->received);
}

static void code_report(Codec *codec, InputReport *report) {
    code_tick(codec, &report->check.ticks);
    report->check.hash = code(codec, report->check.hash, 8, UINT64_MAX);
    code_flag(codec, &report->check.is_last);
    code_tick(codec, &report->acknowledged);
    code_tick(codec, &report->first);
    report->count = code_byte(codec, report->count, UNACKED_LIMIT);
    for (Input *input = report->inputs; input < report->inputs + report->count; input++) {
        code_axis(codec, &input->x);
        code_axis(codec, &input->y);
        code_flag(codec, &input->action);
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
    ByteCursor *bytes = &codec->bytes;
    code_u32(codec, &chunk->terms_id);
    chunk->total = (uint32_t)code(codec, chunk->total, 4, TERMS_SIZE_LIMIT);
    chunk->offset = (uint32_t)code(codec, chunk->offset, 4, chunk->total);
    if (codec->is_reading) {
        chunk->size = (uint32_t)(bytes->size - bytes->at);
        chunk->bytes = bytes->bytes + bytes->at;
    } else {
        memcpy(bytes->bytes + bytes->at, chunk->bytes, chunk->size);
    }
    bytes->at += chunk->size;
    bytes->failed |= chunk->size == 0 || chunk->size > chunk->total - chunk->offset;
}

static void code_body(Codec *codec, Message *message) {
    message->kind = (MessageKind)code_byte(codec, (int)message->kind, MESSAGE_CHUNK);
    code_u32(codec, &message->from);
    code_u32(codec, &message->to);
    if (message->kind == MESSAGE_UPDATE)
        code_update(codec, &message->update);
    else
        code_chunk(codec, &message->chunk);
}

size_t message_write(const Message *message, uint8_t bytes[MESSAGE_LIMIT]) {
    Codec codec = {.bytes = {.size = MESSAGE_LIMIT}};
    Message copy = *message;
    codec.bytes.bytes = bytes;
    bytes_put(&codec.bytes, MAGIC, 4);
    bytes_put(&codec.bytes, VERSION, 4);
    code_body(&codec, &copy);
    assert(!codec.bytes.failed);
    return codec.bytes.at;
}

void message_read(Message *message, uint8_t *bytes, size_t size) {
    Codec codec = {.bytes = {.size = size}, .is_reading = true};
    codec.bytes.bytes = bytes;
    memset(message, 0, sizeof *message);
    const bool is_pong = bytes_get(&codec.bytes, 4) == MAGIC;
    const bool is_ours = bytes_get(&codec.bytes, 4) == VERSION;
    if (is_pong && !is_ours && !codec.bytes.failed) {
        message->kind = MESSAGE_OTHER_VERSION;
        return;
    }
    code_body(&codec, message);
    if (!is_pong || codec.bytes.failed || codec.bytes.at != size || message->from == 0)
        message->kind = MESSAGE_INVALID;
}
