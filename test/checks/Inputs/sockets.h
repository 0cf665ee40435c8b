// A listening socket, for the servers that are an accept loop of their own.
#pragma once

#include <libraries.h>
#include <poll.h>
#include <sys/epoll.h>
#include <sys/eventfd.h>
#include <sys/signalfd.h>
#include <sys/socket.h>

inline int openListener() {
  int Listener = socket(AF_INET, SOCK_STREAM, 0);
  listen(Listener, 16);
  return Listener;
}

inline void answer(int Client) {
  if (Client < 0)
    return;
  write(Client, "ok", 2);
  close(Client);
}
