/* Reads a course, and finds its cards. */
#include "plan/course.h"

#include <stdlib.h>
#include <string.h>

#include "board/error.h"
#include "board/identity.h"

static size_t slot_of(const df_course *course, bitboard identity) {
    size_t slot = hash_of(identity, TURN_SLOT_BITS);
    while (course->slots[slot] && course->turns[course->slots[slot] - 1].identity != identity) {
        slot = (slot + 1) % (1 << TURN_SLOT_BITS);
    }
    return slot;
}

const course_turn *df_course_turn(const df_course *course, const df_board *board) {
    int number = is_standard(board) ? course->slots[slot_of(course, df_board_identity(board))] : 0;
    return number ? &course->turns[number - 1] : NULL;
}

static bool read_odds(const char *at, const char *end, reply_odds *odds) {
    for (int index = 0; index < DF_PERFECT_LEVEL * DF_STANDARD_WIDTH; index++) {
        int count = 0;
        if (at++ == end) {
            return false;
        }
        for (; at < end && *at >= '0' && *at <= '9' && count <= MOST_SAMPLES; at++) {
            count = 10 * count + *at - '0';
        }
        if (count > MOST_SAMPLES) {
            return false;
        }
        odds->counts[index / DF_STANDARD_WIDTH][index % DF_STANDARD_WIDTH] = (uint8_t)count;
    }
    return at == end;
}

static bool read_turn(df_course *course, const char *line, const char *end) {
    course_turn *turn = &course->turns[course->turn_count];
    df_board board;
    const char *code = df_read_course_moves(line, end, &board);
    if (!code) {
        return false;
    }
    const char *odds = memchr(code, '\t', (size_t)(end - code));
    bitboard block = blocks(&board.shape, &board.now);
    if (block && odds && (size_t)(odds - code) == strlen(BLOCK_WORD) &&
        memcmp(code, BLOCK_WORD, strlen(BLOCK_WORD)) == 0) {
        turn->plan = (df_plan){board, DF_WIN, .move = first_cell(&board.shape, block).column};
        turn->card = NO_CARD;
    } else if (df_read_plan_code(&board, code, odds ? odds : end, &turn->plan)) {
        turn->card = course->card_count++;
        course->turn_of_card[turn->card] = (uint16_t)course->turn_count;
    }
    turn->identity = df_board_identity(&board);
    uint16_t *slot = &course->slots[slot_of(course, turn->identity)];
    bool is_new = *slot == 0;
    *slot = (uint16_t)++course->turn_count;
    bool has_its_odds = turn->plan.has_rules ? !odds : odds && read_odds(odds, end, &turn->odds);
    return is_new && turn->plan.goal == DF_WIN && has_its_odds;
}

static const char *next_line(const char *line, const char *end) {
    const char *newline = memchr(line, '\n', (size_t)(end - line));
    return newline ? newline + 1 : end;
}

static const char *end_of_text(const char *line, const char *next) {
    while (next > line && (next[-1] == '\n' || next[-1] == '\r')) {
        next--;
    }
    return next;
}

df_status df_course_open(const char *text, size_t length, df_course **course, df_error *error) {
    const char *end = text + length;
    const char *line = next_line(text, end);
    *course = NULL;
    if ((size_t)(end_of_text(text, line) - text) != strlen(COURSE_HEADING) ||
        memcmp(text, COURSE_HEADING, strlen(COURSE_HEADING)) != 0) {
        return df_refuse(error, DF_ERROR_INPUT, "a course begins with \"%s\"", COURSE_HEADING);
    }
    size_t count = 0;
    for (const char *counted = line; counted < end; counted = next_line(counted, end)) {
        count++;
    }
    if (count == 0 || count > MAX_COURSE_TURNS) {
        return df_refuse(error, DF_ERROR_INPUT, "a course has 1 to %d turns", MAX_COURSE_TURNS);
    }
    df_course *made = calloc(1, sizeof *made + count * sizeof *made->turns);
    if (!made) {
        return df_refuse(error, DF_ERROR_MEMORY, "%s", df_status_text(DF_ERROR_MEMORY));
    }
    for (int number = 2; line < end; line = next_line(line, end), number++) {
        if (!read_turn(made, line, end_of_text(line, next_line(line, end))) ||
            made->turns[0].plan.board.now.discs > 0) {
            free(made);
            return df_refuse(error, DF_ERROR_INPUT, "line %d of the course is damaged", number);
        }
    }
    *course = made;
    return DF_OK;
}

void df_course_free(df_course *course) {
    free(course);
}

int df_course_card_count(const df_course *course) {
    return course->card_count;
}

const df_plan *df_course_card(const df_course *course, int card) {
    bool exists = card >= 0 && card < course->card_count;
    return exists ? &course->turns[course->turn_of_card[card]].plan : NULL;
}

int df_course_find(const df_course *course, const df_board *board) {
    const course_turn *turn = df_course_turn(course, board);
    return turn ? turn->card : NO_CARD;
}

const char *df_course_card_id(const df_course *course, int card, char id[DF_CARD_ID_SIZE]) {
    const df_plan *plan = df_course_card(course, card);
    id[0] = '\0';
    if (plan) {
        df_write_board_id(&plan->board, id);
    }
    return id;
}
