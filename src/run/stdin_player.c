#include "run/stdin_player.h"

#include "config/script_file.h"
#include "os/os.h"

#include <inttypes.h>
#include <stddef.h>
#include <string.h>

static void add_event(StdinPrompt *prompt, const char *type, const char *field, int index) {
    Json events = {prompt->events, sizeof prompt->events, prompt->events_length};
    const char *comma = events.length > 0 ? "," : "";
    if (field)
        json_put(&events, "%s{\"type\":\"%s\",\"%s\":\"p%d\"}", comma, type, field, index + 1);
    else
        json_put(&events, "%s{\"type\":\"%s\"}", comma, type);
    prompt->events_dropped += events.length == prompt->events_length;
    prompt->events_length = events.length;
}

static void notify(void *context, const Event *event) {
    static const struct {
        const char *type, *field;
    } reported[EVENT_TYPES] = {
        [EVENT_GOAL] = {"goal", "scorer"},   [EVENT_LET] = {"let", NULL},
        [EVENT_SERVE] = {"serve", "player"}, [EVENT_PICKUP] = {"pickup", "player"},
        [EVENT_FIRE] = {"fire", "player"},   [EVENT_STUN] = {"stun", "player"},
        [EVENT_CATCH] = {"catch", "player"}, [EVENT_LOCK] = {"lock", "player"},
        [EVENT_SMASH] = {"smash", "player"}, [EVENT_STALL] = {"stall", NULL},
        [EVENT_BREAK] = {"break", NULL},     [EVENT_LAUNCH] = {"launch", NULL},
    };
    const Hit *hit = event->leg ? event->leg->hit : NULL;
    if (hit && hit->group == GROUP_PLAYER)
        add_event(context, "hit", "player", hit->id - ID_PLAYER);
    else if (reported[event->type].type && !event->late)
        add_event(context, reported[event->type].type, reported[event->type].field,
                  event_has_player(event->type) ? event->player : event->side);
}

static void prompt_clear_events(StdinPrompt *prompt) {
    prompt->events_length = 0;
    prompt->events_dropped = 0;
}

/* Writes the line into `text`, and returns its length. */
static size_t prompt_compose(StdinPrompt *prompt, const Match *match) {
    static const char *const phases[] = {
        [PHASE_COUNTDOWN] = "countdown", [PHASE_RALLY] = "rally", [PHASE_OVER] = "over"};
    Json json = {prompt->text, sizeof prompt->text, 0};
    json_put(&json, "{\"tick\":%" PRId64 ",\"phase\":\"%s\",\"score\":[%d,%d]", match->ticks,
             phases[match->phase], match->score[0], match->score[1]);
    json_balls(&json, match);
    json_players(&json, match, NULL);
    json_projectiles(&json, match);
    if (prompt->events_dropped > 0)
        json_put(&json, ",\"events_dropped\":%" PRId64, prompt->events_dropped);
    json_put(&json, ",\"events\":[%.*s]}\n", (int)prompt->events_length, prompt->events);
    prompt_clear_events(prompt);
    return json.length;
}

/* Collects events for the next prompt. */
static Observer prompt_observer(StdinPrompt *prompt) {
    return (Observer){notify, prompt};
}

enum { WAIT_MS = 100 };

/* If a program answers but reads no prompt for this many seconds, the run fails. */
static const double BLOCKED_TIMEOUT = 3;

void stdin_player_init(StdinPlayer *player, int64_t ask_every, bool waits) {
    memset(player, 0, offsetof(StdinPlayer, prompt.text)); /* untouched pages take no memory */
    player->ask_every = ask_every;
    player->waits = waits;
}

/* The first failure is the one that is reported. */
static void fail(StdinPlayer *player, const char *why) {
    player->ended = true;
    if (player->status == STATUS_OK) {
        player->status = STATUS_FAILED;
        error_set(&player->error, "pong: the stdin player %s", why);
    }
}

static void compose(StdinPlayer *player, const Match *match) {
    player->prompt_length = prompt_compose(&player->prompt, match);
    player->sent = 0;
}

static bool is_blocked_too_long(const StdinPlayer *player) {
    return player->blocked_since > 0 && os_steady_clock() - player->blocked_since > BLOCKED_TIMEOUT;
}

/* Sends what it can of the prompt. True once it has all been sent. */
static bool send_prompt(StdinPlayer *player, int wait_ms) {
    while (player->sent < player->prompt_length) {
        size_t size = player->prompt_length - player->sent;
        const StreamState state =
            os_stdout_write(player->prompt.text + player->sent, &size, wait_ms);
        if (state == STREAM_ENDED)
            fail(player, "has gone: nothing reads standard output");
        if (state != STREAM_READY) {
            player->blocked_since =
                player->blocked_since > 0 ? player->blocked_since : os_steady_clock();
            return false;
        }
        player->sent += size;
        player->blocked_since = 0;
    }
    return true;
}

