# Beast has no server class: asio.yaml says how the loop starts and stops.
version: 1
library: Beast
namespaces: boost::beast

calls:
  - scope: boost::beast
    name: "*async_read*"
    role: read
    blocks: false
    callback: {callable: args, runs: event-loop}
  - {scope: boost::beast::basic_stream, name: [expires_after, expires_at], role: set-timer, time: arg0}
  - {name: [boost::beast::basic_stream::cancel, boost::beast::basic_stream::close], role: cancel}
  - scope: boost::beast
    name: ["*async_write*", "*async_connect", "*async_handshake", "*async_shutdown",
           async_detect_ssl, websocket::stream::async_accept, websocket::stream::async_close,
           websocket::stream::async_p*ng]
    callback: {callable: args, runs: event-loop}
  - {scope: boost::beast, name: [bind_front_handler, bind_handler], role: bind}
  - {name: boost::beast::get_lowest_layer, returns: {same: arg0}}

  - scope: boost::beast::http::header
    name: [method, method_string]
    when: {argument-count: 0}
    role: request-method
  - scope: boost::beast::http::basic_fields
    name: ["operator[]", at, find, count, equal_range]
    role: read-header
    value: arg0

  - {scope: boost::beast::websocket::stream, name: [write, write_some], role: stream-write}
  - {scope: boost::beast::websocket::stream, name: [read, read_some], role: stream-read}
  - {name: boost::beast::websocket::stream::is_open, role: peer-state}
