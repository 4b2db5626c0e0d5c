#include "live/claims.h"
#include "base/instant.h"
#include "cli/columns.h"
#include "cli/commands.h"
#include "cli/options.h"
#include "json/tree.h"
#include "live/jobs.h"

#include <stdio.h>

/* In the largest unit that it has two of. NULL if it has no time. */
static const char *age_of(const json_t *claim)
{
    static const struct {
        long seconds;
        char letter;
    } units[] = { { 86400, 'd' }, { 3600, 'h' }, { 60, 'm' } };
    time_t created = 0;
    if (!instant_read(tree_text(claim, "created"), &created))
        return NULL;
    long age = time(NULL) - created;
    for (size_t i = 0; i < COUNT_OF(units); i++)
        if (age >= 2 * units[i].seconds)
            return text_format("%ld%c", age / units[i].seconds, units[i].letter);
    return text_format("%lds", age > 0 ? age : 0);
}

static const char *use_of(const json_t *claim, const char *job)
{
    const char *user = tree_text(claim, "usedBy");
    if (!user)
        return tree_get(claim, "used") ? "no" : "unknown";
    return text_equal(user, job) ? "yes" : text_format("by %s", user);
}

static void print_table(json_t *claims, bool with_namespace)
{
    struct columns table = { 0 };
    columns_add(&table, "NAMESPACE", "NAME", "JOB", "ROLE", "INDEX", "SIZE", "CLASS", "AGE",
                "USED");
    array_each (claim, claims) {
        const char *job = text_format("%s/%s", tree_text(claim, "kind"), tree_text(claim, "job"));
        columns_add(&table, tree_text(claim, "namespace"), tree_text(claim, "name"), job,
                    tree_text(claim, "role"), tree_text(claim, "index"), tree_text(claim, "size"),
                    tree_text(claim, "class"), age_of(claim), use_of(claim, job));
    }
    columns_print(&table, with_namespace ? 0 : 1);
    if (json_array_size(claims) == 0)
        (void)fputs("No claims found.\n", stderr);
}

static void print_claims(json_t *claims, const char *format, bool with_namespace)
{
    if (text_equal(format, "json"))
        puts(json_dumps(json_pack("{s:O}", "claims", claims), JSON_INDENT(2)));
    else if (text_equal(format, "text"))
        print_table(claims, with_namespace);
    else
        array_each (claim, claims)
            printf("persistentvolumeclaim/%s\n", tree_text(claim, "name"));
}

static json_t *only_unused(json_t *claims)
{
    json_t *unused = json_array();
    array_each (claim, claims)
        if (json_is_false(tree_get(claim, "used")))
            json_array_append(unused, claim);
    return unused;
}

int command_claims(int argc, char **argv)
{
    struct kubectl kubectl = { 0 };
    struct list names = { 0 };
    const char *format = "text";
    bool unused = false;
    const struct flag flags[] = {
        { "unused", .help = "only those that no job or Pod uses", .on = &unused },
        NAMESPACE_FLAG(&kubectl),
        KUBECTL_FLAGS(&kubectl),
        { "output", 'o', "FORMAT", "text (default), json, or name for kubectl delete",
          .text = &format, .choices = KEYS("text", "json", "name") },
        { 0 },
    };
    const struct usage usage = {
        .command = "claims",
        .synopsis = "[KIND/NAME] [FLAG]...",
        .summary =
            "Lists the claims that trainhook has made, for all jobs or for one, which may be\n"
            "gone, and whether each is still in use. Changes nothing.",
        .flags = flags,
        .operands = &names,
        .takes_jobs = true,
    };
    int status = EXIT_FINE;
    if (!options_parse(&usage, argc, argv, &status))
        return status;
    const struct named_object job = named_object_of(names.count == 1 ? names.items[0] : "");
    const struct kind *kind = job.kind ? kind_called(job.kind) : NULL;
    if (names.count > 0 && !kind)
        return usage_error(&usage, "name one training job as KIND/NAME, such as job/train");
    if (kubectl.all_namespaces && text_equal(format, "name"))
        return usage_error(&usage,
                           "-o name has no namespaces, so with -A it could name another's claim");

    struct faults faults = { 0 };
    json_t *claims = live_claims(&kubectl, kind, job.name, &faults);
    status = faults_report(&faults);
    if (status == EXIT_FINE)
        print_claims(unused ? only_unused(claims) : claims, format, kubectl.all_namespaces);
    return status;
}
