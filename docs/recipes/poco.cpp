// Poco. stop() and stopAll() drop the connections that still wait for a thread,
// so this stops once every accepted connection has been served.
//
//   c++ poco.cpp -std=c++17 -lPocoNet -lPocoFoundation

#include "StopSignal.h"
#include <Poco/Net/HTTPRequestHandler.h>
#include <Poco/Net/HTTPServer.h>
#include <Poco/Net/HTTPServerRequest.h>
#include <Poco/Net/HTTPServerResponse.h>
#include <Poco/ThreadPool.h>
#include <atomic>
#include <cstdlib>
#include <thread>

using namespace Poco::Net;
using namespace std::chrono_literals;

constexpr auto Deadline = 20s;

/// Stands in for the work of a request.
static void work() { std::this_thread::sleep_for(500ms); }

static std::atomic<bool> Stopping;

class Handler : public HTTPRequestHandler {
  void handleRequest(HTTPServerRequest &, HTTPServerResponse &Reply) override {
    work();
    if (Stopping)
      Reply.setKeepAlive(false);
    Reply.sendBuffer("done\n", 5);
  }
};

class Factory : public HTTPRequestHandlerFactory {
  HTTPRequestHandler *createRequestHandler(const HTTPServerRequest &) override {
    return new Handler;
  }
};

/// On its way from the queue to a thread, a connection is in neither
/// queuedConnections() nor currentConnections(). This count has no such gap.
struct Accepted : TCPServerConnectionFilter {
  bool accept(const StreamSocket &) override {
    ++Count;
    return true;
  }
  std::atomic<int> Count = 0;
};

int main(int Argc, char **Argv) {
  const char *Host = Argc > 1 ? Argv[1] : "127.0.0.1";
  const char *Port = Argc > 2 ? Argv[2] : "8080";
  StopSignal Stop;

  HTTPServerParams::Ptr Params = new HTTPServerParams;
  // An idle connection holds a thread, and the drain, for this long.
  Params->setKeepAliveTimeout(Poco::Timespan(2, 0));
  Params->setTimeout(Poco::Timespan(10, 0));
  Poco::ThreadPool Workers(4, 4);
  HTTPServer Server(new Factory, Workers,
                    ServerSocket(SocketAddress(Host, Port)), Params);
  Poco::AutoPtr<Accepted> Connections = new Accepted;
  Server.setConnectionFilter(Connections);
  Server.start();

  Stop.wait();
  Stopping = true;
  const auto End = std::chrono::steady_clock::now() + Deadline;
  while (Server.totalConnections() + Server.refusedConnections() <
             Connections->Count ||
         Server.currentConnections() > 0) {
    // stopAll() would wait for a stuck handler without a limit.
    if (std::chrono::steady_clock::now() >= End)
      std::_Exit(1);
    std::this_thread::sleep_for(10ms);
  }
  Server.stopAll(false);
  Workers.joinAll();
}
