#pragma once
#include "Mailbox.h"
#include <chrono>
#include <csignal>
#include <map>
#include <netinet/in.h>
#include <string>
#include <sys/epoll.h>
#include <sys/signalfd.h>
#include <unistd.h>

/// Each connection carries one request.
class Server {
public:
  Server(int Port, const sigset_t &Stops, Mailbox<std::string> &Views)
      : Signals(signalfd(-1, &Stops, SFD_CLOEXEC)), Views(Views) {
    sockaddr_in Address{AF_INET, htons(Port), {htonl(INADDR_LOOPBACK)}, {}};
    if (bind(Listener, reinterpret_cast<sockaddr *>(&Address), sizeof Address))
      std::exit(2);
    listen(Listener, SOMAXCONN);
    watch(Listener);
    watch(Signals);
  }

  void run() {
    while (!Draining || (!Requests.empty() && Clock::now() < Deadline)) {
      epoll_event Ready;
      if (epoll_wait(Poller, &Ready, 1, Draining ? 100 : -1) < 1)
        continue;
      if (Ready.data.fd == Signals) {
        signalfd_siginfo Signal;
        if (read(Signals, &Signal, sizeof Signal) > 0 && !Draining)
          beginDrain();
      } else if (Ready.data.fd == Listener) {
        admit();
      } else {
        receive(Ready.data.fd);
      }
    }
  }

private:
  using Clock = std::chrono::steady_clock;

  void watch(int Descriptor) {
    epoll_event Wanted{EPOLLIN, {.fd = Descriptor}};
    epoll_ctl(Poller, EPOLL_CTL_ADD, Descriptor, &Wanted);
  }

  void beginDrain() {
    Draining = true;
    Deadline = Clock::now() + std::chrono::seconds(15);
    close(Listener);
  }

  void admit() {
    const int Client = accept4(Listener, nullptr, nullptr, SOCK_NONBLOCK);
    if (Client < 0)
      return;
    Requests[Client] = "";
    watch(Client);
  }

  void receive(int Client) {
    char Bytes[1024];
    const ssize_t Size = recv(Client, Bytes, sizeof Bytes, 0);
    if (Size > 0) {
      std::string &Text = Requests[Client].append(Bytes, Size);
      if (!Text.ends_with("\r\n\r\n"))
        return;
      Views.put(Text.substr(0, Text.find('\n') + 1));
      const std::string Reply = "HTTP/1.0 204 No Content\r\n\r\n";
      send(Client, Reply.data(), Reply.size(), MSG_NOSIGNAL);
    }
    Requests.erase(Client);
    close(Client);
  }

  const int Poller = epoll_create1(EPOLL_CLOEXEC);
  const int Listener = socket(AF_INET, SOCK_STREAM | SOCK_NONBLOCK, 0);
  const int Signals;
  Mailbox<std::string> &Views;
  std::map<int, std::string> Requests;
  bool Draining = false;
  Clock::time_point Deadline;
};
