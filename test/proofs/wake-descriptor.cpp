// What wakes a thread that blocks on a descriptor, and what does not.
//
// DEFINE: %{wakes} = %alone 'said=listening settled sigterm' %t.exe
// DEFINE: %{leaves} = %alone 'said=listening settled sigterm stuck' %t.exe
// DEFINE: %{woken} = FileCheck %s --check-prefix=WOKEN
// DEFINE: %{stuck} = FileCheck %s --check-prefix=STUCK
// RUN: %compile %s -o %t.exe
//
// RUN: %{wakes} accept connect | %{woken}
// RUN: %{wakes} accept cancel | %{woken}
// RUN: %{wakes} accept-with-timeout nothing | %{woken}
// RUN: %{wakes} recv shutdown | %{woken}
// RUN: %{leaves} recv close | %{stuck}
// RUN: %{wakes} read-pipe write-pipe | %{woken}
// RUN: %{wakes} read-pipe close-writing-end | %{woken}
// RUN: %{leaves} read-pipe close | %{stuck}
// RUN: %{wakes} poll shutdown | %{woken}
// RUN: %{wakes} poll write-pipe | %{woken}
// RUN: %{leaves} poll close | %{stuck}
// RUN: %{wakes} epoll shutdown | %{woken}
// RUN: %{wakes} epoll write-eventfd | %{woken}
// RUN: %{leaves} epoll close | %{stuck}
// RUN: %{leaves} epoll close-poller | %{stuck}

// WOKEN: joining
// WOKEN-NEXT: status 0
// STUCK: joining
// STUCK-NEXT: stuck with 2 threads

#include "Inputs/Socket.h"
#include <map>
#include <poll.h>
#include <sys/epoll.h>
#include <sys/eventfd.h>
#include <thread>

static int Listener, Poller, Event, Pipe[2], Pair[2];
/// The descriptor that "close" and "shutdown" act on.
static int *Awaited = &Listener;
static std::thread Waiter;
static char Byte;

static const std::map<std::string, void (*)()> Waits = {
    {"accept", [] { serveOne(Listener); }},
    {"accept-with-timeout",
     [] {
       const timeval Limit{0, 1000};
       setsockopt(Listener, SOL_SOCKET, SO_RCVTIMEO, &Limit, sizeof Limit);
       serveOne(Listener);
     }},
    {"recv", [] { recv(*Awaited, &Byte, 1, 0); }},
    {"read-pipe", [] { read(*Awaited, &Byte, 1); }},
    {"poll",
     [] {
       pollfd Watched[] = {{Listener, POLLIN, 0}, {Pipe[0], POLLIN, 0}};
       poll(Watched, 2, -1);
     }},
    {"epoll",
     [] {
       epoll_event Ready{EPOLLIN, {}};
       epoll_ctl(Poller, EPOLL_CTL_ADD, Listener, &Ready);
       epoll_ctl(Poller, EPOLL_CTL_ADD, Event, &Ready);
       epoll_wait(Poller, &Ready, 1, -1);
     }},
};

static const std::map<std::string, void (*)()> Wakers = {
    {"nothing", [] {}},
    {"close", [] { close(*Awaited); }},
    {"close-poller", [] { close(Poller); }},
    {"close-writing-end", [] { close(Pipe[1]); }},
    {"shutdown", [] { shutdown(*Awaited, SHUT_RDWR); }},
    {"write-pipe", [] { write(Pipe[1], "", 1); }},
    {"write-eventfd", [] { eventfd_write(Event, 1); }},
    {"cancel", [] { pthread_cancel(Waiter.native_handle()); }},
    {"connect",
     [] {
       sockaddr Address;
       socklen_t Size = sizeof Address;
       getsockname(Listener, &Address, &Size);
       connect(socket(AF_INET, SOCK_STREAM, 0), &Address, Size);
     }},
};

int main(int, char **Argv) {
  Termination Signal;
  const std::string Wait = Argv[1];
  if (Wait == "recv")
    Awaited = &Pair[0];
  else if (Wait == "read-pipe")
    Awaited = &Pipe[0];
  Poller = epoll_create1(0);
  Event = eventfd(0, 0);
  if (pipe(Pipe) || socketpair(AF_UNIX, SOCK_STREAM, 0, Pair))
    return 2;
  Listener = listenOnLoopback();
  Waiter = std::thread(Waits.at(Wait));

  Signal.wait();
  Wakers.at(Argv[2])();
  say("joining");
  Waiter.join();
}
