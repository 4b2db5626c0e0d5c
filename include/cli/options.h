/* options.h: a command's flags as one table, which both parses them and prints its help. */
#pragma once
#include "base/faults.h"

/* Exactly one of `on`, `text` and `list` is set. What they point at keeps its value unless the flag
 * is given. */
struct flag {
    const char *name;  /* without the dashes */
    char letter;       /* or 0 */
    const char *value; /* what the help calls its value: "PATH". NULL with `on` */
    const char *help;
    bool *on;
    const char **text;          /* the last one given */
    struct list *list;          /* every one given */
    const char *const *choices; /* the values that it takes, ending with NULL; NULL: any */
};

struct usage {
    const char *command;      /* "render" */
    const char *synopsis;     /* what follows the command: "-f FILE [FLAG]..." */
    const char *summary;      /* whole sentences */
    const struct flag *flags; /* ends with a zeroed one; --help is implied */
    struct list *operands;    /* takes the arguments that are no flags; NULL if there may be none */
    bool takes_jobs;          /* those are KIND/NAME, and not files */
};

/* True if the command should go on. Otherwise it has printed the help or what is wrong, and the
 * command returns `*status`. */
bool options_parse(const struct usage *usage, int argc, char **argv, int *status);

/* Has options_parse call `handle` in place of parsing, and tell the command not to go on. */
void options_divert(void (*handle)(const struct usage *usage, int argc, char **argv));

/* Prints what is wrong with the arguments and where to find help. Returns EXIT_USAGE. */
int usage_error_text(const struct usage *usage, const char *cause);
#define usage_error(usage, ...) usage_error_text(usage, text_format(__VA_ARGS__))

/* Prints "warning: ..." and "error: ..." lines to standard error. Returns the exit status. */
int faults_report(const struct faults *faults);
