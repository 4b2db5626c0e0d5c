/* faults.h: everything that is wrong with an input, collected so that one reply can hold it all. */
#pragma once
#include "base/table.h"
#include "base/text.h"

struct quantity;

/* Two faults are the same if their code, role, field, source and value are. All but the code may be
 * NULL. The text is for people alone. */
struct fault {
    const char *code; /* a rule's name, or a word such as "conflict" */
    const char *role, *field;
    const char *source;  /* the entry, policy or document that it comes from */
    const json_t *value; /* what is at fault, where those leave it open */
    /* Of a total over its limit. An update may keep the fault as long as this does not rise. */
    const struct quantity *amount;
    const char *policy; /* the title of the policy behind it */
    bool warning;
    const char *text; /* one printable line */
    /* These are set when the fault is added. */
    const char *identity;
    const char *after_role; /* the rest of a text that starts with the role; or NULL */
};

/* FAULT("conflict", .role = role->name) */
#define FAULT(...) ((struct fault){ .code = __VA_ARGS__ })

/* Zeroed, it is empty. */
struct faults {
    struct list refusals, warnings; /* of struct fault */
    struct table known;
    struct list help; /* of char: what is to follow the refusals */
};

/* Adds the fault with the text "role: field: cause", unless the list has it. */
void report_text(struct faults *faults, struct fault fault, const char *cause);
#define report(faults, fault, ...) report_text(faults, fault, text_format(__VA_ARGS__))

/* Adds a fault that has its text. */
void faults_add(struct faults *faults, struct fault fault);

/* For what fails apart from any job, such as a file or a port. Its code is "failure". */
#define refuse(faults, ...) faults_add(faults, FAULT("failure", .text = text_format(__VA_ARGS__)))
#define caution(faults, ...)                                                                       \
    faults_add(faults, FAULT("failure", .warning = true, .text = text_format(__VA_ARGS__)))

void faults_add_one(struct faults *faults, const struct fault *fault);
void faults_add_all(struct faults *faults, const struct faults *more);

/* Adds those of `after` that `before`, which may be `faults`, lacks or has a smaller amount of. */
void faults_add_new(struct faults *faults, const struct faults *after, const struct faults *before);

static inline bool faults_none(const struct faults *faults)
{
    return faults->refusals.count == 0 && faults->warnings.count == 0;
}

static inline bool faults_refuse(const struct faults *faults)
{
    return faults->refusals.count > 0;
}
