#include "base/syntax.h"
#include "json/tree.h"
#include "policy/fields.h"
#include "policy/inputs.h"
#include "policy/installer.h"
#include "support/faults.h"
#include "support/suite.h"
#include "workload/names.h"

#define OVERRIDES ANNOTATION_OVERRIDES
#define CLAIMS ANNOTATION_CLAIMS
#define MOUNTS ANNOTATION_MOUNTS
#define PIP ANNOTATION_PIP
#define SPEC_WITH(more)                                                                            \
    "spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}" more "}"
#define CLAIM "metadata: {name: c}, " SPEC_WITH("")
#define ONLY_ADDED "can be set only on an init container that has a name and an image"
#define FORM "; write [pvc/|secret/|configmap/]NAME:PATH[:ro]"
#define NO_RANK_ENV " is not 'none' or a list of container names separated by commas"

static struct inputs read_good(const char *annotation, const char *text)
{
    struct faults faults = { 0 };
    struct inputs inputs;
    bool good =
        inputs_read(json_pack("{s:s}", annotation, text), PLAN_VERSION, NULL, &inputs, &faults);
    assert_refusals(&faults, "");
    ck_assert(good);
    return inputs;
}

static json_t *by_name(const struct list *settings)
{
    json_t *values = json_object();
    list_each (const struct setting, setting, settings)
        json_object_set(values, setting_name(setting), setting->value);
    ck_assert_uint_eq(json_object_size(values), settings->count);
    return values;
}

/* The settings of the only override, under "pod" and the name of each container. */
static json_t *settings_in(const struct inputs *inputs)
{
    ck_assert_uint_eq(inputs->overrides.count, 1);
    const struct override *override = inputs->overrides.items[0];
    json_t *all = json_pack("{s:o}", "pod", by_name(&override->settings));
    list_each (const struct container_override, container, &override->containers) {
        const char *list = container->adds ? "added " : container->init ? "init " : "";
        json_object_set_new(all,
                            text_format("%s%s", list, container->name ? container->name : "main"),
                            by_name(&container->settings));
    }
    return all;
}

