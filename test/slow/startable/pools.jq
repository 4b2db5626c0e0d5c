# pools.jq: values that clash in Kubernetes' validation of a Pod, by theme.
#
# Each has the shape of an override. `own` values are for a job's template alone. `shared` ones are for
# overrides and policies too, and each is valid on some Pod. `entries` have syntax that no template has.
# MAIN stands for the main container's name, and every template has the init container `prepare`.

def main($fields): {containers: [$fields]};
def every($fields): [{name: "*"} + $fields] | {containers: ., initContainers: .};
def second($fields): {containers: [{name: "logs", image: "example.com/logs:1"} + $fields]};
def prepare($fields): {initContainers: [{name: "prepare"} + $fields]};
def added($fields): {initContainers: [{name: "helper", image: "example.com/helper:1"} + $fields]};
def sidecar($fields): added({restartPolicy: "Always"} + $fields);
def anywhere($fields): main($fields), every($fields), added($fields);

def requests($list): {resources: {requests: $list}};
def limits($list): {resources: {limits: $list}};
def exactly($list): requests($list) * limits($list);
def security($fields): {securityContext: $fields};
def sysctl($name): security({sysctls: [{name: $name, value: "1"}]});
def annotation($key; $value): {metadata: {annotations: {($key): $value}}};
def volume($name; $source): {volumes: [{name: $name} + $source]};
def mount($name; $path; $more): {volumeMounts: [{name: $name, mountPath: $path} + $more]};
def mount($name; $path): mount($name; $path; {});
def scratch: volume("scratch"; {emptyDir: {}});
def disk: volume("disk"; {persistentVolumeClaim: {claimName: "disk"}});
def device($path): {volumeDevices: [{name: "disk", devicePath: $path}]};
def sleeps($hook; $seconds): {lifecycle: {($hook): {sleep: {seconds: $seconds}}}};
def port($fields): {ports: [{containerPort: 8080} + $fields]};
def probe: {exec: {command: ["true"]}};
def resizable: {resizePolicy: [{resourceName: "memory", restartPolicy: "RestartContainer"}]};
def apparmor($container; $value): annotation("container.apparmor.security.beta.kubernetes.io/" + $container; $value);
def profile($kind): security({($kind): (
    {type: ("RuntimeDefault", "Unconfined")}, {type: "Localhost", localhostProfile: "site"})});
def host_process($on): security({windowsOptions: {hostProcess: $on}});
def in_zone: {topologyKey: "zone", labelSelector: {matchLabels: {team: "a"}}};
def near($kind; $term): {affinity: {($kind): {requiredDuringSchedulingIgnoredDuringExecution: [$term]}}};
def on_nodes($term):
    {affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [$term]}}}};

def spread($more):
    {topologySpreadConstraints: [in_zone + {maxSkew: 1, whenUnsatisfiable: "DoNotSchedule"} + $more]};
def claimable($name): {resourceClaims: [{$name, resourceClaimTemplateName: "t"}]};
def claiming($claim): {resources: {claims: [$claim]}};
def capabilities($lists): security({capabilities: $lists});
def retries: {restartPolicyRules: [{action: "Restart", exitCodes: {operator: "In", values: [42]}}]};
def variable($fields): {env: [{name: "LIST"} + $fields]};

# Every job has these. `owner` is a label's value, but no name of Kubernetes'.
def job_labels: {account: "trainer", count: "2", owner: "Ann_B", long: ("x" * 63)};
def texts: "$(job.name)", "$(job.namespace)", "$(job.kind)", "$(job.role)", "$(main.image)", "$(main.limits.cpu)",
           "$(job.labels.owner)", "$(job.labels.long)-x", "$(job.labels.missing)";

