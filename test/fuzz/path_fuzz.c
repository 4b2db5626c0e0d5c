/* A constraint's path, read and then followed through a job. */
#include "fuzz/target.h"
#include "policy/value_path.h"

static const char job[] =
    "{metadata: {labels: {a.io/b: c}}, hostNetwork: true, tolerations: [{key: k}, {}],"
    " volumes: [{name: v, hostPath: {path: /a}}], initContainers: [{name: i, command: [a, b]}],"
    " containers: [{name: c, env: [{name: A, value: x}, null, 1], ports: [{containerPort: 53}],"
    "   volumeMounts: [{name: v, mountPath: /a//b}], resources: {limits: {a.io/gpu: 1}}}, {}],"
    " job: {name: j, labels: {a: b}, spec: {a: [{name: n, b: [[1]]}, 2]}}}";

static void visit(void *context, const struct place *place, json_t *value)
{
    (void)value;
    const char *text = place_text(place);
    require(*text && !strchr(text, '\n'), "a place is no line: %s", text);
    ++*(size_t *)context;
}

void fuzz(struct span input)
{
    /* A policy has come through a parser, so it is UTF-8. */
    const char *text = tree_whole_text(json_stringn(input.bytes, input.length));
    const char *cause = NULL;
    struct value_path *path = value_path_read(text, &cause);
    require(!path != !cause, "%s: a path, or a cause", text);
    if (!path)
        return;
    require(path->shape && path->top && strlen(text) <= VALUE_PATH_MAX_BYTES, "%s is taken", text);
    value_path_to_items(path);
    size_t visits = 0;
    size_t work_left = 1 << 20;
    value_path_visit(path, json_array_get(documents_of(span_of(job)), 0),
                     &(struct visitor){ visit, &visits, &work_left });
    require(work_left > 0 && visits < sizeof job, "%s: %zu visits", text, visits);
    require(visits > 0 || strchr(text, '*'), "%s leads nowhere, so `required` cannot fail", text);
}