/* Each fault is given from just after the annotation's name. */
/* clang-format off */
static const struct {
    const char *annotation, *text, *fault;
} faulty[] = {
    { "trainhook.io/mount", "", ": unknown annotation; did you mean 'mounts'?" },
    { "trainhook.io/gpu", "", ": unknown annotation; the known ones are pod-spec-overrides, "
                              "volume-claim-templates, rank-env, mounts, pip-packages, main-container, injected-volumes, skip-defaults" },
    { OVERRIDES, "hostIPC: true", ":1: must be a list, not an object; start each entry with '- '" },
    { OVERRIDES, "- {}\n---\n- {}", ":3: must be one list; remove the '---' between its entries" },
    { OVERRIDES, "- {}\n- containers:\n  - env:\n    - {name: A, value: 1}",
      ":4: [1].containers[0].env[0].value: must be a string, not a number; put it in quotes" },
    { OVERRIDES, "[{\"nodeSelecter\": {}}]", ":1: [0].nodeSelecter: unknown field; did you mean 'nodeSelector'?" },
    { OVERRIDES, "- targetJobs: Worker",
      ":1: [0].targetJobs: must be a list, not a string; start each entry with '- '" },
    { OVERRIDES, "- targetJobs: ['*']",
      ":1: [0].targetJobs[0]: '*' is not the name of a role (leave targetJobs out to mean every role)" },
    { OVERRIDES, "- targetJobs: [{}]", ":1: [0].targetJobs[0].name: is required" },
    { OVERRIDES, "- initContainers: [{image: a}]", ":1: [0].initContainers[0].name: is required" },
    { OVERRIDES, "- initContainers: [{name: a, image: ''}]",
      ":1: [0].initContainers[0].image: '' is not the name of an image" },
    { OVERRIDES, "- initContainers: [{name: a, position: First}]", ":1: [0].initContainers[0].position: " ONLY_ADDED },
    { OVERRIDES, "- {serviceAccount: a, serviceAccountName: b}",
      ":1: [0].serviceAccount: is another name for serviceAccountName, which differs; keep one" },
    { OVERRIDES, "- metadata: {labels: {trainhook.io/managed: 'false'}}",
      ":1: [0].metadata.labels.trainhook.io/managed: is reserved for trainhook" },
    { OVERRIDES, "- metadata: {annotations: {trainhook.io/plan: x}}",
      ":1: [0].metadata.annotations.trainhook.io/plan: is reserved for trainhook" },
    { OVERRIDES, "- metadata: {annotations: {trainhook.io/rank-env: a b}}",
      ":1: [0].metadata.annotations.trainhook.io/rank-env: 'a b'" NO_RANK_ENV },
    { CLAIMS, "- {" CLAIM "}\n- {" CLAIM "}", ":2: [1].metadata.name: an earlier template is named 'c' too" },
    { CLAIMS, "- {" SPEC_WITH("") "}", ":1: [0].metadata: is required" },
    { CLAIMS, "- {" CLAIM ", scope: Node}", ":1: [0].scope: 'Node' is not one of Replica, Job, Pod" },
    { CLAIMS, "- {" CLAIM ", scope: Pod, whenDeleted: Retain}",
      ":1: [0].whenDeleted: cannot be Retain with scope Pod, whose claims go with their Pod; use scope Replica" },
    { CLAIMS, "- {metadata: {name: c}, mountPath: /c, " SPEC_WITH(", volumeMode: Block") "}",
      ":1: [0].mountPath: a Block volume cannot be mounted; name it in a container's volumeDevices" },
    { CLAIMS, "- {metadata: {name: c}, " SPEC_WITH(", volumeName: pv") "}",
      ":1: [0].spec.volumeName: only a policy's template may choose an existing volume" },
    { CLAIMS, "- {metadata: {name: c}, " SPEC_WITH(", selector: {}") "}",
      ":1: [0].spec.selector: only a policy's template may choose an existing volume" },
    { CLAIMS, "- {metadata: {name: c, labels: {trainhook.io/role: a}}, " SPEC_WITH("") "}",
      ":1: [0].metadata.labels.trainhook.io/role: is reserved for trainhook" },
    { ANNOTATION_RANK_ENV, "", ": ''" NO_RANK_ENV },
    { ANNOTATION_RANK_ENV, "none, a", ": 'none, a'" NO_RANK_ENV },
    { MOUNTS, "a:/a, data", ": 'data' has no path" FORM },
    { MOUNTS, "nfs/a:/a", ": 'nfs/a:/a' has an unknown type" FORM },
    { MOUNTS, "secret/:/a", ": 'secret/:/a' has a name that no object can have" FORM },
    { MOUNTS, "a:data", ": 'a:data' has a path that does not start with '/'" FORM },
    { MOUNTS, "a:/a:rw", ": 'a:/a:rw' has an option other than 'ro'" FORM },
    { MOUNTS, "a:/a b:/b", ": 'a:/a b:/b' looks like two mounts with no comma between them" FORM },
    { PIP, "a --index-url=https://me:secret@example.com",
      ": '--index-url' is an option, not a requirement; configure pip with variables such as PIP_INDEX_URL" },
    { PIP, "ok\na >= 1, <2 b", ": '>=' is not a whole requirement; spaces separate requirements, so write 'a>=1,<2 b'" },
    { PIP, "a== 1", ": 'a==' is not a whole requirement; spaces separate requirements, so write 'a==1'" },
    { PIP, "a==1, b", ": 'a==1,': separate requirements with spaces or lines, not commas" },
    { MOUNTS, "a:/a ro", ": 'a:/a ro' has a space where ':ro' needs a colon" FORM },
    { PIP, "\"a>=2\"", ": '\\'a>=2\\'': no shell reads this, so remove the quotes" },
    { PIP, "a,b", ": 'a,b': separate requirements with spaces or lines, not commas" },
};
/* clang-format on */

START_TEST(names_the_annotation_line_and_path)
{
    struct faults faults = { 0 };
    struct inputs inputs;
    ck_assert(!inputs_read(json_pack("{s:s}", faulty[_i].annotation, faulty[_i].text), PLAN_VERSION,
                           NULL, &inputs, &faults));
    assert_refusals(&faults, text_format("%s%s", faulty[_i].annotation, faulty[_i].fault));
    ck_assert(!inputs.overrides.count && !inputs.claim_templates.count && !inputs.rank_env);
}
END_TEST

