# The controller mounts its keys at sshAuthMountPath, and gives its config to the launcher only.
apiVersion: kubeflow.org/v2beta1
kind: MPIJob
metadata:
  name: bert
spec:
  sshAuthMountPath: /home/mpi/.ssh
  mpiReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          volumes: [{name: keys, secret: {secretName: keys}}]
          containers:
          - name: worker
            image: train:1
            volumeMounts:
            - {name: keys, mountPath: /home/mpi/.ssh/}
            - {name: keys, mountPath: /root/.ssh}
            - {name: mpi-job-config, mountPath: /etc/mpi}
