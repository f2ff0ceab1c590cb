/* Physical keys. A key is its USB usage code, as an SDL scancode is; its name is its US label. */
#ifndef PONG_CONFIG_KEYS_H
#define PONG_CONFIG_KEYS_H

#include "base/words.h"

enum { KEY_CODE_LIMIT = 512 };

/* Esc, F3, F5 and F11 always keep their own jobs. */
bool keys_can_bind(int code);

/* Reads a name, or "code N" for a key that has none. */
bool keys_parse(const char *text, int *code, Error *error);

/* Returns the name, which may be in `out`. */
const char *keys_format(int code, char out[NUMBER_SIZE]);

#endif