START_TEST(keeps_what_is_good_beside_the_faults)
{
    struct faults faults = { 0 };
    struct inputs inputs;
    json_t *annotations =
        parse("{'" OVERRIDES "': [], '" PIP "': 'a\\u0000', '" MOUNTS "': 'a:/a', "
              "'" ANNOTATION_RANK_ENV "': 'a, b', '" ANNOTATION_PLAN "': 1, 'other': 1}");
    ck_assert(!inputs_read(annotations, PLAN_VERSION, NULL, &inputs, &faults));
    assert_refusals(&faults,
                    OVERRIDES ": must be a string; write '|' after the annotation's colon\n" PIP
                              ": must not contain a NUL character");
    ck_assert_str_eq(((struct override *)inputs.overrides.items[0])->label, MOUNTS);
    ck_assert_str_eq(inputs.rank_env, "a, b");
}
END_TEST

START_TEST(an_empty_annotation_asks_for_nothing)
{
    ck_assert_uint_eq(read_good(OVERRIDES, "# later\n").overrides.count, 0);
    ck_assert_uint_eq(read_good(CLAIMS, "[]").claim_templates.count, 0);
    ck_assert_uint_eq(read_good(MOUNTS, " ,\n").overrides.count, 0);
    ck_assert_uint_eq(read_good(PIP, "# later").overrides.count, 0);
}
END_TEST

START_TEST(reads_an_override)
{
    struct inputs inputs =
        read_good(OVERRIDES, "- targetJobs: [Worker, {name: node}]\n"
                             "  serviceAccount: trainer\n"
                             "  containers: [{resources: {limits: {cpu: 0.5}}}]\n"
                             "  initContainers:\n"
                             "  - {name: a, image: i, position: First, tty: true}\n"
                             "  - {name: '*', env: [{name: A, value: null}]}\n");
    assert_json(
        settings_in(&inputs),
        "{'pod': {'serviceAccountName': 'trainer'}, 'main': {'resources.limits.cpu': '500m'}, "
        "'added a': {'image': 'i', 'tty': true}, 'init *': {'env[A]': {'name': 'A'}}}");
    const struct override *override = inputs.overrides.items[0];
    ck_assert_str_eq(override->label, OVERRIDES "[0]");
    ck_assert_str_eq(text_listing(&override->targets), "node, Worker");
}
END_TEST

static const struct claim_template *template(const char *members)
{
    return read_good(CLAIMS, text_format("- {%s}", members)).claim_templates.items[0];
}

START_TEST(reads_a_claim_template)
{
    const struct claim_template *plain =
        template("apiVersion: v1, kind: PersistentVolumeClaim, " CLAIM);
    ck_assert(plain->scope == SCOPE_REPLICA && !plain->retain && !plain->mount_path);
    ck_assert_ptr_null(claim_storage_class(plain->document));

    const struct claim_template *full = template(
        "scope: Job, whenDeleted: Retain, mountPath: /c, targetJobs: [a], metadata: {name: c, "
        "annotations: {volume.beta.kubernetes.io/storage-class: old}}, " SPEC_WITH(
            ", storageClassName: new"));
    ck_assert(full->scope == SCOPE_JOB && full->retain && full->targets.count == 1);
    ck_assert_str_eq(full->mount_path, "/c");
    ck_assert_str_eq(claim_storage_class(full->document), "old");
}
END_TEST

