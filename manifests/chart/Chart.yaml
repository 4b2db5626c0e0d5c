apiVersion: v2
name: trainhook
description: An admission webhook that gives distributed training jobs policies, overrides, ranks and storage.
type: application
version: 0.2.0
appVersion: 0.2.0
# The webhooks' matchConditions are stable from 1.30.
kubeVersion: ">=1.30.0-0"
keywords: [admission-webhook, kubeflow, jobset, training]
