#include "base/base64.h"
#include "policy/policy.h"
#include "wire/messages.h"
#include "json/dump.h"

#include <string.h>

enum {
    LONGEST_REFUSAL = 8000,
    /* Past 4096 characters of warnings, the API server cuts every one of them short. */
    LONGEST_WARNINGS = 3800,
};

const char *refusal_message(const struct faults *faults)
{
    const struct list *refusals = &faults->refusals;
    if (refusals->count == 1)
        return ((const struct fault *)refusals->items[0])->text;
    struct buffer message = { 0 };
    buffer_format(&message, "%zu faults:", refusals->count);
    list_each (const struct fault, fault, refusals) {
        if (message.length + strlen(fault->text) > LONGEST_REFUSAL) {
            buffer_format(&message, "\n  ... and %zu more, left out",
                          refusals->count - fault_index);
            break;
        }
        buffer_format(&message, "\n  - %s", fault->text);
    }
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
    list_each (const struct policy, policy, policies) {
        buffer_add(&titles, policy_index ? ", " : "");
        buffer_add(&titles, policy->title);
    }
    return policies->count ? json_pack("{s:s}", "policies", titles.bytes) : NULL;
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

static void add_member(struct buffer *answer, const char *key, json_t *value)
{
    if (!value)
        return;
    buffer_add(answer, key);
    dump_json(answer, value, SIZE_MAX);
}

/* Base64 needs no escaping, and is most of an answer. */
static void add_patch(struct buffer *answer, struct buffer patch)
{
    struct span encoded = base64_encode((struct span){ patch.bytes, patch.length });
    buffer_add(answer, ",\"patchType\":\"JSONPatch\",\"patch\":\"");
    buffer_add_bytes(answer, encoded.bytes, encoded.length);
    buffer_add(answer, "\"");
}

/* With the reason Invalid, kubectl would drop the message. */
static json_t *status_of(const struct faults *faults)
{
    if (!faults_refuse(faults))
        return NULL;
    return json_pack("{s:i, s:s, s:s}", "code", 403, "reason", "Forbidden", "message",
                     refusal_message(faults));
}

struct span answer_write(const char *uid, struct decision *decision)
{
    struct buffer patch = patch_text(decision);
    struct buffer answer = { 0 };
    buffer_add(
        &answer,
        "{\"apiVersion\":\"admission.k8s.io/v1\",\"kind\":\"AdmissionReview\",\"response\":");
    add_member(&answer, "{\"uid\":", json_string_nocheck(uid));
    buffer_add(&answer,
               faults_refuse(&decision->faults) ? ",\"allowed\":false" : ",\"allowed\":true");
    add_member(&answer, ",\"status\":", status_of(&decision->faults));
    add_member(&answer, ",\"warnings\":", warnings_of(&decision->faults));
    add_member(&answer, ",\"auditAnnotations\":", audit_annotations(&decision->policies));
    if (patch.length > 0)
        add_patch(&answer, patch);
    buffer_add(&answer, "}}");
    return (struct span){ answer.bytes, answer.length };
}
