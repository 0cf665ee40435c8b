// RUN: %check_shutdown %s
//
// These loops compare times, but wait for none of them.

#include "../Inputs/serve.h"

using Clock = std::chrono::steady_clock;

static std::deque<Clock::time_point> Hits;

int main() {
  httplib::Server Server;
  Server.Get("/window", [](const httplib::Request &, httplib::Response &) {
    while (!Hits.empty() && Clock::now() - Hits.front() > 60s)
      Hits.pop_front();
    Hits.push_back(Clock::now());
  });
  Server.Get("/stale", [](const httplib::Request &, httplib::Response &Out) {
    for (Clock::time_point Hit : Hits)
      if (Clock::now() - Hit > 1h) {
        Out.status = 410;
        break;
      }
  });
  Server.Get("/prune", [](const httplib::Request &, httplib::Response &) {
    for (auto Next = Hits.begin(); Next != Hits.end();)
      if (Clock::now() - *Next > 1h)
        Next = Hits.erase(Next);
      else
        ++Next;
  });
  serveUntilSigterm(Server);
}

// VERDICT: verified
