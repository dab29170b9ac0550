/* The book inside the library, which cmake/library.cmake embeds. */
#include "board/error.h"
#include "book/format.h"

extern const unsigned char df_builtin_book[];
extern const size_t df_builtin_book_size;

df_status df_book_open_builtin(df_book **book, df_error *error) {
    if (df_builtin_book_size == 0) {
        *book = NULL;
        return df_refuse(error, DF_ERROR_UNSUPPORTED, "this build has no built-in book");
    }
    /* Checking every page would make each start of a program read the whole book. */
    return df_book_open_lazily(df_builtin_book, df_builtin_book_size, book, error);
}
