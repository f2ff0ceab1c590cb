#include "app/cup/board.h"

#include "view/draw/kits.h"
#include "view/draw/shapes.h"
#include "view/draw/transcript.h"
#include "view/ui/icon.h"
#include "view/ui/label.h"
#include "view/ui/panel.h"

static const double MIN_COLUMN = 120; /* a narrower one takes pages instead */
static const double MAX_COLUMN = 330;
static const double MIN_ROW = 22, MAX_ROW = 60;
static const double TEXT_SHARE = 0.7; /* of a row's height */
static const double LINE_WIDTH = 2;

enum { FINAL = 1, ROUNDS_ON_A_PAGE = 2, MIRRORED_FROM = 11 /* players */ };

typedef struct {
    Canvas *canvas;
    const CurrentCup *current;
    const Cup *cup;
    Rect area;   /* for the ties, or the line */
    Vec2 row;    /* the size of one player's row */
    double size; /* of the text in a row */

    /* The rest are for a bracket. */
    bool is_mirrored; /* its second half runs in from the right */
    int first_round, last_round;
    double pitch; /* from one round to the next */
} Board;

/* A player's row --------------------------------------------------------------------------------
 */

static void set_row(Board *board, double width, double height) {
    board->row = vec2(width, height);
    board->size = real_max(floor(real_min(height * TEXT_SHARE, width / 5)), SMALL_TEXT);
}

/* A person has a paddle of their colour, and a computer a robot. */
static void draw_mark(const Board *board, int player, Rect place, bool is_faint) {
    Canvas *canvas = board->canvas;
    const Color own = kit_color(canvas->theme, current_cup_person(board->current, player).kit);
    const Color color = color_mix(own, canvas->theme->panel, is_faint ? 0.6 : 0);
    const Vec2 paddle = {round(board->size / 4), board->size};
    if (board->cup->entrants.all[player].who == PLAYER_HUMAN)
        shape_round_rect(canvas, rect_centered(rect_center(place), paddle), paddle.x / 2, color);
    else
        icon_draw_robot(canvas, FACE_KEEN, place, color);
}

/* `figure` goes at the right, and may be empty. */
static void draw_row(const Board *board, int player, Rect place, const char *figure, Color color,
                     bool is_faint) {
    Canvas *canvas = board->canvas;
    const double margin = round(board->size / 4);
    const double small = real_max(round(board->size * 0.72), SMALL_TEXT);
    const Entrant *entrant = &board->cup->entrants.all[player];
    const bool is_person = entrant->who == PLAYER_HUMAN;
    Rect mark = place;
    mark.min.x += margin;
    mark.max.x = mark.min.x + (is_person ? board->size / 4 : board->size * 0.7);
    place.min.x = mark.max.x + margin;
    place.max.x -= margin;
    color = is_faint ? color_mix(canvas->theme->muted, canvas->theme->panel, 0.15) : color;
    draw_mark(board, player, mark, is_faint);
    if (*figure) {
        label_draw(canvas, figure, place, (TextStyle){small, color, ALIGN_RIGHT, 0});
        place.max.x -= text_width(canvas, figure, small) + margin;
    }
    const double size = label_size_for_width(canvas, entrant->name, board->size, rect_width(place));
    label_draw(canvas, entrant->name, place, (TextStyle){size, color, ALIGN_LEFT, 0});
}

static void draw_box(const Board *board, Rect place, bool is_lit) {
    const Theme *theme = board->canvas->theme;
    const double round = real_min(board->row.y / 5, CORNER_RADIUS);
    shape_round_rect(board->canvas, rect_inset(place, is_lit ? -LINE_WIDTH : -1), round + 1,
                     is_lit ? theme->highlight : color_mix(theme->panel, theme->line, 0.7));
    shape_round_rect(board->canvas, place, round, panel_color(theme, theme->text, 0.06));
}

/* A knockout ----------------------------------------------------------------------------------- */

static bool is_mirrored(const Cup *cup, Rect place) {
    return cup->entrants.count >= MIRRORED_FROM && rect_width(place) > 1.5 * rect_height(place);
}

