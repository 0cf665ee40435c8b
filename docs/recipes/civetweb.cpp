// civetweb. mg_stop() cuts every response, and no call only stops accepting, so
// this serves until it has been quiet. It counts connections, not requests: an
// idle one holds a worker while requests wait in the queue.
//
//   c++ civetweb.cpp -std=c++17 -lcivetweb

#include "InFlight.h"
#include "StopSignal.h"
#include <atomic>
#include <civetweb.h>
#include <cstdlib>
#include <string>
#include <thread>

using namespace std::chrono_literals;

constexpr auto Deadline = 20s;

/// Stands in for the work of a request.
static void work() { std::this_thread::sleep_for(500ms); }

static InFlight Connections;
static std::atomic<bool> Stopping;

static int handle(mg_connection *Connection, void *) {
  work();
  if (Stopping)
    mg_disable_connection_keep_alive(Connection);
  mg_send_http_ok(Connection, "text/plain", 5);
  mg_write(Connection, "done\n", 5);
  return 200;
}

int main(int Argc, char **Argv) {
  const char *Host = Argc > 1 ? Argv[1] : "127.0.0.1";
  const char *Port = Argc > 2 ? Argv[2] : "8080";
  StopSignal Stop;

  mg_callbacks Callbacks{};
  Callbacks.init_connection = [](const mg_connection *, void **) {
    Connections.enter();
    return 0;
  };
  Callbacks.connection_close = [](const mg_connection *) {
    Connections.leave();
  };
  const std::string Address = std::string(Host) + ":" + Port;
  // An idle connection holds the drain for keep_alive_timeout_ms.
  // clang-format off
  const char *Options[] = {"listening_ports", Address.c_str(),
                           "num_threads", "4",
                           "enable_keep_alive", "yes",
                           "keep_alive_timeout_ms", "2000",
                           nullptr};
  // clang-format on
  mg_context *Server = mg_start(&Callbacks, nullptr, Options);
  if (!Server)
    return 1;
  mg_set_request_handler(Server, "/", handle, nullptr);

  Stop.wait();
  Stopping = true;
  // mg_stop() would wait for a stuck handler without a limit.
  if (!Connections.waitUntilQuiet(Deadline))
    std::_Exit(1);
  mg_stop(Server);
}
