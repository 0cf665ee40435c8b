// RUN: %check_shutdown %s --broken
// The statement that does not compile may be the join.

#include "../Inputs/serve.h"

int main() {
  std::vector<std::thread> Jobs;
  httplib::Server Server;
  Server.Put("/job", [&](const httplib::Request &, httplib::Response &) {
    Jobs.emplace_back([] { std::puts("done"); });
  });
  serveUntilSigterm(Server);
  for (std::thread &Job : Jobs)
    Job.joi();
}

// VERDICT: unverified: broken-code
