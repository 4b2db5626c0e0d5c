# clashes.jq: an example of each row of the table of clashes. The job has `own`, with which it can
# start, and a policy sets `entry`. Only the kubelet, or a release after 1.34, objects to those
# marked `late`.

def main($values): {containers: [$values]};
def added($values): {initContainers: [{name: "added", image: "example.com/added:1"} + $values]};
def resources($values): main({resources: $values});
def security($values): main({securityContext: $values});
def sysctl($name): {securityContext: {sysctls: [{$name, value: "1"}]}};
def annotation($key; $value): {metadata: {annotations: {($key): $value}}};
def volume($name; $source): {volumes: [{$name} + $source]};
def claimed($name): volume($name; {persistentVolumeClaim: {claimName: "data"}});
def mount($name; $more): main({volumeMounts: [{$name, mountPath: "/\($name)"} + $more]});
def device($path): {volumeDevices: [{name: "disk", devicePath: $path}]};
def device: device("/disk");
def sleeps($seconds): {lifecycle: {preStop: {sleep: {$seconds}}}};
def windows: {os: {name: "windows"}};
def port($number; $more): main({ports: [{containerPort: $number} + $more]});
def restarts_to_resize: {resizePolicy: [{resourceName: "cpu", restartPolicy: "RestartContainer"}]};
def retries: {restartPolicyRules: [{action: "Restart", exitCodes: {operator: "In", values: [1]}}]};
def huge_pages($bound; $size): {resources: {($bound): {"hugepages-2Mi": $size}}};
def host_process($on): {securityContext: {windowsOptions: {hostProcess: $on}}};
def near_its_like: {affinity: {podAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [
    {topologyKey: "zone", matchLabelKeys: ["team"], labelSelector: {matchLabels: {team: "a"}}}]}}};
def confined: {type: "RuntimeDefault"};