START_TEST(compares_claim_templates_by_meaning)
{
    ck_assert(claim_templates_equal(
        template(CLAIM ", targetJobs: [A, b]"),
        template("metadata: {name: c, labels: {}}, targetJobs: [{name: b}, a], scope: Replica, "
                 "spec: {volumeMode: Filesystem, "
                 "accessModes: [ReadWriteOnce], resources: {requests: {storage: 1024Mi}}}")));
    static const char *const others[] = {
        CLAIM ", targetJobs: [a]",
        CLAIM ", scope: Job",
        CLAIM ", whenDeleted: Retain",
        CLAIM ", mountPath: /c",
        "metadata: {name: c, labels: {a: b}}, " SPEC_WITH(""),
        "metadata: {name: c}, " SPEC_WITH(", storageClassName: ''"),
    };
    for (size_t i = 0; i < COUNT_OF(others); i++)
        ck_assert_msg(!claim_templates_equal(template(CLAIM), template(others[i])), "%s",
                      others[i]);
}
END_TEST

START_TEST(expands_mounts)
{
    struct inputs inputs =
        read_good(MOUNTS, "# inputs, and keys\ndata:/data:ro, pvc/data:/again\r\n"
                          "secret/s3:/s3  # rotated, daily\nconfigmap/c:/c\n");
    json_t *settings = settings_in(&inputs);
    assert_json(tree_get(settings, "pod"),
                "{'volumes[pvc-data]': {'name': 'pvc-data', 'persistentVolumeClaim': {'claimName': "
                "'data'}}, "
                "'volumes[secret-s3]': {'name': 'secret-s3', 'secret': {'secretName': 's3'}}, "
                "'volumes[configmap-c]': {'name': 'configmap-c', 'configMap': {'name': 'c'}}}");
    assert_json(
        tree_get(settings, "main"),
        "{'volumeMounts[/data]': {'name': 'pvc-data', 'mountPath': '/data', 'readOnly': true}, "
        "'volumeMounts[/again]': {'name': 'pvc-data', 'mountPath': '/again'}, "
        "'volumeMounts[/s3]': {'name': 'secret-s3', 'mountPath': '/s3'}, "
        "'volumeMounts[/c]': {'name': 'configmap-c', 'mountPath': '/c'}}");
    ck_assert(tree_equal(tree_get(settings, "init *"), tree_get(settings, "main")));
}
END_TEST

static const char *volume_for(const char *name)
{
    struct inputs inputs = read_good(MOUNTS, text_format("%s:/a", name));
    const char *volume = tree_text(settings_in(&inputs), "main", "volumeMounts[/a]", "name");
    ck_assert_msg(is_dns_label(volume), "%s", volume);
    return volume;
}

START_TEST(hashes_a_volume_name_that_is_no_dns_label)
{
    ck_assert_str_eq(volume_for("a.b"), "pvc-a-b-3f8b129a");
    ck_assert_str_eq(volume_for(text_format("%059d", 1)), text_format("pvc-%059d", 1));
    ck_assert_str_ne(volume_for(text_format("%060d", 1)), volume_for(text_format("%060d", 2)));
}
END_TEST

#define SHARED_WITH_PIP                                                                            \
    "'env[PYTHONUSERBASE]': {'name': 'PYTHONUSERBASE', 'value': '/trainhook-pip'}, "               \
    "'volumeMounts[/trainhook-pip]': {'name': 'trainhook-pip', 'mountPath': '/trainhook-pip'}"

START_TEST(expands_packages_to_arguments_as_version_1_did)
{
    static const char text[] =
        "# tools\r\na==1 b[x,y]>=1,<2  # why\n$(HOME);rm\nhttps://h/a,b.whl#sha=\n";
    struct inputs inputs;
    ck_assert(inputs_read(json_pack("{s:s}", PIP, text), FIRST_PLAN_VERSION, NULL, &inputs,
                          &(struct faults){ 0 }));
    ck_assert_uint_eq(inputs.overrides.count, 1);
    assert_json(settings_in(&inputs),
                "{'pod': {'volumes[trainhook-pip]': {'name': 'trainhook-pip', 'emptyDir': {}}}, "
                "'main': {" SHARED_WITH_PIP "}, 'added trainhook-pip': {" SHARED_WITH_PIP ", "
                "'command': ['python3', '-m', 'pip', 'install', '--user', '--no-cache-dir', "
                "'--no-warn-script-location', '--disable-pip-version-check'], "
                "'args': ['a==1', 'b[x,y]>=1,<2', '$$(HOME);rm', 'https://h/a,b.whl#sha=']}}");
}
END_TEST

