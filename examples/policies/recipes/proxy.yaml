# A proxy for every container, with the hosts that must not go through it.
apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata:
  name: proxy
spec:
  match:
    namespaces: ["research-*"]
  defaults:
  - name: proxy
    initContainers: &every
    - name: "*"
      env:
      - {name: HTTPS_PROXY, value: "http://proxy.example.com:3128"}
      - {name: NO_PROXY, value: "localhost,.svc,.cluster.local", join: ","}
    containers: *every
