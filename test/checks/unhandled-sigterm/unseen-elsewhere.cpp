// What runs for a request installs no signal handler, in view or not, and nor
// does a worker where `main` sets up SIGINT. The call that no model describes
// might send a request.
// RUN: %check_shutdown %s --suffix=ALONE
//
// `main` itself may set up SIGTERM out of view.
// RUN: %check_shutdown %s -- -DSET_UP

#include <libraries.h>

void answer(int Socket);
static std::atomic<bool> Stop;

int main() {
  std::signal(SIGINT, [](int) { Stop = true; });
  // CHECK-MESSAGES-ALONE: :[[@LINE-1]]:{{.*}} [shutdown-unhandled-sigterm]
  httplib::Server Server;
  Server.Get("/",
             [](const httplib::Request &, httplib::Response &) { answer(1); });
  std::thread Listener([&] { Server.listen("127.0.0.1", 8080); });
  std::thread Ticker([] { answer(0); });
#ifdef SET_UP
  answer(-1);
#endif
  getpid();
  while (!Stop)
    usleep(1000);
  Server.stop();
  Listener.join();
  Ticker.join();
}

// VERDICT: unverified: undefined-call
