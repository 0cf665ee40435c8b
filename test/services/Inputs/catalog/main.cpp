// A catalogue in parts, which start in the order of a list and stop in reverse.

#include "Part.h"
#include <algorithm>
#include <csignal>

static std::vector<std::unique_ptr<Part>> makeParts() {
  std::vector<std::unique_ptr<Part>> Parts;
  Parts.push_back(makeStorage());
  Parts.push_back(makeIndexer());
  Parts.push_back(makeWeb());
  return Parts;
}

int main(int, char **Argv) {
  sigset_t Signals;
  sigemptyset(&Signals);
  sigaddset(&Signals, SIGINT);
  sigaddset(&Signals, SIGTERM);
  pthread_sigmask(SIG_BLOCK, &Signals, nullptr);

  Registry Shared;
  Shared.Port = std::stoi(Argv[1]);
  Shared.Path = Argv[2];
  const auto Parts = makeParts();
  for (const auto &Each : Parts)
    Each->start(Shared);

  int Signal = 0;
  sigwait(&Signals, &Signal);
  std::for_each(Parts.rbegin(), Parts.rend(), [](auto &Each) { Each->stop(); });
}
