#include "jobs/long_job.h"

#include <unistd.h>

#include "io/interrupt.h"
#include "io/output.h"

enum { LOG_SECONDS = 60 };

long_job long_job_begin(const invocation *call, const option_value *stop_after) {
    invocation bookless = *call;
    bookless.solver.no_book = true;
    long_job run = {open_engine(&bookless), stop_after, seconds_now(), seconds_now()};
    catch_termination();
    return run;
}

double long_job_seconds(const long_job *run) {
    return seconds_now() - run->started;
}

bool long_job_should_stop(const long_job *run) {
    return interrupted() ||
           (run->stop_after->given && long_job_seconds(run) >= run->stop_after->seconds);
}

void long_job_show(long_job *run, const char *format, ...) {
    text line = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vformat(&line, format, arguments);
    va_end(arguments);
    if (!isatty(STDERR_FILENO) && seconds_now() - run->logged >= LOG_SECONDS) {
        run->logged = seconds_now();
        report("%s", line.bytes);
    }
    show_status("%s", line.bytes);
    text_free(&line);
}

const char *duration_text(double seconds, char words[DURATION_SIZE]) {
    static const struct {
        double seconds;
        int decimals;
        const char *name;
    } units[] = {
        {1, 0, "s"}, {60, 0, "min"}, {3600, 1, "h"}, {86400, 0, "days"}, {31557600, 1, "years"}};
    size_t unit = 0;
    while (unit + 1 < sizeof units / sizeof *units && seconds >= units[unit + 1].seconds * 5 / 3) {
        unit++;
    }
    snprintf(words, DURATION_SIZE, "%.*f %s", units[unit].decimals, seconds / units[unit].seconds,
             units[unit].name);
    return words;
}
