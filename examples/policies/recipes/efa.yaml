# AWS Elastic Fabric Adapters, for the roles that fill a node of a multi-node job. Untried on such
# hardware.
apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata:
  name: efa
spec:
  match:
    namespaces: ["research-*"]
    selector: {matchLabels: {fabric: efa}}
  defaults:
  - name: efa
    when: {requests: {nvidia.com/gpu: {min: 8}}, minPods: 2}
    containers:
    - resources:
        limits: {vpc.amazonaws.com/efa: 32, hugepages-2Mi: 5Gi}
  # A launcher needs these too, to pass them on.
  - name: efa-variables
    when: {minPods: 2}
    containers:
    - env:
      - {name: FI_PROVIDER, value: efa}
      - {name: FI_EFA_FORK_SAFE, value: "1"}
