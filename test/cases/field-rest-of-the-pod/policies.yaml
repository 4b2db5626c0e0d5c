apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: platform}
spec:
  defaults:
  - hostNetwork: true
    dnsPolicy: ClusterFirstWithHostNet
    dnsConfig: {searches: [corp.example.com], options: [{name: ndots, value: "5"}]}
    hostAliases: [{ip: 10.0.0.1, hostnames: [theirs]}, {ip: 10.0.0.2, hostnames: [store]}]
    resources: {limits: {cpu: "4"}}
    runtimeClassName: sandbox
    overhead: {memory: 64Mi}
    readinessGates: [{conditionType: example.com/warm}]
    topologySpreadConstraints: [{topologyKey: rack, maxSkew: 1, whenUnsatisfiable: ScheduleAnyway}]
    resourceClaims: [{name: gpus, resourceClaimTemplateName: eight-gpus}]
    containers: [{resources: {claims: [{name: gpus}]}}]
