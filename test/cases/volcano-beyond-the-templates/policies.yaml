apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: platform}
spec:
  enforced:
  - {schedulerName: other, priorityClassName: low}
  rules:
    allowedImages: ["train:*", "fetch:*"]
    allowedStorageClasses: [fast]
    maxTotalStorage: 1Ti
    forbiddenVolumeTypes: [persistentVolumeClaim]
