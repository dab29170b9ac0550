/* GET /puzzle: one of the puzzles in data/puzzles.tsv. */
#ifndef SERVER_ANALYSIS_PUZZLES_H
#define SERVER_ANALYSIS_PUZZLES_H

#include "http/reply.h"
#include "http/request.h"

reply puzzle_reply(const request *asked);

#endif
