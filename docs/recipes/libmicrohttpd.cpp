// libmicrohttpd. MHD_stop_daemon() cuts every response, so this stops accepting
// and waits until no connection is left.
//
// Each connection has a thread. The threads of a pool do not accept while they
// work, which would leave waiting requests where the count cannot see them.
//
//   c++ libmicrohttpd.cpp -std=c++17 -lmicrohttpd

#include "StopSignal.h"
#include <arpa/inet.h>
#include <atomic>
#include <cstdlib>
#include <microhttpd.h>
#include <thread>
#include <unistd.h>

using namespace std::chrono_literals;

constexpr auto Deadline = 20s;

/// Stands in for the work of a request.
static void work() { std::this_thread::sleep_for(500ms); }

static std::atomic<bool> Stopping;

static MHD_Result handle(void *, MHD_Connection *Connection, const char *,
                         const char *, const char *, const char *,
                         size_t *BodySize, void **State) {
  // The first call has only the headers, and the next ones the body.
  if (!*State || *BodySize != 0) {
    *State = Connection;
    *BodySize = 0;
    return MHD_YES;
  }
  work();
  char Text[] = "done\n";
  MHD_Response *Reply = MHD_create_response_from_buffer(sizeof Text - 1, Text,
                                                        MHD_RESPMEM_MUST_COPY);
  if (Stopping)
    MHD_add_response_header(Reply, MHD_HTTP_HEADER_CONNECTION, "close");
  const MHD_Result Queued = MHD_queue_response(Connection, MHD_HTTP_OK, Reply);
  MHD_destroy_response(Reply);
  return Queued;
}

static unsigned connections(MHD_Daemon *Daemon) {
  return MHD_get_daemon_info(Daemon, MHD_DAEMON_INFO_CURRENT_CONNECTIONS)
      ->num_connections;
}

int main(int Argc, char **Argv) {
  const char *Host = Argc > 1 ? Argv[1] : "127.0.0.1";
  const char *Port = Argc > 2 ? Argv[2] : "8080";
  StopSignal Stop;

  sockaddr_in Address{};
  Address.sin_family = AF_INET;
  Address.sin_port = htons(std::atoi(Port));
  if (inet_pton(AF_INET, Host, &Address.sin_addr) != 1)
    return 1;
  // An idle connection holds the drain for this many seconds.
  const unsigned IdleSeconds = 2;
  // MHD_quiesce_daemon() needs MHD_USE_ITC.
  MHD_Daemon *Daemon = MHD_start_daemon(
      MHD_USE_AUTO_INTERNAL_THREAD | MHD_USE_THREAD_PER_CONNECTION |
          MHD_USE_ITC | MHD_USE_ERROR_LOG,
      0, nullptr, nullptr, handle, nullptr, MHD_OPTION_SOCK_ADDR, &Address,
      MHD_OPTION_CONNECTION_TIMEOUT, IdleSeconds, MHD_OPTION_END);
  if (!Daemon)
    return 1;

  Stop.wait();
  Stopping = true;
  const MHD_socket Listener = MHD_quiesce_daemon(Daemon);
  // Refuses new clients. The socket may be closed only after the daemon stops.
  shutdown(Listener, SHUT_RDWR);
  const auto End = std::chrono::steady_clock::now() + Deadline;
  while (connections(Daemon) > 0) {
    // MHD_stop_daemon() would wait for a stuck handler without a limit.
    if (std::chrono::steady_clock::now() >= End)
      std::_Exit(1);
    std::this_thread::sleep_for(10ms);
  }
  MHD_stop_daemon(Daemon);
  close(Listener);
}
