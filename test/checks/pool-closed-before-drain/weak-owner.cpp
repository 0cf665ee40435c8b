// RUN: %check_shutdown %s
//
// The handler locks a weak pointer, and copes when the object is gone.

#include "../Inputs/sigterm.h"

int main() {
  auto Banner = std::make_shared<std::string>("hello");
  httplib::Server Server;
  Server.Get("/", [Weak = std::weak_ptr<std::string>(Banner)](
                      const httplib::Request &, httplib::Response &Out) {
    if (auto Text = Weak.lock())
      Out.set_content(*Text, "text/plain");
  });
  std::thread Listener([&] { Server.listen("127.0.0.1", 8080); });
  awaitSigterm();
  Banner.reset();
  Server.stop();
  Listener.join();
}

// VERDICT: verified
