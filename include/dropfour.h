/*
 * libdropfour: Connect Four, solved.
 *
 * Include this header only; the files under dropfour/ are its chapters.
 *
 * Columns and rows count from 0, rows from the bottom. The library never prints, exits or keeps
 * mutable globals. A handle belongs to one thread at a time unless its function says otherwise.
 */
#ifndef DROPFOUR_H
#define DROPFOUR_H

#include "dropfour/board.h"
#include "dropfour/book.h"
#include "dropfour/bot.h"
#include "dropfour/coach.h"
#include "dropfour/course.h"
#include "dropfour/findings.h"
#include "dropfour/notation.h"
#include "dropfour/plan.h"
#include "dropfour/practice.h"
#include "dropfour/sampler.h"
#include "dropfour/solver.h"
#include "dropfour/status.h"
#include "dropfour/strength.h"
#include "dropfour/tasks.h"
#include "dropfour/tree.h"
#include "dropfour/words.h"

#endif
