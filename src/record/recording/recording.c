#include "record/recording/recording.h"

#include "config/arena/file.h"
#include "config/names.h"
#include "config/option_table.h"
#include "game/large_ball.h"
#include "game/modes/mode.h"
#include "record/recording/pack.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#define LAST_DATE 253402300799 /* the end of the year 9999 */

enum { RADIUS_BITS = 8 };

/* A name that this version does not know becomes the option's first choice. */
static int unpack_choice(Unpacker *in, OptionId option) {
    char name[NUMBER_SIZE];
    unpack_text(in, name, sizeof name);
    const int choice = words_find(name, option_at((int)option)->choices);
    return choice < 0 ? 0 : choice;
}

void recording_info_pack(Packer *out, const RecordingInfo *info) {
    pack_varint(out, (uint64_t)info->player_count);
    pack_varint(out, TICK_RATE);
    pack_signed(out, info->date);
    pack_varint(out, info->seed);
    pack_text(out, info->arena_name);
    pack_text(out, option_at(OPTION_RULES)->choices[info->rule_set]);
    for (int player = 0; player < info->player_count; player++) {
        const size_t start = out->size;
        pack_text(out, option_at(OPTION_P1)->choices[info->who[player]]);
        pack_text(out, info->people[player].name);
        if (info->people[player].kit != KIT_NONE)
            pack_varint(out, info->people[player].kit);
        pack_length_prefix(out, start);
    }
    if (info->large_ball > 0)
        pack_fixed(out, info->large_ball, RADIUS_BITS);
}

/* A colour that is missing, or that this version does not know, is none. */
static Person unpack_person(Unpacker *in) {
    Person person = {0};
    const Unpacker name = unpack_block(in);
    const uint64_t kit = unpack_varint(in);
    name_clean(name.bytes, name.size, person.name);
    person.kit = kit < KIT_COUNT ? (Kit)kit : KIT_NONE;
    return person;
}

/* False if the match had a number of players, or a tick rate, that this version cannot show. */
static bool recording_info_unpack(Unpacker *in, RecordingInfo *info) {
    const uint64_t players = unpack_varint(in);
    const uint64_t tick_rate = unpack_varint(in);
    memset(info, 0, sizeof *info);
    info->player_count = players == PLAYER_LIMIT ? PLAYER_LIMIT : SIDES;
    info->date = unpack_clamped(in, 0, LAST_DATE);
    info->seed = unpack_varint(in);
    unpack_text(in, info->arena_name, sizeof info->arena_name);
    info->rule_set = (RuleSetId)unpack_choice(in, OPTION_RULES);
    for (int player = 0; player < info->player_count; player++) {
        Unpacker block = unpack_block(in);
        info->who[player] = (PlayerKind)unpack_choice(&block, OPTION_P1);
        info->people[player] = unpack_person(&block);
    }
    if (in->size > 0)
        info->large_ball = unpack_fixed(in, RADIUS_BITS, 0, LARGE_BALL_LIMIT);
    return players <= (uint64_t)info->player_count && tick_rate == TICK_RATE;
}

static void pack_score(Packer *out, const int score[SIDES]) {
    const size_t start = out->size;
    for (int side = 0; side < SIDES; side++)
        pack_signed(out, score[side]);
    pack_length_prefix(out, start);
}

static void unpack_score(Unpacker *in, int score[SIDES]) {
    Unpacker block = unpack_block(in);
    for (int side = 0; side < SIDES; side++)
        score[side] = (int)unpack_clamped(&block, 0, SCORE_MAX);
}

Standing standing_of(const Match *match, int64_t ticks) {
    const MatchStats *stats = &match->stats;
    Standing standing = {.ticks = ticks,
                         .winner = match->winner,
                         .paddle_hits = stats->paddle_hits,
                         .bounces = stats->bounces,
                         .stalls = stats->stalls,
                         .lets = stats->lets,
                         .longest_rally = stats->longest_rally,
                         .smashes = stats->smashes,
                         .top_speed = stats->top_speed};
    memcpy(standing.score, match->score, sizeof standing.score);
    return standing;
}

