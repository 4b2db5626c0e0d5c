# Stand-ins for Kubeflow Trainer's CRDs. The open schema takes the dialects of every release.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: trainjobs.trainer.kubeflow.org
spec:
  group: trainer.kubeflow.org
  scope: Namespaced
  names: {kind: TrainJob, plural: trainjobs}
  versions:
  - name: v1alpha1
    served: true
    storage: true
    subresources: {status: {}}
    schema:
      openAPIV3Schema:
        type: object
        x-kubernetes-preserve-unknown-fields: true
        properties:
          spec:
            type: object
            x-kubernetes-preserve-unknown-fields: true
            properties:
              suspend: {type: boolean, default: false}
              runtimeRef:
                type: object
                required: [name]
                properties:
                  name: {type: string}
                  apiGroup: {type: string, default: trainer.kubeflow.org}
                  kind: {type: string, default: ClusterTrainingRuntime}
              runtimePatches:
                type: array
                x-kubernetes-list-type: map
                x-kubernetes-list-map-keys: [manager]
                items:
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
                  required: [manager]
                  properties:
                    manager: {type: string}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: clustertrainingruntimes.trainer.kubeflow.org
spec:
  group: trainer.kubeflow.org
  scope: Cluster
  names: {kind: ClusterTrainingRuntime, plural: clustertrainingruntimes}
  versions:
  - name: v1alpha1
    served: true
    storage: true
    subresources: {status: {}}
    schema:
      openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: trainingruntimes.trainer.kubeflow.org
spec:
  group: trainer.kubeflow.org
  scope: Namespaced
  names: {kind: TrainingRuntime, plural: trainingruntimes}
  versions:
  - name: v1alpha1
    served: true
    storage: true
    subresources: {status: {}}
    schema:
      openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}