def examples: [
    ["a request cannot be above its limit", resources({requests: {cpu: 2}}), resources({limits: {cpu: 1}})],
    ["must equal its limit", resources({limits: {"a.io/gpu": 2}}), resources({requests: {"a.io/gpu": 1}})],
    ["huge pages needs a limit", {}, resources({requests: {"a.io/gpu": 1}})],
    ["huge pages need a request", {}, resources({limits: {"hugepages-2Mi": "2Mi"}})],
    ["a volume of huge pages", {}, volume("huge"; {emptyDir: {medium: "HugePages"}}) + mount("huge"; {}), "late"],
    ["a request cannot be above its limit", {resources: {limits: {cpu: 1}}}, {resources: {requests: {cpu: 2}}}],
    ["must equal its limit", huge_pages("limits"; "4Mi") * {resources: {limits: {cpu: 1}}}, huge_pages("requests"; "2Mi")],
    ["huge pages needs a limit", {resources: {limits: {cpu: 1}}}, huge_pages("requests"; "2Mi")],
    ["huge pages need a request", {}, huge_pages("limits"; "2Mi")],
    ["cannot be above the Pod's", {resources: {limits: {memory: "1Gi"}}} + resources({requests: {memory: "1Mi"}}),
     resources({limits: {memory: "2Gi"}})],
    ["more than the Pod's request", {resources: {requests: {cpu: 1}}}, resources({limits: {cpu: 2}})],
    ["more than the Pod's limit", {resources: {limits: {cpu: 1}}}, resources({requests: {cpu: 2}})],
    ["among the Pod's resourceClaims", {}, added({resources: {claims: [{name: "gpu"}]}})],

    ["a privileged container can", security({allowPrivilegeEscalation: false}), security({privileged: true})],
    ["CAP_SYS_ADMIN", security({capabilities: {add: ["CAP_SYS_ADMIN"]}}), security({allowPrivilegeEscalation: false})],
    ["under runAsNonRoot", security({runAsUser: 0}), {securityContext: {runAsNonRoot: true}}, "late"],
    ["Bidirectional", {}, volume("up"; {emptyDir: {}}) + mount("up"; {mountPropagation: "Bidirectional"})],
    ["Unmasked", {}, security({procMount: "Unmasked"})],
    ["a hostProcess container needs", {}, host_process(true)],
    ["must be the Pod's", {hostNetwork: true} + host_process(true), main(host_process(false))],
    ["all must be such", {hostNetwork: true} + main(host_process(true)), added({})],

    ["host's network cannot", {hostNetwork: true}, sysctl("net/ipv4/tcp_syncookies")],
    ["host's IPC cannot", sysctl("kernel.shm_rmid_forced"), {hostIPC: true}],
    ["cannot have the host's IPC", {hostUsers: false}, {hostIPC: true}],
    ["cannot have the host's network", {hostUsers: false}, {hostNetwork: true}],
    ["cannot have the host's processes", {hostPID: true}, {hostUsers: false}],
    ["cannot share its own", {hostPID: true}, {shareProcessNamespace: true}],
    ["cannot have block devices", {hostUsers: false} + claimed("disk"), added(device)],

    ["Windows has no", windows, {securityContext: {fsGroup: 1}}],
    ["Windows has no", windows, security({capabilities: {drop: ["ALL"]}})],
    ["Windows has no", windows, {hostIPC: true}],
    ["Windows has no", windows, {hostPID: true}],
    ["Windows has no", windows, {hostUsers: true}],
    ["Windows has no", {shareProcessNamespace: false}, windows],
    ["Windows has no", windows, {resources: {requests: {cpu: 1}}}],
    ["Windows has no", windows, {resources: {limits: {cpu: 1}}}],
    ["Linux has no", {os: {name: "linux"}}, {securityContext: {windowsOptions: {runAsUserName: "a"}}}],
    ["Linux has no", {os: {name: "linux"}}, security({windowsOptions: {runAsUserName: "a"}})],

    ["must agree", annotation("seccomp.security.alpha.kubernetes.io/pod"; "unconfined"),
     {securityContext: {seccompProfile: confined}}],
    ["must agree", annotation("container.seccomp.security.alpha.kubernetes.io/pytorch"; "unconfined"),
     security({seccompProfile: confined})],
    ["must agree", security({appArmorProfile: confined}),
     annotation("container.apparmor.security.beta.kubernetes.io/pytorch"; "unconfined")],
    ["no such container", {}, annotation("container.apparmor.security.beta.kubernetes.io/other"; "unconfined")],

    ["a port can be used only once", main({ports: [{containerPort: 80}, {containerPort: 80, name: "b"}]}),
     {hostNetwork: true}],
    ["must be the containerPort", port(80; {hostPort: 8080}), {hostNetwork: true}],
    ["a hostPort can be used only once", port(80; {hostPort: 8080}), port(81; {hostPort: 8080})],
    ["must have different names", port(80; {name: "web"}), port(81; {name: "web"})],
    ["needs a name server", {}, {dnsPolicy: "None"}],
    ["has the host's name", {hostNetwork: true}, {hostnameOverride: "a"}],
    ["from only one of them", {hostnameOverride: "a"}, {setHostnameAsFQDN: true}],

    ["cannot share a volume or a path", claimed("disk") + main(device), mount("disk"; {})],
    ["a block device only once", claimed("disk") + main(device), main(device("/again"))],
    ["a block device needs", {}, added(device)],
    ["a variable from a file", {},
     main({env: [{name: "A", valueFrom: {fileKeyRef: {volumeName: "none", path: "a", key: "A"}}}]})],

    ["longer than the grace period", main(sleeps(10)), {terminationGracePeriodSeconds: 5}],
    ["longer than the grace period", {}, added({restartPolicy: "Always"} + sleeps(60))],
    ["to resize it", {restartPolicy: "Never"}, added({restartPolicy: "Always"} + restarts_to_resize)],
    ["only a sidecar", {}, added(restarts_to_resize), "late"],
    (sleeps(1), {("startupProbe", "readinessProbe", "livenessProbe"): {exec: {command: ["true"]}}} |
     ["only a sidecar", {}, added(.)]),
    ["need a restartPolicy", {}, main(retries)],
    ["a sidecar cannot have", {}, added({restartPolicy: "Always"} + retries)],

    ["matchLabelKeys", near_its_like, {metadata: {labels: {team: "a"}}}],
    ["matchLabelKeys", {metadata: {labels: {team: "a"}}}, near_its_like],
    ["gets its priority from", {priority: 0}, {priorityClassName: "system-node-critical"}],
    ["only from its priority class", {}, {priority: 1000}],
    ["only by its priority class", {}, {preemptionPolicy: "Never"}],
    ["only from its runtime class", {}, {overhead: {cpu: 1}}],
    ["cannot wait at a gate", {nodeName: "a"}, {schedulingGates: [{name: "gate"}]}]
] | to_entries[] | {name: "case-\(.key)", reason: .value[0], own: .value[1], entry: .value[2], late: .value[3]};

def laid_over($values):
    .metadata = (.metadata // {}) * ($values.metadata // {}) |
    reduce ($values.containers[0] // {} | to_entries[]) as {$key, $value} (.;
        .spec.containers[0][$key] |= if type == "object" then . * $value else . + $value end) |
    .spec *= ($values | del(.metadata, .containers));

def own_template: .own as $own | {spec: main({name: "pytorch", image: "example.com/train:1"})} | laid_over($own);
def pod($name): {apiVersion: "v1", kind: "Pod"} + . | .metadata.name = $name;

def example_job: {
    apiVersion: "kubeflow.org/v1", kind: "PyTorchJob", metadata: {name, labels: {case: .name}},
    spec: {pytorchReplicaSpecs: {Worker: {restartPolicy: (.own.restartPolicy // "OnFailure"), template: own_template}}}};

def example_policy($list; $mode): {
    apiVersion: "trainhook.io/v1alpha1", kind: "ClusterTrainingPolicy", metadata: {name},
    spec: {match: {selector: {matchLabels: {case: .name}}}, ($list): [.entry], onViolation: $mode}};
