/* Any name is drawn: in our fonts if it can be, and otherwise with one box for each letter. */
#include "base/letters.h"
#include "rig.h"
#include "view/draw/text.h"

const char RIG_NAME[] = "lettering";

#define FAMILY "\U0001F468\u200D\U0001F469\u200D\U0001F467"

static Font font;

static int open_font(void **state) {
    (void)state;
    return TTF_Init() == 0 && font_open(&font, 40) ? 0 : -1;
}

static int close_font(void **state) {
    (void)state;
    font_close(&font);
    TTF_Quit();
    return 0;
}

#define font_test(function) cmocka_unit_test_setup_teardown(function, open_font, close_font)

typedef struct {
    int width;
    int top, bottom; /* of the ink, in pixels above the baseline */
    uint64_t digest;
} Ink;

static Ink ink_of(const char *text) {
    int baseline = 0;
    SDL_Surface *surface = font_render(&font, text, &baseline);
    assert_non_null(surface);
    Ink ink = {surface->w, -1000, 1000, 0};
    for (int y = 0; y < surface->h; y++) {
        for (int x = 0; x < surface->w; x++) {
            if (raster_row(surface, y)[x] >> 24 < 128)
                continue;
            ink.top = SDL_max(ink.top, baseline - y);
            ink.bottom = baseline - y - 1;
            ink.digest = sprite_key(ink.digest, (int[]){x, baseline - y}, 2 * sizeof(int));
        }
    }
    SDL_FreeSurface(surface);
    return ink;
}

static void every_letter_of_our_alphabets_is_there(void **state) {
    (void)state;
    static const uint32_t RANGES[][2] = {{0xA0, 0x24F},
                                         {0x1E00, 0x1EFF},
                                         {0x38E, 0x3A1},
                                         {0x3A3, 0x3CE},
                                         {0x400, 0x52F},
                                         {0x3131, 0x318E},
                                         {HANGUL_FIRST, HANGUL_LAST}};
    for (size_t i = 0; i < SDL_arraysize(RANGES); i++) {
        for (uint32_t code = RANGES[i][0]; code <= RANGES[i][1]; code++) {
            char text[UTF8_LONGEST + 1] = "";
            utf8_encode(code, text);
            assert_true(font_has(&font, text));
            if (code >= HANGUL_FIRST && code % 97 == 0) /* some fonts leave rare syllables blank */
                assert_between(ink_of(text).top, 22, 33);
        }
    }
}

static void a_face_is_opened_only_when_it_is_needed(void **state) {
    (void)state;
    ink_of("Zo\u00EB \u0141\u0119cka, Nguy\u1EC5n, I\u015F\u0131k" TEXT_DOT TEXT_ELLIPSIS FAMILY
           "漢");
    assert_null(font.faces[FACE_EUROPEAN]);
    ink_of("Женя");
    assert_non_null(font.faces[FACE_EUROPEAN]);
    assert_null(font.faces[FACE_HANGUL]);
}

static void all_alphabets_share_a_baseline_and_a_height(void **state) {
    (void)state;
    const Ink latin = ink_of("HE");
    assert_int_equal(latin.bottom, 0);
    const char *others[] = {"ГП", "ΓΠ", "HΓП", "H漢"};
    for (size_t i = 0; i < SDL_arraysize(others); i++) {
        assert_int_equal(ink_of(others[i]).bottom, 0);
        assert_near(ink_of(others[i]).top, latin.top, 1);
    }
    assert_int_equal(ink_of("\u1EC4Г").bottom, 0);
    assert_near(ink_of("H를").top + ink_of("H를").bottom, latin.top, 3);
}

static void a_decomposed_name_is_drawn_as_the_composed_one(void **state) {
    (void)state;
    const char *pairs[][2] = {{"Zoe\u0308", "Zo\u00EB"},
                              {"Vie\u0323\u0302t", "Vi\u1EC7t"},
                              {"Vi\u00EA\u0323t", "Vi\u1EC7t"},
                              {"\u0418\u0306\u03B1\u0301", "\u0419\u03AC"},
                              {"\u1107\u1167\u11A8\u1103\u1169\u11AF\u1100\u1175", "벽돌기"}};
    for (size_t i = 0; i < SDL_arraysize(pairs); i++)
        assert_int_equal(ink_of(pairs[i][0]).digest, ink_of(pairs[i][1]).digest);
    assert_true(ink_of("\u1EB9\u0301").top >
                ink_of("\u1EB9").top + 4); /* it has no composed form */
}

static void any_other_letter_is_one_box_between_its_neighbours(void **state) {
    (void)state;
    const Ink boxed = ink_of("a漢Ж");
    assert_int_equal(boxed.width, ink_of("a").width + ink_of("漢").width + ink_of("Ж").width);
    const char *others[] = {("a" FAMILY "Ж"),
                            "a\u2764\uFE0FЖ",
                            "a\U0001F1F0\U0001F1F7Ж",
                            "a\U0001F44D\U0001F3FDЖ",
                            "a\u05D0\u200DЖ",
                            "a\377Ж",
                            "a\033Ж"};
    for (size_t i = 0; i < SDL_arraysize(others); i++) {
        assert_false(font_has(&font, others[i]));
        assert_int_equal(ink_of(others[i]).digest, boxed.digest);
    }
    assert_int_equal(ink_of("\U0001F1F0\U0001F1F7\U0001F1E9\U0001F1EA").digest,
                     ink_of("漢漢").digest);
}

static void text_is_cut_between_letters_where_it_stops_fitting(void **state) {
    (void)state;
    const char *text = "Ann 벽돌" FAMILY "Же\u0301ня e\u0301 fin";
    for (size_t length = 0; text[length];) {
        char start[100];
        length += letter_read(text + length).size;
        SDL_strlcpy(start, text, length + 1);
        assert_int_equal(font_fit(&font, text, length, ink_of(start).width + 2), length);
        assert_true(font_fit(&font, text, strlen(text), ink_of(start).width - 4) < length);
    }
}

static void an_arena_and_a_notice_show_any_name_whole(void **state) {
    (void)state;
    rig_write("arena", "name 벽돌 경기장 " FAMILY "\nabout Женя 漢\n");
    App *app = rig_open("--arena ./app_lettering.arena");
    assert_string_equal(rig_widget("Arena")->value, "벽돌 경기장 " FAMILY);
    assert_string_equal(rig_widget("Arena")->detail, "Женя 漢");
    assert_false(user_options_load_arena(&app->user_options, "maps/漢字.arena"));
    assert_contains(app->notice.text, "maps/漢字.arena");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        font_test(every_letter_of_our_alphabets_is_there),
        font_test(a_face_is_opened_only_when_it_is_needed),
        font_test(all_alphabets_share_a_baseline_and_a_height),
        font_test(a_decomposed_name_is_drawn_as_the_composed_one),
        font_test(any_other_letter_is_one_box_between_its_neighbours),
        font_test(text_is_cut_between_letters_where_it_stops_fitting),
        rig_test(an_arena_and_a_notice_show_any_name_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
