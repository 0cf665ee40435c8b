// RUN: %faulty
// RUN: %repaired

#include "Inputs/service.h"
#include <restinio/http_server_run.hpp>
#include <restinio/traits.hpp>

int main() {
  Termination Signals;
  RequestCount Requests;
  auto Server = restinio::run_async(
      restinio::own_io_context(),
      restinio::server_settings_t<restinio::default_traits_t>()
          .port(8080)
          .address("127.0.0.1")
          .request_handler([&](restinio::request_handle_t Request) {
            Requests.enter();
            return Request->create_response().done(
                [&](const auto &) { Requests.leave(); });
          }),
      4);
  Signals.wait();
#ifdef REPAIRED
  Requests.waitForZero();
#endif
  Server->stop();
  // CHECK-MESSAGES-FAULTY: :[[@LINE-1]]:{{.*}}count the requests{{.*}}[shutdown-hard-close]
  Server->wait();
}

// VERDICT: verified
