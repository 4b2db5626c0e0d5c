# Takes the output of `render --pods`, and gives the variables in which the preview's init container
# differs from what the recorded Pod in $review and its $role, $rank and $count call for.
def is_copied: test("^(RANK|WORLD_SIZE|TF_CONFIG|NUM_PROCESSES|PROCESS_ID|(MASTER|WORKER|COORDINATOR|PET|JAX|DMLC|PADDLE|POD_IP)_.*)$");

$review[0].request.object as $pod
| ($pod.metadata.name // $pod.metadata.generateName + "xxxxx") as $name
| (
    ({TRAINHOOK_ROLE: $role, TRAINHOOK_NODE_RANK: $rank, RANK: $rank, TRAINHOOK_NUM_NODES: $count, WORLD_SIZE: $count}
        | with_entries(select(.value != "-")))
    + ([$pod.spec.containers[0].env[]? | select(.name | is_copied) | {key: .name, value: (.value // .valueFrom)}]
        | from_entries)
) as $expected
| (.pods[] | select(.name == $name) | .env.download | del(.SHARD, .JOB_COMPLETION_INDEX)) as $actual
| $expected + $actual
| with_entries(select($expected[.key] != $actual[.key]) | .value = {expected: $expected[.key], actual: $actual[.key]})
