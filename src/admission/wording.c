/* A decision's faults, as a person is to read them. */
#include "admission/steps.h"
#include "base/arena.h"

enum { LONGEST_HELP = 500 };

struct group {
    struct fault *fault;
    struct list roles;
};

static struct list folded(const struct list *faults)
{
    struct table groups = { 0 };
    list_each (const struct fault, fault, faults) {
        const char *key = fault->after_role ? text_format(": %s", fault->after_role)
                                            : text_format("%zu", fault_index);
        if (!table_get(&groups, key))
            table_put(&groups, key,
                      arena_of(struct group,
                               .fault = memcpy(arena_make(struct fault), fault, sizeof *fault)));
        struct group *group = table_get(&groups, key);
        size_t count = group->roles.count;
        if (fault->role && !(count && text_equal(group->roles.items[count - 1], fault->role)))
            list_add(&group->roles, fault->role);
    }
    struct list result = { 0 };
    list_each (const struct group, group, &groups.values) {
        if (group->roles.count > 1)
            group->fault->text =
                text_format("%s: %s", text_listing(&group->roles), group->fault->after_role);
        list_add(&result, group->fault);
    }
    return result;
}

/* Of char, by the policy's title. */
static struct table help_by_policy(const struct list *policies)
{
    struct table help = { 0 };
    list_each (const struct policy, policy, policies)
        if (policy->help && *policy->help)
            table_put(&help, policy->title, text_printable(policy->help, LONGEST_HELP));
    return help;
}

/* Whether `text`, which may be NULL, is new to `said`, which then has it. */
static bool is_unsaid(struct table *said, const char *text)
{
    bool unsaid = text && !table_get(said, text);
    if (unsaid)
        table_put(said, text, text);
    return unsaid;
}

void word_for_people(struct decision *decision)
{
    struct faults *faults = &decision->faults;
    if (faults->refusals.count + faults->warnings.count == 0)
        return;
    faults->refusals = folded(&faults->refusals);
    faults->warnings = folded(&faults->warnings);
    const struct table help = help_by_policy(&decision->policies);
    struct table said = { 0 };
    list_each (const struct fault, fault, &faults->refusals)
        if (is_unsaid(&said, table_get(&help, fault->policy)))
            list_add(&faults->help, table_get(&help, fault->policy));
    for (size_t i = faults->warnings.count; i-- > 0;) {
        struct fault *fault = faults->warnings.items[i];
        if (is_unsaid(&said, table_get(&help, fault->policy)))
            fault->text =
                text_format("%s. %s", fault->text, (const char *)table_get(&help, fault->policy));
    }
}
