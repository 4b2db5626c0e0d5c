# shellcheck shell=bash
# tools.sh: finding the programs that the tests run. scripts/install-tools gets missing ones.

TOOLS=$ROOT/.tools

# The programs of a tool all come from one folder, because a kubectl that stands alone on PATH is
# often of another release.
declare -gA PROGRAMS_OF=(
    [kubernetes]='kube-apiserver kube-controller-manager kubectl'
    [etcd]=etcd [helm]=helm [opa]=opa
    [kubelet]='kube-apiserver kube-controller-manager kubectl kube-scheduler kube-proxy kubelet'
    [containerd]='containerd containerd-shim-runc-v2 ctr' [coredns]=coredns [busybox]=busybox
)

# The test node is configured for these very builds, so it takes none from PATH.
NODE_TOOLS=(kubelet containerd coredns busybox)

minor_version() { "$@" | grep -m1 -oE 'v[0-9]+\.[0-9]+'; }

# holds TOOL FOLDER
holds() {
    local program
    for program in ${PROGRAMS_OF[$1]}; do
        [[ -x $2/$program ]] || return 1
    done
    case $1 in
    kubernetes) [[ $(minor_version "$2/kube-apiserver" --version) == "$(minor_version "$2/kubectl" version --client)" ]] ;;
    helm) [[ $(minor_version "$2/helm" version) == v4.* ]] ;;
    # Without this flag it asks the internet for its newest version.
    opa) [[ $("$2/opa" run --help) == *--skip-version-check* ]] ;;
    esac
}

# tool_folder TOOL: the first folder that holds it.
tool_folder() {
    local folder folders=()
    [[ " ${NODE_TOOLS[*]} " == *" $1 "* ]] || IFS=: read -ra folders <<<"${KUBEBUILDER_ASSETS:-}:$PATH"
    for folder in "${folders[@]}" "$TOOLS/$1/bin" "$TOOLS/$1/usr/bin"; do
        if [[ $folder != @(""|"${WORK:-}/bin") ]] && holds "$1" "$folder"; then
            realpath "$folder"
            return 0
        fi
    done
    complain "$1 is missing: run scripts/install-tools $1"
}

# use_tools TOOL...: links their programs into $WORK/bin, which the caller has put first on PATH.
use_tools() {
    local tool folder program
    mkdir -p "$WORK/bin"
    for tool in "$@"; do
        folder=$(tool_folder "$tool") || return 1
        for program in ${PROGRAMS_OF[$tool]}; do ln -sf "$folder/$program" "$WORK/bin"; done
    done
    hash -r
}
