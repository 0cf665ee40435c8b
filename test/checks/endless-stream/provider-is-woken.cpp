// RUN: %check_shutdown %s
//
// One provider's wait ends on the shutdown's flag, and the other's on a tick.

#include "../Inputs/serve.h"

static std::mutex Lock;
static std::condition_variable Changed, Ticked;
static long Version;
static std::atomic<bool> Closing, Drained;

int main() {
  httplib::Server Server;
  Server.Put("/say", [](const httplib::Request &, httplib::Response &) {
    std::lock_guard<std::mutex> Guard(Lock);
    ++Version;
    Changed.notify_all();
  });
  Server.Get("/events", [](const httplib::Request &, httplib::Response &Res) {
    Res.set_chunked_content_provider(
        "text/event-stream", [](size_t, httplib::DataSink &Sink) {
          std::unique_lock<std::mutex> Guard(Lock);
          long Seen = Version;
          Changed.wait(Guard, [&] { return Closing || Version != Seen; });
          return Sink.write("data: 1\n\n", 9);
        });
  });
  Server.Get("/ticks", [](const httplib::Request &, httplib::Response &Res) {
    Res.set_chunked_content_provider("text/event-stream",
                                     [](size_t, httplib::DataSink &Sink) {
                                       std::unique_lock<std::mutex> Guard(Lock);
                                       Ticked.wait(Guard);
                                       return Sink.write("data: 1\n\n", 9);
                                     });
  });
  std::thread Ticker([] {
    for (; !Drained; std::this_thread::sleep_for(1s))
      Ticked.notify_all();
  });
  std::thread Listener([&] { Server.listen("127.0.0.1", 8080); });
  awaitSigterm();
  {
    std::lock_guard<std::mutex> Guard(Lock);
    Closing = true;
  }
  Changed.notify_all();
  Server.stop();
  Listener.join();
  Drained = true;
  Ticker.join();
}

// VERDICT: verified
