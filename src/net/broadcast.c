#include "net/broadcast.h"

#include <stdlib.h>
#include <string.h>

/* All in seconds. */
static const double ASK_PERIOD = 0.25, ANSWER_WAIT = 2;
static const double CAST_PERIOD = 0.1;
static const double WELCOME_PERIOD = 0.5; /* time enough to hear who is a newcomer no longer */

/* To all newcomers together. This leaves a host's bandwidth to the match. */
static const double WELCOME_BYTES_PER_SECOND = 128000;

void broadcast_ask(Broadcast *broadcast, Endpoint *endpoint) {
    if (endpoint->now < broadcast->ask_at ||
        (endpoint->state != LINK_WAITING && endpoint->state != LINK_CONNECTED))
        return;
    broadcast->ask_at = endpoint->now + ASK_PERIOD;
    broadcast->asks++;
    endpoint_send_tagged(endpoint, TAG_ROOM, NULL);
}

bool broadcast_knows_audience(const Broadcast *broadcast, const Endpoint *endpoint) {
    return endpoint->audience.code[0] || (double)broadcast->asks * ASK_PERIOD > ANSWER_WAIT;
}

static void send_casts(Broadcast *broadcast, Endpoint *endpoint, const Cast *cast,
                       const Rollback *rollback) {
    Message message = {MESSAGE_CAST, .cast = *cast};
    ConfirmedInputs *inputs = &message.cast.inputs;
    do {
        if (rollback)
            rollback_report_confirmed(rollback, broadcast->tick, inputs);
        broadcast->tick = inputs->first + inputs->count;
        endpoint_send_tagged(endpoint, TAG_CAST, &message);
    } while (inputs->count == CAST_TICKS);
    broadcast->cast_at = endpoint->now + CAST_PERIOD;
}

static void send_chunk(Broadcast *broadcast, Endpoint *endpoint, Transfer *transfer) {
    const TermsChunk chunk = transfer_next_chunk(transfer);
    endpoint_send_tagged(endpoint, TAG_LATE, &(Message){MESSAGE_CHUNK, .chunk = chunk});
    broadcast->chunk_at =
        real_max(broadcast->chunk_at, endpoint->now) +
        (double)chunk.size * endpoint->audience.newcomers / WELCOME_BYTES_PER_SECOND;
}

/* It goes all at once, so that the next cast follows on from it. */
static void send_state(Broadcast *broadcast, Endpoint *endpoint, const Match *match) {
    uint8_t bytes[MATCH_BYTES_LIMIT];
    const Handover handover = {broadcast->told.match, .state = bytes,
                               .size = match_write(match, bytes)};
    Transfer state = {0};
    if (!transfer_offer(&state, broadcast->told.terms_id, "", handover))
        return;
    while (state.sent < state.size)
        send_chunk(broadcast, endpoint, &state);
    transfer_free(&state);
}

/* Sends newcomers the next chunk of the terms, and after the last one the state. */
static void welcome(Broadcast *broadcast, Endpoint *endpoint, const Terms *terms,
                    const Rollback *rollback) {
    Transfer *transfer = &broadcast->terms;
    if (transfer->terms_id != broadcast->told.terms_id) {
        char *text = terms_write(&terms->options, 0, terms->arena.text);
        const bool is_packed =
            text && transfer_offer(transfer, broadcast->told.terms_id, text, (Handover){0});
        free(text);
        if (!is_packed)
            return;
    }
    send_chunk(broadcast, endpoint, transfer);
    if (transfer->sent < transfer->size)
        return;
    transfer_free(transfer);
    if (rollback)
        send_state(broadcast, endpoint, &rollback->confirmed->match);
    broadcast->chunk_at = real_max(broadcast->chunk_at, endpoint->now + WELCOME_PERIOD);
}

void broadcast_send(Broadcast *broadcast, Endpoint *endpoint, Cast *cast, const Terms *terms,
                    const Rollback *rollback) {
    const PeerStatus *host = &cast->players[0];
    const PeerStatus told = broadcast->told;
    const bool is_new_match = host->terms_id != told.terms_id || host->match != told.match;
    if (host->match == 0)
        rollback = NULL;
    const int64_t confirmed = rollback ? rollback->confirmed->match.ticks : 0;
    if (is_new_match || endpoint->audience.count == 0)
        broadcast->tick = confirmed;
    broadcast->told = *host;
    if (endpoint->audience.count == 0)
        return;

    /* A host may quit straight after its last tick, so that cannot wait. */
    const bool is_last = host->end_reason != END_NONE || (rollback && rollback->is_finished);
    const bool welcomes = endpoint->audience.newcomers > 0 && endpoint->now >= broadcast->chunk_at;
    cast->spectators = endpoint->audience.count;
    for (int side = 0; side < SIDES; side++)
        cast->players[side].key = 0; /* it would take the seat */
    if (endpoint->now >= broadcast->cast_at || is_new_match || welcomes ||
        host->end_reason != told.end_reason || (is_last && broadcast->tick < confirmed))
        send_casts(broadcast, endpoint, cast, rollback);
    if (welcomes)
        welcome(broadcast, endpoint, terms, rollback);
}

void broadcast_free(Broadcast *broadcast) {
    transfer_free(&broadcast->terms);
}
