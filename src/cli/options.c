#include "cli/options.h"

#include "base/arena.h"
#include "cli/commands.h"

#include <getopt.h>
#include <stdio.h>
#include <string.h>

/* What getopt_long returns for the flag in row n is FIRST_ROW + n, clear of every letter. */
enum { FIRST_ROW = 256, HELP_COLUMN = 30, LONGEST_ARGUMENT_SHOWN = 200 };

static const struct flag help_flag = { "help", 'h', .help = "print this help" };

static bool takes_value(const struct flag *flag)
{
    return flag->text || flag->list;
}

static void print_flag(const struct flag *flag)
{
    const char *letter = flag->letter ? text_format("-%c,", flag->letter) : "";
    const char *form =
        text_format("  %-3s --%s %s", letter, flag->name, flag->value ? flag->value : "");
    if (strlen(form) >= HELP_COLUMN) {
        puts(form);
        form = "";
    }
    printf("%-*s %s\n", HELP_COLUMN, form, flag->help);
}

static void print_help(const struct usage *usage, const struct list *flags)
{
    printf("Usage: trainhook %s %s\n\n%s\n\nFlags:\n", usage->command, usage->synopsis,
           usage->summary);
    list_each (const struct flag, flag, flags)
        print_flag(flag);
}

int usage_error_text(const struct usage *usage, const char *cause)
{
    (void)fprintf(stderr, "trainhook %s: %s\nTry \"trainhook %s --help\".\n", usage->command,
                  text_printable(cause, LONGEST_ARGUMENT_SHOWN), usage->command);
    return EXIT_USAGE;
}

int faults_report(const struct faults *faults)
{
    list_each (const struct fault, fault, &faults->warnings)
        (void)fprintf(stderr, "warning: %s\n", fault->text);
    list_each (const struct fault, fault, &faults->refusals)
        (void)fprintf(stderr, "error: %s\n", fault->text);
    list_each (const char, help, &faults->help)
        (void)fprintf(stderr, "help: %s\n", help);
    return faults_refuse(faults) ? EXIT_REFUSED : EXIT_FINE;
}

static const struct option *long_options(const struct list *flags)
{
    struct option *options = arena_array(flags->count + 1, sizeof *options);
    list_each (const struct flag, flag, flags)
        options[flag_index] = (struct option){
            .name = flag->name,
            .has_arg = takes_value(flag) ? required_argument : no_argument,
            .val = FIRST_ROW + (int)flag_index,
        };
    return options;
}

static const char *short_options(const struct list *flags)
{
    struct buffer letters = { 0 };
    buffer_add(&letters, ":");
    list_each (const struct flag, flag, flags)
        if (flag->letter)
            buffer_format(&letters, "%c%s", flag->letter, takes_value(flag) ? ":" : "");
    return buffer_text(&letters);
}

static const struct flag *flag_for(const struct list *flags, int code)
{
    list_each (const struct flag, flag, flags)
        if (code && (code == flag->letter || code == FIRST_ROW + (int)flag_index))
            return flag;
    return NULL;
}

static int reject_flag(const struct usage *usage, const struct list *flags, const char *argument)
{
    const struct flag *known = flag_for(flags, optopt);
    if (known)
        return usage_error(usage, "--%s %s", known->name,
                           takes_value(known) ? "needs a value" : "takes no value");
    if (optopt)
        return usage_error(usage, "unknown flag -%c", optopt);
    struct list names = { 0 };
    list_each (const struct flag, flag, flags)
        list_add(&names, text_format("--%s", flag->name));
    const char *name = text_copy(argument, strcspn(argument, "="));
    return usage_error(usage, "unknown flag %s%s", name, text_suggestion(name, &names));
}

static int reject_value(const struct usage *usage, const struct flag *flag, const char *value)
{
    struct buffer choices = { 0 };
    for (const char *const *choice = flag->choices; *choice; choice++)
        buffer_format(&choices, "%s%s", *choice, !choice[1] ? "" : choice[2] ? ", " : " or ");
    return usage_error(usage, "%s takes %s, not \"%s\"",
                       flag->letter ? text_format("-%c", flag->letter)
                                    : text_format("--%s", flag->name),
                       buffer_text(&choices), value);
}

static void store(const struct flag *flag, const char *value)
{
    if (flag->on)
        *flag->on = true;
    else if (flag->text)
        *flag->text = value;
    else
        list_add(flag->list, value);
}

static int take_operands(const struct usage *usage, char **operands, int count)
{
    if (count > 0 && !usage->operands)
        return usage_error(usage, "unexpected argument \"%s\"", operands[0]);
    for (int i = 0; i < count; i++)
        list_add(usage->operands, operands[i]);
    return EXIT_FINE;
}

static void (*diversion)(const struct usage *usage, int argc, char **argv);

void options_divert(void (*handle)(const struct usage *usage, int argc, char **argv))
{
    diversion = handle;
}

bool options_parse(const struct usage *usage, int argc, char **argv, int *status)
{
    if (diversion) {
        diversion(usage, argc, argv);
        *status = EXIT_FINE;
        return false;
    }
    struct list flags = { 0 };
    for (const struct flag *flag = usage->flags; flag && flag->name; flag++)
        list_add(&flags, flag);
    list_add(&flags, &help_flag);
    const struct option *names = long_options(&flags);
    const char *letters = short_options(&flags);

    optind = 0;
    /* NOLINTNEXTLINE(concurrency-mt-unsafe): no thread has started yet. */
    for (int code = 0; (code = getopt_long(argc, argv, letters, names, NULL)) != -1;) {
        const struct flag *flag = flag_for(&flags, code);
        if (flag == &help_flag)
            print_help(usage, &flags);
        if (!flag || flag == &help_flag) {
            *status = flag ? EXIT_FINE : reject_flag(usage, &flags, argv[optind - 1]);
            return false;
        }
        /* kubectl takes -o=json, and getopt leaves the sign in the value. */
        bool joined =
            code == flag->letter && optarg && optarg != argv[optind - 1] && *optarg == '=';
        const char *value = joined ? optarg + 1 : optarg;
        if (flag->choices && !text_among(value, flag->choices)) {
            *status = reject_value(usage, flag, value);
            return false;
        }
        store(flag, value);
    }
    *status = take_operands(usage, argv + optind, argc - optind);
    return *status == EXIT_FINE;
}
