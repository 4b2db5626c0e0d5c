# Sends RayJobs and RayClusters to trainhook, with the batch Jobs that KubeRay makes for them.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
patches:
- target: {kind: (Mutating|Validating)WebhookConfiguration, name: trainhook}
  patch: |
    - op: add
      path: /webhooks/0/rules/-
      value: {operations: [CREATE, UPDATE], apiGroups: [ray.io], apiVersions: [v1], resources: [rayclusters, rayjobs]}
    - op: replace
      path: /webhooks/1/matchConditions/0/expression
      value: |-
        [object, oldObject].exists(job, job != null && (
          (has(job.spec.completionMode) && job.spec.completionMode == 'Indexed') ||
          (has(job.metadata.ownerReferences) &&
            job.metadata.ownerReferences.exists(owner, owner.kind in ["JobSet","MPIJob","RayCluster","RayJob","TrainJob"])) ||
          (has(job.metadata.annotations) &&
            job.metadata.annotations.exists(key, key.startsWith('trainhook.io/')))))
    - op: replace
      path: /webhooks/2/matchConditions/1/expression
      value: |-
        [object, oldObject].exists(job,
          (has(job.metadata.ownerReferences) &&
            job.metadata.ownerReferences.exists(owner, owner.kind in ["JobSet","MPIJob","RayCluster","RayJob","TrainJob"])) ||
          (has(job.metadata.annotations) &&
            job.metadata.annotations.exists(key, key.startsWith('trainhook.io/'))))
- target: {kind: ClusterRole, name: trainhook}
  patch: |
    - op: add
      path: /rules/-
      value: {apiGroups: [ray.io], resources: [rayclusters, rayjobs], verbs: [get]}
    - op: add
      path: /rules/-
      value:
        apiGroups: [apiextensions.k8s.io]
        resources: [customresourcedefinitions]
        resourceNames: [rayclusters.ray.io, rayjobs.ray.io]
        verbs: [get]
