#include "json/tree.h"
#include "support/worst.h"

#include <stdlib.h>
#include <string.h>

/* Expands up to the character `end`, and returns what follows that. */
static const char *expand(struct buffer *text, const char *at, char end, size_t number)
{
    while (*at != end) {
        require(*at, "a pattern lacks a %c", end);
        char next = *at++;
        if (next == '<') {
            char *body = NULL;
            size_t count = strtoul(at, &body, 10);
            for (size_t i = 0; i < count; i++) {
                buffer_add(text, i > 0 && *body == ':' ? "," : "");
                at = expand(text, body + 1, '>', i);
            }
        } else if (next == '`') {
            struct buffer inner = { 0 };
            at = expand(&inner, at, '`', number);
            buffer_add(text, tree_dump(json_string(buffer_text(&inner))));
        } else if (next == '#') {
            buffer_format(text, "%zu", number);
        } else {
            buffer_add_bytes(text, next == '\'' ? "\"" : &next, 1);
        }
    }
    return at + 1;
}

const char *pattern_expand(const char *pattern)
{
    struct buffer text = { 0 };
    expand(&text, pattern, '\0', 0);
    return buffer_text(&text);
}

static json_t *value_of(const char *pattern)
{
    const char *cause = NULL;
    json_t *value = pattern ? tree_parse(span_of(pattern_expand(pattern)), &cause) : NULL;
    require(!cause, "%s in %s", cause, pattern);
    return value;
}

/* The server takes no longer body, so one is not sent. */
static struct outcome spend(struct cost *cost, struct testbed *testbed, enum endpoint endpoint,
                            const char *body)
{
    if (!body)
        return (struct outcome){ 0 };
    struct outcome outcome = testbed_answer(testbed, endpoint, span_of(body));
    if (outcome.cpu_seconds > cost->cpu_seconds)
        cost->cpu_seconds = outcome.cpu_seconds;
    if (outcome.arena_bytes > cost->arena_bytes)
        cost->arena_bytes = outcome.arena_bytes;
    return outcome;
}

static const char *body_for(json_t *object, json_t *old)
{
    return object ? tree_dump_within(review_for(object, old), REVIEW_MAX_BYTES) : NULL;
}

struct cost cost_of(const struct request_pattern *pattern, bool whole_life)
{
    struct faults faults = { 0 };
    struct testbed *testbed =
        testbed_new(value_of(pattern->policies), value_of(pattern->cluster), &faults);
    require(!faults_refuse(&faults), "%s: %s", pattern->name, refusal_message(&faults));
    json_t *object = value_of(pattern->object);
    const char *body = body_for(object, NULL);
    require(body, "%s: the body is too long for the server", pattern->name);

    struct cost cost = { strlen(body) };
    struct outcome created = spend(&cost, testbed, ENDPOINT_MUTATE, body);
    cost.refusal = created.refusal;
    if (!whole_life)
        return cost;
    spend(&cost, testbed, ENDPOINT_VALIDATE,
          created.object ? body_for(created.object, NULL) : body);
    if (!created.object || text_equal(tree_text(object, "kind"), "Pod"))
        return cost;
    json_t *stored = testbed_store(testbed, created.object);
    spend(&cost, testbed, ENDPOINT_MUTATE, body_for(object, stored));
    json_t *pod = json_array_get(testbed_pods(testbed, stored, 1), 0);
    spend(&cost, testbed, ENDPOINT_MUTATE, body_for(pod, NULL));
    return cost;
}
