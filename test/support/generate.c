#include "support/generate.h"

#include "json/tree.h"
#include "policy/needs.h"
#include "support/suite.h"
#include "workload/names.h"

#define REQUIRED "requiredDuringSchedulingIgnoredDuringExecution"
#define PREFERRED "preferredDuringSchedulingIgnoredDuringExecution"
#define TERM(key) "{'matchExpressions': [{'key': '" key "', 'operator': 'Exists'}]}"

/* Each pool holds fragments, which are laid over one another. */
/* clang-format off */
static const char *const placements[] = {
    "{'nodeSelector': {'pool': 'a'}}",
    "{'nodeSelector': {'pool': 'b'}}",
    "{'nodeSelector': {'example.com/zone': 'z'}}",
    "{'serviceAccountName': 'trainer'}",
    "{'tolerations': [{'key': 'gpu', 'operator': 'Exists'}]}",
    "{'tolerations': [{'key': 'spot', 'value': 'y', 'effect': 'NoExecute', 'tolerationSeconds': 0}]}",
    "{'tolerations': [{'key': 'spot', 'value': 'y', 'effect': 'NoExecute', 'operator': 'Equal'}]}",
    "{'volumes': [{'name': 'data', 'emptyDir': {'sizeLimit': '1Gi'}}]}",
    "{'volumes': [{'name': 'data', 'emptyDir': {'sizeLimit': '1024Mi'}}]}",
    "{'volumes': [{'name': 'shm', 'configMap': {'name': 'c'}}]}",
    "{'imagePullSecrets': [{'name': 'pull'}]}",
    "{'affinity': {'nodeAffinity': {'" REQUIRED "': {'nodeSelectorTerms': [" TERM("a") "]}}}}",
    "{'affinity': {'nodeAffinity': {'" REQUIRED "': {'nodeSelectorTerms': [" TERM("b") ", "
        TERM("c") "]}}}}",
    "{'affinity': {'nodeAffinity': {'" PREFERRED "': [{'weight': 1, 'preference': " TERM("a") "}]}}}",
};

static const char *const pod_values[] = {
    "{'serviceAccount': 'trainer'}",
    "{'runtimeClassName': 'nvidia'}",
    "{'priorityClassName': 'high'}",
    "{'schedulerName': 'volcano'}",
    "{'schedulerName': 'default-scheduler'}",
    "{'terminationGracePeriodSeconds': 0}",
    "{'terminationGracePeriodSeconds': 30}",
    "{'hostIPC': true}",
    "{'hostIPC': false}",
    "{'securityContext': {'runAsUser': 1000}}",
    "{'securityContext': {'runAsUser': 0, 'fsGroup': 1}}",
    "{'schedulingGates': [{'name': 'example.com/gate'}]}",
    "{'volumes': [{'name': 'logs', 'hostPath': {'path': '/logs'}}]}",
    "{'securityContext': {'runAsNonRoot': true}}",
    "{'securityContext': {'sysctls': [{'name': 'kernel.shmmax', 'value': '1'}]}}",
    "{'hostNetwork': true, 'dnsPolicy': 'ClusterFirstWithHostNet'}",
    "{'dnsPolicy': 'ClusterFirst'}",
    "{'dnsPolicy': 'None'}",
    "{'dnsConfig': {'nameservers': ['10.0.0.1']}}",
    "{'hostAliases': [{'ip': '10.0.0.1', 'hostnames': ['a']}]}",
    "{'hostAliases': [{'ip': '10.0.0.1', 'hostnames': ['b']}, {'ip': '10.0.0.2'}]}",
    "{'hostPID': true}",
    "{'shareProcessNamespace': true}",
    "{'hostUsers': false}",
    "{'resources': {'limits': {'memory': '3Gi'}}}",
    "{'resourceClaims': [{'name': 'gpus', 'resourceClaimTemplateName': 'one'}]}",
    "{'topologySpreadConstraints': [{'topologyKey': 'rack', 'maxSkew': 1, "
        "'whenUnsatisfiable': 'ScheduleAnyway'}]}",
};

