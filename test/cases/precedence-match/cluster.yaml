apiVersion: v1
kind: Namespace
metadata: {name: team-a, labels: {tier: gpu}}
