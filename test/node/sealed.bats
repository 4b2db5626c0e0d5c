#!/usr/bin/env bats
# The node, seen from outside: it cannot change the machine, and leaves nothing behind.
# shellcheck disable=SC2016

bats_require_minimum_version 1.5.0
# shellcheck source=../../scripts/lib/common.sh
source "$BATS_TEST_DIRNAME/../../scripts/lib/common.sh"
load ../lib/assertions

cd "$ROOT" || exit
read -ra NODE <<<"${ON_A_NODE:?run this with make test-node}"

machine() {
    cat /proc/self/mounts /proc/sys/vm/{overcommit_memory,panic_on_oom} /proc/sys/kernel/{panic,panic_on_oops,hostname} \
        /proc/sys/net/ipv4/ip_forward /etc/resolv.conf
    ip -brief link
    ip route
    find /sys/fs/cgroup /run /var/lib /var/log -maxdepth 2 \( -name '*kube*' -o -name '*containerd*' -o -name node -o -name cni -o -name pods \) 2>/dev/null
    true
}

@test "with a Pod running it can write nothing of the machine's and has no way out, and all ends with it" {
    local before
    before=$(machine)
    run -7 "${NODE[@]}" bash -ec '
        kubectl run sleeper --image busybox:1.35 -- sleep 86399
        kubectl wait --for=condition=Ready pod/sleeper --timeout 2m
        echo "sleepers: $(pgrep -cfx "sleep 86399")"
        for path in /etc /proc/sys/kernel/pid_max /proc/sys/vm/swappiness $(find /sys/fs/cgroup -maxdepth 2 -name cgroup.procs); do
            [[ -w $path ]] && echo "writable: $path"
        done
        echo "default routes: $(ip route show default | wc -l)"
        kubectl run privileged --image busybox:1.35 --privileged || exit 7'
    assert_contains "$output" "sleepers: 1" "default routes: 0" "disallowed by cluster policy"
    assert_lacks "$output" writable
    run -1 pgrep -fx "sleep 86399"
    assert_equal "$(machine)" "$before"
}