/* Some values of an override clash with these. */
static const char *const own_pod_values[] = {
    "{'hostUsers': false}", "{'nodeName': 'n'}", "{'resources': {'limits': {'memory': '3Gi'}}}",
    "{'resources': {'requests': {'cpu': '1'}}}",
};

static const char *const variables[] = {
    "{'env': [{'name': 'A', 'value': '1'}]}",
    "{'env': [{'name': 'A', 'value': '2'}]}",
    "{'env': [{'name': 'B', 'value': '$(A)-$(RANK)'}]}",
    "{'env': [{'name': 'C', 'value': ''}]}",
    "{'env': [{'name': 'C'}]}",
    "{'env': [{'name': 'D', 'valueFrom': {'fieldRef': {'fieldPath': 'metadata.name'}}}]}",
};

static const char *const container_values[] = {
    "{'envFrom': [{'secretRef': {'name': 's'}}]}",
    "{'image': 'example.com/other:latest'}",
    "{'imagePullPolicy': 'Always'}",
    "{'imagePullPolicy': 'IfNotPresent'}",
    "{'command': ['run']}",
    "{'args': ['--fast']}",
    "{'resources': {'limits': {'memory': '1Gi'}}}",
    "{'resources': {'limits': {'memory': '1024Mi'}}}",
    "{'resources': {'requests': {'memory': '2Gi'}}}",
    "{'resources': {'requests': {'cpu': '0.5'}}}",
    "{'securityContext': {'runAsUser': 1000}}",
    "{'securityContext': {'runAsUser': 2000}}",
    "{'resources': {'limits': {'memory': '4Gi', 'hugepages-2Mi': '2Mi'}}}",
    "{'resources': {'requests': {'cpu': '2', 'hugepages-2Mi': '2Mi'}, 'limits': {'cpu': '2', 'hugepages-2Mi': '2Mi'}}}",
    "{'securityContext': {'privileged': true}}",
    "{'securityContext': {'allowPrivilegeEscalation': false}}",
    "{'securityContext': {'privileged': false, 'capabilities': {'drop': ['ALL']}}}",
    "{'securityContext': {'capabilities': {'add': ['IPC_LOCK', 'NET_RAW']}}}",
    "{'securityContext': {'capabilities': {'add': ['NET_RAW', 'IPC_LOCK']}}}",
    "{'securityContext': {'capabilities': {'add': ['SYS_PTRACE']}}}",
    "{'resources': {'limits': {'example.com/gpu': 2}}}",
    "{'resources': {'limits': {'example.com/gpu': '2', 'memory': '1Gi'}}}",
    "{'resources': {'claims': [{'name': 'gpus'}]}}",
    "{'ports': [{'containerPort': 80, 'name': 'web'}]}",
    "{'ports': [{'containerPort': 81, 'name': 'web', 'protocol': 'TCP'}]}",
    "{'lifecycle': {'preStop': {'exec': {'command': ['save']}}}}",
    "{'livenessProbe': {'exec': {'command': ['alive']}}}",
};

/* What only an entry can say, of a container and of the Pod. */
static const char *const entry_container_values[] = {
    "{'env': [{'name': 'A', 'value': '1,3', 'join': ','}]}",
    "{'env': [{'name': 'A', 'value': '4', 'join': ','}]}",
    "{'env': [{'name': 'A', 'value': '4', 'join': ':'}]}",
    "{'env': [{'name': 'D', 'value': '$(job.role)', 'join': ','}]}",
    "{'env': [{'name': 'RUN', 'value': '$(job.namespace)/$(job.name) $$(job.kind)'}]}",
    "{'env': [{'name': 'A', 'value': '$(job.labels.profile)'}]}",
    "{'args': ['$(main.image)', '$(job.kind)']}",
    "{'resources': {'limits': {'example.com/gpu': '$(main.limits.example.com/gpu)'}}}",
    "{'resources': {'requests': {'memory': '$(main.limits.memory)'}}}",
};

