# What the jobs refer to. The accounts mount no token, whose volume would have a random name.
apiVersion: v1
kind: ServiceAccount
metadata: {name: default}
automountServiceAccountToken: false
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: trainer}
automountServiceAccountToken: false
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: training}
value: 1000
---
apiVersion: node.k8s.io/v1
kind: RuntimeClass
metadata: {name: nvidia}
handler: nvidia
---
apiVersion: trainer.kubeflow.org/v1alpha1
kind: TrainingRuntime
metadata: {name: torch}
spec:
  mlPolicy: {numNodes: 1, torch: {}}
  template:
    spec:
      replicatedJobs:
      - name: dataset-initializer
        template:
          metadata:
            labels: {trainer.kubeflow.org/trainjob-ancestor-step: dataset-initializer}
          spec:
            template:
              spec:
                containers: [{name: dataset-initializer, image: example.com/initializer:1}]
      - name: node
        template:
          metadata:
            labels: {trainer.kubeflow.org/trainjob-ancestor-step: trainer}
          spec:
            template:
              spec:
                tolerations: [{key: from-runtime, operator: Exists}]
                containers:
                - name: node
                  image: example.com/train:1
                  envFrom: [{secretRef: {name: from-runtime}}]
                  resources: {limits: {memory: 8Gi}}
                  securityContext: {capabilities: {add: [SYS_PTRACE]}}
---
# The evaluator has no container named `node`, and the one that does its work is not the first.
apiVersion: trainer.kubeflow.org/v1alpha1
kind: TrainingRuntime
metadata: {name: sidecar-first}
spec:
  template:
    spec:
      replicatedJobs:
      - name: node
        template:
          metadata:
            labels: {trainer.kubeflow.org/trainjob-ancestor-step: trainer}
          spec:
            template:
              spec:
                containers: [{name: node, image: example.com/train:1}]
      - name: evaluator
        template:
          spec:
            template:
              metadata:
                annotations: {kubectl.kubernetes.io/default-container: train}
              spec:
                containers:
                - {name: proxy, image: example.com/proxy:1}
                - {name: train, image: example.com/train:1, resources: {limits: {nvidia.com/gpu: 1}}}
---
apiVersion: trainer.kubeflow.org/v1alpha1
kind: TrainingRuntime
metadata: {name: mpi}
spec:
  mlPolicy: {numNodes: 1, mpi: {runLauncherAsNode: true}}
  template:
    spec:
      replicatedJobs:
      - name: launcher
        template:
          metadata:
            labels: {trainer.kubeflow.org/trainjob-ancestor-step: trainer}
          spec:
            template:
              spec:
                containers: [{name: node, image: example.com/train:1}]
      - name: node
        template:
          spec:
            template:
              spec:
                containers: [{name: node, image: example.com/train:1}]