void standing_pack(Packer *out, const Standing *standing) {
    const int64_t counts[] = {standing->paddle_hits, standing->bounces,       standing->stalls,
                              standing->lets,        standing->longest_rally, standing->smashes};
    pack_signed(out, standing->ticks);
    pack_score(out, standing->score);
    pack_signed(out, standing->winner);
    for (size_t i = 0; i < sizeof counts / sizeof *counts; i++)
        pack_signed(out, counts[i]);
    pack_fixed(out, standing->top_speed, SPEED_BITS);
}

static Standing standing_unpack(Unpacker *in) {
    Standing standing;
    int64_t *const counts[] = {&standing.paddle_hits, &standing.bounces,       &standing.stalls,
                               &standing.lets,        &standing.longest_rally, &standing.smashes};
    standing.ticks = unpack_clamped(in, 0, RECORDING_TICK_LIMIT);
    unpack_score(in, standing.score);
    standing.winner = (int)unpack_clamped(in, NOBODY, SIDES - 1);
    for (size_t i = 0; i < sizeof counts / sizeof *counts; i++)
        *counts[i] = unpack_clamped(in, 0, TALLY_MAX);
    standing.top_speed = unpack_fixed(in, SPEED_BITS, 0, SPEED_MAX);
    return standing;
}

void point_pack(Packer *out, const RecordedPoint *point, int64_t first_tick) {
    pack_fixed(out, (point->time - (double)first_tick * TICK) * TICK_RATE, TIME_BITS);
    pack_fixed(out, point->serve_time * TICK_RATE, 0);
    pack_fixed(out, point->speed, SPEED_BITS);
    pack_signed(out, point->scorer);
    pack_signed(out, point->rally);
    pack_score(out, point->score);
}

static RecordedPoint point_unpack(Unpacker *in, int64_t first_tick, int64_t end_tick) {
    RecordedPoint point;
    const double ticks = unpack_fixed(in, TIME_BITS, 0, (double)(end_tick - first_tick));
    point.time = (double)first_tick * TICK + ticks * TICK;
    point.serve_time = real_min(unpack_fixed(in, 0, 0, HUGE_VAL) * TICK, point.time);
    point.speed = unpack_fixed(in, SPEED_BITS, 0, SPEED_MAX);
    point.scorer = (int)unpack_clamped(in, 0, SIDES - 1);
    point.rally = unpack_clamped(in, 0, TALLY_MAX);
    unpack_score(in, point.score);
    return point;
}

enum {
    SIZE_LIMIT = 1 << 30,            /* of a longer file, only this much is played */
    PART_TICK_LIMIT = 4 * TICK_RATE, /* a seek plays a part from its start */
    PEEK_SIZE = 4096                 /* ample for the first chunk, or the last */
};

/* Lists that grow while the chunks are read. */
typedef struct {
    Recording *recording;
    Packer parts, points;
    double latest; /* of the points' times */
} Index;

static bool has_signature(const void *bytes, size_t size) {
    return size >= SIGNATURE_SIZE && memcmp(bytes, RECORDING_SIGNATURE, SIGNATURE_SIZE) == 0;
}

static bool read_version(Unpacker *in, Error *error) {
    if (!has_signature(in->bytes, in->size))
        return error_set(error, in->size == 0 ? TR_MARK("it is empty")
                                              : TR_MARK("this is not a recording of pong"));
    unpack_bytes(in, SIGNATURE_SIZE);
    const uint32_t version = unpack_u32(in);
    if (in->overrun || version == RECORDING_VERSION)
        return true;
    if (version < RECORDING_VERSION)
        return error_set(error, "this recording is damaged: it has no version");
    return error_set(error,
                     "this recording is of version %lu, and needs a later pong; this one "
                     "reads version %d",
                     (unsigned long)version, RECORDING_VERSION);
}

static bool read_info(Unpacker body, RecordingInfo *info, Error *error) {
    return recording_info_unpack(&body, info) ||
           error_set(error,
                     "this recording needs a later pong: this one shows %d or %d players, at %d "
                     "ticks a second",
                     SIDES, PLAYER_LIMIT, TICK_RATE);
}

static bool read_arena(Unpacker body, Arena *arena, Error *error) {
    Reader reader;
    const bool parsed = reader_open_bytes(&reader, "arena", body.bytes, body.size, error) &&
                        arena_parse_and_close(&reader, arena, (WarningSink){0}, error);
    return parsed || error_prefix(error, "this recording may need a later pong: ");
}

