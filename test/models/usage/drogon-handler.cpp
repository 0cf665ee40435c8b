// The program's handler takes the place of Drogon's, which calls quit().
//
// RUN: %faulty
// RUN: %repaired

#include <atomic>
#include <drogon.h>

using namespace drogon;
using Respond = std::function<void(const HttpResponsePtr &)>;

static std::atomic<bool> Stopping;
static std::atomic<int> Requests;

int main() {
  app().registerHandler("/", [](const HttpRequestPtr &, Respond &&Done) {
    ++Requests;
    Done(HttpResponse::newHttpResponse());
    --Requests;
  });
  app().setTermSignalHandler([] { Stopping = true; });
#ifdef REPAIRED
  app().getLoop()->runEvery(0.1, [] {
    if (Stopping && Requests == 0)
      app().quit();
  });
#endif
  app().addListener("127.0.0.1", 8080).run();
  // CHECK-MESSAGES-FAULTY: :[[@LINE-1]]:{{.*}}[shutdown-unhandled-sigterm]
}

// VERDICT: verified
