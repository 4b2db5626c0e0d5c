apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: bert
  annotations:
    trainhook.io/pip-packages: numpy
    trainhook.io/plan: '{"version":1,"policies":[]}'
spec:
  pytorchReplicaSpecs:
    Worker:
      template:
        spec:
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
            - numpy
            volumeMounts:
            - name: trainhook-pip
              mountPath: /trainhook-pip
            env:
            - name: PYTHONUSERBASE
              value: /trainhook-pip
            - name: TMPDIR
              value: /trainhook-pip
            - name: PIP_BREAK_SYSTEM_PACKAGES
              value: "1"
          containers:
          - name: pytorch
            image: train:2
            volumeMounts:
            - name: trainhook-pip
              mountPath: /trainhook-pip
            env:
            - name: PYTHONUSERBASE
              value: /trainhook-pip
          volumes:
          - name: trainhook-pip
            emptyDir: {}
        metadata:
          labels:
            trainhook.io/managed: "true"
