// cpprestsdk. close() cuts every connection, and no call only stops accepting,
// so this serves until it has been quiet. close() then ends the idle ones.
//
//   c++ cpprestsdk.cpp -std=c++17 -lcpprest -lssl -lcrypto

#include "InFlight.h"
#include "StopSignal.h"
#include <cpprest/http_listener.h>
#include <cstdlib>
#include <pplx/threadpool.h>
#include <thread>

using namespace web::http;
using namespace std::chrono_literals;

constexpr auto Deadline = 20s;

/// Stands in for the work of a request.
static void work() { std::this_thread::sleep_for(500ms); }

int main(int Argc, char **Argv) {
  const char *Host = Argc > 1 ? Argv[1] : "127.0.0.1";
  const char *Port = Argc > 2 ? Argv[2] : "8080";
  StopSignal Stop;
  InFlight Requests;

  crossplat::threadpool::initialize_with_threads(4);
  experimental::listener::http_listener Server(std::string("http://") + Host +
                                               ":" + Port);
  Server.support(methods::GET, [&](const http_request &Request) {
    // A request counts until its response is written, or has failed.
    auto Counted = std::make_shared<InFlight::Guard>(Requests);
    work();
    Request.reply(status_codes::OK, "done\n")
        .then([Counted](const pplx::task<void> &Written) {
          try {
            Written.get();
          } catch (const http_exception &) {
            // The client has left.
          }
        });
  });
  Server.open().wait();

  Stop.wait();
  // close() would wait for a stuck handler without a limit.
  if (!Requests.waitUntilQuiet(Deadline))
    std::_Exit(1);
  Server.close().wait();
}
