/* usage: seeds FOLDER
 * Writes the first inputs of each target to FOLDER/TARGET, from the golden cases and the examples,
 * and the words in them to FOLDER/words. */
#include "json/tree.h"
#include "policy/policy.h"
#include "support/testbed.h"
#include "sys/files.h"
#include "workload/kind.h"
#include "workload/names.h"
#include "workload/owners.h"

#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static const char *folder;
static json_t *written, *words;

static void write_file(const char *name, const char *text)
{
    const char *path = text_format("%s/%s", folder, name);
    FILE *file = fopen(path, "we");
    require(file && fputs(text, file) >= 0 && fclose(file) == 0, "cannot write %s", path);
}

static void seed(const char *target, const char *text)
{
    const char *key = text_format("%s %s", target, text);
    if (json_object_get(written, key))
        return;
    json_object_set_nocheck(written, key, json_true());
    mkdir(text_format("%s/%s", folder, target), 0777);
    write_file(text_format("%s/%zu", target, json_object_size(written)), text);
}

static void note_word(const char *word)
{
    static const char plain[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-./";
    if (word && *word && strlen(word) < 64 && word[strspn(word, plain)] == '\0')
        json_object_set(words, word, json_true());
}

static void seed_parts(json_t *value, const char *name)
{
    const char *text = json_string_value(value);
    note_word(name);
    note_word(text);
    if (text && text_among(name, KEYS(ANNOTATION_MOUNTS, ANNOTATION_PIP)))
        seed("shorthand", text);
    if (text && text_among(name, KEYS("cpu", "memory", "storage", "sizeLimit")))
        seed("quantity", text);
    if (text && text_equal(name, "path"))
        seed("path", text);
    if (text && strstr(text, "$(") && !strchr(text, '\n'))
        seed("variables", text_format("$(job.name)\n%s", text));
    const char *key = NULL;
    json_t *member = NULL;
    json_object_foreach (value, key, member)
        seed_parts(member, key);
    array_each (item, value)
        seed_parts(item, name);
}

static struct list paths_like(const char *pattern)
{
    struct list paths = { 0 };
    glob_t found = { 0 };
    if (glob(pattern, 0, NULL, &found) == 0)
        for (size_t i = 0; i < found.gl_pathc; i++)
            list_add(&paths, text_format("%s", found.gl_pathv[i]));
    globfree(&found);
    return paths;
}

static json_t *read_all(const char *pattern)
{
    json_t *documents = json_array();
    struct list paths = paths_like(pattern);
    list_each (const char, path, &paths) {
        struct span text;
        require(file_contents(path, REVIEW_MAX_BYTES, &text) == 0, "cannot read %s", path);
        seed("yaml", text.bytes);
        json_array_extend(documents, documents_of(text));
    }
    seed_parts(documents, "");
    return documents;
}

static void seed_review(json_t *review, json_t *policies, const struct testbed *testbed)
{
    seed("scan", tree_dump(review));
    json_t *cluster = json_array();
    const char *plural = NULL, *name = NULL;
    json_t *objects = NULL, *object = NULL;
    json_object_foreach (testbed ? testbed->objects : NULL, plural, objects)
        json_object_foreach (objects, name, object)
            json_array_append(cluster, object);
    tree_put(review, KEYS("policies"), policies);
    tree_put(review, KEYS("cluster"), cluster);
    tree_put(review, KEYS("unreachable"), json_false());
    seed("review", tree_dump(review));
    seed_parts(review, "");
}

static json_t *sent_by(const char *user, json_t *review)
{
    tree_put(review, KEYS("request", "userInfo", "username"), json_string(user));
    return review;
}

static void seed_copy(json_t *admitted, json_t *policies, const struct testbed *testbed)
{
    json_t *copy = tree_draft(admitted);
    tree_put(copy, KEYS("metadata", "labels", "kueue.x-k8s.io/multikueue-origin"),
             json_string("m"));
    seed_review(sent_by(TESTBED_MIRROR, review_for(copy, NULL)), policies, testbed);
}

/* The Pod's Job, if that is a child: as it is made, and as it is resumed. */
static void seed_child(const json_t *pod, struct testbed *testbed)
{
    json_t *job =
        tree_draft(tree_get(testbed->objects, "jobs", tree_text(controller_of(pod), "name")));
    if (!controller_of(job))
        return;
    for (const char *const *part = KEYS("metadata", "spec"); *part; part++)
        tree_put(job, KEYS("spec", "template", *part), tree_get(pod, *part));
    json_t *review = sent_by(TESTBED_CONTROLLER, review_for(job, NULL));
    seed_review(review, NULL, testbed);
    json_t *stored = testbed_send(testbed, ENDPOINT_MUTATE, review).object;
    require(stored, "a child is refused or left as it was: %s", tree_dump(job));
    json_t *resumed = tree_draft(stored);
    tree_put(resumed, KEYS("spec", "template", "spec", "nodeSelector"),
             json_pack("{s:s}", "pool", "any"));
    seed_review(sent_by(TESTBED_CONTROLLER, review_for(resumed, stored)), NULL, testbed);
}

/* Everything that an API server would send over the job's life. */
static void seed_life(json_t *job, json_t *policies, json_t *objects)
{
    struct testbed *testbed = testbed_new(policies, objects, &(struct faults){ 0 });
    seed_review(review_for(job, NULL), policies, testbed);
    json_t *admitted = testbed_send(testbed, ENDPOINT_MUTATE, review_for(job, NULL)).object;
    if (!admitted)
        return;
    seed_review(review_for(job, admitted), NULL, testbed);
    seed_copy(admitted, read_all("examples/policies/gpu-platform.yaml"), testbed);
    json_t *stored = testbed_store(testbed, admitted);
    if (tree_get(job, "spec", "pytorchReplicaSpecs", "Worker"))
        seed_review(review_for_scale(stored, 1, 100), NULL, testbed);
    json_t *pods = testbed_pods(testbed, stored, 1);
    json_t *pod = json_array_get(pods, json_array_size(pods) - 1);
    if (!pod)
        return;
    seed_child(pod, testbed);
    seed_review(review_for(pod, NULL), NULL, testbed);
    testbed_send(testbed, ENDPOINT_MUTATE, review_for(pod, NULL));
    if (tree_get(testbed->objects, "persistentvolumeclaims")) {
        seed_review(review_for(pod, NULL), NULL, testbed);
        seed_review(review_for(job, NULL), policies, testbed);
    }
}

static void seed_all(json_t *jobs, json_t *policies, json_t *objects)
{
    array_each (policy, policies)
        seed("policy", tree_dump(policy));
    array_each (job, jobs)
        if (kind_find(tree_text(job, "apiVersion"), tree_text(job, "kind")))
            seed_life(job, policies, objects);
}

static void write_words(void)
{
    struct buffer text = { 0 };
    const char *word = NULL;
    json_t *value = NULL;
    json_object_foreach (words, word, value)
        buffer_format(&text, "\"%s\"\n", word);
    write_file("words", text.bytes);
}

static void work(void *context)
{
    (void)context;
    written = json_object();
    words = json_object();
    struct list cases = paths_like("test/cases/*/");
    list_each (const char, path, &cases)
        seed_all(read_all(text_format("%sjob.yaml", path)),
                 read_all(text_format("%spolicies.yaml", path)),
                 read_all(text_format("%scluster.yaml", path)));
    json_t *policies = read_all("examples/policies/*.yaml");
    seed_all(read_all("examples/*/*.yaml"), policies, read_all("examples/*/runtimes.yaml"));
    array_each (policy, policies)
        seed_review(review_for(policy, NULL), NULL, NULL);
    seed_all(NULL, read_all("examples/policies/recipes/*.yaml"), NULL);
    write_words();
}

int main(int count, char **arguments)
{
    require(count == 2, "usage: seeds FOLDER");
    folder = arguments[1];
    arena_install();
    struct arena *arena = arena_new(SIZE_MAX, NULL);
    bool done = arena && arena_run(arena, work, NULL) == ARENA_DONE;
    arena_free(arena);
    return done ? EXIT_SUCCESS : EXIT_FAILURE;
}
