version: 1
library: ZeroMQ
namespaces: [zmq, zmq_*]

calls:
  # The handles of the C interface have no type. A process usually has one
  # context, which also stands for its sockets.
  - {name: [zmq_ctx_new, zmq_init], returns: {singleton: ZeroMQ's context}}
  - {name: zmq_socket, returns: {same: arg0}}
  # ZMQ_REP is 4 and ZMQ_ROUTER 6. Other sockets take no requests.
  - name: [zmq_socket, zmq::socket_t::socket_t]
    when: {argument: arg1, equals: 4}
    role: accept
    object: arg0
    advice: end the receiving loop between two requests
  - name: [zmq_socket, zmq::socket_t::socket_t]
    when: {argument: arg1, equals: 6}
    role: accept
    object: arg0
    advice: end the receiving loop between two requests

  - {name: [zmq_send, zmq_send_const], role: send, refuses: result}
  - {name: zmq_msg_send, role: send, object: arg1, refuses: result}
  - {name: [zmq::detail::socket_base::send, zmq::send_multipart], role: send, refuses: exception}
  # zmq_recv is left out: it would seem to take what any socket has sent.
  - {name: [zmq::detail::socket_base::recv, zmq::recv_multipart], role: receive}
  # These wake a blocked receive, but every later send fails too.
  - name: [zmq_ctx_shutdown, zmq_ctx_term, zmq_ctx_destroy, zmq_term, zmq::context_t::shutdown,
           zmq::context_t::close]
    role: close
  - {name: zmq::socket_t::close, role: close}
