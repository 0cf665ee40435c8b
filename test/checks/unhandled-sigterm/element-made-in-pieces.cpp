// RUN: %check_shutdown %s
//
// A map makes its element from a tuple of arguments, and gives an iterator.

#include <libraries.h>
#include <map>

struct Site {
  explicit Site(int Port) : Port(Port) {}
  void serve() { Server.listen("127.0.0.1", Port); }
  // CHECK-MESSAGES: :[[@LINE-1]]:{{.*}} [shutdown-unhandled-sigterm]
  int Port;
  httplib::Server Server;
};

int main() {
  std::map<std::string, Site> Sites;
  Sites
      .emplace(std::piecewise_construct, std::forward_as_tuple("shop"),
               std::forward_as_tuple(8080))
      .first->second.serve();
}
