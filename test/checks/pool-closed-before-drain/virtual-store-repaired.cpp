// RUN: %check_shutdown %s
//
// The owner is reset after the future has been waited for.

#include "../Inputs/sigterm-flag.h"
#include <future>

struct Store {
  virtual ~Store() = default;
  virtual std::string find(const std::string &Key) = 0;
};

struct MemoryStore : Store {
  std::string find(const std::string &Key) override { return Prefix + Key; }
  std::string Prefix = "value of ";
};

static std::unique_ptr<Store> makeStore() {
  return std::make_unique<MemoryStore>();
}

static std::unique_ptr<Store> TheStore;

static void lookUp(const httplib::Request &In, httplib::Response &Out) {
  Out.set_content(TheStore->find(In.path), "text/plain");
}

int main() {
  TheStore = makeStore();
  httplib::Server Server;
  Server.Get("/.*", lookUp);
  auto Served = std::async(std::launch::async,
                           [&] { return Server.listen("127.0.0.1", 8080); });
  awaitSigterm();
  Server.stop();
  Served.wait();
  TheStore = nullptr;
}

// VERDICT: verified
