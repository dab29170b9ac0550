#include "play/terminal.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include "io/output.h"
#include "io/platform.h"

enum { ESCAPE = 27, CONTROL_D = 4, CONTROL_L = 12, SEQUENCE_MILLISECONDS = 50 };

/* The alternate screen, with no cursor and no wrapping; and back. */
static const char TAKE_SCREEN[] = "\033[?1049h\033[?25l\033[?7l";
static const char RETURN_SCREEN[] = "\033[0m\033[?7h\033[?25h\033[?1049l";

static const int FATAL_SIGNALS[] = {SIGHUP,  SIGINT, SIGQUIT, SIGTERM, SIGPIPE, SIGALRM, SIGUSR1,
                                    SIGUSR2, SIGILL, SIGABRT, SIGFPE,  SIGSEGV, SIGBUS,  SIGXCPU};

static struct termios original;
static volatile sig_atomic_t in_use;
/* A signal may land on any thread; a byte in this pipe asks the one that reads keys to redraw. */
static int redraw_pipe[2] = {-1, -1};

static void take_over(void) {
    struct termios raw = original;
    raw.c_lflag &= ~(tcflag_t)(ICANON | ECHO);
    raw.c_cc[VMIN] = 1;
    raw.c_cc[VTIME] = 0;
    tcsetattr(STDIN_FILENO, TCSANOW, &raw);
    (void)!write(STDOUT_FILENO, TAKE_SCREEN, sizeof TAKE_SCREEN - 1);
}

static void hand_back(void) {
    (void)!write(STDOUT_FILENO, RETURN_SCREEN, sizeof RETURN_SCREEN - 1);
    /* Keys meant for the game must not reach the shell. */
    tcflush(STDIN_FILENO, TCIFLUSH);
    tcsetattr(STDIN_FILENO, TCSANOW, &original);
}

static void handle(int number, void (*handler)(int), int flags) {
    sigaction(number, &(struct sigaction){.sa_handler = handler, .sa_flags = flags}, NULL);
}

static void on_fatal_signal(int number) {
    leave_terminal();
    raise(number);
}

static void on_window_signal(int number) {
    int saved_errno = errno;
    if (in_use && number == SIGTSTP) {
        hand_back();
        handle(SIGTSTP, SIG_DFL, 0);
        raise(SIGTSTP);
        handle(SIGTSTP, on_window_signal, SA_RESTART | SA_NODEFER);
        take_over();
    }
    (void)!write(redraw_pipe[1], "", 1);
    errno = saved_errno;
}

bool enter_terminal(void) {
    const char *kind = getenv("TERM");
    if (!isatty(STDOUT_FILENO) || !kind || strcmp(kind, "dumb") == 0 ||
        tcgetattr(STDIN_FILENO, &original) != 0 || nonblocking_pipe(redraw_pipe) != 0) {
        return false;
    }
    in_use = true;
    for (size_t i = 0; i < sizeof FATAL_SIGNALS / sizeof *FATAL_SIGNALS; i++) {
        handle(FATAL_SIGNALS[i], on_fatal_signal, SA_RESETHAND);
    }
    handle(SIGTSTP, on_window_signal, SA_RESTART | SA_NODEFER);
    handle(SIGWINCH, on_window_signal, SA_RESTART);
    before_failure(leave_terminal);
    take_over();
    return true;
}

void leave_terminal(void) {
    if (in_use) {
        hand_back();
        in_use = false;
    }
}

window_size terminal_size(void) {
    struct winsize window = {0};
    ioctl(STDOUT_FILENO, TIOCGWINSZ, &window);
    return window.ws_col && window.ws_row ? (window_size){window.ws_col, window.ws_row}
                                          : (window_size){80, 24};
}

static int read_byte(int milliseconds) {
    struct pollfd watched[] = {{.fd = STDIN_FILENO, .events = POLLIN},
                               {.fd = redraw_pipe[0], .events = POLLIN}};
    unsigned char byte;
    if (poll(watched, 2, milliseconds) <= 0) {
        return KEY_NONE;
    }
    if (watched[0].revents) {
        return read(STDIN_FILENO, &byte, 1) == 1 ? byte : KEY_END_OF_INPUT;
    }
    return read(redraw_pipe[0], &byte, 1) == 1 ? KEY_REDRAW : KEY_NONE;
}

/* Takes the whole of a sequence, so that the digits and letters in it drop no disc. */
static int read_escape_sequence(void) {
    int byte;
    do {
        byte = read_byte(SEQUENCE_MILLISECONDS);
    } while (byte == ESCAPE);
    if (byte != '[' && byte != 'O') {
        return KEY_NONE;
    }
    do {
        byte = read_byte(SEQUENCE_MILLISECONDS);
    } while ((byte >= ' ' && byte < '@') || byte == '[');
    return byte == 'D' ? KEY_LEFT : byte == 'C' ? KEY_RIGHT : byte == 'B' ? KEY_DOWN : KEY_NONE;
}

int read_key(int milliseconds) {
    int byte = read_byte(milliseconds);
    if (byte == ESCAPE) {
        return read_escape_sequence();
    }
    return byte == CONTROL_D ? KEY_END_OF_INPUT : byte == CONTROL_L ? KEY_REDRAW : byte;
}

bool key_arrives(int milliseconds) {
    return poll(&(struct pollfd){.fd = STDIN_FILENO, .events = POLLIN}, 1, milliseconds) > 0;
}
