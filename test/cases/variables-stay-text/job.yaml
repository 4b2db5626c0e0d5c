# Whatever a value holds, it is neither parsed nor expanded again, by trainhook or by the kubelet.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: train
spec:
  pytorchReplicaSpecs:
    Worker:
      template:
        spec:
          containers:
          - name: pytorch
            image: 'a"}],"hostPID":true,$(job.name)$(HOME)'
