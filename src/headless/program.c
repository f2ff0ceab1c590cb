#include "headless/program.h"

#include "config/script_file.h"
#include "os/streams.h"

#include <inttypes.h>
#include <string.h>

enum { WAIT_MS = 100 };

/* A program that answers, but has taken no question for this many seconds, never will. */
static const double PATIENCE = 3;

void program_init(Program *program, int64_t ask_every, bool waits) {
    memset(program, 0, sizeof *program);
    program->ask_every = ask_every;
    program->waits = waits;
}

/* The first failure is the one that is reported. */
static void fail(Program *program, const char *why) {
    program->ended = true;
    if (program->status == STATUS_OK) {
        program->status = STATUS_FAILED;
        error_set(&program->error, "pong: the stdin player %s", why);
    }
}

static void compose(Program *program, const Match *match) {
    program->question_length = question_compose(&program->question, match);
    program->sent = 0;
}

static bool is_out_of_patience(const Program *program) {
    return program->blocked_since > 0 && os_steady_clock() - program->blocked_since > PATIENCE;
}

/* Sends what it can of the question. True once it is all gone. */
static bool send(Program *program, int wait_ms) {
    while (program->sent < program->question_length) {
        size_t size = program->question_length - program->sent;
        const StreamState state =
            os_stream_write(program->question.text + program->sent, &size, wait_ms);
        if (state == STREAM_ENDED)
            fail(program, "has gone: nothing reads standard output");
        if (state != STREAM_READY) {
            program->blocked_since =
                program->blocked_since > 0 ? program->blocked_since : os_steady_clock();
            return false;
        }
        program->sent += size;
        program->blocked_since = 0;
    }
    return true;
}

static void use_answer(Program *program, const char *text, size_t length) {
    Error *error = &program->error;
    Reader reader;
    if (!program->plays[program->next_side])
        program->next_side = 1 - program->next_side;
    program->line++;
    bool good = false;
    if (length >= ANSWER_SIZE)
        error_set(error, "the line is longer than %d bytes", ANSWER_SIZE - 1);
    else if (memchr(text, '\0', length))
        error_set(error, "the line holds a zero byte");
    else if (reader_open_bytes(&reader, "stdin", text, length, error)) {
        good = reader_next_line(&reader)
                   ? script_parse_keys(&reader, &program->held[program->next_side], error)
                   : error_set(error, "the line is empty; answer 'none' to hold no key");
        reader_close(&reader);
    }
    program->next_side = 1 - program->next_side;
    if (good)
        return;
    char quoted[ANSWER_SIZE] = {0};
    memcpy(quoted, text, length < ANSWER_SIZE ? length : ANSWER_SIZE - 1);
    error_prefix(error, "stdin:%" PRId64 ": in the answer '%s': ", program->line,
                 excerpt(quoted).text);
    program->status = STATUS_BAD_INPUT;
    program->ended = true;
}

/* Uses the next answer. False if none has come. */
static bool receive(Program *program, int wait_ms) {
    char *text = program->answers;
    const char *line_end = NULL;
    StreamState state = STREAM_READY;
    while (!(line_end = memchr(text, '\n', program->answer_length)) && state == STREAM_READY &&
           program->answer_length < ANSWER_SIZE) {
        size_t size = sizeof program->answers - program->answer_length;
        state = os_stream_read(text + program->answer_length, &size, wait_ms);
        program->answer_length += size;
    }
    if (state == STREAM_WAITING)
        return false;
    if (program->answer_length == 0) {
        program->ended = true;
        return false;
    }
    const size_t length = line_end ? (size_t)(line_end - text) : program->answer_length;
    use_answer(program, text, length);
    const size_t used = length + (line_end != NULL);
    program->answer_length -= used;
    memmove(text, text + used, program->answer_length);
    return true;
}

static bool goes_on(const Program *program) {
    return !program->ended && !os_interrupted();
}

static void ask_and_wait(Program *program, const Match *match) {
    compose(program, match);
    /* It can only be ahead of its questions if it is answering without them. */
    while (goes_on(program) && !send(program, WAIT_MS)) {
        if (is_out_of_patience(program))
            fail(program, "answers without reading its questions");
    }
    for (int side = 0; side < SIDES; side++) {
        while (program->plays[side] && goes_on(program) && !receive(program, WAIT_MS))
            continue;
    }
}

/* A program that falls behind misses questions, but hears of their events later. */
static void ask_in_passing(Program *program, const Match *match, bool due) {
    if (send(program, 0) && due) {
        compose(program, match);
        send(program, 0);
    }
    for (int i = 0; i < ANSWER_SIZE && goes_on(program) && receive(program, 0); i++) {
        if (is_out_of_patience(program))
            fail(program, "answers without reading its questions");
    }
}

void program_ask(Program *program, const Match *match) {
    if (program->asked_tick == match->ticks || program->ended)
        return;
    program->asked_tick = match->ticks;
    const bool due = match->ticks % program->ask_every == 0;
    if (!program->waits)
        ask_in_passing(program, match, due);
    else if (due)
        ask_and_wait(program, match);
}

static Input read_keys(void *context, const Match *match, int side) {
    Program *program = context;
    program_ask(program, match);
    return program->held[side];
}

void program_attach(Program *program, Session *session) {
    program->asked_tick = -1;
    question_forget_events(&program->question); /* of the last match */
    for (int side = 0; side < SIDES; side++) {
        program->plays[side] = session->setup.who[side] == WHO_STDIN;
        program->held[side] = (Input){0};
        if (program->plays[side])
            session_control(session, side, (Controller){read_keys, program});
    }
    session_watch(session, question_observer(&program->question));
}

bool program_finish(Program *program) {
    const int wait_ms = program->status == STATUS_FAILED ? 0 : (int)(PATIENCE * 1000);
    size_t none = 0;
    if (send(program, wait_ms) && os_stream_write("", &none, wait_ms) == STREAM_READY)
        return true;
    fail(program, "has stopped reading");
    return false;
}
