// A server on plain sockets, for the proofs in which no request is in flight.

#ifndef SHUTDOWN_TIDY_TEST_PROOFS_SOCKET_H
#define SHUTDOWN_TIDY_TEST_PROOFS_SOCKET_H

#include "Proof.h"
#include <netinet/in.h>
#include <sys/socket.h>

inline int listenOnLoopback() {
  sockaddr_in Address{};
  Address.sin_family = AF_INET;
  Address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
  Address.sin_port = htons(portOfTest());
  const int Socket = socket(AF_INET, SOCK_STREAM, 0);
  if (bind(Socket, reinterpret_cast<sockaddr *>(&Address), sizeof Address) ||
      listen(Socket, 16))
    std::exit(2);
  say("listening");
  return Socket;
}

/// Returns false if accept() fails.
inline bool serveOne(int Socket) {
  const int Client = accept(Socket, nullptr, nullptr);
  if (Client < 0)
    return false;
  send(Client, "done\n", 5, MSG_NOSIGNAL);
  close(Client);
  return true;
}

inline void serve(int Socket) {
  while (serveOne(Socket))
    continue;
}

#endif // SHUTDOWN_TIDY_TEST_PROOFS_SOCKET_H
