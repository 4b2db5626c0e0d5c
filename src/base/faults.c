#include "base/faults.h"

#include "base/arena.h"
#include "base/quantity.h"
#include "base/syntax.h"

enum { LONGEST_FAULT = 1500 };

/* Each part follows its length, so that no two faults read alike. */
#define PART(text) (text) ? strlen(text) : 0, (text) ? (text) : ""

static const char *identity(const struct fault *fault)
{
    const char *value =
        fault->value ? json_dumps(fault->value, JSON_COMPACT | JSON_ENCODE_ANY | JSON_SORT_KEYS)
                     : "";
    return text_format("%d %s %zu %s%zu %s%zu %s%zu %s", fault->warning, fault->code,
                       PART(fault->role), PART(fault->field), PART(fault->source), PART(value));
}

static bool is_new(const struct fault *fault, const struct faults *before)
{
    const struct fault *known = table_get(&before->known, fault->identity);
    return !known ||
           (fault->amount && known->amount && quantity_compare(*fault->amount, *known->amount) > 0);
}

void faults_add_one(struct faults *faults, const struct fault *fault)
{
    table_put(&faults->known, fault->identity, fault);
    list_add(fault->warning ? &faults->warnings : &faults->refusals, fault);
}

/* `role` is what `text` starts with, or NULL. */
static void put_copy(struct faults *faults, struct fault fault, const char *role, const char *text)
{
    struct fault *kept = arena_make(struct fault);
    *kept = fault;
    kept->text = text_printable(text, LONGEST_FAULT);
    kept->after_role = role ? kept->text + strlen(role) + strlen(": ") : NULL;
    faults_add_one(faults, kept);
}

void faults_add(struct faults *faults, struct fault fault)
{
    fault.identity = identity(&fault);
    put_copy(faults, fault, NULL, fault.text);
}

void report_text(struct faults *faults, struct fault fault, const char *cause)
{
    fault.identity = identity(&fault);
    if (!is_new(&fault, faults))
        return;
    const char *role = fault.role ? text_printable(fault.role, LONGEST_DNS_SUBDOMAIN) : "";
    put_copy(faults, fault, fault.role ? role : NULL,
             text_format("%s%s%s%s%s", role, fault.role ? ": " : "", fault.field ? fault.field : "",
                         fault.field ? ": " : "", cause));
}

void faults_add_new(struct faults *faults, const struct faults *after, const struct faults *before)
{
    struct list all = { 0 };
    list_add_all(&all, &after->refusals);
    list_add_all(&all, &after->warnings);
    list_each (const struct fault, fault, &all)
        if (is_new(fault, before))
            faults_add_one(faults, fault);
    if (faults->help.count == 0)
        faults->help = after->help;
}

void faults_add_all(struct faults *faults, const struct faults *more)
{
    faults_add_new(faults, more, &(struct faults){ 0 });
}
