// RUN: %check_shutdown %s
// The stream reads the very flag that the signal handler sets.

#include <clients.h>

using namespace std::chrono_literals;

static std::atomic<bool> Running{true};

int main() {
  std::signal(SIGTERM, [](int) { Running = false; });
  httplib::Server Server;
  Server.Get("/ticks", [](const httplib::Request &, httplib::Response &Res) {
    Res.set_chunked_content_provider(
        "text/event-stream", [](size_t, httplib::DataSink &Sink) {
          for (;; std::this_thread::sleep_for(1s))
            if (!Running || !Sink.write("data: 1\n\n", 9))
              return false;
        });
  });
  std::thread Listener([&] { Server.listen("127.0.0.1", 8080); });
  while (Running)
    std::this_thread::sleep_for(100ms);
  Server.stop();
  Listener.join();
}

// VERDICT: verified
