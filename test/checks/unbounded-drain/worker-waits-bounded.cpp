// RUN: %check_shutdown %s --option shutdown-unbounded-drain.IncludeWorkerWaits=true
// The join comes only once the worker has said, in time, that it is done.

#include "../Inputs/serve.h"
#include <future>

int main() {
  std::atomic<bool> Stop{false};
  std::promise<void> Done;
  std::thread Worker([&] {
    while (!Stop)
      std::this_thread::sleep_for(1s);
    Done.set_value();
  });
  httplib::Server Server;
  serveUntilSigterm(Server);
  Stop = true;
  if (Done.get_future().wait_for(5s) != std::future_status::ready)
    std::_Exit(1);
  Worker.join();
}

// VERDICT: unverified: no-handlers