int board_page_count(const Cup *cup, Rect place) {
    const int rounds = cup->state.rounds;
    const bool all_fit = is_mirrored(cup, place) || rect_width(place) >= rounds * MIN_COLUMN;
    return cup->format != CUP_KNOCKOUT || all_fit ? 1 : rounds - ROUNDS_ON_A_PAGE + 1;
}

static int ties_in_round(const Board *board, int round) {
    return 1 << (board->cup->state.rounds - round);
}

static bool is_bye(const CupTie *tie) {
    return tie->winner != NOBODY && tie->players[1] == NOBODY;
}

/* How much height a tie takes with all that leads to it, if a match takes 1. */
static double height_of(const Board *board, int tie) {
    if (cup_round_of(board->cup, tie) > board->first_round)
        return height_of(board, 2 * tie) + height_of(board, 2 * tie + 1);
    return is_bye(&board->cup->state.ties[tie]) ? 0.5 : 1;
}

/* Adds up the heights of the ties from `first` up to `end`. */
static double height_of_all(const Board *board, int first, int end) {
    double height = 0;
    for (int tie = first; tie < end; tie++)
        height += height_of(board, tie);
    return height;
}

/* In a mirrored bracket the final is above the two semi-finals, which saves a column. */
static Rect tie_place(const Board *board, int tie) {
    const int round = cup_round_of(board->cup, tie);
    const int ties = ties_in_round(board, round);
    const int in_column = board->is_mirrored ? SDL_max(ties / 2, 1) : ties;
    const double inward = (round - board->first_round) * board->pitch + board->row.x / 2;
    const bool from_right = tie >= ties + in_column;
    const int top = from_right ? ties + in_column : ties;
    Vec2 middle = {from_right ? board->area.max.x - inward : board->area.min.x + inward,
                   (height_of_all(board, top, tie) + height_of(board, tie) / 2) /
                       height_of_all(board, top, top + in_column)};
    if (board->is_mirrored && tie == FINAL)
        middle = vec2(rect_center(board->area).x, 0.2);
    middle.y = board->area.min.y + middle.y * rect_height(board->area);
    if (is_bye(&board->cup->state.ties[tie]) && is_bye(&board->cup->state.ties[tie ^ 1]))
        middle.y = rect_center(tie_place(board, tie / 2)).y + (tie % 2 - 0.5) * board->row.y;
    return rect_centered(middle, vec2(board->row.x, 2 * board->row.y));
}

static void draw_line(Canvas *canvas, Vec2 a, Vec2 b, Color color) {
    const Rect line = {{real_min(a.x, b.x), real_min(a.y, b.y)},
                       {real_max(a.x, b.x), real_max(a.y, b.y)}};
    shape_fill(canvas, rect_inset(line, -LINE_WIDTH / 2), color);
}

/* Joins a tie to the one that its winner goes to. The boxes are drawn over the ends. */
static void draw_path(const Board *board, int tie) {
    const Theme *theme = board->canvas->theme;
    const CupState *state = &board->cup->state;
    const int winner = state->ties[tie].winner;
    const Color color = winner == NOBODY            ? theme->line
                        : winner == state->champion ? theme->highlight
                                                    : theme->muted;
    const Vec2 from = rect_center(tie_place(board, tie));
    Vec2 to = rect_center(tie_place(board, tie / 2));
    double x = (from.x + to.x) / 2;
    if (board->is_mirrored && tie / 2 == FINAL)
        to.x = x;
    else
        to.y += (tie % 2 - 0.5) * board->row.y;
    draw_line(board->canvas, from, vec2(x, from.y), color);
    draw_line(board->canvas, vec2(x, from.y), vec2(x, to.y), color);
    draw_line(board->canvas, vec2(x, to.y), to, color);
}

/* A bye is half as tall, and only says so, as its player is in the next round already. */
static void draw_bye(const Board *board, Rect place) {
    const Theme *theme = board->canvas->theme;
    const double size = real_max(round(board->size * 0.6), SMALL_TEXT);
    /* TRANSLATORS: a player goes to the next round without a match. */
    const char *bye = tr("bye");
    place = rect_centered(rect_center(place), vec2(text_width(board->canvas, bye, size) + 2 * size,
                                                   real_min(1.5 * size, board->row.y - 4)));
    draw_box(board, place, false);
    label_draw(board->canvas, bye, place, (TextStyle){size, theme->muted, ALIGN_CENTER, 0});
}

