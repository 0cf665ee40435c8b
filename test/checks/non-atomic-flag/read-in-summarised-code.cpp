// RUN: %check_shutdown %s --suffix=FAULTY
// RUN: %check_shutdown %s -- -DREPAIRED
//
// A helper is unfolded for only the first of very many handlers. Those hold the
// lock, which says nothing of the last.

#include "../Inputs/serve.h"

#define TEN(X) X X X X X X X X X X

static bool Stop;
static int Asked;
static std::mutex Mutex;

static bool isStopping() {
  TEN(TEN(Asked = Asked + 1;))
  return Stop;
}

static void refuse(httplib::Response &Response) {
  if (isStopping())
    Response.status = 503;
}

#define ROUTE(Lock)                                                            \
  Server.Get("/", [](const httplib::Request &, httplib::Response &Response) {  \
    Lock;                                                                      \
    refuse(Response);                                                          \
  });

int main() {
  httplib::Server Server;
  TEN(TEN(ROUTE(std::lock_guard<std::mutex> Held(Mutex))))
#ifndef REPAIRED
  ROUTE()
#endif
  std::thread Listener([&] { Server.listen("127.0.0.1", 8080); });
  awaitSigterm();
  Mutex.lock();
  Stop = true;
  Mutex.unlock();
  Server.stop();
  Listener.join();
}

// VERDICT-FAULTY: unverified: limit
// VERDICT: verified
