# A container with no program is explained as far as its manifest goes.
# RUN: cd %S && %lint explain --manifest %s | FileCheck %s
apiVersion: v1
kind: Pod
metadata: {name: shop}
spec:
  containers:
  - name: shell
    # CHECK: container 'shell' of Pod 'shop', judged on the manifest alone
    # CHECK: ! 0 s - kubelet preStop manifest.yaml:[[@LINE-2]] there is no preStop hook
    # CHECK-NEXT: fault: manifest.yaml:[[@LINE-3]]: {{.*}} [shutdown-missing-prestop]
    <<: &server {image: app, ports: [{containerPort: 80}]}
    command: [sh, -c]
    args: [app | tee log]
    # CHECK-NEXT: ! fault: manifest.yaml:[[@LINE-2]]: the stop signal never reaches
    # CHECK-NEXT: total: 0 s before the program's own time
  - name: exec
    <<: *server
    command: [sh, -c, cd /srv && exec app]
    lifecycle: {preStop: {sleep: {seconds: 10}}}
    # CHECK: 0 s 10 s kubelet preStop manifest.yaml:[[@LINE-1]]
    # CHECK-NEXT: total: 10 s {{.*}}, against the default grace period of 30 s: at most 20 s to spare
  - name: other-signal
    <<: *server
    lifecycle: {stopSignal: SIGQUIT, preStop: {httpGet: {port: 80}}}
    # CHECK: ? 0 s unknown kubelet preStop manifest.yaml:[[@LINE-1]]
    # CHECK-NEXT: ? manifest.yaml:[[@LINE-2]]: the container is sent SIGQUIT, not SIGTERM
  - {name: no-ports, image: app}
    # CHECK-NOT: no-ports
