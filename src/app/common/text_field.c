#include "app/common/text_field.h"

#include "app/system/platform.h"
#include "base/letters.h"
#include "view/draw/shapes.h"
#include "view/draw/text.h"
#include "view/ui/panel.h"

#include <string.h>

static const double TEXT_SIZE = 22;
static const double PADDING = 12;

/* The place one letter before (-1) or after (1) this one, or the same at an end. */
static size_t neighbour(const TextField *field, size_t place, int direction) {
    if (direction < 0)
        return place > 0 ? letters_prefix_length(field->text, place - 1) : 0;
    return field->text[place] == '\0' ? place : place + letter_read(field->text + place).size;
}

static void replace_selection(TextField *field, const char *bytes, size_t size) {
    const size_t start = text_field_selection_start(field);
    const char *rest = field->text + text_field_selection_end(field);
    memmove(field->text + start + size, rest, strlen(rest) + 1);
    memcpy(field->text + start, bytes, size);
    field->caret = field->anchor = start + size;
    field->first_shown = SDL_min(field->first_shown, start);
}

void text_field_insert(TextField *field, const char *text) {
    const size_t selected = text_field_selection_end(field) - text_field_selection_start(field);
    const size_t room = field->limit - strlen(field->text) + selected;
    char kept[TYPING_SIZE];
    size_t length = 0;
    while (*text != '\0') {
        uint32_t code = 0;
        size_t size = (size_t)utf8_decode(text, UTF8_LONGEST, &code);
        if (size > 0 && !text_is_control(code)) {
            size = letter_read(text).size;
            if (length + size > room)
                break;
            memcpy(kept + length, text, size);
            length += size;
        }
        text += SDL_max(size, 1);
    }
    if (length > 0)
        replace_selection(field, kept, length);
}

void text_field_type(TextField *field, const char *text) {
    if (strlen(text) == 1 && field->composition[0] != '\0' &&
        letter_is_hangul(letter_read(field->composition).code)) {
        SDL_strlcat(field->held_back, text, sizeof field->held_back);
        return;
    }
    text_field_insert(field, text);
    text_field_insert(field, field->held_back);
    field->composition[0] = field->held_back[0] = '\0';
}

void text_field_set(TextField *field, const char *text, size_t start, size_t end) {
    char head[TYPING_SIZE];
    end = SDL_min(end, strlen(text));
    SDL_utf8strlcpy(head, text, SDL_min(end + 1, sizeof head));
    *field = (TextField){.limit = field->limit};
    text_field_insert(field, text + end);
    text_field_move_to(field, 0, false);
    text_field_insert(field, head);
    field->anchor = utf8_prefix_length(field->text, SDL_min(start, field->caret));
}

void text_field_erase(TextField *field, int direction) {
    if (field->anchor == field->caret)
        field->anchor = neighbour(field, field->caret, direction);
    replace_selection(field, "", 0);
}

TextField text_field_composed(const TextField *field) {
    TextField composed = *field;
    text_field_insert(&composed, field->composition);
    return composed;
}

void text_field_select_all(TextField *field) {
    field->anchor = 0;
    field->caret = strlen(field->text);
}

void text_field_move_to(TextField *field, size_t place, bool selects) {
    field->caret = place;
    field->anchor = selects ? field->anchor : place;
}

void text_field_step(TextField *field, int direction, bool selects) {
    const size_t edge =
        direction < 0 ? text_field_selection_start(field) : text_field_selection_end(field);
    const bool collapses = !selects && field->anchor != field->caret;
    text_field_move_to(field, collapses ? edge : neighbour(field, field->caret, direction),
                       selects);
}

static void copy_part(const TextField *field, size_t from, size_t to, char out[TYPING_SIZE]) {
    SDL_strlcpy(out, field->text + from, to - from + 1);
}

static void copy_selection(TextField *field, bool cuts) {
    char text[TYPING_SIZE];
    copy_part(field, text_field_selection_start(field), text_field_selection_end(field), text);
    if (*text != '\0' && platform_copy(text) && cuts)
        replace_selection(field, "", 0);
}

/* The far end of the word before (-1) or after (1) the caret. */
static size_t word_end(const TextField *field, int direction) {
    size_t place = field->caret;
    for (bool has_word = false;;) {
        const size_t next = neighbour(field, place, direction);
        const unsigned char first = (unsigned char)field->text[SDL_min(place, next)];
        const bool is_in_word = first > 0x7F || SDL_isalnum(first);
        if (next == place || (has_word && !is_in_word))
            return place;
        has_word = is_in_word;
        place = next;
    }
}

