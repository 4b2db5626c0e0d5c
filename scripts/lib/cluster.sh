# shellcheck shell=bash
# cluster.sh: a real control plane on loopback. It has no nodes, so Pods are admitted but never run.
#
# Its users are `admin`, whom $KUBECONFIG names, and `alice`, who has no rights until given some.

# Keeps this shell and its children away from any cluster but the one in $WORK.
isolate_environment() {
    unset KUBERNETES_SERVICE_HOST KUBERNETES_SERVICE_PORT KUBERNETES_MASTER
    export KUBECONFIG=$WORK/cluster/admin.kubeconfig KUBECACHEDIR=$WORK/cluster/cache KUBERC=off
    export NO_PROXY=127.0.0.1,localhost,::1 no_proxy=127.0.0.1,localhost,::1
    [[ $PATH == "$WORK/bin:"* ]] || export PATH=$WORK/bin:$PATH
}

apiserver_url() { echo "https://127.0.0.1:$(port_of apiserver)"; }
apiserver_ca() { echo "$WORK/cluster/certs/apiserver.crt"; }
has_cluster() { [[ -e $WORK/cluster/admin.kubeconfig ]]; }

# kubeconfig_of USER, token_of USER
kubeconfig_of() { echo "$WORK/cluster/$1.kubeconfig"; }
token_of() { cat "$WORK/cluster/$1.token"; }

# write_kubeconfig NAME, from its token.
write_kubeconfig() {
    cat >"$(kubeconfig_of "$1")" <<EOF
apiVersion: v1
kind: Config
current-context: loopback
clusters:
- name: loopback
  cluster:
    server: $(apiserver_url)
    certificate-authority-data: $(base64 -w0 "$(apiserver_ca)")
users:
- name: $1
  user:
    token: "$(token_of "$1")"
contexts:
- name: loopback
  context: {cluster: loopback, user: $1}
EOF
}

# account_kubeconfig NAMESPACE NAME: the path of a kubeconfig for that service account.
account_kubeconfig() {
    kubectl create token -n "$1" "$2" --duration 12h >"$WORK/cluster/$1.$2.token" &&
        write_kubeconfig "$1.$2" && kubeconfig_of "$1.$2"
}

start_etcd() {
    local client peer
    client=http://127.0.0.1:$(port_of etcd) peer=http://127.0.0.1:$(port_of etcd-peer)
    spawn etcd etcd --data-dir "$WORK/cluster/etcd" --unsafe-no-fsync \
        --listen-client-urls "$client" --advertise-client-urls "$client" \
        --listen-peer-urls "$peer" --initial-advertise-peer-urls "$peer" \
        --initial-cluster "default=$peer"
}

apiserver_is_ready() {
    curl -fsS --max-time 10 --cacert "$(apiserver_ca)" -H "Authorization: Bearer $(token_of admin)" \
        "$(apiserver_url)/readyz"
}

# start_apiserver [FLAG...]. The audit log has the metadata of admin's and alice's creations.
start_apiserver() {
    local dir=$WORK/cluster
    spawn apiserver kube-apiserver --etcd-servers "http://127.0.0.1:$(port_of etcd)" \
        --bind-address 127.0.0.1 --advertise-address 127.0.0.1 --secure-port "$(port_of apiserver)" \
        --cert-dir "$dir/certs" --endpoint-reconciler-type none \
        --service-cluster-ip-range 10.96.0.0/16 --service-account-issuer "$(apiserver_url)" \
        --service-account-key-file "$dir/accounts.key" \
        --service-account-signing-key-file "$dir/accounts.key" \
        --token-auth-file "$dir/tokens.csv" --authorization-mode RBAC --allow-privileged \
        --audit-policy-file "$ROOT/scripts/lib/audit-policy.yaml" \
        --audit-log-path "$dir/audit.log" "$@"
    wait_until_up apiserver apiserver_is_ready
}

# Killed, because a graceful stop waits a minute for open watches.
stop_apiserver() { stop_process apiserver KILL; }
restart_apiserver() { stop_apiserver && start_apiserver "$@"; }

