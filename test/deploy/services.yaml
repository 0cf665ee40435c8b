# A container serves if a Service sends it traffic, with or without ports.
# RUN: %lint --manifest %s | %expect
kind: Service
metadata: {name: front, namespace: prod}
spec: {selector: {tier: front, team: shop}, ports: [{port: 80, targetPort: 8080}]}
---
kind: Pod
metadata: {name: selected, labels: {tier: front, team: shop, more: labels}}
spec:
  # CHECK: :[[#@LINE+1]]:{{.*}} error: container 'app' of Pod 'selected' has no pause
  containers: [{name: app, image: app}]
---
kind: Pod
metadata: {name: one-label, labels: {tier: front}}
spec: {containers: [{name: app, image: app}]}
---
kind: Pod
metadata: {name: elsewhere, namespace: test, labels: {tier: front, team: shop}}
spec: {containers: [{name: app, image: app}]}
---
# The traffic goes to the container that declares the port.
kind: Pod
metadata: {name: declared, labels: {tier: front, team: shop}}
spec:
  containers:
  - {name: logs, image: logs}
  # CHECK: :[[#@LINE+1]]:{{.*}} error: container 'app' of Pod 'declared'
  - {name: app, image: app, ports: [{containerPort: 8080}]}
---
# Or to the one that the pod is named after.
kind: Pod
metadata: {name: orders, labels: {tier: front, team: shop}}
spec:
  containers:
  - {name: logs, image: logs}
  # CHECK: :[[#@LINE+1]]:{{.*}} error: container 'orders' of Pod 'orders'
  - {name: orders, image: app}
---
kind: Job
metadata: {name: once}
spec:
  template:
    metadata: {labels: {tier: front, team: shop}}
    spec: {containers: [{name: app, image: app}]}
---
# A template in the environment is the program's, not Helm's.
kind: Pod
metadata: {name: templated}
spec:
  containers:
  - {name: app, image: app, env: [{name: FORMAT, value: "{{ .Values.line }}"}]}
# CHECK: status 1
