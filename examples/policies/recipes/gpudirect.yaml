# A GPUDirect sidecar on the host's network, for the roles that fill a node of a multi-node job. Take
# the image, its arguments and its devices from your provider's guide. Untried on such hardware.
apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata:
  name: gpudirect
spec:
  match:
    namespaces: ["research-*"]
    selector: {matchLabels: {fabric: gpudirect}}
  enforced:
  - name: gpudirect
    when: {requests: {nvidia.com/gpu: {min: 8}}, minPods: 2}
    hostNetwork: true
    dnsPolicy: ClusterFirstWithHostNet
    volumes:
    - {name: nvidia, hostPath: {path: /home/kubernetes/bin/nvidia/lib64}}
    initContainers:
    - name: gpudirect
      image: vendor.example.com/gpudirect-daemon:1.0
      restartPolicy: Always
      position: First
      securityContext:
        capabilities: {add: [NET_ADMIN]}
      volumeMounts:
      - {name: nvidia, mountPath: /usr/local/nvidia/lib64}
    containers:
    - env:
      - {name: LD_LIBRARY_PATH, value: /usr/local/nvidia/lib64, join: ":"}
      volumeMounts:
      - {name: nvidia, mountPath: /usr/local/nvidia/lib64}
