#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "board/error.h"
#include "bookgen/bookgen.h"

/* The last holder removes the lock's file, perhaps just after this process has opened it. */
static bool is_still_in_place(const file_claim *claim) {
    struct stat opened;
    struct stat named;
    return fstat(claim->descriptor, &opened) == 0 && stat(claim->lock_path, &named) == 0 &&
           opened.st_ino == named.st_ino;
}

df_status df_claim_file(const char *path, const char *done, file_claim *claim, df_error *error) {
    snprintf(claim->lock_path, sizeof claim->lock_path, "%s.lock", path);
    for (;;) {
        claim->descriptor = open(claim->lock_path, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
        if (claim->descriptor < 0) {
            return df_refuse(error, DF_ERROR_IO, "cannot write %s: %s", path, strerror(errno));
        }
        /* Some clusters' file systems have no locks; the work is still safe to do there. */
        if (flock(claim->descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
            close(claim->descriptor);
            return df_refuse(error, DF_ERROR_IO, "%s is being %s by another process", path, done);
        }
        if (is_still_in_place(claim)) {
            return DF_OK;
        }
        close(claim->descriptor);
    }
}

void df_release_claim(file_claim *claim) {
    remove(claim->lock_path);
    close(claim->descriptor);
}
