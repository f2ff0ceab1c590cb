/* The file is one line: its version, and the path of the seat's first lane. */
#include "net/wire/seat_file.h"

#include <string.h>

static const char HEAD[] = "pong seat 1 ";

static bool read_request(const char *path, SeatRequest *request) {
    char line[sizeof HEAD + SEAT_PATH_SIZE] = "";
    FILE *file = os_open(path, "rb");
    if (!file)
        return false;
    const bool has_line = fgets(line, sizeof line, file) != NULL;
    (void)fclose(file);
    line[strcspn(line, "\r\n")] = '\0';
    return has_line && strncmp(line, HEAD, strlen(HEAD)) == 0 &&
           seat_request_parse(request, line + strlen(HEAD));
}

void seat_file_open(SeatFile *seat, const char *settings, SeatRequest *request) {
    char lane[SEAT_PATH_SIZE];
    SeatRequest stored;
    if (*settings == '\0' || os_file_kind(settings) == FILE_IS_SPECIAL ||
        snprintf(seat->path, PATH_SIZE, "%s.seat", settings) >= PATH_SIZE ||
        os_is_stream(seat->path))
        return;
    seat->had_token =
        read_request(seat->path, &stored) && secrets_match(stored.code, request->code);
    seat->file = os_open_exclusive(seat->path);
    if (seat->file && seat->had_token) {
        memcpy(request->token, stored.token, SECRET_SIZE);
    } else if (seat->file && os_empty_file(seat->file)) {
        (void)fprintf(seat->file, "%s%s\n", HEAD, seat_request_path(request, lane));
        (void)fflush(seat->file);
    }
}

void seat_file_close(SeatFile *seat, bool is_wanted) {
    if (!seat->file)
        return;
    if (!is_wanted)
        (void)os_empty_file(seat->file);
    (void)os_close_and_remove_empty(seat->file, seat->path);
    seat->file = NULL;
}
