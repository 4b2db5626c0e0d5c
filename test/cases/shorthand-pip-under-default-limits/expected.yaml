apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/pip-packages: lightgbm
    trainhook.io/plan: '{"version":1,"policies":[{"defaults":[{"initContainers":[{"name":"*","resources":{"limits":{"cpu":1}}}]}],"kind":"ClusterTrainingPolicy","name":"platform"}]}'
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          containers:
          - name: pytorch
            image: train:1
            resources:
              requests:
                cpu: 8
              limits:
                cpu: 8
            volumeMounts:
            - name: trainhook-pip
              mountPath: /trainhook-pip
            env:
            - name: PYTHONUSERBASE
              value: /trainhook-pip
          volumes:
          - name: trainhook-pip
            emptyDir: {}
          initContainers:
          - name: trainhook-pip
            image: train:1
            command:
            - python3
            - -m
            - pip
            - install
            - --user
            - --no-cache-dir
            - --no-warn-script-location
            - --disable-pip-version-check
            args:
            - lightgbm
            volumeMounts:
            - name: trainhook-pip
              mountPath: /trainhook-pip
            resources:
              limits:
                cpu: 1
            env:
            - name: PYTHONUSERBASE
              value: /trainhook-pip
            - name: TMPDIR
              value: /trainhook-pip
            - name: PIP_BREAK_SYSTEM_PACKAGES
              value: "1"
        metadata:
          labels:
            trainhook.io/managed: "true"
