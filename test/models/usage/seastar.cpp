// RUN: %faulty -std=c++20
// RUN: %repaired -std=c++20

#include <csignal>
#include <seastar.h>

using namespace seastar;

int main(int Count, char **Arguments) {
  app_template App;
  return App.run(Count, Arguments, [] {
    return async([] {
      bool Stopping = false;
      condition_variable Changed;
      handle_signal(SIGTERM, [&] {
        Stopping = true;
        Changed.broadcast();
      });
      gate Requests;
      httpd::http_server_control Server;
      Server.start().get();
      Server
          .set_routes([&](httpd::routes &Routes) {
            Routes.put(httpd::GET, "/",
                       new httpd::function_handler([&](httpd::const_req) {
                         auto Held = Requests.hold();
                         return sstring("hello");
                       }));
          })
          .get();
      Server.listen(socket_address(uint16_t(8080))).get();
      Changed.wait([&] { return Stopping; }).get();
#ifdef REPAIRED
      Requests.close().get();
#endif
      Server.stop().get();
      // CHECK-MESSAGES-FAULTY: :[[@LINE-1]]:{{.*}}hold a gate{{.*}}[shutdown-hard-close]
    });
  });
}

// VERDICT: unverified: unknown-wait
