#include "base/faults.h"

#include "base/arena.h"
#include "base/quantity.h"
#include "base/table.h"

enum { LONGEST_FAULT = 1500 };

static void add(struct faults *faults, bool warning_only, const struct fault *fault)
{
    if (!faults->seen)
        faults->seen = json_object();
    const char *key = text_format("%d%s", warning_only, fault->text);
    if (json_object_get(faults->seen, key))
        return;
    json_object_set_nocheck(faults->seen, key, json_true());
    list_add(warning_only ? &faults->warnings : &faults->refusals, fault);
}

struct fault *faults_add(struct faults *faults, bool warning_only, const char *text)
{
    struct fault *fault = arena_make(struct fault);
    fault->text = text_printable(text, LONGEST_FAULT);
    add(faults, warning_only, fault);
    return fault;
}

struct fault *refuse(struct faults *faults, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *text = text_vformat(format, arguments);
    va_end(arguments);
    return faults_add(faults, false, text);
}

struct fault *caution(struct faults *faults, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *text = text_vformat(format, arguments);
    va_end(arguments);
    return faults_add(faults, true, text);
}

static const char *identity(const struct fault *fault)
{
    return fault->measure ? fault->measure : fault->text;
}

static void add_unless_known(struct faults *faults, bool warning_only, const struct list *after,
                             const struct list *before)
{
    struct table earlier = { 0 };
    list_each (const struct fault, fault, before)
        table_put(&earlier, identity(fault), fault);
    list_each (const struct fault, fault, after) {
        const struct fault *known = table_get(&earlier, identity(fault));
        if (!known || (fault->amount && known->amount &&
                       quantity_compare(*fault->amount, *known->amount) > 0))
            add(faults, warning_only, fault);
    }
}

void faults_add_new(struct faults *faults, const struct faults *after, const struct faults *before)
{
    add_unless_known(faults, false, &after->refusals, &before->refusals);
    add_unless_known(faults, true, &after->warnings, &before->warnings);
}

void faults_add_all(struct faults *faults, const struct faults *more)
{
    list_each (const struct fault, fault, &more->refusals)
        add(faults, false, fault);
    list_each (const struct fault, fault, &more->warnings)
        add(faults, true, fault);
}
