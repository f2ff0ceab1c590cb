#include "record/recording/recorder.h"

#include "base/error.h"
#include "os/os.h"
#include "record/recording/pack.h"
#include "record/recording/tick_items.h"

#include <string.h>

/* An aim line is found again once per video frame. A locked one hardly ever changes. */
static int ticks_between_aims(HoldStage stage) {
    return TICK_RATE / (hold_is_locked(stage) ? 20 : 60);
}

/* Call it while the sampler still has the sample of the tick before. */
static void follow_aims(FrameSampler *sampler, const Match *match, const Arena *arena) {
    bool is_due = false;
    for (int slot = 0; slot < BALL_LIMIT; slot++) {
        const MatchBall *ball = &match->balls[slot];
        AimLine *line = &sampler->aims[slot];
        if (!ball->live || ball->hold.stage == HOLD_NONE)
            line->count = line->arrives = 0;
        else
            is_due |= line->count == 0 ||
                      ball->hold.stage != sampler->sample.picture.balls[slot].hold ||
                      match->ticks % ticks_between_aims(ball->hold.stage) == 0;
        aim_count_down(line);
    }
    if (is_due)
        aim_lines_find(sampler->aims, match, arena);
}

/* Zeroes the projectiles that are not live, as a channel that stays 0 takes no bytes. */
static void clear_absent(ProjectilePicture *projectiles, int count) {
    for (int i = 0; i < count; i++) {
        if (!projectiles[i].live)
            projectiles[i] = (ProjectilePicture){0};
    }
}

static void sampler_take(FrameSampler *sampler, const Match *match, const Arena *arena) {
    Picture *picture = &sampler->sample.picture;
    follow_aims(sampler, match, arena);
    picture_take_without_aims(picture, match, arena);
    for (int slot = 0; slot < BALL_LIMIT; slot++) {
        sampler->sample.serials[slot] = match->balls[slot].serial;
        if (sampler->aims[slot].count > 0)
            picture->aims[slot] = sampler->aims[slot];
    }
    clear_absent(picture->pickups, SIDES);
    clear_absent(picture->bolts, BOLT_LIMIT);
}

/* A part ends after a second, or sooner if it grows large, which keeps seeking fast. */
enum { PART_TICKS = TICK_RATE, PART_SIZE = 64 * 1024 };

static void begin_part(Recorder *recorder) {
    recorder->in_part = true;
    recorder->part_tick = recorder->standing.ticks;
    recorder->points.size = 0;
    encoder_begin_part(&recorder->encoder);
}

static void take_first_sample(Recorder *recorder, const Match *match) {
    recorder->first_tick = match->ticks;
    recorder->serve_time = (double)match->ticks * TICK;
    recorder->standing = standing_of(match, match->ticks);
    memset(&recorder->sampler, 0, sizeof recorder->sampler);
    sampler_take(&recorder->sampler, match, recorder->arena);
    encoder_start(&recorder->encoder, recorder->arena, &recorder->sampler.sample);
    begin_part(recorder);
}

void recorder_flush(Recorder *recorder) {
    Packer *out = &recorder->chunk;
    const Packer *changes = &recorder->encoder.changes;
    if (!recorder->in_part || recorder->failure)
        return;
    recorder->in_part = false;
    out->size = 0;
    const size_t start = chunk_begin(out, CHUNK_PART);
    pack_signed(out, recorder->part_tick);
    const size_t standing = out->size;
    standing_pack(out, &recorder->standing);
    pack_length_prefix(out, standing);
    pack_varint(out, recorder->points.size);
    pack_bytes(out, recorder->points.bytes, recorder->points.size);
    pack_bytes(out, changes->bytes, changes->size);
    chunk_end(out, start);
    if (out->failed || changes->failed || recorder->points.failed || recorder->header.failed)
        recorder->failure = TR_MARK("out of memory");
    else
        recorder->sink.take(recorder->sink.context, out);
}

/* Called on EVENT_WORLD and not EVENT_INPUT, as inputs may be read a frame before their tick. */
static void begin_tick(Recorder *recorder) {
    if (!recorder->in_part)
        begin_part(recorder);
    recorder->tick_time = (double)recorder->standing.ticks * TICK;
    for (int slot = 0; slot < BALL_LIMIT; slot++)
        path_begin(&recorder->paths[slot], recorder->sampler.sample.picture.ball_count);
    encoder_begin_tick(&recorder->encoder);
}

static void record_point(Recorder *recorder, const Event *goal) {
    RecordedPoint point = {recorder->tick_time + goal->time, recorder->serve_time, goal->speed,
                           goal->side, .rally = goal->rally};
    memcpy(point.score, goal->match->score, sizeof point.score);
    const size_t start = recorder->points.size;
    point_pack(&recorder->points, &point, recorder->part_tick);
    pack_length_prefix(&recorder->points, start);
}

