/* Lets the tests and the book generator, which are written for POSIX, make books on Windows. */
#ifndef TESTS_POSIX_ON_WINDOWS_H
#define TESTS_POSIX_ON_WINDOWS_H

#include <io.h>
#include <stdio.h>

#define O_CLOEXEC 0
#define fsync _commit
#define mkdtemp(name) (_mktemp(name) && mkdir(name) == 0)
#define readlink(path, target, size) (-1)
/* A test's folder is its own. */
#define flock(descriptor, operation) 0
/* Windows does not rename onto a file that exists. */
#define rename(from, to) (remove(to), rename(from, to))

#endif
