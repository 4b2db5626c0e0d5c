#include "preflight/blame.h"

#include "base/arena.h"
#include "base/syntax.h"
#include "json/tree.h"
#include "merge/provenance.h"

#define TOP "template."

enum {
    LONGEST_TEMPLATE = 3 * 1024 * 1024,
    MOST_VARIANT_BYTES = 8 * 1024 * 1024, /* of the second round of questions */
    MOST_CAUSES = 32,
};

/* A trial's template without one entry's values. */
struct variant {
    const struct trial *trial;
    const struct entry *entry;
    json_t *template;                  /* NULL if there were too many to ask about */
    const struct cluster_reply *reply; /* likewise */
};

const char *with_item_names(const char *field, const json_t *template)
{
    if (!text_starts_with(field, TOP))
        return field;
    struct buffer named = { 0 };
    const char *rest = field + strlen(TOP);
    for (const json_t *at = template; at && *rest;) {
        bool is_index = *rest == '[';
        size_t mark = is_index || *rest == '.';
        size_t length = strcspn(rest + mark, is_index ? "]" : ".[");
        const char *step = text_copy(rest + mark, length);
        at = is_index ? json_array_get(at, (size_t)text_to_count(step)) : tree_get(at, step);
        const char *name = tree_text(at, tree_get(at, "mountPath") ? "mountPath" : "name");
        length += mark + (is_index && rest[mark + length]);
        if (is_index && name)
            buffer_format(&named, "[%s]", text_printable(name, LONGEST_LABEL_KEY));
        else
            buffer_add_bytes(&named, rest, length);
        rest += length;
    }
    const char *whole = text_format("%s%s", buffer_text(&named), rest);
    if (text_starts_with(whole, "spec."))
        return whole + strlen("spec.");
    /* Kubernetes leaves this key out. */
    bool in_metadata = text_starts_with(whole, "labels") || text_starts_with(whole, "annotations");
    return in_metadata ? text_format("metadata.%s", whole) : whole;
}

bool examination_add(struct examination *examination, const struct role_merge *role,
                     json_t *template)
{
    const char *text = tree_dump_within(template, LONGEST_TEMPLATE);
    if (!text)
        return false;
    struct trial *trial = table_get(&examination->trials, text);
    if (!trial) {
        trial = arena_make(struct trial);
        *trial = (struct trial){ template, strlen(text), .role = role };
        table_put(&examination->trials, text, trial);
    }
    list_add(&trial->roles, role->role->name);
    return true;
}

static bool is_answer(const struct cluster_reply *reply)
{
    return reply && (reply->status == CLUSTER_OK || reply->causes);
}

/* Of struct variant, for each trial with a fault. */
static struct list ask_without_each(const struct examination *examination)
{
    struct list variants = { 0 };
    struct list templates = { 0 };
    size_t bytes = 0;
    list_each (const struct trial, trial, &examination->trials.values) {
        const struct list entries =
            trial->reply.causes ? entries_with_a_say(trial->role) : (struct list){ 0 };
        list_each (const struct entry, entry, &entries) {
            struct variant *variant = arena_make(struct variant);
            *variant = (struct variant){ trial, .entry = entry };
            list_add(&variants, variant);
            bytes += trial->bytes;
            if (templates.count == MOST_TEMPLATES_TRIED || bytes > MOST_VARIANT_BYTES)
                break;
            variant->template = template_without(trial->template, trial->role, entry);
            list_add(&templates, variant->template);
        }
    }
    const struct cluster_reply *next =
        templates.count ? examination->ask(examination, &templates) : NULL;
    list_each (struct variant, variant, &variants)
        variant->reply = variant->template ? next++ : NULL;
    return variants;
}

/* What stays the same when other items of a list go. A message ends with the rule that was broken,
 * and before that may quote a whole object. */
static const char *gist_of(const json_t *cause, const json_t *template, bool with_value)
{
    struct buffer gist = { 0 };
    const char *message = tree_text(cause, "message");
    for (const char *c = with_item_names(tree_text(cause, "field"), template); *c; c++) {
        buffer_add_bytes(&gist, c, 1);
        c += *c == '[' ? strspn(c + 1, "0123456789") : 0;
    }
    for (const char *colon; !with_value && (colon = strstr(message, ": "));)
        message = colon + 1;
    buffer_add(&gist, message);
    return gist.bytes;
}

static size_t count_like(const char *gist, json_t *causes, const json_t *template, bool with_value)
{
    size_t count = 0;
    array_each (cause, causes)
        count +=
            cause_index < 2 * MOST_CAUSES && text_equal(gist, gist_of(cause, template, with_value));
    return count;
}

static bool goes_away(const json_t *cause, const struct variant *variant)
{
    const struct trial *trial = variant->trial;
    for (int with_value = 0; with_value <= 1; with_value++) {
        const char *gist = gist_of(cause, trial->template, with_value);
        if (count_like(gist, variant->reply->causes, variant->template, with_value) >=
            count_like(gist, trial->reply.causes, trial->template, with_value))
            return false;
    }
    return true;
}

static void report_cause(const struct examination *examination, const struct trial *trial,
                         const struct list *variants, const json_t *cause)
{
    struct fault fault =
        FAULT("invalidPod", .role = text_listing(&trial->roles),
              .field = with_item_names(tree_text(cause, "field"), trial->template),
              .value = tree_get(cause, "message"), .warning = examination->preflight->warn_only);
    struct list sources = { 0 };
    bool all_answered = true;
    list_each (const struct variant, variant, variants) {
        all_answered &= variant->trial != trial || is_answer(variant->reply);
        if (variant->trial != trial || !is_answer(variant->reply) || !goes_away(cause, variant))
            continue;
        const struct policy *policy = variant->entry->source->policy;
        fault.policy = fault.policy || !policy ? fault.policy : policy->title;
        list_add(&sources, entry_name(variant->entry));
    }
    if (sources.count == 0 && examination->only_merged)
        return;
    if (sources.count == 0 && all_answered)
        list_add(&sources, job_template_title(trial->role->job));
    report(examination->preflight->faults, fault, "%s%s%s: %s", examination->verdict,
           sources.count ? " because of " : "", sources.count ? text_listing(&sources) : "",
           tree_text(cause, "message"));
}

/* Every mount is known to name a volume, so this one names a volume that has a fault of its own. */
static bool is_echo(const json_t *cause)
{
    return text_equal(tree_text(cause, "reason"), "FieldValueNotFound") &&
           strstr(tree_text(cause, "field"), ".volumeMounts[");
}

bool examine(struct examination *examination)
{
    struct list templates = { 0 };
    list_each (const struct trial, trial, &examination->trials.values)
        list_add(&templates, trial->template);
    const struct cluster_reply *replies = examination->ask(examination, &templates);
    bool all_answered = true;
    list_each (struct trial, trial, &examination->trials.values) {
        trial->reply = replies[trial_index];
        all_answered &= is_answer(&trial->reply);
    }
    const struct list variants = ask_without_each(examination);
    size_t reported = 0;
    list_each (const struct trial, trial, &examination->trials.values)
        array_each (cause, trial->reply.causes)
            if (!is_echo(cause) && reported++ < MOST_CAUSES)
                report_cause(examination, trial, &variants, cause);
    return all_answered;
}
