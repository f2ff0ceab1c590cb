#include "app/screens/recordings/match_row.h"

#include "config/option_table.h"
#include "os/files.h"
#include "view/draw/shapes.h"
#include "view/ui/hud.h"
#include "view/ui/icon.h"
#include "view/ui/label.h"
#include "view/ui/timeline.h"

#include <string.h>

static const double WORDS_WIDTH = 150; /* at the least, beside a picture */
static const double BEFORE_GOAL = 0.3; /* seconds */

/* A picture takes reading the whole file, which for a larger one would hold the list up. */
enum { PICTURE_FILE_LIMIT = 2 * 1024 * 1024 };

void row_pictures_forget(RowPictures *pictures) {
    for (int i = 0; i < ROW_LIMIT; i++)
        SDL_free(pictures->slots[i]);
    *pictures = (RowPictures){0};
}

static double best_moment(const Recording *recording) {
    const RecordedPoint *best = NULL;
    for (int i = 0; i < recording->point_count; i++) {
        if (!best || recording->points[i].rally >= best->rally)
            best = &recording->points[i];
    }
    return best ? real_max(best->time - BEFORE_GOAL, best->serve_time) : 0;
}

static bool is_small(const char *path) {
    SDL_RWops *file = SDL_RWFromFile(path, "rb");
    const bool fits = file && SDL_RWsize(file) <= PICTURE_FILE_LIMIT;
    if (file)
        SDL_RWclose(file);
    return fits;
}

static bool take_picture(RowPicture *picture, const char *path) {
    struct {
        Recording recording;
        Viewer viewer;
    } *work = SDL_calloc(1, sizeof *work);
    Error ignored;
    const bool opened = work && is_small(path) && recording_open(&work->recording, path, &ignored);
    if (opened) {
        viewer_start(&work->viewer, &work->recording, NULL);
        viewer_seek(&work->viewer, best_moment(&work->recording));
        picture->arena = work->recording.arena;
        picture->scene = work->viewer.scene;
        picture->scene.arena = &picture->arena;
        effects_init(&picture->scene.effects); /* a shake would leave it askew */
        recording_close(&work->recording);
    }
    SDL_free(work);
    return opened;
}

/* NULL if it has none. */
static const Scene *picture_of(RowPictures *pictures, const SavedMatch *match, int index) {
    RowPicture **slot = &pictures->slots[index % ROW_LIMIT];
    if (!*slot || (*slot)->index != index) {
        SDL_free(*slot);
        *slot = SDL_malloc(sizeof **slot);
        if (!*slot)
            return NULL;
        (*slot)->index = index;
        (*slot)->is_taken = take_picture(*slot, match->path);
    }
    return (*slot)->is_taken ? &(*slot)->scene : NULL;
}

static void draw_picture(Canvas *canvas, const Scene *scene, Rect place) {
    if (scene) {
        hud_draw_court(canvas, scene, canvas_court_view(canvas, place, false));
        return;
    }
    shape_fill(canvas, place, canvas->theme->edge);
    icon_draw(canvas, ICON_PLAY, rect_center(place), canvas->theme->quiet);
}

static void draw_elided(Canvas *canvas, const char *text, Rect place, double size, Color color) {
    char shown[ARENA_TEXT_SIZE];
    text_elide(canvas, text, shown, sizeof shown);
    label_draw(canvas, shown, place, (TextStyle){size, color, ALIGN_LEFT, 0});
}

/* It is cut off the right of `line`. */
static void draw_score(Canvas *canvas, const int score[SIDES], Rect *line) {
    const Color colors[] = {canvas->theme->sides[0], canvas->theme->quiet, canvas->theme->sides[1]};
    char parts[][NUMBER_SIZE] = {"", "\xE2\x80\x93", ""};
    (void)snprintf(parts[0], NUMBER_SIZE, "%d", score[0]);
    (void)snprintf(parts[2], NUMBER_SIZE, "%d", score[1]);
    for (int i = 2; i >= 0; i--) {
        label_draw(canvas, parts[i], rect_cut_right(line, text_width(canvas, parts[i], 19) + 1),
                   (TextStyle){19, colors[i], ALIGN_LEFT, 0});
        line->max.x += GAP / 2;
    }
}

static const char *name_of(const RecordedPlayer *player) {
    static const char *const names[PLAYER_KIND_COUNT] = {
        [PLAYER_HUMAN] = "Person", [PLAYER_EASY] = "Easy",     [PLAYER_NORMAL] = "Normal",
        [PLAYER_HARD] = "Hard",    [PLAYER_PATROL] = "Patrol", [PLAYER_STDIN] = "Program"};
    return player->name[0] != '\0' ? player->name : names[player->who];
}

/* The date, and as many of the other facts as fit. */
static void draw_facts(Canvas *canvas, const RecordingInfo *info, Rect place) {
    char length[NUMBER_SIZE];
    char rules[NUMBER_SIZE];
    char players[2 * PLAYER_NAME_SIZE + 4];
    char line[ARENA_TEXT_SIZE];
    (void)snprintf(players, sizeof players, "%s v %s", name_of(&info->players[0]),
                   name_of(&info->players[1]));
    SDL_strlcpy(rules, option_at(OPTION_RULES)->choices[info->rule_set], sizeof rules);
    rules[0] = (char)SDL_toupper(rules[0]);
    const char *const facts[] = {info->rule_set == RULES_CLASSIC ? NULL : rules,
                                 timeline_time_text((double)info->standing.ticks * TICK, length),
                                 players};
    library_date(info->date, DATE_TO_READ, line);
    for (size_t i = 0; i < SDL_arraysize(facts); i++) {
        const size_t used = strlen(line);
        if (!facts[i])
            continue;
        (void)snprintf(line + used, sizeof line - used, TEXT_DOT "%s", facts[i]);
        if (text_width(canvas, line, SMALL_TEXT) > rect_width(place))
            line[used] = '\0';
    }
    draw_elided(canvas, line, place, SMALL_TEXT, canvas->theme->quiet);
}

static void draw_trouble(Canvas *canvas, const SavedMatch *match, Rect head, Rect foot) {
    const char *name = os_file_name(match->path);
    const char *trouble = match->trouble;
    if (strncmp(trouble, name, strlen(name)) == 0)
        trouble += strlen(name) + strspn(trouble + strlen(name), ": ");
    draw_elided(canvas, name, head, 17, canvas->theme->text);
    draw_elided(canvas, trouble, foot, SMALL_TEXT, canvas->theme->highlight);
}

void match_row_draw(Canvas *canvas, RowPictures *pictures, const Library *library, int index,
                    Rect place) {
    const SavedMatch *match = &library->matches[index];
    const char *arena = match->info.arena_name;
    place = rect_inset(place, 6);
    const double width = rect_height(place) * COURT_WIDTH / COURT_HEIGHT;
    if (!match->trouble && rect_width(place) >= width + WORDS_WIDTH)
        draw_picture(canvas, picture_of(pictures, match, index), rect_cut_left(&place, width));
    place = rect_inset(place, 3);
    Rect head = rect_cut_top(&place, 22);
    if (match->trouble) {
        draw_trouble(canvas, match, head, place);
        return;
    }
    draw_score(canvas, match->info.standing.score, &head);
    draw_elided(canvas, text_is_legible(canvas, arena) ? arena : "Your arena", head, 19,
                canvas->theme->text);
    draw_facts(canvas, &match->info, place);
}
