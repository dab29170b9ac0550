/* The book inside the library. cmake/book.cmake defines one of the two macros, or neither. */
#include "board/error.h"
#include "book/format.h"

#if defined(BOOK_INCBIN)

__asm__(".pushsection .rodata\n"
        ".globl df_builtin_book\n"
        ".hidden df_builtin_book\n"
        "df_builtin_book:\n"
        ".incbin \"" BOOK_INCBIN "\"\n"
        ".popsection\n");
extern const uint8_t df_builtin_book[] __attribute__((visibility("hidden")));

#elif defined(BOOK_ARRAY)

static const uint8_t df_builtin_book[] = {
#include BOOK_ARRAY
};

#endif

df_status df_book_open_builtin(df_book **book, df_error *error) {
#ifdef BOOK_SIZE
    /* Checking every page would make each start of a program read the whole book. */
    return df_book_open_lazily(df_builtin_book, BOOK_SIZE, book, error);
#else
    *book = NULL;
    return df_refuse(error, DF_ERROR_UNSUPPORTED, "this build has no built-in book");
#endif
}
