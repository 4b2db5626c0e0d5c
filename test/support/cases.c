#include "support/cases.h"

#include "cli/offline.h"
#include "json/tree.h"
#include "policy/match.h"
#include "support/suite.h"
#include "support/testbed.h"
#include "sys/files.h"
#include "wire/review.h"

#include <glob.h>
#include <openssl/evp.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static const char *const known_files[] = {
    "job.yaml",      "policies.yaml",       "cluster.yaml",
    "expected.yaml", "pods.yaml",           "refusal.txt",
    "warnings.txt",  "validate-allows.txt", NULL,
};

static struct list names_in(const char *folder, const char *pattern)
{
    struct list names = { 0 };
    glob_t found = { 0 };
    if (glob(text_format("%s/%s", folder, pattern), GLOB_PERIOD, NULL, &found) == 0)
        for (size_t i = 0; i < found.gl_pathc; i++) {
            const char *name = strrchr(found.gl_pathv[i], '/') + 1;
            if (!text_among(name, KEYS(".", "..")))
                list_add(&names, text_copy(name, strlen(name)));
        }
    globfree(&found);
    return names;
}

struct list case_folders(const char *pattern)
{
    struct list names = names_in("test/cases", pattern);
    struct list folders = { 0 };
    list_each (const char, name, &names)
        if (!text_equal(name, "README.md"))
            list_add(&folders, text_format("test/cases/%s", name));
    return folders;
}

static const char *path_of(const struct golden_case *golden, const char *name)
{
    return text_format("%s/%s", golden->folder, name);
}

static void assert_no_faults(const struct faults *faults)
{
    list_each (const struct fault, fault, &faults->refusals)
        ck_abort_msg("%s", fault->text);
}

const char *case_file(const struct golden_case *golden, const char *name)
{
    struct span content = { 0 };
    struct faults faults = { 0 };
    if (access(path_of(golden, name), F_OK) == 0)
        file_read(path_of(golden, name), &content, &faults);
    assert_no_faults(&faults);
    return content.bytes;
}

void case_write(const struct golden_case *golden, const char *name, const char *text)
{
    const char *path = path_of(golden, name);
    if (!text) {
        ck_assert_msg(remove(path) == 0, "cannot remove %s", path);
        return;
    }
    FILE *file = fopen(path, "we");
    ck_assert_msg(file, "cannot open %s", path);
    bool written = fputs(text, file) >= 0;
    ck_assert_msg(fclose(file) == 0 && written, "cannot write %s", path);
}

static struct list documents_in(const struct golden_case *golden, const char *name)
{
    struct list documents = { 0 };
    struct faults faults = { 0 };
    const char *text = case_file(golden, name);
    if (text)
        yaml_read((struct span){ text, strlen(text) }, path_of(golden, name), &documents, &faults);
    assert_no_faults(&faults);
    return documents;
}

static void load_job(struct golden_case *golden)
{
    struct list jobs = documents_in(golden, "job.yaml");
    ck_assert_msg(jobs.count == 1, "%s: a case is a folder with one job in job.yaml",
                  golden->folder);
    golden->job = ((struct yaml_document *)jobs.items[0])->value;
    golden->kind = kind_find(tree_text(golden->job, "apiVersion"), tree_text(golden->job, "kind"));
    ck_assert_msg(golden->kind, "%s: job.yaml is of no known kind", golden->folder);
    const char *namespace = tree_text(golden->job, "metadata", "namespace");
    golden->namespace = namespace ? namespace : "default";
}

struct golden_case *case_load(const char *folder)
{
    struct golden_case *golden = arena_make(struct golden_case);
    golden->folder = folder;
    struct list names = names_in(folder, "*");
    list_each (const char, name, &names)
        ck_assert_msg(text_among(name, known_files), "%s: stray file", path_of(golden, name));
    load_job(golden);

    struct faults faults = { 0 };
    struct list policies = documents_in(golden, "policies.yaml");
    policies_read(&policies, &golden->policies, &faults);
    assert_no_faults(&faults);

    struct list objects = documents_in(golden, "cluster.yaml");
    list_each (const struct yaml_document, object, &objects)
        ck_assert_msg(file_cluster_add(&golden->cluster, object->value, "default"),
                      "%s: cluster.yaml takes runtimes and Namespaces, each once", folder);
    return golden;
}

static const char *review_of(const struct golden_case *golden, json_t *object)
{
    const struct kind *kind = golden->kind;
    struct list api = text_split(kind->api_version, "/");
    return tree_dump(json_pack(
        "{s:s, s:s, s:{s:s, s:s, s:{s:s, s:s, s:s}, s:{s:s, s:s, s:s}, s:s*, s:s, s:{s:s}, s:O, "
        "s:n}}",
        "apiVersion", "admission.k8s.io/v1", "kind", "AdmissionReview", "request", "uid", "golden",
        "operation", "CREATE", "kind", "group", api.items[0], "version", api.items[1], "kind",
        kind->name, "resource", "group", api.items[0], "version", api.items[1], "resource",
        kind->plural, "name", tree_text(object, "metadata", "name"), "namespace", golden->namespace,
        "userInfo", "username", OFFLINE_USER, "object", object, "oldObject"));
}

static json_t *decoded_patch(const char *base64)
{
    unsigned char *text = arena_alloc(strlen(base64) + 1);
    ck_assert_int_gt(EVP_DecodeBlock(text, (const unsigned char *)base64, (int)strlen(base64)), 0);
    json_t *patch = json_loads((const char *)text, JSON_ALLOW_NUL, NULL);
    ck_assert_ptr_nonnull(patch);
    return patch;
}

static struct answer answer_in(const json_t *response)
{
    struct answer answer = { .warnings = tree_get(response, "warnings") };
    ck_assert_pstr_eq(tree_text(response, "uid"), "golden");
    if (!tree_is_true(response, "allowed")) {
        answer.refusal = tree_text(response, "status", "message");
        ck_assert_ptr_nonnull(answer.refusal);
    }
    if (tree_get(response, "patch")) {
        ck_assert_pstr_eq(tree_text(response, "patchType"), "JSONPatch");
        answer.patch = decoded_patch(tree_text(response, "patch"));
    }
    return answer;
}

struct answer case_submit(struct golden_case *golden, enum endpoint endpoint, json_t *object)
{
    /* A copy, because its notes go with the exchange's arena. */
    struct file_cluster files = golden->cluster;
    const struct cluster cluster = file_cluster_interface(&files);
    const struct admission admission = { policy_set_new(&golden->policies), &cluster,
                                         .now = TESTBED_NOW };
    const char *review = review_of(golden, object);
    struct exchange exchange = { 0 };
    review_answer(&admission, endpoint, (struct span){ review, strlen(review) }, NULL, &exchange);
    const char *body = text_copy(exchange.body.bytes, exchange.body.length);
    unsigned status = exchange.status;
    review_release(&exchange);
    ck_assert_msg(status == 200, "%s: status %u: %s", golden->folder, status, body);
    return answer_in(tree_get(json_loads(body, 0, NULL), "response"));
}