START_TEST(pip_takes_over_only_what_it_needs)
{
    struct list settings = installer_inherited_settings(
        parse("{'name': 'main', 'image': 'i', 'command': ['train'], 'securityContext': "
              "{'runAsUser': 7}, "
              "'env': [{'name': 'A', 'value': '1'}, 7, {'name': 'TMPDIR', 'value': '/t'}, {'name': "
              "'A', "
              "'value': '2'}], "
              "'volumeMounts': [{'name': 'v', 'mountPath': '/t'}], "
              "'resources': {'limits': {'memory': '1Gi', 'nvidia.com/gpu': 8}, 'requests': {'cpu': "
              "1}}, 'workingDir': '/w'}"),
        PLAN_VERSION);
    assert_json(
        by_name(&settings),
        "{'image': 'i', 'securityContext.runAsUser': 7, 'resources.limits.memory': '1Gi', "
        "'resources.requests.cpu': 1, 'workingDir': '/w', "
        "'volumeMounts[/t]': {'name': 'v', 'mountPath': '/t'}, "
        "'env[A]': {'name': 'A', 'value': '2'}, 'env[TMPDIR]': {'name': 'TMPDIR', 'value': "
        "'/trainhook-pip'}, "
        "'env[PIP_BREAK_SYSTEM_PACKAGES]': {'name': 'PIP_BREAK_SYSTEM_PACKAGES', 'value': '1'}}");
    ck_assert_uint_eq(
        installer_inherited_settings(parse("{'env': 1, 'resources': []}"), PLAN_VERSION).count, 2);
    ck_assert_uint_eq(installer_inherited_settings(NULL, PLAN_VERSION).count, 2);
}
END_TEST

START_TEST(a_template_takes_only_rank_env)
{
    struct faults faults = { 0 };
    inputs_check_template(parse("{'trainhook.io/rank-env': 'none', 'a': 'b'}"), true, "Master",
                          NULL, &faults);
    inputs_check_template(parse("{'trainhook.io/mounts': '', 'trainhook.io/rankenv': '', "
                                "'trainhook.io/rank-env': 'A'}"),
                          true, "Worker", NULL, &faults);
    assert_refusals(&faults,
                    "Worker: trainhook.io/mounts: belongs in the job's own metadata.annotations, "
                    "not in a template's\n"
                    "Worker: trainhook.io/rankenv: unknown annotation; did you mean 'rank-env'?\n"
                    "Worker: trainhook.io/rank-env: 'A'" NO_RANK_ENV);
}
END_TEST

#define RESUBMIT " after the job is created; delete the job and submit it again"

START_TEST(an_update_may_not_touch_inputs)
{
    struct faults faults = { 0 };
    inputs_check_unchanged(
        parse("{'" MOUNTS "': 'a', '" PIP "': 'a', '" OVERRIDES "': 'a', 'other': 'a'}"),
        parse("{'" MOUNTS "': 'b', '" CLAIMS "': 'a', '" OVERRIDES "': 'a', '" ANNOTATION_PLAN
              "': 'a'}"),
        &faults);
    assert_refusals(&faults,
                    MOUNTS ": cannot be changed" RESUBMIT "\n" PIP ": cannot be added" RESUBMIT
                           "\n" CLAIMS ": cannot be removed" RESUBMIT);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, names_the_annotation_line_and_path, 0, COUNT_OF(faulty));
    tcase_add_test(tests, keeps_what_is_good_beside_the_faults);
    tcase_add_test(tests, an_empty_annotation_asks_for_nothing);
    tcase_add_test(tests, reads_an_override);
    tcase_add_test(tests, reads_a_claim_template);
    tcase_add_test(tests, compares_claim_templates_by_meaning);
    tcase_add_test(tests, expands_mounts);
    tcase_add_test(tests, hashes_a_volume_name_that_is_no_dns_label);
    tcase_add_test(tests, expands_packages_to_arguments_as_version_1_did);
    tcase_add_test(tests, pip_takes_over_only_what_it_needs);
    tcase_add_test(tests, a_template_takes_only_rank_env);
    tcase_add_test(tests, an_update_may_not_touch_inputs);
}
