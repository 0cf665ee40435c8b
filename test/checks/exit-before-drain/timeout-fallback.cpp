// RUN: %check_shutdown %s
//
// main gives up only after a bounded wait for the listener.

#include "../Inputs/sigterm.h"

static std::mutex Mutex;
static std::condition_variable Changed;
static bool Finished = false;

int main() {
  httplib::Server Server;
  Server.Get("/", [](const httplib::Request &, httplib::Response &Out) {
    Out.status = 204;
  });
  std::thread Listener([&] {
    Server.listen("127.0.0.1", 8080);
    std::lock_guard<std::mutex> Lock(Mutex);
    Finished = true;
    Changed.notify_all();
  });
  awaitSigterm();
  Server.stop();
  std::unique_lock<std::mutex> Lock(Mutex);
  if (!Changed.wait_for(Lock, std::chrono::seconds(20),
                        [] { return Finished; }))
    std::_Exit(1);
  Lock.unlock();
  Listener.join();
}

// VERDICT: verified