/* One line, with the round's name, for those who do not see the bracket. */
static Phrase describe_tie(const Board *board, int number) {
    const CupTie *tie = &board->cup->state.ties[number];
    const char *names[SIDES];
    int round = board->cup->state.rounds;
    for (int later = number; later > FINAL; later /= 2)
        round--;
    for (int side = 0; side < SIDES; side++)
        names[side] =
            tie->players[side] == NOBODY ? "" : board->cup->entrants.all[tie->players[side]].name;
    const char *name = current_cup_round_name(board->current, round);
    if (tie->is_played)
        return tr_format("%s: %s %d, %s %d", name, names[0], tie->score[0], names[1],
                         tie->score[1]);
    if (!*names[0] || !*names[1])
        return tr_format("%s: %s%s", name, names[0], names[1]);
    /* TRANSLATORS: a round of a cup, and two players' names. */
    return tr_format("%s: %s against %s", name, names[0], names[1]);
}

static void draw_tie(const Board *board, int number) {
    const Theme *theme = board->canvas->theme;
    const CupState *state = &board->cup->state;
    const CupTie *tie = &state->ties[number];
    const Rect place = tie_place(board, number);
    const Vec2 middle = rect_center(place);
    if (is_bye(tie)) {
        draw_bye(board, place);
        return;
    }
    draw_box(board, place, number == (state->champion == NOBODY ? state->next_tie : FINAL));
    shape_fill(board->canvas, rect_centered(middle, vec2(board->row.x, 1)), theme->line);
    for (int side = 0; side < SIDES; side++) {
        const int player = tie->players[side];
        char score[NUMBER_SIZE] = "";
        if (player == NOBODY)
            continue;
        const bool has_lost =
            tie->winner == NOBODY ? state->has_left[player] : tie->winner != player;
        if (tie->is_played)
            (void)snprintf(score, sizeof score, "%d", tie->score[side]);
        draw_row(board, player,
                 rect_centered(vec2(middle.x, middle.y + (side - 0.5) * board->row.y), board->row),
                 /* TRANSLATORS: in place of the score of a player who has left the cup. */
                 has_lost && !tie->is_played ? tr("out") : score,
                 player == state->champion ? theme->highlight : theme->text, has_lost);
    }
}

static void draw_round_names(const Board *board, double height) {
    const TextStyle style = {real_max(round(height * 0.66), SMALL_TEXT),
                             board->canvas->theme->muted, ALIGN_CENTER, 0};
    for (int round = board->is_mirrored ? board->last_round : board->first_round;
         round <= board->last_round; round++) {
        Rect place = tie_place(board, ties_in_round(board, round));
        place.max.y = board->is_mirrored ? place.min.y : board->area.min.y;
        place.min.y = place.max.y - height;
        transcript_begin(board->canvas, "");
        label_draw(board->canvas, current_cup_round_name(board->current, round), place, style);
        transcript_end(board->canvas);
    }
}

static void draw_bracket(Board *board, int page) {
    const int rounds = board->cup->state.rounds;
    const bool has_pages = board_page_count(board->cup, board->area) > 1;
    const double heading = real_clamp(rect_height(board->area) / 14, 18, 30);
    board->is_mirrored = is_mirrored(board->cup, board->area);
    board->first_round = has_pages ? page + 1 : 1;
    board->last_round = has_pages ? page + ROUNDS_ON_A_PAGE : rounds;
    const int columns =
        board->is_mirrored ? 2 * (rounds - 1) : board->last_round - board->first_round + 1;
    const double rows = board->is_mirrored ? real_max(height_of(board, 2), height_of(board, 3))
                                           : height_of(board, FINAL);
    board->area =
        rect_limit_size(board->area, vec2(columns * MAX_COLUMN, heading + rows * 3.2 * MAX_ROW));
    board->area.min.y += board->is_mirrored ? 0 : heading;
    const double gap = real_clamp(rect_width(board->area) / columns / 9, 10, 40);
    const double height = rect_height(board->area) / rows;
    board->pitch = (rect_width(board->area) + gap) / columns;
    set_row(board, board->pitch - gap,
            real_min(real_min(height * 0.43, MAX_ROW), real_max(board->pitch / 3.6, MIN_ROW)));
    draw_round_names(board, heading);
    const int last = 2 * ties_in_round(board, board->first_round) - 1;
    for (int tie = last; tie >= 2 * ties_in_round(board, board->last_round); tie--)
        draw_path(board, tie);
    for (int tie = last; tie >= ties_in_round(board, board->last_round); tie--) {
        transcript_begin(board->canvas,
                         is_bye(&board->cup->state.ties[tie]) ? "" : describe_tie(board, tie).text);
        draw_tie(board, tie);
        transcript_end(board->canvas);
    }
}

