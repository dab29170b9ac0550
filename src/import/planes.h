/* A board as planes, with one side's discs in each. */
#ifndef DF_IMPORT_PLANES_H
#define DF_IMPORT_PLANES_H

#include "import/marks.h"

enum { MAX_PLANES = 3 };

/* From one array, shaped as (6, 7, 2) or (2, 6, 7), perhaps with a third plane. */
bool df_take_planes(picture *drawn, const groups *found, bool may_be_list);
/* Makes `one` the board that `count` records hold between them, if they do. It starts from `blank`.
 */
bool df_join_planes(reading *one, const reading *others, int count, const reading *blank,
                    bool are_alone);

#endif