static const char *const entry_values[] = {
    "{'name': 'one'}", "{'name': 'two'}",
    "{'when': {'minPods': 3}}",
    "{'when': {'requests': {'*/gpu': {'min': 1}}}}",
    "{'when': {'requests': {'memory': {'max': '1Gi'}}}}",
    "{'when': {'nodeSelector': {'pool': ['a', 'c*']}}}",
    "{'metadata': {'labels': {'example.com/team': 'a'}}}",
    "{'metadata': {'labels': {'example.com/team': '$(job.labels.profile)'}}}",
    "{'nodeSelector': {'pool': '$(job.role)'}}",
    "{'volumes': [{'name': 'data', 'emptyDir': {'sizeLimit': '$(main.limits.memory)'}}]}",
};

static const char *const job_values[] = {
    "{'job': {'labels': {'queue': 'a'}, 'suspend': true}}",
    "{'job': {'labels': {'queue': '$(job.labels.profile)'}}}",
    "{'job': {'labels': {'profile': 'nccl'}}}",
    "{'job': {'annotations': {'run': '$(job.name)'}}}",
    "{'job': {'ttlSecondsAfterFinished': 0, 'activeDeadlineSeconds': 60}}",
};

/* A volume, and a mount of it. */
static const char *const mounted[][2] = {
    { "{'name': 'shm', 'emptyDir': {'medium': 'Memory'}}", "{'name': 'shm', 'mountPath': '/shm'}" },
    { "{'name': 'own-shm', 'emptyDir': {}}", "{'name': 'own-shm', 'mountPath': '/shm/'}" },
    { "{'name': 'data', 'emptyDir': {'sizeLimit': '1Gi'}}",
      "{'name': 'data', 'mountPath': '/data', 'readOnly': false}" },
    { "{'name': 'data', 'secret': {'secretName': 's'}}", "{'name': 'data', 'mountPath': '/keys'}" },
    { "{'name': 'corpus', 'persistentVolumeClaim': {'claimName': 'sets'}}",
      "{'name': 'corpus', 'mountPath': '/corpus'}" },
    { "{'name': 'shelf', 'persistentVolumeClaim': {'claimName': 'sets', 'readOnly': true}}",
      "{'name': 'shelf', 'mountPath': '/shelf', 'readOnly': true}" },
};

static const char *const claim_values[] = {
    "{'scope': 'Job'}", "{'scope': 'Pod'}", "{'mountPath': '/data'}", "{'mountPath': '/work'}",
    "{'whenDeleted': 'Delete'}", "{'spec': {'storageClassName': 'fast'}}",
    "{'spec': {'resources': {'requests': {'storage': '1024Mi'}}}}",
    "{'spec': {'resources': {'requests': {'storage': '$(main.limits.memory)'}}}}",
    "{'metadata': {'labels': {'profile': '$(job.labels.profile)'}}}",
};

static const char *const policy_values[] = {
    "{'priority': 1}", "{'priority': 2}", "{'priority': -1}", "{'onViolation': 'Warn'}",
    "{'match': {'selector': {'matchLabels': {'profile': 'nccl'}}}}",
    "{'match': {'namespaceSelector': {'matchLabels': {'tier': 'gpu'}}}}",
    "{'rules': {'maxPods': 5}}", "{'rules': {'maxResources': {'memory': '6Gi'}}}",
    "{'rules': {'allowedImages': ['example.com/*:1']}}", "{'rules': {'maxTotalStorage': '3Gi'}}",
    "{'rules': {'forbiddenVolumeTypes': ['hostPath']}}",
    "{'rules': {'trustClusterPolicies': true}}", "{'help': 'Ask us'}",
    "{'rules': {'constraints': [{'name': 'one', 'path': 'hostNetwork', 'forbidden': true}]}}",
    "{'rules': {'constraints': [{'name': 'two', 'path': 'job.labels[queue]', 'notIn': ['$(job.labels.profile)']}]}}",
    "{'rules': {'constraints': [{'path': 'containers[*].env[A].value', 'in': ['1*', '2*']}]}}",
    "{'rules': {'constraints': [{'path': 'containers[*].resources.limits[memory]', 'max': '2Gi', "
        "'when': {'minPods': 3}}]}}",
};

