#include "cli/complete.h"

#include "json/tree.h"
#include "live/kubectl.h"
#include "workload/kind.h"

#include <stdio.h>

void complete_with(const char *typed, const char *word, const char *help)
{
    if (text_starts_with(word, typed))
        printf("%s%s%s\n", word, help ? "\t" : "", help ? help : "");
}

/* The flag whose value follows this argument, or NULL. */
static const struct flag *flag_awaiting_value(const struct usage *usage, const char *argument)
{
    for (const struct flag *flag = usage->flags; flag && flag->name; flag++)
        if (flag->value &&
            (text_equal(argument, text_format("--%s", flag->name)) ||
             (flag->letter && text_equal(argument, text_format("-%c", flag->letter)))))
            return flag;
    return NULL;
}

/* The last that is given ahead of the argument being typed, or NULL. */
static const char *value_given(const struct usage *usage, const char *name, int argc, char **argv)
{
    const char *value = NULL;
    for (int i = 1; i < argc - 1; i++) {
        const struct flag *flag = flag_awaiting_value(usage, argv[i - 1]);
        if (flag && text_equal(flag->name, name))
            value = argv[i];
        else if (text_starts_with(argv[i], text_format("--%s=", name)))
            value = strchr(argv[i], '=') + 1;
    }
    return value;
}

/* `flag` may be NULL. */
static void ask_kubectl(const struct usage *usage, const char *flag, const char *typed, int argc,
                        char **argv)
{
    const struct kubectl kubectl = { value_given(usage, "namespace", argc, argv),
                                     value_given(usage, "context", argc, argv),
                                     .kubeconfig = value_given(usage, "kubeconfig", argc, argv) };
    struct list arguments = list_of(flag ? text_format("--%s", flag) : NULL);
    list_add(&arguments, typed);
    if (!kubectl_complete(&kubectl, &arguments))
        puts(THEN_NOTHING);
}

static void complete_value(const struct usage *usage, const struct flag *flag, const char *typed,
                           int argc, char **argv)
{
    if (text_among(flag->name, KEYS("namespace", "context"))) {
        ask_kubectl(usage, flag->name, typed, argc, argv);
        return;
    }
    for (const char *const *choice = flag->choices; choice && *choice; choice++)
        complete_with(typed, *choice, NULL);
    puts(text_among(flag->value, KEYS("FILE", "PATH", "DIR")) ? THEN_FILES : THEN_NOTHING);
}

static void complete_kind(const char *typed)
{
    struct table words = { 0 };
    kinds_each (kind, kinds)
        table_put(
            &words, kind_title(kind),
            text_format("%s/", kind->short_name ? kind->short_name : text_lower(kind_title(kind))));
    list_each (const char, word, &words.values)
        complete_with(typed, word, NULL);
    puts(THEN_NOTHING_AND_NO_SPACE);
}

void complete_argument(const struct usage *usage, int argc, char **argv)
{
    const char *typed = argv[argc - 1];
    const char *sign = text_starts_with(typed, "--") ? strchr(typed, '=') : NULL;
    const struct flag *flag = flag_awaiting_value(
        usage, sign ? text_copy(typed, (size_t)(sign - typed)) : argv[argc - 2]);
    if (flag) {
        complete_value(usage, flag, sign ? sign + 1 : typed, argc, argv);
    } else if (*typed == '-' || !usage->operands) {
        for (flag = usage->flags; flag && flag->name; flag++)
            complete_with(typed, text_format("--%s", flag->name), flag->help);
        complete_with(typed, "--help", "print this help");
        puts(THEN_NOTHING);
    } else if (!usage->takes_jobs) {
        puts(THEN_FILES);
    } else if (strchr(typed, '/')) {
        ask_kubectl(usage, NULL, typed, argc, argv);
    } else {
        complete_kind(typed);
    }
}
