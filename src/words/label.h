/* What a code is called: by programs, for good, and by people. */
#ifndef DF_WORDS_LABEL_H
#define DF_WORDS_LABEL_H

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

typedef struct label {
    const char *name;
    const char *title;
} label;

#endif