static const char *const exception_values[] = {
    "{'expires': '2026-01-01T00:00:00Z'}", "{'expires': '2028-01-01T00:00:00Z'}",
    "{'match': {'selector': {'matchLabels': {'profile': 'nccl'}}}}",
};

static const char *const shorthands[] = {
    "{'" ANNOTATION_MOUNTS "': 'sets:/sets:ro'}",
    "{'" ANNOTATION_MOUNTS "': 'secret/keys:/keys'}",
    "{'" ANNOTATION_PIP "': 'lightgbm==4.5.0'}",
    "{'" ANNOTATION_SKIP "': 'one'}",
    "{'" ANNOTATION_RANK_ENV "': '" GENERATED_INIT "'}",
};
/* clang-format on */

struct maker {
    struct dice *dice;
    const struct kind *kind;
    const char *const *roles; /* three, of which a job has the first and may have the others */
};

static const char *const *roles_of(const struct kind *kind)
{
    static const char *const by_kind[][4] = {
        { "PyTorchJob", "Master", "Worker" },
        { "XGBoostJob", "Master", "Worker" },
        { "TFJob", "Worker", "Chief", "PS" },
        { "JAXJob", "Worker" },
        { "PaddleJob", "Worker", "Master" },
        { "MPIJob", "Launcher", "Worker" },
        { "TrainJob", "node", "loader" },
        { "JobSet", "workers", "driver", "loader" },
        { "Job", "job" },
        { "RayJob", "head", "gpu", "cpu" },
        { "RayCluster", "head", "gpu", "cpu" },
        { "VolcanoJob", "worker", "master", "loader" },
    };
    for (size_t i = 0; i < COUNT_OF(by_kind); i++)
        if (text_equal(by_kind[i][0], kind_title(kind)))
            return by_kind[i] + 1;
    ck_abort_msg("no roles to generate a %s with", kind_title(kind));
}

static const char *main_name(const struct maker *maker)
{
    return maker->kind->main_container ? maker->kind->main_container : "main";
}

/* Lists grow, but by no item that they have by name. Terms and words are replaced. */
static void lay_over(json_t *object, json_t *fragment)
{
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach (fragment, key, value) {
        json_t *present = json_object_get(object, key);
        const json_t *item = json_array_get(value, 0);
        const char *identity = tree_get(item, "key") ? "key" : "name";
        if (json_is_object(present))
            lay_over(present, value);
        else if (!present || !tree_get(item, identity))
            json_object_set(object, key, value);
        else if (!tree_find(present, identity, tree_text(item, identity)))
            json_array_extend(present, value);
    }
}

static void sprinkle(const struct maker *maker, json_t *object, const char *const *pool,
                     size_t size, size_t most)
{
    for (size_t left = roll(maker->dice, most + 1); left > 0; left--)
        lay_over(object, parse(pool[roll(maker->dice, size)]));
}
#define SPRINKLE(maker, object, pool, most) sprinkle(maker, object, pool, COUNT_OF(pool), most)

static json_t *some(const struct maker *maker, size_t most, json_t *(*make)(const struct maker *))
{
    json_t *items = json_array();
    for (size_t left = roll(maker->dice, most + 1); left > 0; left--)
        json_array_append_new(items, make(maker));
    return items;
}

static json_t *filled_container(const struct maker *maker, json_t *container, json_t *pod)
{
    SPRINKLE(maker, container, variables, 2);
    SPRINKLE(maker, container, container_values, 1);
    if (one_in(maker->dice, 3)) {
        const char *const *pair = pick(maker->dice, mounted);
        lay_over(pod, json_pack("{s:[o]}", "volumes", parse(pair[0])));
        lay_over(container, json_pack("{s:[o]}", "volumeMounts", parse(pair[1])));
    }
    return container;
}

static json_t *with_unknown_member(json_t *object)
{
    lay_over(object, parse("{" UNKNOWN_MEMBER "}"));
    return object;
}

static void add_own_container(const struct maker *maker, json_t *pod, const char *list,
                              const char *name)
{
    json_t *container = json_pack("{s:s, s:s}", "name", name, "image", "example.com/train:1");
    lay_over(pod, json_pack("{s:[o]}", list,
                            with_unknown_member(filled_container(maker, container, pod))));
}