/* Winner stays on ------------------------------------------------------------------------------ */

/* By wins, and of those with as many, the leader first. */
static void rank_players(const Cup *cup, int order[CUP_LIMIT]) {
    const CupState *state = &cup->state;
    for (int player = 0; player < cup->entrants.count; player++) {
        int at = player;
        for (; at > 0 &&
               (state->wins[order[at - 1]] < state->wins[player] || player == state->leader);
             at--)
            order[at] = order[at - 1];
        order[at] = player;
    }
}

/* Draws players under a heading, down each column in turn. */
static void draw_list(Board *board, Rect place, const char *heading, const int *players, int count,
                      bool with_wins) {
    const Theme *theme = board->canvas->theme;
    const CupState *state = &board->cup->state;
    const double top = real_clamp(rect_height(place) / 14, 18, 30);
    const int most = board->cup->entrants.count;
    const bool has_two = most > CUP_LIMIT / 2 && rect_width(place) >= 2 * MIN_COLUMN;
    const int rows = has_two ? (most + 1) / 2 : most;
    const double pitch = real_min((rect_height(place) - top) / rows, MAX_ROW + GAP);
    const double width = has_two ? (rect_width(place) - GAP) / 2 : rect_width(place);
    label_draw(board->canvas, heading, (Rect){place.min, {place.max.x, place.min.y + top}},
               (TextStyle){real_max(round(top * 0.66), SMALL_TEXT), theme->muted, ALIGN_CENTER, 0});
    set_row(board, width, pitch * 0.86);
    for (int i = 0; i < count; i++) {
        const int column = i / rows;
        const Vec2 middle = {place.min.x + width / 2 + column * (width + GAP),
                             place.min.y + top + (i % rows + 0.5) * pitch};
        const bool is_best = with_wins && players[i] == state->leader;
        char wins[NUMBER_SIZE];
        (void)snprintf(wins, sizeof wins, "%d", state->wins[players[i]]);
        draw_box(board, rect_centered(middle, board->row), !with_wins && i == 0);
        transcript_begin(board->canvas,
                         tr_format(with_wins ? "%s: %s" : "%s%s",
                                   board->cup->entrants.all[players[i]].name, with_wins ? wins : "")
                             .text);
        draw_row(board, players[i], rect_centered(middle, board->row), with_wins ? wins : "",
                 is_best ? theme->highlight : theme->text, state->has_left[players[i]] && !is_best);
        transcript_end(board->canvas);
    }
}

static void draw_line_and_wins(Board *board) {
    const CupState *state = &board->cup->state;
    const int count = board->cup->entrants.count;
    int order[CUP_LIMIT] = {0};
    Rect wins = rect_limit_size(board->area, vec2((count > CUP_LIMIT / 2 ? 4 : 2.4) * MAX_COLUMN,
                                                  30 + count * (MAX_ROW + GAP)));
    const double half = rect_width(wins) * 0.48;
    rank_players(board->cup, order);
    if (!state->is_over)
        draw_list(board, rect_cut_left(&wins, half), tr("In line"), state->line, state->waiting,
                  false);
    wins = state->is_over ? rect_limit_size(wins, vec2(real_max(half, 300), HUGE_VAL))
                          : rect_cut_right(&wins, half);
    draw_list(board, wins, tr("Wins"), order, count, true);
}

void board_draw(Canvas *canvas, const CurrentCup *current, Rect place, int page) {
    Board board = {canvas, current, &current->saved.cup, .area = place};
    if (board.cup->format == CUP_KNOCKOUT)
        draw_bracket(&board, page);
    else
        draw_line_and_wins(&board);
}
