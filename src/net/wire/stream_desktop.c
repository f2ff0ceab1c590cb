#include "net/wire/stream.h"

#include <assert.h>
#include <stdarg.h>
#include <string.h>

void stream_open(SocketStream *stream, Socket socket) {
    stream->socket = socket;
    stream->ended = stream->is_shutting_down = false;
    stream->in_start = stream->in_end = stream->out_size = 0;
}

void stream_close(SocketStream *stream) {
    os_socket_close(stream->socket);
    stream_open(stream, NO_SOCKET);
    stream->ended = stream->is_shutting_down = true;
}

void stream_fill(SocketStream *stream) {
    stream->in_end -= stream->in_start;
    memmove(stream->in, stream->in + stream->in_start, stream->in_end);
    stream->in_start = 0;
    size_t size = sizeof stream->in - stream->in_end;
    if (size == 0 || stream->ended)
        return;
    stream->ended = os_receive(stream->socket, stream->in + stream->in_end, &size) == SOCKET_ENDED;
    stream->in_end += size;
}

void stream_flush(SocketStream *stream) {
    size_t size = stream->out_size;
    if (size == 0)
        return;
    /* The end is left for a read to find, as the other's last words may still be waiting. */
    if (os_send(stream->socket, stream->out, &size) == SOCKET_ENDED)
        size = stream->out_size;
    stream->out_size -= size;
    memmove(stream->out, stream->out + size, stream->out_size);
    if (stream->is_shutting_down && stream->out_size == 0)
        os_socket_shutdown(stream->socket);
}

bool stream_write(SocketStream *stream, const uint8_t *bytes, size_t size) {
    if (stream->is_shutting_down || size > sizeof stream->out - stream->out_size)
        return false;
    memcpy(stream->out + stream->out_size, bytes, size);
    stream->out_size += size;
    stream_flush(stream);
    return true;
}

void stream_print(SocketStream *stream, const char *format, ...) {
    char text[1024];
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    assert(length > 0 && length < (int)sizeof text);
    (void)stream_write(stream, (const uint8_t *)text, (size_t)length);
}

void stream_shutdown(SocketStream *stream) {
    if (!stream->is_shutting_down && stream->out_size == 0)
        os_socket_shutdown(stream->socket);
    stream->is_shutting_down = true;
}