static json_t *pod_template(const struct maker *maker)
{
    json_t *pod = with_unknown_member(json_object());
    SPRINKLE(maker, pod, placements, 2);
    SPRINKLE(maker, pod, pod_values, 1);
    if (one_in(maker->dice, 2))
        SPRINKLE(maker, pod, own_pod_values, 1);
    add_own_container(maker, pod, "containers", main_name(maker));
    add_own_container(maker, pod, "initContainers", GENERATED_INIT);
    if (one_in(maker->dice, 3))
        add_own_container(maker, pod, "containers", "side");
    return json_pack("{s:o}", "spec", pod);
}

static void maybe_target(const struct maker *maker, json_t *entry)
{
    const char *role = maker->roles[roll(maker->dice, 2)];
    if (role && one_in(maker->dice, 3))
        json_object_set_new(entry, "targetJobs", json_pack("[s]", role));
}

static json_t * override(const struct maker *maker)
{
    static const char *const containers[][2] = {
        { "containers", "{}" },
        { "containers", "{}" },
        { "containers", "{'name': '*'}" },
        { "initContainers", "{'name': '*'}" },
        { "initContainers", "{'name': '" GENERATED_INIT "'}" },
        { "initContainers", "{'name': 'fetch', 'image': 'example.com/fetch:1'}" },
        { "initContainers",
          "{'name': 'warm', 'image': 'example.com/warm:1', 'position': 'First'}" },
    };
    json_t *entry = json_object();
    maybe_target(maker, entry);
    SPRINKLE(maker, entry, placements, 1);
    SPRINKLE(maker, entry, pod_values, 1);
    SPRINKLE(maker, entry, entry_values, 2);
    if (one_in(maker->dice, 4))
        return entry;
    const char *const *place = pick(maker->dice, containers);
    json_t *container = parse(place[1]);
    SPRINKLE(maker, container, entry_container_values, 1);
    json_object_set_new(entry, place[0],
                        json_pack("[o]", filled_container(maker, container, entry)));
    return entry;
}

static json_t *policy_entry(const struct maker *maker)
{
    json_t *entry = override(maker);
    if (one_in(maker->dice, 3))
        SPRINKLE(maker, entry, job_values, 1);
    return entry;
}

static void maybe_except(const struct maker *maker, json_t *spec)
{
    json_t *names = json_array();
    for (const char *const *rule = KEYS("maxPods", "allowedImages"); *rule; rule++)
        if (tree_get(spec, "rules", *rule))
            json_array_append_new(names, json_string(*rule));
    array_each (item, tree_get(spec, "enforced"))
        json_array_append(names, tree_get(item, "name"));
    array_each (item, tree_get(spec, "rules", "constraints"))
        json_array_append(names, tree_get(item, "name"));
    if (json_array_size(names) == 0 || one_in(maker->dice, 2))
        return;
    json_t *exception = json_pack("{s:o, s:s}", "waive", names, "reason", "a test");
    SPRINKLE(maker, exception, exception_values, 1);
    json_object_set_new(spec, "exceptions", json_pack("[o]", exception));
}

static json_t *claim_templates(const struct maker *maker)
{
    static const char *const names[] = { "checkpoints", "cache", "data" };
    json_t *templates = json_array();
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        if (!one_in(maker->dice, 6))
            continue;
        json_t *template = parse(
            text_format("{'metadata': {'name': '%s'}, 'mountPath': '/%s', 'spec': {'accessModes': "
                        "['ReadWriteMany'], 'resources': {'requests': {'storage': '1Gi'}}}}",
                        names[i], names[i]));
        SPRINKLE(maker, template, claim_values, 2);
        maybe_target(maker, template);
        json_array_append_new(templates, template);
    }
    return templates;
}

