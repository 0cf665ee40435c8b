# RUN: %lint --manifest %s --checks=-*,shutdown-signal-not-delivered | %expect --implicit-check-not=remark:
apiVersion: v1
kind: Pod
metadata: {name: shop}
spec:
  containers:
  - &serves {name: direct, image: app, ports: [{containerPort: 80}], command: [/app]}
  - {<<: *serves, name: exec, command: [sh, -c, "mkdir -p /run/app && exec /app"]}
  - {<<: *serves, name: init, command: [/sbin/tini, --, /app]}
  - {<<: *serves, name: bash, command: [bash, -c, "cd /srv && /app"]}
  - {<<: *serves, name: alpine, image: "app:1-alpine", command: [sh, -c, /app]}
  # These go to an entry point that is not in view.
  - {name: arguments, image: app, ports: [{containerPort: 80}], args: [sh, -c, "a | b"]}
  # Nothing is routed to it.
  - {name: helper, image: app, command: [sh, -c, "/backup | gzip"]}

  - <<: *serves
    name: pipeline
    # CHECK: :[[#@LINE+1]]:5: error: the stop signal never reaches 'app' in container 'pipeline' of Pod 'shop', so it is killed with no drain: the shell stays to run the pipeline; start it with 'exec', and without the pipe [shutdown-signal-not-delivered]
    command: [sh, -c, "/app | tee /var/log/app"]
  - <<: *serves
    name: split
    # CHECK: :[[#@LINE+1]]:5: error: {{.*}}'split'{{.*}} the shell stays to run what follows it
    command: [/bin/sh, -c]
    args: ["/app; rm /run/app.pid"]
  - <<: *serves
    name: debian
    image: app:bookworm
    # CHECK: :[[#@LINE+1]]:5: error: {{.*}}'debian'{{.*}} the shell stays as its parent; start it with 'exec'
    command: [sh, -c, /app]
  - <<: *serves
    name: behind-init
    # CHECK: :[[#@LINE+1]]:5: error: {{.*}}'behind-init'
    command: [tini, --, dash, -c, /app]
  - <<: *serves
    name: kill
    # CHECK: :[[#@LINE+1]]:17: error: 'app' in container 'kill' of Pod 'shop' is stopped with SIGKILL
    lifecycle: {stopSignal: SIGKILL}

  - <<: *serves
    name: any-shell
    # CHECK: :[[#@LINE+1]]:5: remark: {{.*}}'any-shell'{{.*}} depends on which shell the image has; start it with 'exec' [shutdown-unverified]
    command: [sh, -c, /app]
  - <<: *serves
    name: script
    # CHECK: :[[#@LINE+1]]:5: remark: {{.*}} the script '/entrypoint.sh' is not in view
    command: [/entrypoint.sh]
  - <<: *serves
    name: forwards
    # CHECK: :[[#@LINE+1]]:5: remark: {{.*}} may pass the signal on with a trap
    command: [sh, -c, "trap 'kill $!' TERM; /app & wait; wait"]
  - <<: *serves
    name: hook
    # CHECK: :[[#@LINE+1]]:5: remark: {{.*}} only the preStop hook may signal it
    command: [dash, -c, /app]
    lifecycle: {preStop: {exec: {command: [sh, -c, "sleep 10; pkill app"]}}}
  - <<: *serves
    name: accepted
    command: [dash, -c, /app] # NOLINT(shutdown-signal-not-delivered)
# CHECK: status 1
