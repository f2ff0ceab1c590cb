/* The file's first line is its version, and the path of the seat's first lane. The second is the
   room's link, which only a game that has crashed leaves there. */
#include "net/wire/seat_file.h"

#include <string.h>

static const char HEAD[] = "pong seat 1 ";

static bool find_path(SeatFile *seat, const char *settings) {
    return *settings != '\0' && os_file_kind(settings) != FILE_IS_SPECIAL &&
           snprintf(seat->path, PATH_SIZE, "%s.seat", settings) < PATH_SIZE &&
           !os_is_stream(seat->path);
}

static void read_line(FILE *file, char *line, int size) {
    if (!fgets(line, size, file))
        line[0] = '\0';
    line[strcspn(line, "\r\n")] = '\0';
}

static bool read_seat(SeatFile *seat, char link[LINK_SIZE]) {
    char line[sizeof HEAD + SEAT_PATH_SIZE];
    FILE *file = os_open(seat->path, "rb");
    if (!file)
        return false;
    read_line(file, line, sizeof line);
    read_line(file, link, LINK_SIZE);
    (void)fclose(file);
    return strncmp(line, HEAD, strlen(HEAD)) == 0 &&
           seat_request_parse(&seat->request, line + strlen(HEAD));
}

static void write_seat(const SeatFile *seat, const char *link) {
    char lane[SEAT_PATH_SIZE];
    if (!seat->file || !os_empty_file(seat->file))
        return;
    (void)fprintf(seat->file, "%s%s\n%s\n", HEAD, seat_request_path(&seat->request, lane), link);
    (void)fflush(seat->file);
}

void seat_file_open(SeatFile *seat, const char *settings, const Invitation *room,
                    SeatRequest *request) {
    char old_link[LINK_SIZE];
    if (!find_path(seat, settings))
        return;
    seat->had_token = read_seat(seat, old_link) && secrets_match(seat->request.code, request->code);
    os_make_private(seat->path);
    seat->file = os_open_exclusive(seat->path);
    if (seat->file && seat->had_token)
        memcpy(request->token, seat->request.token, SECRET_SIZE);
    seat->request = *request;
    write_seat(seat, invitation_link(room, REACH_PUBLIC).link);
}

void seat_file_close(SeatFile *seat, bool is_wanted) {
    if (!seat->file)
        return;
    if (is_wanted)
        write_seat(seat, "");
    else
        (void)os_empty_file(seat->file);
    (void)os_close_and_remove_empty(seat->file, seat->path);
    seat->file = NULL;
}

bool seat_file_take_room(const char *settings, Invitation *room) {
    SeatFile seat = {0};
    char link[LINK_SIZE];
    Error ignored;
    if (!find_path(&seat, settings) || !read_seat(&seat, link) ||
        !invitation_parse(room, link, &ignored) || !secrets_match(room->code, seat.request.code))
        return false;
    seat.file = os_open_exclusive(seat.path);
    const bool is_abandoned = seat.file != NULL;
    seat_file_close(&seat, true);
    return is_abandoned;
}