bool text_field_key(TextField *field, Command command) {
    const SDL_Keycode key = SDL_GetKeyFromScancode((SDL_Scancode)command.key);
    const int direction = key == SDLK_LEFT || key == SDLK_BACKSPACE ? -1 : 1;
    if (key == SDLK_BACKSPACE || key == SDLK_DELETE) {
        if (command.ctrl && field->anchor == field->caret)
            field->anchor = word_end(field, direction);
        text_field_erase(field, direction);
    } else if ((key == SDLK_LEFT || key == SDLK_RIGHT) && command.ctrl) {
        text_field_move_to(field, word_end(field, direction), command.shift);
    } else if (key == SDLK_LEFT || key == SDLK_RIGHT) {
        text_field_step(field, direction, command.shift);
    } else if (key == SDLK_HOME || key == SDLK_END) {
        text_field_move_to(field, key == SDLK_HOME ? 0 : strlen(field->text), command.shift);
    } else if (command.ctrl && command.letter == 'a') {
        text_field_select_all(field);
    } else if (command.ctrl && (command.letter == 'c' || command.letter == 'x')) {
        copy_selection(field, command.letter == 'x');
    } else {
        return false;
    }
    return true;
}

static double text_size(const Canvas *canvas) {
    return TEXT_SIZE * canvas->text_scale;
}

/* The end of the text from `first` on that fits in the box. */
static size_t last_shown(const TextField *field, Canvas *canvas, Rect box, size_t first) {
    return first +
           text_fit(canvas, field->text + first, text_size(canvas), rect_width(box) - 2 * PADDING);
}

static double x_of(const TextField *field, Canvas *canvas, Rect box, size_t place) {
    char text[TYPING_SIZE];
    copy_part(field, field->first_shown, place, text);
    return box.min.x + PADDING + text_width(canvas, text, text_size(canvas));
}

/* Shows the caret, and leaves no room unused while any text is hidden. */
static void scroll(TextField *field, Canvas *canvas, Rect box) {
    size_t first = SDL_min(field->first_shown, field->caret);
    if (last_shown(field, canvas, box, first) < field->caret)
        first = field->caret;
    const size_t must_show = first == field->first_shown || field->caret < field->first_shown
                                 ? strlen(field->text)
                                 : first;
    while (first > 0 && last_shown(field, canvas, box, neighbour(field, first, -1)) >= must_show)
        first = neighbour(field, first, -1);
    field->first_shown = first;
}

/* An input method shows its candidates next to `place`. */
static void guide_input_method(const Canvas *canvas, Rect place) {
    int width = canvas->width;
    if (canvas->window)
        SDL_GetWindowSize(canvas->window, &width, NULL);
    const double scale = width / canvas->size.x;
    SDL_SetTextInputRect(&(SDL_Rect){(int)(place.min.x * scale), (int)(place.min.y * scale),
                                     (int)(rect_width(place) * scale),
                                     (int)(rect_height(place) * scale)});
}

/* The text from `composed_from` to the caret is underlined. */
static void draw_scrolled(TextField *field, Canvas *canvas, Rect box, size_t composed_from) {
    const Theme *theme = canvas->theme;
    const double y = rect_center(box).y;
    const double half = 13 * canvas->text_scale; /* of the caret */
    char shown[TYPING_SIZE];
    scroll(field, canvas, box);
    const size_t first = field->first_shown;
    const size_t last = SDL_max(last_shown(field, canvas, box, first), field->caret);
    const double caret = x_of(field, canvas, box, field->caret);
    const double anchor = x_of(field, canvas, box, SDL_clamp(field->anchor, first, last));
    panel_draw_card(canvas, box, theme->muted);
    shape_fill(canvas,
               (Rect){{real_min(caret, anchor), y - half}, {real_max(caret, anchor), y + half}},
               panel_color(theme, theme->accent, theme->high_contrast ? 0.3 : 0.35));
    copy_part(field, first, last, shown);
    text_draw(canvas, shown, vec2(box.min.x + PADDING, y),
              (TextStyle){text_size(canvas), theme->text, ALIGN_LEFT, 0});
    shape_fill(canvas, (Rect){{caret - 1, y - half}, {caret + 1, y + half}}, theme->highlight);
    const double start = x_of(field, canvas, box, SDL_clamp(composed_from, first, field->caret));
    shape_fill(canvas, (Rect){{start, y + half}, {caret, y + half + 2}}, theme->highlight);
    guide_input_method(canvas, (Rect){{start, box.min.y}, box.max});
}

void text_field_draw(TextField *field, Canvas *canvas, Rect box) {
    if (field->composition[0] == '\0') {
        draw_scrolled(field, canvas, box, field->caret);
        return;
    }
    TextField composed = text_field_composed(field);
    draw_scrolled(&composed, canvas, box, text_field_selection_start(field));
}

size_t text_field_place_at(const TextField *field, Canvas *canvas, Rect box, double x) {
    const size_t first = field->first_shown;
    const double into = x - box.min.x - PADDING;
    if (into < 0)
        return neighbour(field, first, -1);
    size_t before = first + text_fit(canvas, field->text + first, text_size(canvas), into);
    if (x < x_of(field, canvas, box, before)) /* text_fit always takes one letter */
        before = first;
    const size_t after = neighbour(field, before, 1);
    return 2 * x < x_of(field, canvas, box, before) + x_of(field, canvas, box, after) ? before
                                                                                      : after;
}
