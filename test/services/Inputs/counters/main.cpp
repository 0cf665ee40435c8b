// Counts page views. One thread serves with epoll, and two append each view to
// a file.

#include "Mailbox.h"
#include "Server.h"
#include <cstdlib>
#include <fcntl.h>
#include <thread>
#include <vector>

static void storeViews(Mailbox<std::string> &Views, int File) {
  while (std::optional<std::string> Line = Views.take())
    if (write(File, Line->data(), Line->size()) < 0)
      std::perror("write");
}

int main(int, char **Argv) {
  sigset_t Signals;
  sigemptyset(&Signals);
  sigaddset(&Signals, SIGINT);
  sigaddset(&Signals, SIGTERM);
  sigprocmask(SIG_BLOCK, &Signals, nullptr);

  const int File = open(Argv[2], O_WRONLY | O_CREAT | O_APPEND, 0600);
  Mailbox<std::string> Views;
  std::vector<std::thread> Writers;
  for (int I = 0; I < 2; ++I)
    Writers.emplace_back(storeViews, std::ref(Views), File);

  Server Web(std::atoi(Argv[1]), Signals, Views);
  Web.run();

  Views.seal();
  for (std::thread &Writer : Writers)
    Writer.join();
  close(File);
}
