version: 1
library: libmicrohttpd
namespaces: MHD_*

calls:
  - name: MHD_start_daemon
    role: start
    makes-threads: true
    object: result
    callback: {callable: arg4, runs: request, passes: arg5}
    advice: call MHD_quiesce_daemon, wait until no connection is left and call MHD_stop_daemon (see docs/recipes/libmicrohttpd.cpp)
  - name: MHD_quiesce_daemon
    role: stop-accepting
    advice: poll MHD_DAEMON_INFO_CURRENT_CONNECTIONS until it is zero, for a limited time (see docs/recipes/libmicrohttpd.cpp)
  # It waits for the handlers, but their responses are not sent.
  - name: MHD_stop_daemon
    role: cut
    advice: call MHD_quiesce_daemon first, and poll MHD_DAEMON_INFO_CURRENT_CONNECTIONS until it is zero (see docs/recipes/libmicrohttpd.cpp)
  # 4 is MHD_DAEMON_INFO_CURRENT_CONNECTIONS.
  - {name: MHD_get_daemon_info, when: {argument: arg1, equals: 4}, role: in-flight}
  - {name: MHD_lookup_connection_value*, role: read-header, value: arg2}
  - name: MHD_create_response_from_callback
    object: result
    callback: {callable: arg2, runs: stream, passes: arg3}