static void use_answer(StdinPlayer *player, const char *text, size_t length) {
    Error *error = &player->error;
    Reader reader;
    while (!player->plays[player->next_answer])
        player->next_answer = (player->next_answer + 1) % PLAYER_LIMIT;
    player->line++;
    bool good = false;
    if (length >= ANSWER_SIZE)
        error_set(error, "the line is longer than %d bytes", ANSWER_SIZE - 1);
    else if (memchr(text, '\0', length))
        error_set(error, "the line holds a zero byte");
    else if (reader_open_bytes(&reader, "stdin", text, length, error)) {
        good = reader_next_line(&reader)
                   ? script_parse_keys(&reader, &player->held[player->next_answer], error)
                   : error_set(error, "the line is empty; answer 'none' to hold no key");
        reader_close(&reader);
    }
    player->next_answer = (player->next_answer + 1) % PLAYER_LIMIT;
    if (good)
        return;
    char quoted[ANSWER_SIZE] = {0};
    memcpy(quoted, text, length < ANSWER_SIZE ? length : ANSWER_SIZE - 1);
    error_prefix(error, "stdin:%" PRId64 ": in the answer '%s': ", player->line,
                 excerpt(quoted).text);
    player->status = STATUS_BAD_INPUT;
    player->ended = true;
}

/* Uses the next answer. False if none has come. */
static bool receive_answer(StdinPlayer *player, int wait_ms) {
    char *text = player->answers;
    const char *line_end = NULL;
    StreamState state = STREAM_READY;
    while (!(line_end = memchr(text, '\n', player->answer_length)) && state == STREAM_READY &&
           player->answer_length < ANSWER_SIZE) {
        size_t size = sizeof player->answers - player->answer_length;
        state = os_stdin_read(text + player->answer_length, &size, wait_ms);
        player->answer_length += size;
    }
    if (state == STREAM_WAITING)
        return false;
    if (player->answer_length == 0) {
        player->ended = true;
        return false;
    }
    const size_t length = line_end ? (size_t)(line_end - text) : player->answer_length;
    use_answer(player, text, length);
    const size_t used = length + (line_end != NULL);
    player->answer_length -= used;
    memmove(text, text + used, player->answer_length);
    return true;
}

static bool should_continue(const StdinPlayer *player) {
    return !player->ended && !os_interrupted();
}

static void ask_and_wait(StdinPlayer *player, const Match *match) {
    compose(player, match);
    /* The pipe can fill up only if the program answers without reading. */
    while (should_continue(player) && !send_prompt(player, WAIT_MS)) {
        if (is_blocked_too_long(player))
            fail(player, "answers without reading its questions");
    }
    for (int i = 0; i < PLAYER_LIMIT; i++) {
        while (player->plays[i] && should_continue(player) && !receive_answer(player, WAIT_MS))
            continue;
    }
}

/* A program that falls behind misses prompts, but gets their events in a later one. */
static void ask_without_waiting(StdinPlayer *player, const Match *match, bool due) {
    if (send_prompt(player, 0) && due) {
        compose(player, match);
        send_prompt(player, 0);
    }
    for (int i = 0; i < ANSWER_SIZE && should_continue(player) && receive_answer(player, 0); i++) {
        if (is_blocked_too_long(player))
            fail(player, "answers without reading its questions");
    }
}

void stdin_player_ask(StdinPlayer *player, const Match *match) {
    if (player->asked_tick == match->ticks || player->ended)
        return;
    player->asked_tick = match->ticks;
    const bool due = match->ticks % player->ask_every == 0;
    if (!player->waits)
        ask_without_waiting(player, match, due);
    else if (due)
        ask_and_wait(player, match);
}

static Input read_keys(void *context, const Match *match, int i) {
    StdinPlayer *player = context;
    stdin_player_ask(player, match);
    return player->held[i];
}

static bool plays(const Session *session, int i) {
    return i < match_player_count(&session->match) && session->setup.who[i] == PLAYER_STDIN;
}

bool stdin_player_is_in(const Session *session) {
    bool is_in = false;
    for (int i = 0; i < PLAYER_LIMIT; i++)
        is_in |= plays(session, i);
    return is_in;
}

void stdin_player_attach(StdinPlayer *player, Session *session) {
    player->asked_tick = -1;
    prompt_clear_events(&player->prompt); /* of the last match */
    for (int i = 0; i < PLAYER_LIMIT; i++) {
        player->plays[i] = plays(session, i);
        player->held[i] = (Input){0};
        if (player->plays[i])
            session_set_controller(session, i, (Controller){read_keys, player});
    }
    session_add_observer(session, prompt_observer(&player->prompt));
}

bool stdin_player_finish(StdinPlayer *player) {
    const int wait_ms = player->status == STATUS_FAILED ? 0 : (int)(BLOCKED_TIMEOUT * 1000);
    size_t none = 0;
    if (send_prompt(player, wait_ms) && os_stdout_write("", &none, wait_ms) == STREAM_READY)
        return true;
    fail(player, "has stopped reading");
    return false;
}
