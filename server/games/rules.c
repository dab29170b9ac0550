#include "games/rules.h"

static void take_seat(game *played, df_color color, player *actor) {
    actor->color = color;
    hash_secret(actor->token, played->seats[color].token_hash);
    played->version++;
}

void create_game(game *made, const action *wanted, player *creator) {
    make_secret(made->id, sizeof made->id);
    make_secret(made->salt, sizeof made->salt);
    make_secret(creator->token, sizeof creator->token);
    made->control = wanted->control;
    begin_round(made, wanted->width, wanted->height, DF_RED);
    take_seat(made, wanted->color ? wanted->color : toss_coin() ? DF_RED : DF_GOLD, creator);
}

static refusal unless_over(const game *played) {
    return played->ending == GOES_ON        ? NOT_REFUSED
           : played->ending == ENDS_ON_TIME ? OUT_OF_TIME
                                            : GAME_OVER;
}

static refusal unless_stale(const game *played, int round, int ply) {
    if (round != NOT_GIVEN && round != played->round) {
        return OTHER_ROUND;
    }
    return ply != NOT_GIVEN && ply != df_board_move_count(played->board) ? OTHER_PLY : NOT_REFUSED;
}

static refusal join(game *played, const action *wanted, player *actor) {
    if (actor->color) {
        return NOT_REFUSED;
    }
    if (*wanted->key_hash) {
        char hash[HASH_SIZE];
        derive_token(played->salt, wanted->key_hash, actor->token);
        hash_secret(actor->token, hash);
        actor->color = seat_of(played, hash);
    } else {
        make_secret(actor->token, sizeof actor->token);
    }
    if (actor->color) {
        return NOT_REFUSED;
    }
    refusal why = has_both_players(played) ? SEATS_TAKEN : unless_over(played);
    if (!why) {
        take_seat(played, is_taken(played, DF_RED) ? DF_GOLD : DF_RED, actor);
        hold_clocks_for(played, other_color(actor->color));
    }
    return why;
}

static refusal check_move(const game *played, const action *wanted, df_color mover) {
    if (played->ending != GOES_ON) {
        return unless_over(played);
    }
    if (wanted->ply != df_board_move_count(played->board)) {
        return OTHER_PLY;
    }
    if (mover != df_board_to_move(played->board)) {
        return NOT_YOUR_TURN;
    }
    return df_board_can_play(played->board, wanted->column) ? NOT_REFUSED : COLUMN_FULL;
}

static refusal move(game *played, const action *wanted, df_color mover) {
    df_board *board = played->board;
    if (wanted->column >= df_board_width(board)) {
        return NO_SUCH_COLUMN;
    }
    if (unless_stale(played, wanted->round, NOT_GIVEN)) {
        return OTHER_ROUND;
    }
    if (df_board_move(board, wanted->ply) == wanted->column &&
        player_of(played, wanted->ply) == mover) {
        return NOT_REFUSED; /* a repeat */
    }
    refusal why = check_move(played, wanted, mover);
    if (why) {
        return why;
    }
    played->seats[mover].clock_ms += running_clock(played) ? played->control.increment_ms : 0;
    df_board_play(board, wanted->column);
    played->version++;
    offer *last = &played->offer;
    if (last->kind != DRAW || last->state != OPEN || last->by != mover) {
        *last = (offer){0};
    }
    if (df_board_is_over(board)) {
        df_color winner = df_board_winner(board);
        end_round(played, winner ? ENDS_BY_FOUR : ENDS_FULL, winner);
    }
    return NOT_REFUSED;
}

static refusal resign(game *played, const action *wanted, df_color loser) {
    refusal why = unless_stale(played, wanted->round, wanted->ply);
    if (why || (played->ending == ENDS_BY_RESIGNATION && played->winner != loser)) {
        return why;
    }
    if (played->ending != GOES_ON) {
        return unless_over(played);
    }
    end_round(played, ENDS_BY_RESIGNATION, other_color(loser));
    return NOT_REFUSED;
}

