#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "board/error.h"
#include "bookgen/bookgen.h"

enum { MOST_LINKS = 40 };

static df_status refuse_write(df_error *error, const char *path, const char *cause) {
    return df_refuse(error, DF_ERROR_IO, "cannot write %s: %s", path, cause);
}

/* A file that is written beside its target, and takes the target's place when it is whole. */
typedef struct draft {
    char target[BOOKGEN_PATH_SIZE];
    char path[BOOKGEN_PATH_SIZE + sizeof ".tmp"];
    FILE *file;
} draft;

/* Unlike realpath, this accepts a link to a file that does not exist yet. Returns an errno value.
 */
static int follow_links(const char *path, char target[BOOKGEN_PATH_SIZE]) {
    size_t kept = 0;
    char link[BOOKGEN_PATH_SIZE];
    for (int hops = 0; hops <= MOST_LINKS; hops++) {
        if (kept + strlen(path) >= BOOKGEN_PATH_SIZE) {
            return ENAMETOOLONG;
        }
        memcpy(target + kept, path, strlen(path) + 1);
        ssize_t length = readlink(target, link, sizeof link - 1);
        if (length < 0) {
            return 0;
        }
        link[length] = '\0';
        path = link;
        const char *slash = strrchr(target, '/');
        kept = slash && link[0] != '/' ? (size_t)(slash + 1 - target) : 0;
    }
    return ELOOP;
}

static df_status open_draft(const char *path, draft *opened, df_error *error) {
    opened->file = NULL;
    struct stat existing;
    if (stat(path, &existing) == 0 && !S_ISREG(existing.st_mode)) {
        return refuse_write(error, path, "it is not an ordinary file");
    }
    int failure = follow_links(path, opened->target);
    if (failure) {
        return refuse_write(error, failure == ENAMETOOLONG ? "the file" : path, strerror(failure));
    }
    snprintf(opened->path, sizeof opened->path, "%s.tmp", opened->target);
    opened->file = fopen(opened->path, "wb");
    return opened->file ? DF_OK : refuse_write(error, path, strerror(errno));
}

df_status df_check_writable(const char *path, df_error *error) {
    if (is_standard_output(path)) {
        return isatty(STDOUT_FILENO) ? refuse_write(error, "standard output", "it is a terminal")
                                     : DF_OK;
    }
    draft trial;
    df_status status = open_draft(path, &trial, error);
    if (trial.file) {
        fclose(trial.file);
        remove(trial.path);
    }
    return status;
}

static bool write_all(FILE *file, const void *bytes, size_t size) {
    return fwrite(bytes, 1, size, file) == size && fflush(file) == 0;
}

df_status df_save_file(const char *path, const void *bytes, size_t size, df_error *error) {
    if (is_standard_output(path)) {
        df_status status = df_check_writable(path, error);
        return status != DF_OK || write_all(stdout, bytes, size)
                   ? status
                   : refuse_write(error, "standard output", strerror(errno));
    }
    draft next;
    df_status status = open_draft(path, &next, error);
    if (!next.file) {
        return status;
    }
    bool written = write_all(next.file, bytes, size) && fsync(fileno(next.file)) == 0;
    int failure = written ? 0 : errno;
    if (fclose(next.file) != 0 || (written && rename(next.path, next.target) != 0)) {
        failure = errno;
    }
    if (failure) {
        remove(next.path);
        return refuse_write(error, path, strerror(failure));
    }
    return DF_OK;
}
