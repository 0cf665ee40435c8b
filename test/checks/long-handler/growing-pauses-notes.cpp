// RUN: %check_shutdown %s
//
// A wait whose length changes from trip to trip is given as its sum.

#include "../Inputs/serve.h"

int main() {
  httplib::Server Server;
  Server.Get("/", [](const httplib::Request &, httplib::Response &) {
    for (int Try = 1; Try <= 5; ++Try)
      std::this_thread::sleep_for(std::chrono::seconds(2 * Try));
    // CHECK-NOTES: :[[@LINE-1]]:{{.*}} warning: {{.*}} can wait 30 s,
    // CHECK-NOTES: :[[@LINE-4]]:{{.*}} note:
    // CHECK-NOTES: :[[@LINE-3]]:{{.*}} note: this waits 5 times, up to 30 s in all
  });
  serveUntilSigterm(Server);
}
