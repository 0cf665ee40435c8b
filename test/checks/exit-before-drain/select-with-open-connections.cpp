// RUN: %check_shutdown %s
//
// The loop ends on its flag, whatever the connections that `select` watches.

#include "../Inputs/sockets.h"
#include <libraries.h>

static volatile std::sig_atomic_t Stop;

int main() {
  std::signal(SIGTERM, [](int) { Stop = 1; });
  int Listener = openListener();
  std::vector<int> Clients;
  while (!Stop) {
    fd_set Ready;
    FD_ZERO(&Ready);
    FD_SET(Listener, &Ready);
    for (int Client : Clients)
      FD_SET(Client, &Ready);
    if (select(FD_SETSIZE, &Ready, nullptr, nullptr, nullptr) < 0)
      continue;
    if (FD_ISSET(Listener, &Ready))
      Clients.push_back(accept(Listener, nullptr, nullptr));
    char Request[64];
    for (int Client : Clients)
      if (FD_ISSET(Client, &Ready))
        read(Client, Request, sizeof Request);
  }
  return 0;
  // CHECK-MESSAGES: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}} [shutdown-exit-before-drain]
}