def themes: [
    {name: "requests and limits", own: [second(limits({cpu: 1}))],
     shared: [anywhere(requests({cpu: ("500m", 4)}, {memory: "8Gi"}, {"ephemeral-storage": "2Gi"})),
              anywhere(limits({cpu: 1}, {memory: "1Gi"}, {"ephemeral-storage": "1G"})),
              main(exactly({cpu: 2, memory: "2Gi"}))],
     entries: [{cpu: ("$(main.limits.cpu)", "$(job.labels.count)", "$(job.labels.owner)")} |
               requests(.), limits(.) | main(.), sidecar(.)]},
    {name: "devices", own: [main(limits({"nvidia.com/gpu": 8}))],
     shared: [anywhere({"nvidia.com/gpu": (1, 2)} | requests(.), limits(.), exactly(.)),
              main(requests({"rdma/ib": 1}))],
     entries: [{"nvidia.com/gpu": "$(main.limits.nvidia.com/gpu)"}, {"rdma/ib": "$(main.limits.nvidia.com/gpu)"} |
               added(limits(.), requests(.), exactly(.))]},
    {name: "huge pages", own: [{resources: {limits: {"hugepages-2Mi": "4Mi", memory: "4Gi"}}}, second({})],
     shared: [anywhere({"hugepages-2Mi": ("4Mi", "1Gi")} | requests(.), limits(.), limits(. + {memory: "1Gi"})),
              main(requests({cpu: 1}, {memory: "2Gi"})),
              ({"hugepages-2Mi": ("4Mi", "8Mi")} | requests(.), limits(.), limits(. + {memory: "4Gi"}))]},
    {name: "Pod-level resources",
     own: [({cpu: 2}, {memory: "4Gi"} | requests(.), limits(.), exactly(.)),
           (requests({cpu: 2}), limits({cpu: 2})) + second(requests({cpu: 1}), limits({cpu: 1}))],
     shared: [{cpu: ("1500m", 4)}, {memory: "3Gi"} | requests(.), limits(.) | ., ., anywhere(.), sidecar(.)],
     entries: [{cpu: "$(main.limits.cpu)"} | requests(.), limits(.)]},
    {name: "privileges", own: [second(security({privileged: true}))],
     shared: [anywhere(security({privileged: true}, {allowPrivilegeEscalation: (false, true)},
                                {capabilities: {add: ["CAP_SYS_ADMIN"], drop: ["ALL"]}})),
              main(capabilities({add: (["SYS_ADMIN"], ["IPC_LOCK", "CAP_SYS_ADMIN"], [])})),
              every(capabilities({add: ["IPC_LOCK"]}, {drop: (["ALL"], ["NET_RAW", "ALL"])}))]},
    {name: "mount propagation", own: [scratch, main(security({privileged: true}))],
     shared: [scratch + anywhere(mount("scratch"; "/mnt"; {mountPropagation: "Bidirectional"})),
              anywhere(security({privileged: (true, false)})), every(security({allowPrivilegeEscalation: false}))]},
    {name: "sysctls and host namespaces", own: [{hostNetwork: true}, {hostPID: true}, {shareProcessNamespace: true}],
     shared: [{("hostIPC", "hostNetwork", "hostPID", "shareProcessNamespace"): (true, true, false)},
              {hostIPC: true} + sysctl("kernel.shmmax", "net.core.somaxconn"),
              sysctl("net.core.somaxconn", "net/ipv4/tcp_syncookies", "kernel.shm_rmid_forced", "kernel.sem",
                     "kernel/msgmax", "fs.mqueue.msg_max", "vm.swappiness")]},
    {name: "user namespaces", own: [{hostUsers: (false, true)}, {hostUsers: false} + disk],
     shared: [{("hostIPC", "hostNetwork", "hostPID"): true}, {hostUsers: (false, false, true)},
              anywhere(security({procMount: ("Unmasked", "Default")})),
              {hostUsers: false} + main(security({procMount: "Unmasked"})), disk + anywhere(device("/dev/a"))]},
    {name: "block devices", own: [disk, disk + (main(device("/dev/a", "/data")), prepare(device("/dev/a")))],
     shared: [scratch + anywhere(mount("scratch"; "/dev/a", "/dev/a/")), anywhere(mount("disk"; "/disk")),
              volume("disk"; {emptyDir: {}}), (disk, {}) + anywhere(device("/dev/a", "/data")),
              volume("raw"; {persistentVolumeClaim: {claimName: ("raw", "disk")}}) +
              main({volumeDevices: [{name: "raw", devicePath: ("/dev/a", "/dev/a/")}]})]},
    {name: "volumes",
     own: [scratch, scratch + main(mount("scratch"; "/data")), volume("trainhook-pip"; {emptyDir: {}})],
     shared: [anywhere(mount("scratch"; "/data", "/scratch")), scratch + every(mount("scratch"; "/data/", "/data//")),
              volume("scratch"; {secret: {secretName: "s"}}, {hostPath: {path: "/tmp"}}),
              scratch + main(mount("scratch"; "/trainhook-pip", "/var/run/secrets/kubernetes.io/serviceaccount")),
              volume("token"; {projected: {sources: [{serviceAccountToken: {path: "token"}}]}})]},
    {name: "Windows", own: [{os: {name: "windows"}}],
     shared: [{os: {name: ("windows", "windows", "windows", "linux")}}, sysctl("vm.swappiness"), limits({cpu: 1}),
              {("hostIPC", "hostPID", "hostUsers", "shareProcessNamespace"): (true, false)},
              (security({runAsUser: 1000}, {runAsGroup: 0}, {runAsNonRoot: true}, {seLinuxOptions: {level: "s0"}},
                        {("seccompProfile", "appArmorProfile"): {type: "RuntimeDefault"}}) | ., every(.)),
              security({fsGroup: 2000}, {fsGroupChangePolicy: "Always"}, {supplementalGroups: [1]},
                       {supplementalGroupsPolicy: "Strict"}, {seLinuxChangePolicy: "Recursive"}),
              (security({capabilities: {drop: ["ALL"]}}, {procMount: "Default"},
                        {("privileged", "allowPrivilegeEscalation", "readOnlyRootFilesystem"): false}) |
               main(.), added(.))]},
    {name: "Windows options", own: [{os: {name: "linux"}}, {hostNetwork: true} + ({}, host_process(true))],
     shared: [(host_process(true, false), security({windowsOptions: {runAsUserName: "user"}}) | ., anywhere(.)),
              {hostNetwork: (true, false)}, {os: {name: ("linux", "windows")}}]},
    {name: "a chosen node", own: [{nodeName: "node-1"}],
     shared: [{schedulingGates: [{name: "example.com/quota"}]}, {nodeSelector: {pool: "a100"}},
              on_nodes({matchFields: [{key: "metadata.name", operator: "In", values: ["node-1"]}]})]},
    {name: "sleep hooks", own: [main(sleeps("preStop", "postStart"; 20)), second(sleeps("preStop"; 30))],
     shared: [{terminationGracePeriodSeconds: (0, 10, 120)}, sidecar(sleeps("preStop"; 20, 60)),
              {terminationGracePeriodSeconds: 90} + (sleeps("postStart"; 60) | main(.), sidecar(.)),
              anywhere(sleeps("preStop"; 20, 60)), main({lifecycle: {preStop: probe}})]},
    {name: "seccomp",
     own: [annotation("seccomp.security.alpha.kubernetes.io/pod"; "docker/default", "localhost/other")],
     shared: [annotation("seccomp.security.alpha.kubernetes.io/pod",
                         "container.seccomp.security.alpha.kubernetes.io/" + ("MAIN", "helper");
                         "runtime/default", "unconfined"),
              (profile("seccompProfile") | ., main(.), added(.))]},
    {name: "AppArmor", own: [apparmor("MAIN"; "localhost/other"), second({}), {os: {name: "windows"}}],
     shared: [apparmor("MAIN", "prepare", "logs", "helper"; "runtime/default", "unconfined"),
              {os: {name: "windows"}}, (profile("appArmorProfile") | ., every(.), added(.))]},
    {name: "ports",
     own: [{hostNetwork: true} + ({}, main(port({})), second(port({}))),
           main(port({hostPort: 8080, name: "web"}))],
     shared: [{hostNetwork: (true, true, true, true, false)},
              (port(({}, {containerPort: 9090}) + ({}, {hostPort: (8080, 9090)}, {name: "web"}), {protocol: "UDP"}) |
               main(.), every(.), sidecar(.))]},
    {name: "names and DNS",
     own: [{hostNetwork: true}, {hostnameOverride: "a"}, {hostname: "a", subdomain: "b"}, {dnsConfig: {searches: ["a.test"]}}],
     shared: [{dnsPolicy: ("None", "Default", "ClusterFirstWithHostNet")}, {hostNetwork: true},
              ({}, {dnsPolicy: "None"}) + {dnsConfig: {nameservers: (["192.0.2.1"], ["192.0.2.3", "192.0.2.4"])}},
              {dnsConfig: ({nameservers: []}, {options: [{name: "ndots", value: "2"}]})},
              {hostAliases: [{ip: "192.0.2.2", hostnames: [("store", "cache")]}]},
              {hostnameOverride: "worker"}, {setHostnameAsFQDN: (true, false)}]},
    {name: "resource claims", own: [claimable("gpu", "nic"), claimable("gpu") + main(claiming({name: "gpu"}))],
     shared: [claimable("gpu"), {resourceClaims: [{name: "gpu", resourceClaimName: "shared"}]},
              ({}, claimable("gpu")) + anywhere(claiming({name: ("gpu", "nic")}, {name: "gpu", request: "half"}))]},
    {name: "classes",
     own: [{priorityClassName: "high"} + ({}, {priority: 1000, preemptionPolicy: "Never"}), {priority: 0},
           {runtimeClassName: "sandbox"} + ({}, {overhead: {cpu: "250m"}})],
     shared: [({}, {priorityClassName: "high"}) + ({priority: 1000}, {preemptionPolicy: "Never"}),
              ({}, {runtimeClassName: "sandbox"}) + {overhead: {cpu: "250m"}},
              {priorityClassName: "high"}, {priority: 0}]},
    {name: "probes and restarts",
     own: [{restartPolicy: "Never"}, prepare({restartPolicy: "Always"}), main(retries + {restartPolicy: "Never"})],
     shared: [anywhere({("livenessProbe", "readinessProbe", "startupProbe"): probe}, resizable, retries),
              main({livenessProbe: {httpGet: {port: 8080}, terminationGracePeriodSeconds: 5}}),
              (retries + {restartPolicy: "Never"} | main(.), prepare(.)), prepare({restartPolicy: ("Always", "Never")}),
              {activeDeadlineSeconds: (60, 600)}]},
    {name: "joined lists",
     own: [main(variable({value: ("a,b", "", "$(A)")}, {valueFrom: {fieldRef: {fieldPath: "metadata.name"}}}))],
     shared: [anywhere(variable({value: "b"}))],
     entries: [anywhere(variable({value: ("b,c", "$(job.name)", "$(job.labels.missing)"), join: (",", ":")}))]},
    {name: "variables", own: [main(limits({cpu: 1}, {cpu: "500m"}))], shared: [main({image: "example.com/train:2"})],
     entries: [texts as $text |
               {metadata: {labels: {run: $text}}}, {nodeSelector: {zone: $text}}, annotation("note"; $text),
               {tolerations: [{key: "team", value: $text}]}, every(variable({value: $text})), added({args: [$text]}),
               volume("keys"; {secret: {secretName: $text}}) + main(mount("keys"; "/keys")),
               scratch + main(mount("scratch"; "/runs"; {subPath: $text}), mount("scratch"; "/" + $text))]},
    {name: "variables in names", own: [main(limits({cpu: 1}))], shared: [{serviceAccountName: "trainer"}],
     entries: [{serviceAccountName: ("$(job.labels.account)", "$(job.labels.owner)", "$(job.labels.missing)")},
               added({image: "$(main.image)"}),
               (("$(job.role)", "$(job.labels.owner)", "$(job.labels.missing)") as $name |
                volume($name; {emptyDir: {}}) + main(mount($name; "/named")), main(port({$name})),
                claimable($name) + main(claiming({$name})), main({envFrom: [{secretRef: {$name}}]}),
                {hostAliases: [{ip: "192.0.2.2", hostnames: [$name]}]}, {schedulingGates: [{$name}]},
                {dnsConfig: {searches: [$name + ".test"]}},
                on_nodes({matchExpressions: [{key: "team", operator: "In", values: [$name]}]}))]},
    {name: "init containers",
     own: [{restartPolicy: "Never"}, second({}), second({name: "helper"}),
           prepare({restartPolicy: "Always", startupProbe: probe})],
     shared: [added({}, {name: ("logs", "MAIN", "prepare")}), prepare({restartPolicy: "Always"}),
              (resizable, {("livenessProbe", "readinessProbe", "startupProbe"): probe} | sidecar(.)),
              {initContainers: [{name: "*", restartPolicy: "Always"}]}, main({restartPolicy: "Always"})]},
    {name: "labels",
     own: [spread({matchLabelKeys: ["team"]})],
     shared: [{metadata: {labels: {("team", "job-name"): "a"}}},
              spread({matchLabelKeys: ["team"]}, {maxSkew: 2, minDomains: 2}, {whenUnsatisfiable: "ScheduleAnyway"}),
              near("podAffinity", "podAntiAffinity"; in_zone + ({}, {("matchLabelKeys", "mismatchLabelKeys"): ["team"]}))]}
];

