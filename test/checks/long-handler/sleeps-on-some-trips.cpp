// RUN: %check_shutdown %s
// A test of the counter keeps each of these sleeps to a few of the trips.

#include "../Inputs/serve.h"

int main() {
  httplib::Server Server;
  Server.Get("/between-tries",
             [](const httplib::Request &, httplib::Response &) {
               for (int Try = 1; Try <= 3; ++Try) {
                 if (access("/run/bank", F_OK) == 0)
                   return;
                 if (Try < 3)
                   sleep(4);
               }
             });
  Server.Get("/gives-up-early",
             [](const httplib::Request &, httplib::Response &) {
               for (int Try = 0; Try < 100; ++Try) {
                 if (Try >= 3)
                   break;
                 sleep(1);
               }
             });
  Server.Get("/throttled", [](const httplib::Request &, httplib::Response &) {
    for (int Row = 0; Row < 1000; ++Row)
      if (Row % 500 == 0)
        sleep(1);
  });
  serveUntilSigterm(Server);
}

// VERDICT: verified