static json_t *policy(const struct maker *maker)
{
    json_t *spec = json_object();
    json_object_set_new(spec, "defaults", some(maker, 3, policy_entry));
    json_object_set_new(spec, "enforced", some(maker, 1, policy_entry));
    json_object_set_new(spec, "volumeClaimTemplates", claim_templates(maker));
    SPRINKLE(maker, spec, policy_values, 3);
    maybe_except(maker, spec);
    json_t *document = parse(one_in(maker->dice, 3)
                                 ? "{'kind': 'TrainingPolicy', 'metadata': {'namespace': 'team-a'}}"
                                 : "{'kind': 'ClusterTrainingPolicy'}");
    lay_over(document,
             json_pack("{s:s, s:o}", "apiVersion", "trainhook.io/v1alpha1", "spec", spec));
    /* One whose entries set what its conditions read would not load. */
    struct faults ignored = { 0 };
    const struct reader quiet = { &ignored, .origin = "policy" };
    return check_no_circle(spec, NULL, &quiet) ? document : policy(maker);
}

json_t *generate_policies(struct dice *dice, const struct kind *kind)
{
    json_t *policies = some(&(struct maker){ dice, kind, roles_of(kind) }, 3, policy);
    array_each (document, policies)
        tree_put(document, KEYS("metadata", "name"), json_sprintf("p%zu", document_index));
    return policies;
}

static json_t *batch_spec(const struct maker *maker)
{
    int count = 1 + (int)roll(maker->dice, 3);
    return json_pack("{s:s, s:i, s:i, s:o}", "completionMode", "Indexed", "completions", count,
                     "parallelism", count, "template", pod_template(maker));
}

static void add_role(const struct maker *maker, json_t *spec, const char *role)
{
    bool alone = text_among(role, KEYS("Master", "Chief", "Launcher", "node"));
    int replicas = alone ? 1 : 1 + (int)roll(maker->dice, 3);
    if (!maker->kind->roles->name_key) {
        tree_put(spec, KEYS(maker->kind->roles->at[1], role),
                 json_pack("{s:i, s:o}", "replicas", replicas, "template", pod_template(maker)));
        return;
    }
    json_t *item = json_pack("{s:s, s:i, s:{s:o}}", "name", role, "replicas", replicas, "template",
                             "spec", batch_spec(maker));
    if (text_equal(role, "node"))
        lay_over(item, parse("{'template': {'metadata': {'labels': "
                             "{'trainer.kubeflow.org/trainjob-ancestor-step': 'trainer'}}}}"));
    lay_over(spec, json_pack("{s:[o]}", "replicatedJobs", item));
}

static json_t *counted_role(const struct maker *maker, const char *key, const char *name)
{
    return json_pack("{s:s, s:i, s:o}", key, name, "replicas", 1 + (int)roll(maker->dice, 3),
                     "template", pod_template(maker));
}

static json_t *ray_spec(const struct maker *maker)
{
    json_t *groups = json_array();
    for (size_t i = 1; i < 3; i++) {
        json_t *group = counted_role(maker, "groupName", maker->roles[i]);
        tree_put(group, KEYS("numOfHosts"), json_integer(1 + one_in(maker->dice, 3)));
        json_array_append(groups, one_in(maker->dice, 4) ? NULL : group);
    }
    json_t *cluster = json_pack("{s:{s:o}, s:o}", "headGroupSpec", "template", pod_template(maker),
                                "workerGroupSpecs", groups);
    if (!maker->kind->embeds)
        return cluster;
    json_t *spec =
        json_pack("{s:b, s:o}", "shutdownAfterJobFinishes", true, "rayClusterSpec", cluster);
    json_t *submitter = pod_template(maker);
    tree_put(submitter, KEYS("spec", "restartPolicy"), json_string("Never"));
    tree_put(spec, KEYS("submitterPodTemplate"), one_in(maker->dice, 2) ? submitter : NULL);
    return spec;
}

static json_t *volcano_spec(const struct maker *maker)
{
    static const char *const job_level[] = { "{'schedulerName': 'volcano'}",
                                             "{'priorityClassName': 'low'}",
                                             "{'priorityClassName': 'high'}" };
    json_t *spec = json_object();
    SPRINKLE(maker, spec, job_level, 2);
    for (size_t i = 0; i < 3; i++)
        if (i == 0 || !one_in(maker->dice, 4))
            lay_over(spec,
                     json_pack("{s:[o]}", "tasks", counted_role(maker, "name", maker->roles[i])));
    return spec;
}

