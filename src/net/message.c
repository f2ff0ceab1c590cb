#include "net/message.h"

#include "net/bytes.h"
#include "net/terms.h"

#include <assert.h>
#include <string.h>

/* Every version, past or future, begins every message with "PONG" and its two version numbers, in
   two bytes each. That is all that it takes to say "another version", so it must never change. */
static const uint64_t MAGIC = 0x504F4E47;
static const uint64_t VERSION = PROTOCOL_VERSION << 16 | RULES_VERSION;

/* One description of the layout serves to write and to read, so that the two cannot disagree. */
typedef struct {
    Bytes bytes;
    bool is_reading;
} Codec;

static uint64_t code(Codec *codec, uint64_t value, int width, uint64_t most) {
    if (codec->is_reading)
        value = bytes_get(&codec->bytes, width);
    else
        bytes_put(&codec->bytes, value, width);
    codec->bytes.spoilt |= value > most;
    return value > most ? 0 : value;
}

static void code_word(Codec *codec, uint32_t *value) {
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

static void code_stance(Codec *codec, Stance *stance) {
    code_word(codec, &stance->offer);
    code_word(codec, &stance->match);
    code_word(codec, &stance->pauses);
    code_flag(codec, &stance->is_ready);
    code_flag(codec, &stance->is_away);
    stance->who = (Who)code_byte(codec, (int)stance->who, WHO_COUNT - 1);
    stance->ending = (Ending)code_byte(codec, (int)stance->ending, ENDINGS - 1);
    stance->wish = code_byte(codec, stance->wish, UINT8_MAX);
    code_word(codec, &stance->coming);
    code_word(codec, &stance->received);
}

static void code_report(Codec *codec, Report *report) {
    code_tick(codec, &report->check.ticks);
    report->check.hash = code(codec, report->check.hash, 8, UINT64_MAX);
    code_flag(codec, &report->check.is_last);
    code_tick(codec, &report->acknowledged);
    code_tick(codec, &report->first);
    report->count = code_byte(codec, report->count, RUN_LIMIT);
    for (Input *input = report->inputs; input < report->inputs + report->count; input++) {
        code_axis(codec, &input->x);
        code_axis(codec, &input->y);
        code_flag(codec, &input->action);
    }
}

static void code_update(Codec *codec, Update *update) {
    code_word(codec, &update->number);
    code_word(codec, &update->stamp);
    code_word(codec, &update->echo);
    code_stance(codec, &update->stance);
    code_report(codec, &update->report);
}

/* Its text is the rest of the message. */
static void code_chunk(Codec *codec, Chunk *chunk) {
    Bytes *bytes = &codec->bytes;
    code_word(codec, &chunk->offer);
    chunk->total = (uint32_t)code(codec, chunk->total, 4, TERMS_SIZE_LIMIT);
    chunk->offset = (uint32_t)code(codec, chunk->offset, 4, chunk->total);
    if (codec->is_reading) {
        chunk->size = (uint32_t)(bytes->size - bytes->at);
        chunk->bytes = bytes->bytes + bytes->at;
    } else {
        memcpy(bytes->bytes + bytes->at, chunk->bytes, chunk->size);
    }
    bytes->at += chunk->size;
    bytes->spoilt |= chunk->size == 0 || chunk->size > chunk->total - chunk->offset;
}

static void code_body(Codec *codec, Message *message) {
    message->kind = (MessageKind)code_byte(codec, (int)message->kind, MESSAGE_CHUNK);
    code_word(codec, &message->from);
    code_word(codec, &message->to);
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
    assert(!codec.bytes.spoilt);
    return codec.bytes.at;
}

void message_read(Message *message, uint8_t *bytes, size_t size) {
    Codec codec = {.bytes = {.size = size}, .is_reading = true};
    codec.bytes.bytes = bytes;
    memset(message, 0, sizeof *message);
    const bool is_pong = bytes_get(&codec.bytes, 4) == MAGIC;
    const bool is_ours = bytes_get(&codec.bytes, 4) == VERSION;
    if (is_pong && !is_ours && !codec.bytes.spoilt) {
        message->kind = MESSAGE_FOREIGN;
        return;
    }
    code_body(&codec, message);
    if (!is_pong || codec.bytes.spoilt || codec.bytes.at != size || message->from == 0)
        message->kind = MESSAGE_JUNK;
}