static bool damaged_at_start(Error *error) {
    return error_set(error, "this recording is damaged at its start, and cannot be played");
}

/* Reads the three chunks before the first part. If the file ends among them, `in` is left with
   `overrun` set. */
static bool read_header(Unpacker *in, Recording *recording, Error *error) {
    Unpacker bodies[CHUNK_PART];
    for (int wanted = 0; wanted < CHUNK_PART;) {
        const ChunkKind kind = chunk_unpack(in, &bodies[wanted]);
        if (kind == CHUNK_TRUNCATED)
            return wanted == 0 || read_info(bodies[CHUNK_INFO], &recording->info, error);
        if (kind != CHUNK_UNKNOWN && (int)kind != wanted++)
            return damaged_at_start(error);
    }
    channels_unpack(&bodies[CHUNK_CHANNELS], &recording->channels);
    if (!read_info(bodies[CHUNK_INFO], &recording->info, error) ||
        !read_arena(bodies[CHUNK_ARENA], &recording->arena, error))
        return false;
    arena_set_ball_radius(&recording->arena,
                          real_max(recording->info.large_ball, recording->arena.ball_radius));
    return true;
}

/* False if the part is invalid, or does not start where the previous part ended. */
static bool add_part(Index *index, Unpacker body) {
    Recording *recording = index->recording;
    const int64_t first_tick = unpack_clamped(&body, 0, RECORDING_TICK_LIMIT);
    Unpacker block = unpack_block(&body);
    const Standing standing = standing_unpack(&block);
    Unpacker points = unpack_block(&body);
    if (body.overrun || standing.ticks < first_tick ||
        standing.ticks - first_tick > PART_TICK_LIMIT ||
        (index->parts.size > 0 && first_tick != recording->info.standing.ticks))
        return false;
    if (index->parts.size == 0)
        recording->first_tick = first_tick;
    recording->info.standing = standing;
    const RecordingPart part = {first_tick, standing.ticks, body};
    pack_bytes(&index->parts, &part, sizeof part);
    while (points.size > 0) {
        block = unpack_block(&points);
        RecordedPoint point = point_unpack(&block, first_tick, standing.ticks);
        point.time = index->latest = real_max(point.time, index->latest);
        if (!block.overrun)
            pack_bytes(&index->points, &point, sizeof point);
    }
    return true;
}

/* Returns the kind of the chunk at which it stopped. */
static ChunkKind read_parts(Unpacker *in, Index *index) {
    for (;;) {
        Unpacker body;
        const ChunkKind kind = chunk_unpack(in, &body);
        if (kind == CHUNK_TRUNCATED || kind == CHUNK_TRAILER)
            return kind;
        if (kind != CHUNK_UNKNOWN && (kind != CHUNK_PART || !add_part(index, body)))
            return CHUNK_DAMAGED;
    }
}

static bool read_all(Recording *recording, const char *name, Unpacker in, Error *error) {
    Index index = {.recording = recording};
    if (!read_version(&in, error) || !read_header(&in, recording, error))
        return false;
    const ChunkKind last = read_parts(&in, &index);
    recording->parts = (void *)index.parts.bytes;
    recording->part_count = (int)(index.parts.size / sizeof(RecordingPart));
    recording->points = (void *)index.points.bytes;
    recording->point_count = (int)(index.points.size / sizeof(RecordedPoint));
    recording->is_whole = last == CHUNK_TRAILER;
    if (last == CHUNK_DAMAGED && recording->part_count == 0)
        return damaged_at_start(error);
    if (!recording->is_whole)
        error_set(&recording->warning,
                  last == CHUNK_TRUNCATED
                      ? TR_MARK("%s: this recording is cut short; it plays up to %.2f s")
                      : TR_MARK("%s: this recording is damaged; it plays up to %.2f s"),
                  name, (double)recording->info.standing.ticks * TICK);
    return !(index.parts.failed || index.points.failed) || error_set(error, "out of memory");
}

