// RUN: %check_shutdown %s
// The hub is closed before the drain, which wakes the streams and ends them.

#include "../Inputs/serve.h"

class Hub {
public:
  std::optional<std::string> next() {
    std::unique_lock<std::mutex> Guard(Lock);
    if (Changed.wait_for(Guard, 15s, [this] { return Closed; }))
      return std::nullopt;
    return ": keep-alive\n\n";
  }
  void close() {
    std::lock_guard<std::mutex> Guard(Lock);
    Closed = true;
    Changed.notify_all();
  }

private:
  std::mutex Lock;
  std::condition_variable Changed;
  bool Closed = false;
};

int main() {
  Hub Events;
  httplib::Server Server;
  Server.Get("/events", [&](const httplib::Request &, httplib::Response &Res) {
    Res.set_chunked_content_provider(
        "text/event-stream", [&](size_t, httplib::DataSink &Sink) {
          while (auto Frame = Events.next())
            Sink.write(Frame->data(), Frame->size());
          Sink.done();
          return true;
        });
  });
  std::thread Listener([&] { Server.listen("127.0.0.1", 8080); });
  awaitSigterm();
  Events.close();
  Server.stop();
  Listener.join();
}

// VERDICT: verified
