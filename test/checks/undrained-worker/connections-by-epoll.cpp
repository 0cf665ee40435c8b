// RUN: %check_shutdown %s
//
// A thread that reads the connections which another accepts has work of theirs.

#include "../Inputs/sockets.h"

static std::atomic<bool> Quit{false};

static void serve(int Poller) {
  for (epoll_event Ready; epoll_wait(Poller, &Ready, 1, -1) > 0;) {
    char Request[64];
    read(Ready.data.fd, Request, sizeof Request);
  }
}

int main() {
  std::signal(SIGTERM, [](int) { Quit = true; });
  int Poller = epoll_create1(0);
  std::thread(serve, Poller).detach();
  // CHECK-MESSAGES: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}} [shutdown-undrained-worker]
  int Listener = socket(AF_INET, SOCK_STREAM | SOCK_NONBLOCK, 0);
  for (pollfd Watched{Listener, POLLIN, 0}; !Quit; poll(&Watched, 1, 100)) {
    epoll_event Client{EPOLLIN, {}};
    Client.data.fd = accept(Listener, nullptr, nullptr);
    epoll_ctl(Poller, EPOLL_CTL_ADD, Client.data.fd, &Client);
  }
}
