// RUN: %check_shutdown %s
// Long waits in a job, at start-up, or of a length that the source does not
// give.

#include "../Inputs/serve.h"

int main(int, char **Argv) {
  std::this_thread::sleep_for(30s);
  int Configured = std::atoi(Argv[1]);
  asio::thread_pool Pool(2);
  httplib::Server Server;
  Server.Put("/later", [&](const httplib::Request &, httplib::Response &) {
    asio::post(Pool, [] { std::this_thread::sleep_for(15s); });
  });
  Server.Get("/unknown", [&](const httplib::Request &, httplib::Response &) {
    sleep(Configured);
  });
  Server.Get("/capped", [&](const httplib::Request &, httplib::Response &) {
    sleep(std::min(60, 3));
  });
  serveUntilSigterm(Server);
  Pool.join();
}

// VERDICT: verified
