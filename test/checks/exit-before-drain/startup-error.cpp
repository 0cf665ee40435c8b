// RUN: %check_shutdown %s
//
// The exits belong to a failed start, and to a listener that could not bind.

#include "../Inputs/sigterm-flag.h"

[[noreturn]] static void fatal(const char *Why) {
  std::puts(Why);
  std::exit(1);
}

int main(int Count, char **) {
  if (Count < 2)
    fatal("usage: shop CONFIG");
  httplib::Server Server;
  Server.Get("/", [](const httplib::Request &, httplib::Response &Out) {
    Out.status = 204;
  });
  std::thread Listener([&] {
    if (!Server.listen("127.0.0.1", 8080))
      fatal("cannot listen");
  });
  if (access("/data", W_OK) != 0)
    fatal("no data folder");
  awaitSigterm();
  Server.stop();
  Listener.join();
  std::exit(0);
}

// VERDICT: verified
