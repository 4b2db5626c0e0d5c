/* The words for a clash in which nothing gives way. */
#include "json/tree.h"
#include "merge/clash.h"

enum { MOST_PARTS_NAMED = 4 };

/* The strongest source of the part. */
static const struct entry *entry_of(const struct part *part)
{
    const struct entry *entry = &part->ballot->role->template;
    const struct list slots = slots_of(part);
    list_each (const struct slot, slot, &slots) {
        const struct offer *offer =
            slot->winner && only_warns(slot->winner) ? slot_own_offer(slot) : slot->winner;
        if (offer && source_compare(offer->entry->source, entry->source) > 0)
            entry = offer->entry;
    }
    return entry;
}

/* `policy` gets the title of one that has a part in it. */
static const char *who_sets_what(const struct clash *clash, const char **policy)
{
    struct buffer text = { 0 };
    const struct entry *last = NULL;
    list_each (const struct part, part, &clash->parts) {
        const struct entry *entry = entry_of(part);
        const struct policy *its_policy = entry->source->policy;
        if (part_index >= MOST_PARTS_NAMED && (*policy || !its_policy))
            continue;
        buffer_add(&text, last ? ", and " : "");
        if (entry != last)
            buffer_format(&text, "%s sets ", entry_name(entry));
        if (last)
            buffer_format(&text, "%s to ", part_name(part));
        buffer_add(&text, tree_show(part->value));
        *policy = its_policy ? its_policy->title : *policy;
        last = entry;
        const struct entry *adder = part->ballot->added_by;
        if (!*policy && adder && adder->source->policy) {
            buffer_format(&text, " in a container that %s adds", entry_name(adder));
            *policy = adder->source->policy->title;
        }
    }
    return buffer_text(&text);
}

/* Why a Pod may not get a request beside its limit after all; NULL if it will. */
static const char *doubt_about(const struct clash *clash, const struct job *job)
{
    const struct part *first = clash->parts.items[0];
    bool is_pair = clash->parts.count == 2 && first->ballot->container &&
                   text_equal(first->path[1], "requests");
    return is_pair && job->kind->hooks.doubt_resource
               ? job->kind->hooks.doubt_resource(job, first->key)
               : NULL;
}

void report_clash(struct role_merge *role, const struct clash *clash)
{
    const char *policy = NULL;
    const char *cause = who_sets_what(clash, &policy);
    if ((!policy && !clash->row->always_refused) || role->role->most_pods == 0)
        return;
    const char *doubt = doubt_about(clash, role->job);
    report(&role->faults,
           FAULT("clash", .role = role->role->name, .field = part_name(clash->parts.items[0]),
                 .value = json_string(clash->row->reason), .policy = policy,
                 .warning = doubt != NULL),
           "%s, but %s%s%s", cause, clash->row->reason, doubt ? "; " : "", doubt ? doubt : "");
}
