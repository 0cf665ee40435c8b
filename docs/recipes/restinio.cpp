// RESTinio. stop() cuts every connection, and so do the signal handlers of
// restinio::run(). This uses run_async(), which has none, and serves until it
// has been quiet. Idle connections do not delay it.
//
//   c++ restinio.cpp -std=c++17 -lfmt -lhttp_parser

#include "InFlight.h"
#include "StopSignal.h"
#include <cstdlib>
#include <restinio/http_server_run.hpp>
#include <restinio/traits.hpp>
#include <thread>

using namespace std::chrono_literals;

constexpr auto Deadline = 20s;

/// Stands in for the work of a request.
static void work() { std::this_thread::sleep_for(500ms); }

int main(int Argc, char **Argv) {
  const char *Host = Argc > 1 ? Argv[1] : "127.0.0.1";
  const char *Port = Argc > 2 ? Argv[2] : "8080";
  StopSignal Stop;
  InFlight Requests;

  auto Handle = [&](const restinio::request_handle_t &Request) {
    // done() only queues the response. The request counts until it is written,
    // or has failed.
    auto Counted = std::make_shared<InFlight::Guard>(Requests);
    work();
    return Request->create_response().set_body("done\n").done(
        [Counted](const auto &) {});
  };
  auto Server = restinio::run_async(
      restinio::own_io_context(),
      restinio::server_settings_t<restinio::default_traits_t>()
          .address(Host)
          .port(std::atoi(Port))
          .request_handler(Handle),
      /*thread_pool_size=*/4);

  Stop.wait();
  // wait() would wait for a stuck handler without a limit.
  if (!Requests.waitUntilQuiet(Deadline))
    std::_Exit(1);
  Server->stop();
  Server->wait();
}
