#ifndef SHUTDOWN_TIDY_TEST_PROOFS_HTTPLIB_H
#define SHUTDOWN_TIDY_TEST_PROOFS_HTTPLIB_H

#include "Proof.h"
#include <httplib.h>
#include <thread>

using httplib::Request;
using httplib::Response;

/// Returns the thread that listens, which ends once the server has drained.
inline std::thread listenOnLoopback(httplib::Server &Server) {
  Server.new_task_queue = [] { return new httplib::ThreadPool(16); };
  Server.bind_to_port("127.0.0.1", portOfTest());
  return std::thread([&Server] { Server.listen_after_bind(); });
}

#endif // SHUTDOWN_TIDY_TEST_PROOFS_HTTPLIB_H