static json_t *spec_with_roles(const struct maker *maker)
{
    if (text_equal(maker->kind->group, "ray.io"))
        return ray_spec(maker);
    if (text_equal(maker->kind->group, "batch.volcano.sh"))
        return volcano_spec(maker);
    if (maker->kind->roles->name)
        return batch_spec(maker);
    json_t *spec = json_object();
    for (size_t i = 0; i < 3 && maker->roles[i]; i++)
        if (i == 0 || !one_in(maker->dice, 4))
            add_role(maker, spec, maker->roles[i]);
    if (text_ends_with(maker->kind->api_version, "/v2beta1") && one_in(maker->dice, 2))
        json_object_set_new(spec, "runLauncherAsWorker", json_true());
    return spec;
}

static json_t *trainjob_spec(const struct maker *maker)
{
    static const char *const dialects[] = {
        "{}",
        "{'podTemplateOverrides': [{'targetJobs': [{'name': 'node'}], 'spec': %s}]}",
        "{'runtimePatches': [{'manager': 'example.com/me', 'trainingRuntimeSpec': {'template': "
        "{'spec': {'replicatedJobs': [{'name': 'node', 'template': {'spec': {'template': "
        "{'spec': %s}}}}]}}}}]}",
    };
    json_t *native = json_object();
    SPRINKLE(maker, native, placements, 2);
    json_t *spec = parse(text_format(pick(maker->dice, dialects), tree_dump(native)));
    json_t *trainer = json_pack("{s:i}", "numNodes", 1 + (int)roll(maker->dice, 3));
    SPRINKLE(maker, trainer, variables, 1);
    lay_over(spec, json_pack("{s:{s:s}, s:o}", "runtimeRef", "name", "torch", "trainer", trainer));
    return spec;
}

json_t *generate_scenario(struct dice *dice, const struct kind *kind)
{
    const struct maker maker = { dice, kind, roles_of(kind) };
    json_t *scenario = json_object();
    json_t *spec = spec_with_roles(&maker);
    if (kind->runtimes) {
        json_t *runtime = parse("{'kind': 'ClusterTrainingRuntime', 'metadata': {'name': 'torch'}, "
                                "'spec': {'mlPolicy': {'torch': {}}}}");
        tree_put(runtime, KEYS("spec", "template", "spec"), spec);
        json_object_set_new(scenario, "runtime", runtime);
        spec = trainjob_spec(&maker);
    }
    json_t *metadata = parse("{'name': 'job', 'namespace': 'team-a', 'annotations': {}}");
    SPRINKLE(&maker, tree_get(metadata, "annotations"), shorthands, 1);
    if (one_in(dice, 2))
        lay_over(metadata, parse("{'labels': {'profile': 'nccl'}}"));
    json_object_set_new(scenario, "job",
                        json_pack("{s:s, s:s, s:o, s:o}", "apiVersion", kind->api_version, "kind",
                                  kind->name, "metadata", metadata, "spec",
                                  with_unknown_member(spec)));
    json_object_set_new(scenario, "overrides", some(&maker, 2, override));
    json_object_set_new(scenario, "claims", claim_templates(&maker));
    json_object_set_new(scenario, "policies", generate_policies(dice, kind));
    return scenario;
}

json_t *scenario_job(const json_t *scenario)
{
    static const char *const lists[][2] = { { "overrides", ANNOTATION_OVERRIDES },
                                            { "claims", ANNOTATION_CLAIMS } };
    json_t *job = json_deep_copy(tree_get(scenario, "job"));
    for (size_t i = 0; i < COUNT_OF(lists); i++)
        if (json_array_size(tree_get(scenario, lists[i][0])) > 0)
            tree_put(job, KEYS("metadata", "annotations", lists[i][1]),
                     json_string(tree_dump(tree_get(scenario, lists[i][0]))));
    return job;
}
