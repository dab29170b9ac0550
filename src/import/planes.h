/* A board as planes, with one side's discs in each. */
#ifndef DF_IMPORT_PLANES_H
#define DF_IMPORT_PLANES_H

#include "import/marks.h"

enum { MAX_PLANES = 3 };

/* The picture's one kind of disc, or a mark without a symbol if it has none. NULL if it has two. */
const mark *df_lone_disc(const picture *drawn);
/* Parts an array shaped as (6, 7, 2), (2, 6, 7) or (2, 42), or with three planes. Returns how many.
 */
int df_split_planes(picture *planes, stretch all);
/* Whether each plane is a legal board by itself, with one disc at most. */
bool df_could_be_boards(const reading *target, const picture *planes, int count);
/* Returns whether any third plane is surely for the empty cells or the turn. */
bool df_overlay_planes(picture *drawn, const picture *planes, int count);

#endif
