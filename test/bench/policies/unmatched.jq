# $count policies that miss the benchmark's job, a fifth in each of these ways. Where there are
# several terms, all but one hold.
range($count) as $n | {
    apiVersion: "trainhook.io/v1alpha1",
    kind: "ClusterTrainingPolicy",
    metadata: {name: "unmatched-\($n)"},
    spec: {
        match: [
            {kinds: ["TFJob", "MPIJob"]},
            {namespaces: ["group-\($n)", "group-\($n)-*"]},
            {selector: {matchLabels: {team: "team-\($n)"}}},
            {kinds: ["PyTorchJob"], namespaces: ["*-project-\($n)"]},
            {kinds: ["PyTorchJob"], namespaces: ["*"], selector: {matchExpressions: [
                {key: "profile", operator: "In", values: ["small-\($n)", "large-\($n)"]}]}}
        ][$n % 5],
        defaults: [{
            nodeSelector: {pool: "pool-\($n)"},
            containers: [{env: [{name: "PROJECT", value: "project-\($n)"}]}]
        }]
    }
}
