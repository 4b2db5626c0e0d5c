#include "base/faults.h"

#include "base/arena.h"
#include "base/quantity.h"
#include "base/syntax.h"

enum { LONGEST_FAULT = 1500 };

static const char *identity(const struct fault *fault)
{
    struct buffer key = { 0 };
    const char *const parts[] = { fault->code, fault->role, fault->field, fault->source };
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        buffer_format(&key, "%zu %s", parts[i] ? strlen(parts[i]) : 0, parts[i] ? parts[i] : "");
    buffer_add(&key, fault->warning ? "?" : "!");
    if (fault->value)
        buffer_add(&key, json_dumps(fault->value, JSON_COMPACT | JSON_ENCODE_ANY | JSON_SORT_KEYS));
    return key.bytes;
}

static bool is_new(const struct fault *fault, const struct faults *before)
{
    const struct fault *known = table_get(&before->known, identity(fault));
    return !known ||
           (fault->amount && known->amount && quantity_compare(*fault->amount, *known->amount) > 0);
}

struct fault *faults_add(struct faults *faults, struct fault fault)
{
    struct fault *kept = arena_make(struct fault);
    *kept = fault;
    kept->text = text_printable(fault.text, LONGEST_FAULT);
    table_put(&faults->known, identity(kept), kept);
    list_add(fault.warning ? &faults->warnings : &faults->refusals, kept);
    return kept;
}

void report_text(struct faults *faults, struct fault fault, const char *cause)
{
    if (!is_new(&fault, faults))
        return;
    fault.text = cause;
    if (fault.field)
        fault.text = text_format("%s: %s", fault.field, fault.text);
    if (fault.role)
        fault.text =
            text_format("%s: %s", text_printable(fault.role, LONGEST_DNS_SUBDOMAIN), fault.text);
    faults_add(faults, fault);
}

void faults_add_new(struct faults *faults, const struct faults *after, const struct faults *before)
{
    struct list all = { 0 };
    list_add_all(&all, &after->refusals);
    list_add_all(&all, &after->warnings);
    list_each (const struct fault, fault, &all)
        if (is_new(fault, before))
            faults_add(faults, *fault);
}

void faults_add_all(struct faults *faults, const struct faults *more)
{
    faults_add_new(faults, more, &(struct faults){ 0 });
}
