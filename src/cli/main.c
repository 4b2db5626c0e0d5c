#include "base/arena.h"
#include "base/text.h"
#include "cli/commands.h"
#include "cli/complete.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#define VERSION "0.2.0"

enum { MOST_MEMORY_MIB = 2048 };

static const struct command {
    const char *name, *summary;
    int (*run)(int argc, char **argv);
} commands[] = {
    { "serve", "run the admission webhook server", command_serve },
    { "render", "print training jobs as the server would store them", command_render },
    { "explain", "show where each value of a job comes from", command_explain },
    { "audit", "show what policies would make of a cluster's jobs", command_audit },
    { "claims", "list the claims of a cluster's jobs", command_claims },
    { "check", "report every fault in policy files", command_check },
    { "certs", "make a CA and a serving certificate", command_certs },
};

struct invocation {
    int argc;
    char **argv;
    int status;
};

static void print_help(FILE *to)
{
    (void)fputs("Usage: trainhook COMMAND [FLAG]...\n\n"
                "An admission webhook for distributed training jobs on Kubernetes.\n\n"
                "Commands:\n",
                to);
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        (void)fprintf(to, "  %-9s %s\n", commands[i].name, commands[i].summary);
    (void)fputs("\nFlags:\n"
                "  -h, --help     print this help; after a command, that command's\n"
                "      --version  print the version\n",
                to);
}

static int run_command(int argc, char **argv)
{
    struct list names = { 0 };
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        if (text_equal(argv[0], commands[i].name))
            return commands[i].run(argc, argv);
        list_add(&names, commands[i].name);
    }
    (void)fprintf(stderr, "trainhook: unknown command \"%s\"%s\nTry \"trainhook --help\".\n",
                  text_printable(argv[0], 100), text_suggestion(argv[0], &names));
    return EXIT_USAGE;
}

static void complete(int argc, char **argv)
{
    options_divert(complete_argument);
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        if (argc > 1 && text_equal(argv[0], commands[i].name)) {
            commands[i].run(argc, argv);
            return;
        }
        if (argc <= 1)
            complete_with(argc ? argv[0] : "", commands[i].name, commands[i].summary);
    }
    puts(THEN_NOTHING);
}

static void dispatch(void *context)
{
    struct invocation *call = context;
    const char *first = call->argc > 1 ? call->argv[1] : NULL;
    /* kubectl looks for a program of that name, and the shells' own scripts pass that word. */
    if (text_ends_with(call->argv[0], "kubectl_complete-trainhook")) {
        complete(call->argc - 1, call->argv + 1);
    } else if (text_equal(first, "__complete")) {
        complete(call->argc - 2, call->argv + 2);
    } else if (!first) {
        print_help(stderr);
        call->status = EXIT_USAGE;
    } else if (text_equal(first, "--help") || text_equal(first, "-h")) {
        print_help(stdout);
    } else if (text_equal(first, "--version")) {
        puts("trainhook " VERSION);
    } else {
        call->status = run_command(call->argc - 1, call->argv + 1);
    }
}

/* A full disk must not pass for a complete result. */
static bool output_is_complete(void)
{
    errno = 0;
    if (fflush(stdout) == 0 && !ferror(stdout))
        return true;
    (void)fprintf(stderr, "error: cannot write to standard output%s%s\n", errno ? ": " : "",
                  errno ? strerror(errno) : "");
    return false;
}

int main(int argc, char **argv)
{
    arena_install();
    struct invocation call = { argc, argv, EXIT_FINE };
    enum arena_outcome outcome =
        arena_run_alone((size_t)MOST_MEMORY_MIB * 1024 * 1024, dispatch, &call);
    if (outcome == ARENA_OVER_LIMIT)
        (void)fprintf(stderr, "error: this input needs more than %d MiB of memory; split it\n",
                      MOST_MEMORY_MIB);
    else if (outcome != ARENA_DONE)
        (void)fputs("error: out of memory\n", stderr);
    return output_is_complete() && outcome == ARENA_DONE ? call.status : EXIT_REFUSED;
}
