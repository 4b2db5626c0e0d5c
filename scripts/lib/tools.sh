# shellcheck shell=bash
# tools.sh: finding etcd and the Kubernetes programs. scripts/install-tools gets missing ones.

TOOLS=$ROOT/.tools
KUBERNETES_PROGRAMS=(kube-apiserver kube-controller-manager kubectl)

# The folders to look in, best first, one a line.
tool_folders() {
    tr : '\n' <<<"${KUBEBUILDER_ASSETS:-}:$PATH:$TOOLS/kubernetes/bin:$TOOLS/etcd/usr/bin" |
        grep -vxF -e '' -e "${WORK:-}/bin"
}

minor_version() { "$@" | grep -m1 -oE 'v[0-9]+\.[0-9]+'; }

holds_kubernetes() {
    local program
    for program in "${KUBERNETES_PROGRAMS[@]}"; do
        [[ -x $1/$program ]] || return 1
    done
    [[ $(minor_version "$1/kube-apiserver" --version) == \
        "$(minor_version "$1/kubectl" version --client)" ]]
}

holds_etcd() { [[ -x $1/etcd ]]; }

# first_folder TEST: the first tool folder that passes TEST. The Kubernetes programs all come from
# one folder, because a kubectl that stands alone on PATH is often of another release.
first_folder() {
    local folder folders
    mapfile -t folders < <(tool_folders)
    for folder in "${folders[@]}"; do
        if "$1" "$folder"; then
            realpath "$folder"
            return 0
        fi
    done
    return 1
}

# Links the programs into $WORK/bin, which the caller has put first on PATH.
use_tools() {
    local kubernetes etcd
    [[ ! -e $WORK/bin/etcd ]] || return 0
    if ! kubernetes=$(first_folder holds_kubernetes) || ! etcd=$(first_folder holds_etcd); then
        complain "etcd or the Kubernetes programs are missing: run scripts/install-tools"
        return 1
    fi
    mkdir -p "$WORK/bin"
    ln -s "${KUBERNETES_PROGRAMS[@]/#/$kubernetes/}" "$etcd/etcd" "$WORK/bin"
    hash -r
}