# Between them these have every field, and clash with little.
def rest_of_container: {
    command: ["run"], args: ["--fast"], workingDir: "/work", imagePullPolicy: "Always", stdin: true, stdinOnce: true,
    tty: true, terminationMessagePath: "/tmp/end", terminationMessagePolicy: "FallbackToLogsOnError",
    env: [{name: "A", value: "1"}], envFrom: [{configMapRef: {name: "settings"}}]};

def rest_of_pod: {
    activeDeadlineSeconds: 600, automountServiceAccountToken: false, enableServiceLinks: false, dnsPolicy: "None",
    dnsConfig: {nameservers: ["192.0.2.1"]}, setHostnameAsFQDN: true, serviceAccount: "trainer",
    hostAliases: [{ip: "192.0.2.2", hostnames: ["store"]}], readinessGates: [{conditionType: "example.com/ready"}]};

def plain: {
    own: [main(rest_of_container + resizable + {livenessProbe: probe, readinessProbe: probe, startupProbe: probe}),
          rest_of_pod + {hostname: "a", subdomain: "b"}],
    entries: [{job: ({labels: {queue: ("gpu", "$(job.namespace)", "$(main.image)", "$(job.labels.missing)")}, suspend: true},
                     {annotations: {note: "$(job.name)"}, activeDeadlineSeconds: 600, ttlSecondsAfterFinished: 0})}],
    shared: [
        {serviceAccountName: "trainer", priorityClassName: "high", runtimeClassName: "sandbox", schedulerName: "gang",
         imagePullSecrets: [{name: "registry"}], tolerations: [{key: "gpu", operator: "Exists"}],
         nodeSelector: {pool: "h100"}, metadata: {labels: {tier: "gold"}, annotations: {note: "x"}}},
        on_nodes({matchExpressions: [{key: "zone", operator: "In", values: ["east"]}]}) *
        near("podAffinity"; in_zone) * near("podAntiAffinity"; in_zone) * {affinity: (
            {nodeAffinity: {preference: {matchExpressions: [{key: "ssd", operator: "Exists"}]}},
             podAffinity: {podAffinityTerm: in_zone}, podAntiAffinity: {podAffinityTerm: in_zone}} |
            map_values({preferredDuringSchedulingIgnoredDuringExecution: [. + {weight: 1}]}))},
        rest_of_pod, main(rest_of_container),
        main({image: "example.com/train:2", imagePullPolicy: "Never"}),
        every({env: [{name: "A", valueFrom: {resourceFieldRef: {resource: "limits.cpu"}}}]}),
        sidecar(rest_of_container + {position: "First"})]};

