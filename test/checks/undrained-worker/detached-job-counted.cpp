// RUN: %check_shutdown %s
// Detached jobs are counted by a guard, and main polls the count.

#include "../Inputs/serve.h"

static std::atomic<int> Jobs{0};

struct Ticket {
  Ticket() { Jobs.fetch_add(1); }
  ~Ticket() { Jobs.fetch_sub(1); }
};

int main() {
  httplib::Server Server;
  Server.Put("/clip", [](const httplib::Request &Req, httplib::Response &) {
    auto Held = std::make_shared<Ticket>();
    std::thread([Held, Clip = Req.body] { std::puts(Clip.c_str()); }).detach();
  });
  serveUntilSigterm(Server);
  for (int Tries = 0; Tries < 200 && Jobs.load() > 0; ++Tries)
    std::this_thread::sleep_for(100ms);
}

// VERDICT: unverified: sleep
