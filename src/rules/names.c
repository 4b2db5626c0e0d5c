/* The built-in check that the names which controllers derive from a job's are not too long. */
#include "base/syntax.h"
#include "json/tree.h"
#include "rules/rule.h"

#include <inttypes.h>
#include <string.h>

#define RANDOM_SUFFIX "-xxxxx"

/* [<prefix>-]<job>[-<role>][-<index>]...[-xxxxx], at the highest indexes. */
struct derived_name {
    const char *what;
    const struct role *owner;
    const char *prefix, *role;
    int64_t indexes[2];
    size_t index_count;
    bool random_suffix;
};

static size_t added_length(const struct derived_name *name)
{
    size_t length = name->random_suffix ? strlen(RANDOM_SUFFIX) : 0;
    length += name->prefix ? strlen(name->prefix) + 1 : 0;
    length += name->role ? strlen(name->role) + 1 : 0;
    for (size_t i = 0; i < name->index_count; i++) {
        length += 2;
        for (int64_t rest = name->indexes[i]; rest >= 10; rest /= 10)
            length++;
    }
    return length;
}

static const char *spelled(const struct derived_name *name)
{
    struct buffer text = { 0 };
    if (name->prefix)
        buffer_format(&text, "%s-", text_printable(name->prefix, LONGEST_DNS_SUBDOMAIN));
    buffer_add(&text, "<name>");
    if (name->role)
        buffer_format(&text, "-%s", text_lower(text_printable(name->role, LONGEST_DNS_SUBDOMAIN)));
    for (size_t i = 0; i < name->index_count; i++)
        buffer_format(&text, "-%" PRId64, name->indexes[i]);
    buffer_add(&text, name->random_suffix ? RANDOM_SUFFIX : "");
    return buffer_text(&text);
}

static struct derived_name longest_of_role(const struct kind *kind, const struct role *role)
{
    const struct pod_identity *pods = &kind->pods;
    struct derived_name name = { .what = pods->name_is ? pods->name_is : "Pod name",
                                 .owner = role,
                                 .role = pods->role_label ? role->name : NULL };
    if (pods->group_label)
        name.indexes[name.index_count++] = role->groups - 1;
    if (role->indexed && role->most_indexes > 0 &&
        !text_equal_ignoring_case(role->name, pods->unnumbered_role)) {
        name.indexes[name.index_count++] = role->most_indexes - 1;
        name.random_suffix = pods->random_suffix;
    } else if (pods->group_is) {
        name.what = pods->group_is;
    }
    return name;
}

static void keep_longer(struct derived_name *longest, struct derived_name name)
{
    if (added_length(&name) > added_length(longest))
        *longest = name;
}

static struct derived_name longest_of_job(const struct job *job)
{
    struct derived_name longest = { .what = "label value" };
    list_each (const struct role, role, &job->roles)
        if (job->kind->pods.group_is ? role->groups > 0 : role->most_indexes > 0)
            keep_longer(&longest, longest_of_role(job->kind, role));
    list_each (const char, prefix, &job->claim_prefixes)
        keep_longer(&longest, (struct derived_name){ .what = "claim name", .prefix = prefix });
    return longest;
}

static void check_controllers_limit(const struct rule_context *context, size_t most)
{
    const struct job *job = context->job;
    if (job->name_length > most)
        report(
            context->faults,
            rule_fault(context, NULL, job->name ? "metadata.name" : "metadata.generateName", NULL),
            "%s %zu characters, but a %s may have at most %zu",
            job->name ? "has" : "gives a name of", job->name_length, kind_title(job->kind), most);
}

/* One fault, for the longest: a name that suits that one suits all. */
static void check_names(const struct rule_context *context)
{
    const struct job *job = context->job;
    if (job->kind->pods.longest_job_name) {
        check_controllers_limit(context, job->kind->pods.longest_job_name);
        return;
    }
    struct derived_name longest = longest_of_job(job);
    size_t added = added_length(&longest);
    if (job->name_length + added <= LONGEST_DNS_LABEL)
        return;
    report(context->faults,
           rule_fault(context, longest.owner, job->name ? "metadata.name" : "metadata.generateName",
                      json_string(spelled(&longest))),
           "%s %zu characters, but at most %zu are allowed: the %s %s must fit in %d",
           job->name ? "has" : "gives a name of", job->name_length,
           added < LONGEST_DNS_LABEL ? LONGEST_DNS_LABEL - added : 0, longest.what,
           spelled(&longest), LONGEST_DNS_LABEL);
}

const struct rule names_fit = { .name = "namesFit", .job = check_names };