static void record_path(Recorder *recorder, int slot, const MatchBall *ball) {
    const TickPath *path = &recorder->paths[slot];
    if (path->count == 0)
        return;
    const PathLeg *last = path_last(path);
    const bool plain_end = last->solid_id == ID_NONE && last->time == TICK &&
                           last->end.x == ball->position.x && last->end.y == ball->position.y &&
                           last->side == ball->hitter;
    recorder->sampler.sample.ball_speeds[slot] = last->speed;
    encoder_add_path(&recorder->encoder, slot, path, plain_end, recorder->arena);
}

static void end_tick(Recorder *recorder, const Match *match) {
    for (int slot = 0; slot < BALL_LIMIT; slot++)
        record_path(recorder, slot, &match->balls[slot]);
    sampler_take(&recorder->sampler, match, recorder->arena);
    encoder_end_tick(&recorder->encoder, &recorder->sampler.sample);
    recorder->standing = standing_of(match, recorder->standing.ticks + 1);
    /* The first tick goes out at once, so that there is a file however soon the game is killed. */
    const int64_t ticks = recorder->standing.ticks - recorder->first_tick;
    if (ticks == 1 || ticks % PART_TICKS == 0 || recorder->encoder.changes.size >= PART_SIZE ||
        match->phase == PHASE_OVER)
        recorder_flush(recorder);
}

static void notify(void *context, const Event *event) {
    Recorder *recorder = context;
    if (recorder->failure || recorder->standing.winner != NOBODY)
        return;
    /* A match may be given a score after it is set up, as when it moves to another arena. */
    if (event->type == EVENT_INPUT && recorder->standing.ticks == recorder->first_tick)
        take_first_sample(recorder, event->match);
    else if (event->type == EVENT_WORLD)
        begin_tick(recorder);
    else if (event->type == EVENT_LEG)
        path_add(&recorder->paths[event->ball], event);
    else if (event->type == EVENT_END)
        end_tick(recorder, event->match);
    else
        encoder_add_event(&recorder->encoder, event);
    if (event->type == EVENT_SERVE)
        recorder->serve_time = recorder->tick_time + event->time;
    if (event->type == EVENT_GOAL && !event->late)
        record_point(recorder, event);
}

static void pack_header(Packer *out, const RecordingInfo *info, const Arena *arena,
                        const ChannelMap *map) {
    out->size = 0;
    pack_bytes(out, RECORDING_SIGNATURE, SIGNATURE_SIZE);
    pack_u32(out, RECORDING_VERSION);
    size_t start = chunk_begin(out, CHUNK_INFO);
    recording_info_pack(out, info);
    chunk_end(out, start);
    start = chunk_begin(out, CHUNK_ARENA);
    pack_bytes(out, arena->text, strlen(arena->text));
    chunk_end(out, start);
    start = chunk_begin(out, CHUNK_CHANNELS);
    channels_pack(out, map);
    chunk_end(out, start);
}

/* Bytes reserved up front, so that ordinary play allocates nothing. */
enum { RESERVED_PART_SIZE = 16 * 1024 };

void recorder_start(Recorder *recorder, Session *session, PartSink sink) {
    const Arena *arena = session->setup.arena;
    RecordingInfo info = {(int64_t)os_wall_clock(), session->setup.seed,
                          .rule_set = session->match.rules.rule_set,
                          .player_count = match_player_count(&session->match)};
    info.large_ball = arena->ball_radius > arena->own_ball_radius ? arena->ball_radius : 0;
    memcpy(info.arena_name, arena->name, sizeof info.arena_name);
    memcpy(info.who, session->setup.who, sizeof info.who);
    memcpy(info.people, session->setup.people, sizeof info.people);
    recorder_free(recorder);
    pack_reserve(&recorder->encoder.changes, RESERVED_PART_SIZE);
    pack_reserve(&recorder->points, RESERVED_PART_SIZE);
    pack_reserve(&recorder->chunk, RESERVED_PART_SIZE);
    recorder->sink = sink;
    recorder->arena = arena;
    take_first_sample(recorder, &session->match);
    pack_header(&recorder->header, &info, arena, &recorder->encoder.map);
    if (arena->text[0] == '\0' && arena->piece_count + arena->zone_count > 0)
        recorder->failure = TR_MARK("the arena's text is over 48 KiB, even without its comments");
    else if (!session_add_observer(session, (Observer){notify, recorder}))
        recorder->failure = TR_MARK("the match has too many observers");
}

void recorder_pack_trailer(const Recorder *recorder, Packer *out) {
    const size_t start = chunk_begin(out, CHUNK_TRAILER);
    standing_pack(out, &recorder->standing);
    chunk_end(out, start);
}

void recorder_free(Recorder *recorder) {
    pack_free(&recorder->header);
    pack_free(&recorder->points);
    pack_free(&recorder->chunk);
    pack_free(&recorder->encoder.changes);
    recorder->failure = NULL;
    recorder->in_part = false;
}
