# InfiniBand through an RDMA device plugin and Multus, for the GPU roles of a multi-node job. Untried
# on such hardware.
apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata:
  name: infiniband
spec:
  match:
    namespaces: ["research-*"]
    selector: {matchLabels: {fabric: infiniband}}
  defaults:
  - name: infiniband
    when: {requests: {nvidia.com/gpu: {min: 1}}, minPods: 2}
    metadata:
      annotations: {k8s.v1.cni.cncf.io/networks: "ib0,ib1"}
    containers:
    - resources:
        limits: {rdma/ib: 1}
      securityContext:
        capabilities: {add: [IPC_LOCK]}
      env:
      - {name: NCCL_IB_HCA, value: mlx5}
