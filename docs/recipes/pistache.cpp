// Pistache. shutdown() cuts every connection, and no call only stops accepting,
// so this serves until it has been quiet. Idle connections do not delay it.
//
// With Clang, version 0.0.5 also needs -fdelayed-template-parsing.
//
//   c++ pistache.cpp -std=c++17 -lpistache

#include "InFlight.h"
#include "StopSignal.h"
#include <cstdlib>
#include <pistache/endpoint.h>
#include <thread>

using namespace Pistache;
using namespace std::chrono_literals;

constexpr auto Deadline = 20s;

/// Stands in for the work of a request.
static void work() { std::this_thread::sleep_for(500ms); }

class Handler : public Http::Handler {
public:
  HTTP_PROTOTYPE(Handler)

  explicit Handler(InFlight &Requests) : Requests(Requests) {}

  void onRequest(const Http::Request &, Http::ResponseWriter Reply) override {
    // send() only queues the response. The request counts until it is written,
    // or dropped because the client has left.
    auto Counted = std::make_shared<InFlight::Guard>(Requests);
    work();
    Reply.send(Http::Code::Ok, "done\n")
        .then([Counted](ssize_t) {}, Async::IgnoreException);
  }

private:
  InFlight &Requests;
};

int main(int Argc, char **Argv) {
  const char *Host = Argc > 1 ? Argv[1] : "127.0.0.1";
  const char *Port = Argc > 2 ? Argv[2] : "8080";
  StopSignal Stop;
  InFlight Requests;

  Http::Endpoint Server(Address(std::string(Host) + ":" + Port));
  Server.init(
      Http::Endpoint::options().threads(4).flags(Tcp::Options::ReuseAddr));
  Server.setHandler(Http::make_handler<Handler>(Requests));
  Server.serveThreaded();

  Stop.wait();
  // The endpoint's destructor would wait for a stuck handler without a limit.
  if (!Requests.waitUntilQuiet(Deadline))
    std::_Exit(1);
  Server.shutdown();
}
