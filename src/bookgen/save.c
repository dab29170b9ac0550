#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "board/error.h"
#include "bookgen/bookgen.h"

static df_status refuse_write(df_error *error, const char *path, const char *cause) {
    return df_refuse(error, DF_ERROR_IO, "cannot write %s: %s", path, cause);
}

static df_status open_draft(const char *path, char draft[BOOKGEN_PATH_SIZE], FILE **file,
                            df_error *error) {
    struct stat existing;
    if (stat(path, &existing) == 0 && !S_ISREG(existing.st_mode)) {
        return refuse_write(error, path, "it is not an ordinary file");
    }
    if (snprintf(draft, BOOKGEN_PATH_SIZE, "%s.tmp", path) >= BOOKGEN_PATH_SIZE) {
        return refuse_write(error, "the file", strerror(ENAMETOOLONG));
    }
    *file = fopen(draft, "wb");
    return *file ? DF_OK : refuse_write(error, path, strerror(errno));
}

df_status df_check_writable(const char *path, df_error *error) {
    char draft[BOOKGEN_PATH_SIZE];
    FILE *file = NULL;
    df_status status = open_draft(path, draft, &file, error);
    if (file) {
        fclose(file);
        remove(draft);
    }
    return status;
}

df_status df_save_file(const char *path, const void *bytes, size_t size, df_error *error) {
    char draft[BOOKGEN_PATH_SIZE];
    FILE *file = NULL;
    df_status status = open_draft(path, draft, &file, error);
    if (!file) {
        return status;
    }
    bool written =
        fwrite(bytes, 1, size, file) == size && fflush(file) == 0 && fsync(fileno(file)) == 0;
    int failure = written ? 0 : errno;
    if (fclose(file) != 0 || (written && rename(draft, path) != 0)) {
        failure = errno;
    }
    if (failure) {
        remove(draft);
        return refuse_write(error, path, strerror(failure));
    }
    return DF_OK;
}
