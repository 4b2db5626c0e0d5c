# corpus.jq: what to send of the public manifests, and how to judge the answers. A line is
# {file, listed, object}: `listed` says that the corpus's index expects a refusal.
include "jobs";
include "controllers";

def is_runtime: .object.kind | endswith("Runtime");
def into($namespace): .object |= if .kind == "ClusterTrainingRuntime" then del(.metadata.namespace)
                                 else .metadata.namespace = $namespace end;

# Of all lines. Many runtimes share a name, so each also gets one of its own, and a bare TrainJob.
def renamed_runtimes: map(select(is_runtime)) | keys[] as $at | .[$at] | .object.metadata.name = "runtime-\($at)";
def runtimes: (.[] | select(is_runtime)), renamed_runtimes | into("default");
def jobs:
    (.[] | select(is_runtime | not)),
    (renamed_runtimes | .object |= {apiVersion, kind: "TrainJob", metadata: {name: "bare"},
                                    spec: {runtimeRef: {kind, name: .metadata.name}}});

def trainjob_templates($runtimes):
    .spec as $spec |
    trainer_jobset($runtimes[] | select([.kind, .metadata.name] == [$spec.runtimeRef | .kind, .name])) | templates |
    .spec.containers |= map(if .name != "node" then . else
        .image = ($spec.trainer.image // .image) |
        .resources = (.resources // {}) * ($spec.trainer.resourcesPerNode // {})
    end);

# The Pods of a job that trainhook never saw. They have each volume that they mount, since a controller
# may add it.
def pods($runtimes):
    {file} + (.created // empty | if .kind == "TrainJob" then trainjob_templates($runtimes) else templates end |
        .metadata += {name: "pod", namespace: "kube-system"} |
        .spec |= (.volumes += ([(.containers, .initContainers)[]?.volumeMounts[]?.name] - [.volumes[]?.name] |
                               unique | map({name: ., emptyDir: {}}))) |
        {object: (. + {apiVersion: "v1", kind: "Pod"})});

# Kubernetes does not make a Job of this template.
def lacks_completions:
    any(.object.spec.replicatedJobs[]?.template.spec; .completionMode == "Indexed" and .completions == null);

def fault($text):
    {cause: ($text | gsub("\"[^\"]*\"|\\[[^]]*\\]|[0-9]+"; "_") | .[:160]), example: "\(.file): \($text)"};

def needless_refusal($pods):
    .file as $file | select(.refusal) |
    select(.listed or lacks_completions or any($pods[]; .file == $file and .refusal.code == 422) | not) |
    fault(.refusal.message);

def needless_warnings($unhooked):
    .file as $file | fault((.warnings - [$unhooked[] | select(.file == $file).warnings[]])[]);