/* The discs that stay if `asker` takes back their last move; negative if they have made none. */
static int discs_after_takeback(const game *played, df_color asker) {
    int discs = df_board_move_count(played->board);
    return discs - (df_board_to_move(played->board) == asker ? 2 : 1);
}

static void agree(game *played) {
    offer agreed = played->offer;
    df_board *board = played->board;
    if (agreed.kind == DRAW) {
        end_round(played, ENDS_BY_AGREEMENT, DF_NO_COLOR);
    } else if (agreed.kind == REMATCH) {
        begin_round(played, df_board_width(board), df_board_height(board),
                    other_color(df_board_first(board)));
        hold_clocks_for(played, agreed.by);
    } else {
        int kept = discs_after_takeback(played, agreed.by);
        while (df_board_move_count(board) > kept && df_board_undo(board) == DF_OK) {
        }
        played->version++;
    }
    played->offer = (offer){agreed.kind, agreed.by, ACCEPTED};
}

static refusal make_offer(game *played, offer_kind kind, df_color maker) {
    offer *last = &played->offer;
    if (last->kind == kind && last->by == maker && last->state != ACCEPTED) {
        return last->state == DECLINED ? ALREADY_DECLINED : NOT_REFUSED;
    }
    if (!has_both_players(played)) {
        return NO_OPPONENT;
    }
    if ((kind == REMATCH) == (played->ending == GOES_ON)) {
        return kind == REMATCH ? NOT_OVER : unless_over(played);
    }
    if (kind == TAKEBACK && discs_after_takeback(played, maker) < 0) {
        return NOTHING_TO_TAKE_BACK;
    }
    *last = (offer){kind, maker, OPEN};
    played->version++;
    return NOT_REFUSED;
}

static refusal negotiate(game *played, offer_kind kind, const action *wanted, df_color speaker) {
    offer *last = &played->offer;
    bool is_theirs = last->kind == kind && last->by != speaker;
    bool is_open = last->kind == kind && last->state == OPEN;
    /* Two players who ask to take back a move want different things. */
    bool says_yes = wanted->stance == ACCEPT || (wanted->stance == OFFER && kind != TAKEBACK);
    if (says_yes && last->kind == kind && last->state == ACCEPTED) {
        return NOT_REFUSED; /* a repeat, whose round or ply is stale because it worked */
    }
    refusal why = unless_stale(played, wanted->round, wanted->ply);
    if (why) {
        return why;
    }
    if (says_yes && is_open && is_theirs) {
        agree(played);
    } else if (wanted->stance != DECLINE) {
        return wanted->stance == OFFER ? make_offer(played, kind, speaker) : NO_OFFER;
    } else if (is_open) {
        *last = is_theirs ? (offer){kind, last->by, DECLINED} : (offer){0};
        played->version++;
    }
    return NOT_REFUSED;
}

refusal apply_action(game *played, const action *wanted, player *actor) {
    actor->color = seat_of(played, wanted->token_hash);
    bool has_token = *wanted->token_hash;
    if (!actor->color && (wanted->kind >= MOVE || (wanted->kind == WATCH && has_token))) {
        return has_token ? WRONG_TOKEN : NO_TOKEN;
    }
    if (*wanted->problem) {
        return BAD_REQUEST;
    }
    switch (wanted->kind) {
    case JOIN:
        return join(played, wanted, actor);
    case MOVE:
        return move(played, wanted, actor->color);
    case RESIGN:
        return resign(played, wanted, actor->color);
    case ABOUT_DRAW:
        return negotiate(played, DRAW, wanted, actor->color);
    case ABOUT_TAKEBACK:
        return negotiate(played, TAKEBACK, wanted, actor->color);
    case ABOUT_REMATCH:
        return negotiate(played, REMATCH, wanted, actor->color);
    default:
        return NOT_REFUSED;
    }
}
