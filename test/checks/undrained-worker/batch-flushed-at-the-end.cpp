// RUN: %check_shutdown %s
// The loop ends on the flag, and one more flush follows it.

#include "../Inputs/serve.h"

class Journal {
public:
  ~Journal() {
    Done = true;
    Writer.join();
  }
  void append(std::string Line) {
    std::lock_guard<std::mutex> Guard(Lock);
    Pending.push_back(std::move(Line));
  }

private:
  void flush() {
    std::vector<std::string> Batch;
    {
      std::lock_guard<std::mutex> Guard(Lock);
      Batch.swap(Pending);
    }
    for (const std::string &Line : Batch)
      std::puts(Line.c_str());
  }

  std::atomic<bool> Done{false};
  std::mutex Lock;
  std::vector<std::string> Pending;
  std::thread Writer{[this] {
    while (!Done) {
      flush();
      std::this_thread::sleep_for(1s);
    }
    flush();
  }};
};

int main() {
  Journal Audit;
  httplib::Server Server;
  Server.Put("/event", [&](const httplib::Request &Req, httplib::Response &) {
    Audit.append(Req.body);
  });
  serveUntilSigterm(Server);
}

// VERDICT: verified