# Start it after the CRDs are in: the garbage collector looks for new kinds only now and then.
start_controller_manager() {
    local controllers=job,cronjob,deployment,replicaset,garbagecollector,clusterrole-aggregation
    controllers+=,pvc-protection,persistentvolume-binder,ephemeral-volume
    spawn controller-manager kube-controller-manager --kubeconfig "$(kubeconfig_of admin)" \
        --secure-port 0 --leader-elect=false --use-service-account-credentials \
        --controllers "$controllers" --pvclaimbinder-sync-period 1s \
        --kube-api-qps 200 --kube-api-burst 200
    wait_until_up controller-manager kubectl get serviceaccount -n kube-system job-controller
}

# start_cluster [CRD_SET...]: etcd and kube-apiserver, with these sets of install_crds.
start_cluster() {
    local dir=$WORK/cluster user
    use_tools kubernetes etcd || return 1
    mkdir -p "$dir"
    openssl ecparam -name prime256v1 -genkey -noout -out "$dir/accounts.key"
    for user in admin alice; do openssl rand -hex 16 >"$dir/$user.token"; done
    printf '%s\n' "$(token_of admin),admin,1,system:masters" "$(token_of alice),alice,2" \
        >"$dir/tokens.csv"
    start_etcd && start_apiserver || return 1
    for user in admin alice; do write_kubeconfig "$user"; done
    wait_for kubectl get namespace default
    kubectl create serviceaccount default >/dev/null
    kubectl create -f "$ROOT/scripts/lib/probe.yaml" >/dev/null
    (($# == 0)) || install_crds "$@"
}

# crd_text SET: the real CRDs if $TRAINHOOK_UPSTREAM is set, and otherwise the project's own.
crd_text() {
    if [[ -z ${TRAINHOOK_UPSTREAM:-} ]]; then
        cat "$ROOT/test/crds/$1.yaml"
    else
        gzip -dc "$(printf '%s\n' "$TRAINHOOK_UPSTREAM/crds/$1"*.yaml.gz | sort -V | tail -n 1)"
    fi
}

# is_served CRD_NAME
is_served() { kubectl api-resources --api-group "${1#*.}" -o name | grep -xF "$1"; }

# apply_crds FILE: returns once kubectl can use them.
apply_crds() {
    local names name
    names=$(kubectl apply --server-side --force-conflicts --validate=false -f "$1" -o name) || return 1
    for name in $names; do
        wait_for is_served "${name#*/}" || return 1
    done
}

# install_crds SET...: training-operator (the Kubeflow v1 kinds), mpi-operator (MPIJob v2beta1, which
# takes the place of v1), jobset, trainer, kuberay or volcano. With $TRAINHOOK_UPSTREAM, `trainer` is its newest
# release, and one such as trainer-2.0 may be named.
install_crds() {
    local set
    for set in "$@"; do
        if [[ $set == mpi-operator || $set == training-operator ]]; then
            kubectl delete crd mpijobs.kubeflow.org --ignore-not-found >/dev/null
        fi
        crd_text "$set" >"$WORK/cluster/crds.yaml" && apply_crds "$WORK/cluster/crds.yaml" || return 1
    done
}

# create_namespace NAME [LABEL=VALUE...], with the service account that Pods need.
create_namespace() {
    kubectl create namespace "$1" >/dev/null &&
        kubectl create serviceaccount -n "$1" default >/dev/null || return 1
    (($# == 1)) || kubectl label namespace "$@" >/dev/null
}

# let_alice_submit NAMESPACE: she may then do anything to jobs there, and nothing to claims or Pods.
let_alice_submit() {
    kubectl apply -n "$1" -f "$ROOT/scripts/lib/submitter.yaml" >/dev/null &&
        wait_for as_alice kubectl auth can-i create jobs.batch -n "$1"
}

# as_alice COMMAND...
as_alice() { KUBECONFIG=$(kubeconfig_of alice) "$@"; }

# to_json FILE: each document of a YAML file (or -) as JSON, as kubectl reads it. It asks no server.
to_json() { kubectl patch --local -f "$1" --type merge -p '{}' -o json; }
