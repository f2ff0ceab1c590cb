#include "net/wire/client.h"

#include <stdlib.h>
#include <string.h>

static const double FIRST_PATIENCE = 10, RETRY_PAUSE = 0.4, LONGEST_WAIT = 0.05;

Client *client_open(const Invitation *where, Role role, Error *error) {
    Claim claim = {.role = role};
    if (where->secure) {
        trouble_tell(TROUBLE_HTTPS, where, error);
        return NULL;
    }
    Client *client = calloc(1, sizeof *client);
    if (client && invitation_secret(claim.token, TOKEN_LENGTH)) {
        client->where = *where;
        memcpy(claim.code, where->code, SECRET_SIZE);
        for (claim.lane = 0; claim.lane < LANES; claim.lane++)
            client->dials[claim.lane] = (Dial){.claim = claim, .since = -HUGE_VAL};
        client->addresses.count = os_address_parse(where->host, &client->addresses.at[0]);
        client->lookup = client->addresses.count ? NULL : os_lookup_begin(where->host);
        client->trouble = client->lookup ? TROUBLE_NAME_NOT_FOUND : TROUBLE_NO_ANSWER;
        if (client->addresses.count || client->lookup)
            return client;
    }
    free(client);
    trouble_tell(TROUBLE_NO_RESOURCES, where, error);
    return NULL;
}

static bool any_at(const Client *client, DialStage stage) {
    bool found = false;
    for (int i = 0; i < LANES; i++)
        found = found || client->dials[i].stage == stage;
    return found;
}

static void await_addresses(Client *client) {
    if (!os_lookup_result(client->lookup, &client->addresses))
        return;
    os_lookup_end(client->lookup);
    client->lookup = NULL;
    client->failed = client->addresses.count == 0;
    if (!client->failed)
        client->trouble = TROUBLE_NO_ANSWER;
}

/* Until it has had a seat, most failures are final. After that, none is but the deadline. */
static void weigh_failure(Client *client, Trouble trouble, double now) {
    const bool refused = trouble == TROUBLE_NOT_LISTENING;
    const bool missed = refused || trouble == TROUBLE_NO_ANSWER;
    if (missed && !any_at(client, DIAL_UP))
        client->misses++;
    if (client->was_seated || trouble == TROUBLE_LOST)
        return;
    if (trouble == TROUBLE_TOO_MANY_TRIES && client->trouble != trouble)
        client->deadline = now + FIRST_PATIENCE;
    client->trouble = trouble;
    client->refusals = refused ? client->refusals + 1 : 0;
    client->failed = client->refusals == client->addresses.count ||
                     (!missed && trouble != TROUBLE_TOO_MANY_TRIES);
}

/* One lane goes ahead of the others, so that a wrong code costs one try and not four. */
static void work_lane(Client *client, Dial *dial, double now) {
    if (dial->stage == DIAL_DOWN) {
        if (now - dial->since < RETRY_PAUSE || (dial != client->dials && !any_at(client, DIAL_UP)))
            return;
        Address address = client->addresses.at[client->misses % client->addresses.count];
        address.port = client->where.port;
        dial_begin(dial, &address, now);
    }
    const bool was_up = dial->stage == DIAL_UP;
    dial_work(dial, &client->where, &client->received, now);
    if (dial->stage == DIAL_DOWN && !was_up)
        weigh_failure(client, dial->trouble, now);
}

LinkState client_work(Client *client, double now) {
    if (!client->started)
        client->deadline = now + FIRST_PATIENCE;
    else if (any_at(client, DIAL_UP))
        client->deadline = now + SEAT_KEPT;
    client->started = true;
    if (client->lookup && !client->failed)
        await_addresses(client);
    for (int i = 0; i < LANES && !client->lookup && !client->failed; i++)
        work_lane(client, &client->dials[i], now);
    if (any_at(client, DIAL_UP)) {
        client->was_seated = true;
        client->trouble = TROUBLE_LOST;
        return client->received.together ? LINK_TOGETHER : LINK_ALONE;
    }
    /* One that is queuing has had an answer, and has a deadline of its own. */
    client->failed = client->failed || (now > client->deadline && !any_at(client, DIAL_QUEUING));
    return client->failed ? LINK_FAILED : LINK_CONNECTING;
}

void client_send(Client *client, int lane, const uint8_t *bytes, size_t size) {
    for (int i = 0; i < LANES; i++) {
        Dial *dial = &client->dials[(lane + i) % LANES];
        if (dial->stage == DIAL_UP) {
            lane_send(&dial->lane, bytes, size);
            return;
        }
    }
}

void client_wait(const Client *client, double seconds) {
    Watch watches[LANES] = {0};
    for (int i = 0; i < LANES && !client->failed; i++)
        watches[i] = dial_watch(&client->dials[i]);
    os_watch(watches, LANES, fmin(seconds, LONGEST_WAIT));
}

/* Reads and drops what comes, until the server hangs up in its turn. */
static void see_off(Stream *stream, double end) {
    while (!stream->ended && os_steady_clock() < end) {
        Watch watch = {.socket = stream->socket, .reads = true, .writes = stream->out_size > 0};
        os_watch(&watch, 1, end - os_steady_clock());
        stream_flush(stream);
        stream->in_start = stream->in_end;
        stream_fill(stream);
    }
}

void client_close(Client *client, double seconds) {
    const double end = os_steady_clock() + seconds;
    for (Dial *dial = client->dials; dial < client->dials + LANES; dial++) {
        if (dial->stage == DIAL_UP)
            lane_close(&dial->lane, CLOSE_NORMAL);
    }
    for (Dial *dial = client->dials; dial < client->dials + LANES; dial++) {
        if (dial->stage == DIAL_UP)
            see_off(&dial->lane.stream, end);
        if (dial->stage != DIAL_DOWN)
            stream_close(&dial->lane.stream);
    }
    os_lookup_end(client->lookup);
    free(client);
}