/* Takes ownership of the file's bytes. */
static bool open_owned_bytes(Recording *recording, const char *name, Packer file, Error *error) {
    memset(recording, 0, sizeof *recording);
    recording->bytes = file.bytes;
    recording->info.standing.winner = NOBODY;
    arena_init(&recording->arena, mode_at(MODE_PONG));
    if (file.failed ? error_set(error, "out of memory")
                    : read_all(recording, name, (Unpacker){file.bytes, file.size, false}, error))
        return true;
    recording_close(recording);
    return error_prefix(error, "%s: ", name);
}

bool recording_open_bytes(Recording *recording, const char *name, const void *bytes, size_t size,
                          Error *error) {
    Packer file = {0};
    pack_bytes(&file, bytes, size < SIZE_LIMIT ? size : SIZE_LIMIT);
    return open_owned_bytes(recording, name, file, error);
}

bool recording_read_file(const char *path, bool is_kept, Packer *file) {
    FILE *in = os_open(path, "rb");
    unsigned char bytes[PEEK_SIZE];
    if (!in)
        return false;
    /* Stop at once if there is no signature: a device such as /dev/zero never ends. */
    for (bool more = true; more;) {
        const size_t size = fread(bytes, 1, sizeof bytes, in);
        pack_bytes(file, bytes, size);
        more = size == sizeof bytes && !file->failed && file->size < SIZE_LIMIT &&
               (is_kept || has_signature(file->bytes, file->size));
    }
    const bool is_read = !ferror(in) && !file->failed && (feof(in) || !is_kept);
    const int cause = ferror(in) ? errno : file->failed ? ENOMEM : EFBIG;
    (void)fclose(in);
    errno = cause;
    return is_read;
}

bool recording_open(Recording *recording, const char *path, Error *error) {
    Packer file = {0};
    if (recording_read_file(path, false, &file))
        return open_owned_bytes(recording, path, file, error);
    error_set_errno(error, "%s: cannot read it", path);
    pack_free(&file);
    return false;
}

void recording_close(Recording *recording) {
    free(recording->bytes);
    free(recording->parts);
    free(recording->points);
    recording->bytes = NULL;
    recording->parts = NULL;
    recording->points = NULL;
    recording->part_count = recording->point_count = 0;
}

/* Up to PEEK_SIZE bytes from one end of a plain file. */
static Unpacker read_end(const char *path, bool last, unsigned char bytes[PEEK_SIZE]) {
    FILE *file = os_file_kind(path) == FILE_IS_SPECIAL ? NULL : os_open(path, "rb");
    if (file && last && fseek(file, -PEEK_SIZE, SEEK_END) != 0)
        rewind(file);
    const Unpacker end = {bytes, file ? fread(bytes, 1, PEEK_SIZE, file) : 0, false};
    if (file)
        (void)fclose(file);
    return end;
}

bool recording_has_signature(const char *path) {
    unsigned char bytes[PEEK_SIZE];
    return has_signature(bytes, read_end(path, false, bytes).size);
}

static bool peek_at_ends(const char *path, RecordingInfo *info, Error *error) {
    unsigned char bytes[PEEK_SIZE];
    Unpacker body;
    Unpacker in = read_end(path, false, bytes);
    if (!read_version(&in, error) || chunk_unpack(&in, &body) != CHUNK_INFO ||
        !recording_info_unpack(&body, info))
        return false;
    in = read_end(path, true, bytes);
    for (size_t size = CHUNK_OVERHEAD; size <= in.size; size++) {
        Unpacker last = {bytes + in.size - size, size, false};
        if (chunk_size(last.bytes) == size && chunk_unpack(&last, &body) == CHUNK_TRAILER) {
            info->standing = standing_unpack(&body);
            return true;
        }
    }
    return false;
}

bool recording_peek(const char *path, RecordingInfo *info, Error *error) {
    if (os_file_kind(path) == FILE_IS_SPECIAL)
        return error_set(error, "%s: this is not a plain file", path);
    if (peek_at_ends(path, info, error))
        return true;
    Recording *recording = malloc(sizeof *recording);
    const bool opened = recording ? recording_open(recording, path, error)
                                  : error_set(error, "%s: out of memory", path);
    if (recording && opened) {
        *info = recording->info;
        recording_close(recording);
    }
    free(recording);
    return opened;
}
