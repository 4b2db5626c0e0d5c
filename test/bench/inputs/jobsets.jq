# jobsets.jq: large JobSets, and their Pods.
include "controllers";

# Of $roles replicated jobs with $pods Pods each. No two have the same template.
def jobset($name; $roles; $pods; $template): {
    apiVersion: "jobset.x-k8s.io/v1alpha2", kind: "JobSet", metadata: {$name},
    spec: {replicatedJobs: [range($roles) as $role | {name: "r\($role)", replicas: 1, template: {spec: {
        completionMode: "Indexed", completions: $pods, parallelism: $pods,
        template: ($template | .spec.restartPolicy = "Never" | .spec.containers[0].args += ["--seed=\($role)"])}}}]}};

# Of a stored Job.
def pod($index):
    . as $job | .spec.template + {apiVersion: "v1", kind: "Pod"} |
    .metadata += {name: "\($job.metadata.name)-\($index)-abcde", ownerReferences: ($job | owner)} |
    (.metadata.labels, .metadata.annotations)["batch.kubernetes.io/job-completion-index"] = "\($index)";
