// RUN: %check_shutdown %s --suffix=FAULTY -- -std=c++20
// RUN: %check_shutdown %s -- -std=c++20 -DREPAIRED
//
// A coroutine of the project's own type runs when it is awaited or resumed.

#include "../Inputs/serve.h"
#include <coroutine>

struct Task {
  struct promise_type {
    Task get_return_object() {
      return {std::coroutine_handle<promise_type>::from_promise(*this)};
    }
    std::suspend_always initial_suspend() { return {}; }
    std::suspend_always final_suspend() noexcept { return {}; }
    void return_void() {}
    void unhandled_exception() {}
  };
  bool await_ready() { return false; }
  bool await_suspend(std::coroutine_handle<>) {
    Handle.resume();
    return false;
  }
  void await_resume() {}
  std::coroutine_handle<promise_type> Handle;
};

struct Page : Poco::Net::HTTPRequestHandler {
  void handleRequest(Poco::Net::HTTPServerRequest &,
                     Poco::Net::HTTPServerResponse &) override {}
};

static Task drain(Poco::Net::HTTPServer &Server) {
  Server.stopAll(false);
  co_return;
}

static Task shutDown(Poco::Net::HTTPServer &Server) {
  Task Draining = drain(Server);
#ifdef REPAIRED
  co_await Draining;
#endif
  Server.stopAll(true);
  // CHECK-MESSAGES-FAULTY: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}} [shutdown-hard-close]
  co_return;
}

int main() {
  Poco::Net::HTTPServer Server(new FactoryOf<Page>, 8080);
  Server.start();
  Task Stopping = shutDown(Server);
  awaitSigterm();
  Stopping.Handle.resume();
}

// VERDICT: verified
