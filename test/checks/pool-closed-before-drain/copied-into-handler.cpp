// RUN: %check_shutdown %s
//
// The handlers and the thread hold copies of the locals that die early.

#include "../Inputs/sigterm.h"

struct Config {
  std::string Host = "127.0.0.1", Banner = "hello";
};

struct Greeter {
  explicit Greeter(const Config &Given) : Own(Given) {}
  void operator()(const httplib::Request &, httplib::Response &Out) const {
    Out.set_content(Own.Banner, "text/plain");
  }
  Config Own;
};

static void serve(httplib::Server *Server, const std::string &Host) {
  Server->listen(Host, 8080);
}

static std::thread run(httplib::Server &Server) {
  Config Settings;
  Server.Get("/a",
             [Settings](const httplib::Request &, httplib::Response &Out) {
               Out.set_content(Settings.Banner, "text/plain");
             });
  Server.Get("/b", Greeter(Settings));
  Server.Get("/c", std::bind(&Greeter::operator(), Greeter(Settings),
                             std::placeholders::_1, std::placeholders::_2));
  std::thread Listener(serve, &Server, Settings.Host);
  awaitSigterm();
  return Listener;
}

int main() {
  httplib::Server Server;
  std::thread Listener = run(Server);
  Server.stop();
  Listener.join();
}

// VERDICT: verified
