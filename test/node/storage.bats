#!/usr/bin/env bats
# What the kubelet makes of claims that trainhook mounts. The jobs run side by side, from setup_file.

load lib

export WAIT_SECONDS=120
DISK='{trainhook.io/volume-claim-templates: "[{metadata: {name: disk}, mountPath: /disk,
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}]"}'

# job NAME ANNOTATIONS SCRIPT [POD_FIELDS [CONTAINER_FIELDS]]: prints it. The fields are YAML on one line.
job() {
    cat <<END
apiVersion: batch/v1
kind: Job
metadata: {name: $1, annotations: $2}
spec:
  completionMode: Indexed
  completions: 1
  backoffLimit: ${RETRIES:-0}
  template:
    spec: {restartPolicy: Never,
      containers: [{name: main, image: "busybox:1.35", command: [sh, -ec, $(jq -Rs . <<<"$3")], ${5:-}}], ${4:-}}
END
}

# claim NAME [FIELDS]
claim() {
    cat <<END
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: $1}
spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, ${2:-}}
END
}

# dataset NAME VOLUME: a claim with another user's files. No Pod writes them, because the kubelet
# ignores fsGroup for as long as an earlier Pod has the volume mounted.
dataset() {
    local folder
    folder=$(kubectl get pv "$2" -o 'jsonpath={.spec.local.path}')
    install -d -o 500 -g 500 -m 755 "$folder/shards"
    install -o 500 -g 500 -m 644 /dev/stdin "$folder/shards/0" <<<words
    claim "$1" "volumeName: $2" | kubectl create -f -
    kubectl wait "pvc/$1" '--for=jsonpath={.status.phase}=Bound' --timeout 2m
}

submit_readers() {
    local script='cd /data; stat -c "%n %u:%g %a" . shards shards/0; cat shards/0'
    local as_group='securityContext: {runAsUser: 1000, fsGroup: 2000}'
    dataset corpus fast-1
    dataset copy fast-2
    job read-only '{trainhook.io/mounts: "corpus:/data:ro"}' "$script" "$as_group" | kubectl create -f -
    job writable '{trainhook.io/mounts: "copy:/data"}' "$script" "$as_group" | kubectl create -f -
}

gets_team_data() { job probe {} true | kubectl create -n team --dry-run=server -f - -o yaml | grep 'mountPath: /out'; }

submit_twice_mounted() {
    local script='echo saved >/out/file; cat /data/file; touch /data/other 2>&1 || true; ls /out'
    local shorthand='{trainhook.io/mounts: "datasets:/data:ro"}'
    local volumes='volumes: [{name: out, persistentVolumeClaim: {claimName: datasets}}]'
    local mounts='volumeMounts: [{name: out, mountPath: /out}]'
    claim datasets | kubectl create -f -
    job twice "$shorthand" "$script" "$volumes" "$mounts" | kubectl create -f -

    kubectl create namespace team
    claim datasets | kubectl create -n team -f -
    kubectl create -n team -f - <<END
apiVersion: trainhook.io/v1alpha1
kind: TrainingPolicy
metadata: {name: team-data}
spec:
  defaults: [{$volumes, containers: [{$mounts}]}]
END
    wait_for gets_team_data
    job twice "$shorthand" "$script" | kubectl create -n team -f -
}

# The last checkpoint outlasts the 10 s for which the Job controller holds back any replacement.
submit_checkpointer() {
    RETRIES=1 job checkpointer "$DISK" '
        if [ -f /disk/log ]; then
            echo "new resumes" >>/disk/log
            until grep -q "old has saved" /disk/log; do sleep 1; done
            exec cat /disk/log
        fi
        save() { echo "old saves" >>/disk/log; sleep 20; echo "old has saved" >>/disk/log; exit 1; }
        trap save TERM
        echo "old starts" | tee /disk/log
        while sleep 1; do :; done' 'terminationGracePeriodSeconds: 120' | kubectl create -f -
}

# submit_non_root NAME [SECURITY_FIELDS]: keeps the warnings in $WORK/NAME.
submit_non_root() {
    job "$1" "$DISK" 'touch /disk/checkpoint' "securityContext: {runAsNonRoot: true, runAsUser: 1000, ${2:-}}" |
        kubectl create -f - 2>"$WORK/$1" || complain "$(<"$WORK/$1")"
}

setup_file() {
    install_chart
    # First, while their volumes are free.
    submit_readers
    submit_checkpointer
    submit_twice_mounted
    submit_non_root no-group
    submit_non_root with-group 'fsGroup: 2000'
}

assert_mounted_twice() { assert_equal "$output" $'saved\ntouch: /data/other: Read-only file system\nfile'; }

@test "fsGroup rewrites the group and modes of a dataset that is mounted for writing" {
    assert_ends Complete writable
    assert_equal "$output" $'. 0:2000 2775\nshards 500:2000 2775\nshards/0 500:2000 664\nwords'
}

@test "with :ro it leaves them as they are" {
    assert_ends Complete read-only
    assert_equal "$output" $'. 0:0 755\nshards 500:500 755\nshards/0 500:500 644\nwords'
}

@test "a claim that the job mounts itself is also at the shorthand's path, and read-only there alone" {
    assert_ends Complete twice
    assert_mounted_twice
}

@test "so is one that a policy mounts by default" {
    assert_ends Complete twice -n team
    assert_mounted_twice
}

@test "a replacement Pod starts only once the old one has stopped writing to their disk" {
    has_started() { kubectl logs job/checkpointer | grep "old starts"; }
    wait_for has_started
    kubectl delete pod -l job-name=checkpointer --timeout 2m
    assert_ends Complete checkpointer
    assert_equal "$output" $'old starts\nold saves\nold has saved\nnew resumes'
}

@test "a non-root job without fsGroup cannot write to its disk, and is warned" {
    assert_ends Failed no-group
    assert_contains "$output" "/disk/checkpoint: Permission denied"
    assert_contains "$(<"$WORK/no-group")" Warning fsGroup
}

@test "with fsGroup it can, and is not" {
    assert_ends Complete with-group
    assert_equal "$(<"$WORK/with-group")" ""
}