def conditions: [
    {minPods: (1, 2, 99)}, {nodeSelector: {pool: ["*100"]}},
    {requests: ({cpu: {min: 1}}, {memory: {max: "4Gi"}}, {"*/gpu": ({min: 1}, {max: 0})})}];

def constraints: [
    {path: ("hostNetwork", "resourceClaims", "containers[*].ports[*].hostPort"), forbidden: true},
    {path: ("containers[*].resources.limits.cpu", "job.labels[queue]"), required: true},
    {path: "containers[*].securityContext.capabilities.add", notIn: ["*SYS_ADMIN"]},
    {path: "containers[*].image", in: [("$(main.image)", "example.com/*", "$(job.labels.missing)")]},
    {path: "containers[*].resources.requests.cpu", max: "$(job.labels.count)", when: {minPods: 2}}];

# No Pod may have one of these.
def invalid: {
    own: [{dnsPolicy: "None"}, {hostname: "A_B"}, {ephemeralContainers: [{name: "debug", image: "example.com/debug:1"}]},
          requests({cpu: 2}) * limits({cpu: 1}), {os: {name: "windows"}} + limits({cpu: 1})],
    shared: [{activeDeadlineSeconds: 0}, {os: {name: "plan9"}}, limits({"nvidia.com/gpu": 1}), spread({maxSkew: 0}),
             main({livenessProbe: {}}, port({containerPort: 70000})), {hostAliases: [{ip: "store"}]}, claiming({name: "gpu"}),
             main(limits({"nvidia.com/gpu": "500m"}, {gpu: 1}, {"hugepages-2Mi": "3Mi", cpu: 1}),
                  {image: "example.com/train:1 "}, {imagePullPolicy: "always"},
                  {env: [{name: "A=B"}]}, {env: [{name: "T", valueFrom: {secretKeyRef: {name: "HF_TOKEN", key: "k"}}}]}),
             scratch + main(mount("scratch"; "/in"; {subPath: "/absolute"}, {recursiveReadOnly: "Enabled"})),
             added({name: "Helper"}, {image: " example.com/helper:1"}),
             volume("Data_1"; {emptyDir: {}}), security({runAsUser: -1}, {seccompProfile: {type: "Localhost"}}),
             {nodeSelector: {gpu: "NVIDIA A100"}}, {metadata: {labels: {run: "a/b"}}}, {priorityClassName: "High"},
             {tolerations: [{key: "gpu", operator: "Exists", value: "x"}]}, {schedulingGates: [{name: "a b"}]},
             annotation("controller.kubernetes.io/pod-deletion-cost"; "high"),
             on_nodes({matchExpressions: [{key: "zone", operator: "In"}]})]};
