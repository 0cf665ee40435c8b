// RUN: %check_shutdown %s 'shutdown-undrained-worker'
//
// The same handler is installed for SIGINT, but that signal does not arrive, and
// so has not stopped the second worker already.

#include <condition_variable>
#include <deque>
#include <libraries.h>

struct Worker {
  void stop() {
    if (Running.exchange(false)) {
      Discard = true;
      Thread.join();
    }
  }
  void run() {
    while (!Discard) {
      // CHECK-MESSAGES: :[[@LINE-1]]:{{.*}} [shutdown-undrained-worker]
      std::lock_guard<std::mutex> Guard(Lock);
      if (!Jobs.empty())
        Jobs.pop_front();
    }
  }
  std::atomic<bool> Running{true}, Discard{false};
  std::mutex Lock;
  std::deque<int> Jobs;
  std::thread Thread{[this] { run(); }};
};

static httplib::Server Server;
static std::atomic<bool> Watching{true};
static std::thread Monitor;
static Worker *Mailer;

static void onSignal(int) {
  Watching = false;
  Monitor.join();
  Mailer->stop();
  Server.stop();
}

int main() {
  Mailer = new Worker;
  Monitor = std::thread([] {
    while (Watching)
      usleep(1000);
  });
  Server.Get("/", [](const httplib::Request &, httplib::Response &) {
    std::lock_guard<std::mutex> Guard(Mailer->Lock);
    Mailer->Jobs.push_back(1);
  });
  std::signal(SIGINT, onSignal);
  std::signal(SIGTERM, onSignal);
  Server.listen("127.0.0.1", 8080);
}
