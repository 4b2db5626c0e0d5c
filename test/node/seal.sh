# shellcheck shell=bash
# seal.sh: keeps the node from changing the machine. This guards against accidents, not hostile Pods.

# All that the node writes goes to memory.
mount_scratch() {
    local point
    for point in /run /var/lib /var/log /dev/shm; do mount -t tmpfs none "$point"; done
    mkdir -p "$WORK"/{tmp,sysctl,cgroup}
}

# Leaves only this network namespace's sysctls writable.
seal_sysctls() {
    local name
    mount --bind /proc/sys /proc/sys
    mount --bind /proc/sys/net /proc/sys/net
    # The kubelet will not start until it has set these, so it gets plain files to write to.
    for name in vm/{overcommit_memory,panic_on_oom} kernel/{panic,panic_on_oops,keys/root_max{keys,bytes}}; do
        echo 0 >"$WORK/sysctl/${name##*/}"
        mount --bind "$WORK/sysctl/${name##*/}" "/proc/sys/$name"
    done
    make_read_only /proc/sys
}

# The kubelet wants to see cgroups, and a /sys that lists this namespace's network devices.
seal_cgroups() {
    local points
    mount --rbind /sys/fs/cgroup "$WORK/cgroup"
    umount --lazy /sys
    mount -t sysfs -o ro none /sys
    mount --move "$WORK/cgroup" /sys/fs/cgroup
    # crun refuses a mix of both cgroup versions, even when it is to use neither.
    if mountpoint -q /sys/fs/cgroup/unified; then umount /sys/fs/cgroup/unified; fi
    mapfile -t points < <(findmnt --submounts --list --noheadings --output TARGET /sys/fs/cgroup)
    make_read_only "${points[@]}"
}

# Without `bind`, a remount would reach the file system itself, and so the whole machine.
make_read_only() {
    local point
    for point in "$@"; do mount -o remount,bind,ro "$point"; done
}

# seal NAME_SERVER
seal() {
    mount_scratch
    seal_sysctls
    seal_cgroups
    make_read_only /
    echo "nameserver $1" >"$WORK/resolv.conf"
    # It may be a link into /run, which is now empty.
    [[ -e /etc/resolv.conf ]] || install -D /dev/null "$(realpath -m /etc/resolv.conf)"
    mount --bind "$WORK/resolv.conf" /etc/resolv.conf
    mount --make-rshared /
    hostname node
}
