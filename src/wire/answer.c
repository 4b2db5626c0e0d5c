#include "base/base64.h"
#include "json/dump.h"
#include "json/tree.h"
#include "policy/exception.h"
#include "wire/messages.h"

#include <string.h>

enum {
    LONGEST_REFUSAL = 8000,
    MOST_HELP = 8,
    /* Past 4096 characters of warnings, the API server cuts every one of them short. */
    LONGEST_WARNINGS = 3800,
};

static void add_refusals(struct buffer *message, const struct list *refusals)
{
    buffer_format(message, "%zu faults:", refusals->count);
    list_each (const struct fault, fault, refusals) {
        if (message->length + strlen(fault->text) > LONGEST_REFUSAL) {
            buffer_format(message, "\n  ... and %zu more, left out", refusals->count - fault_index);
            break;
        }
        buffer_format(message, "\n  - %s", fault->text);
    }
}

const char *refusal_message(const struct faults *faults)
{
    struct buffer message = { 0 };
    if (faults->refusals.count == 1)
        buffer_add(&message, ((const struct fault *)faults->refusals.items[0])->text);
    else
        add_refusals(&message, &faults->refusals);
    list_each (const char, help, &faults->help)
        if (help_index < MOST_HELP)
            buffer_format(&message, "\n%s", help);
    return message.bytes;
}

static json_t *warnings_of(const struct faults *faults)
{
    json_t *warnings = faults->warnings.count ? json_array() : NULL;
    size_t length = 0;
    list_each (const struct fault, fault, &faults->warnings) {
        length += strlen(fault->text);
        if (length > LONGEST_WARNINGS) {
            json_array_append_new(warnings, json_sprintf("... and %zu more warnings, left out",
                                                         faults->warnings.count - fault_index));
            break;
        }
        json_array_append_new(warnings, json_string(fault->text));
    }
    return warnings;
}

static json_t *audit_annotations(const struct list *policies)
{
    struct buffer titles = { 0 };
    struct buffer exceptions = { 0 };
    list_each (const struct policy, policy, policies) {
        buffer_add(&titles, policy_index ? ", " : "");
        buffer_add(&titles, policy->title);
        array_each (exception, tree_get(policy->contribution, "exceptions"))
            buffer_format(&exceptions, "%s%s waives %s", exceptions.length ? "; " : "",
                          policy->title, exception_text(exception));
    }
    return policies->count
               ? json_pack("{s:s, s:s*}", "policies", titles.bytes, "exceptions", exceptions.bytes)
               : NULL;
}

static struct buffer patch_text(struct decision *decision)
{
    struct buffer text = { 0 };
    if (!decision->patch || dump_json(&text, decision->patch, REVIEW_MAX_PATCH_BYTES))
        return text;
    refuse(&decision->faults,
           "the changes come to more than %zu MiB, which Kubernetes cannot store",
           REVIEW_MAX_PATCH_BYTES / 1024 / 1024);
    decision->patch = NULL;
    return (struct buffer){ 0 };
}

static json_t *encoded(struct buffer patch)
{
    struct span text = base64_encode((struct span){ patch.bytes, patch.length });
    return json_stringn_nocheck(text.bytes, text.length);
}

/* With the reason Invalid, kubectl could drop the message, so that is for controllers alone. */
static json_t *status_of(const struct decision *decision)
{
    if (!faults_refuse(&decision->faults))
        return NULL;
    return json_pack("{s:i, s:s, s:s}", "code", decision->lasting ? 422 : 403, "reason",
                     decision->lasting ? "Invalid" : "Forbidden", "message",
                     refusal_message(&decision->faults));
}

struct span answer_write(const char *uid, struct decision *decision)
{
    struct buffer patch = patch_text(decision);
    const struct faults *faults = &decision->faults;
    /* clang-format off */
    json_t *review = json_pack("{s:s, s:s, s:{s:s, s:b, s:o*, s:o*, s:o*, s:s*, s:o*}}",
        "apiVersion", "admission.k8s.io/v1", "kind", "AdmissionReview", "response",
            "uid", uid,
            "allowed", !faults_refuse(faults),
            "status", status_of(decision),
            "warnings", warnings_of(faults),
            "auditAnnotations", audit_annotations(&decision->policies),
            "patchType", patch.length ? "JSONPatch" : NULL,
            "patch", patch.length ? encoded(patch) : NULL);
    /* clang-format on */
    struct buffer answer = { 0 };
    dump_json(&answer, review, SIZE_MAX);
    return (struct span){ answer.bytes, answer.length };
}
