//===- Keeper.cpp - The process that cleans up ----------------------------===//

#include "tool/drill/Keeper.h"
#include "llvm/Support/Errno.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include <csignal>
#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

namespace shutdown_tidy::drill {

void sendNumber(int Channel, int Number) {
  send(Channel, &Number, sizeof Number, MSG_NOSIGNAL);
}

std::optional<int> receiveNumber(int Channel) {
  int Number = 0;
  if (llvm::sys::RetryAfterSignal(-1, recv, Channel, &Number, sizeof Number,
                                  0) != sizeof Number)
    return std::nullopt;
  return Number;
}

/// Returns only if it fails.
static void execute(llvm::ArrayRef<std::string> Command, int Output) {
  // A shell has its background jobs ignore SIGINT; a container does not.
  for (int Signal = 1; Signal < NSIG; ++Signal)
    std::signal(Signal, SIG_DFL);
  sigset_t None;
  sigemptyset(&None);
  sigprocmask(SIG_SETMASK, &None, nullptr);
  setsid();
  prctl(PR_SET_PDEATHSIG, SIGKILL);

  const int Nothing = open("/dev/null", O_RDONLY | O_CLOEXEC);
  if (Nothing < 0 || dup2(Nothing, STDIN_FILENO) < 0 ||
      dup2(Output, STDOUT_FILENO) < 0 || dup2(Output, STDERR_FILENO) < 0)
    return;
  std::vector<char *> Arguments;
  for (const std::string &Word : Command)
    Arguments.push_back(const_cast<char *>(Word.c_str()));
  Arguments.push_back(nullptr);
  execvp(Arguments.front(), Arguments.data());
}

/// Returns the new process, or -1 with `errno` set.
static pid_t spawn(llvm::ArrayRef<std::string> Command, int Output) {
  int Ends[2];
  if (socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, Ends) < 0)
    return -1;
  const pid_t Child = fork();
  if (Child < 0)
    return -1;
  if (Child == 0) {
    execute(Command, Output);
    sendNumber(Ends[1], errno);
    _exit(EXIT_FAILURE);
  }
  close(Ends[1]);
  const std::optional<int> Failure = receiveNumber(Ends[0]);
  if (!Failure)
    return Child;
  waitpid(Child, nullptr, 0);
  errno = *Failure;
  return -1;
}

/// Passes signals on until \p Child ends. Nothing if the drill went first.
static std::optional<int> supervise(pid_t Child, int Channel, int Deaths) {
  while (true) {
    int Status = 0;
    for (pid_t Ended; (Ended = waitpid(-1, &Status, WNOHANG)) > 0;)
      if (Ended == Child)
        return Status;

    pollfd Watched[] = {{Channel, POLLIN, 0}, {Deaths, POLLIN, 0}};
    poll(Watched, std::size(Watched), -1);
    signalfd_siginfo Death;
    while (read(Deaths, &Death, sizeof Death) > 0) {
    }
    if (Watched[0].revents == 0)
      continue;
    const std::optional<int> Signal = receiveNumber(Channel);
    if (!Signal)
      return std::nullopt;
    kill(Child, *Signal);
  }
}

/// A child keeps its id until we reap it, so no other process can be hit.
/// Returns whether there was one that we may kill.
static bool killChildren() {
  const std::string Ours = "\nPPid:\t" + std::to_string(getpid()) + "\n";
  bool Killed = false;
  std::error_code Failed;
  for (llvm::sys::fs::directory_iterator Entry("/proc", Failed), End;
       !Failed && Entry != End; Entry.increment(Failed)) {
    pid_t Id = 0;
    if (llvm::sys::path::filename(Entry->path()).getAsInteger(10, Id))
      continue;
    auto Status =
        llvm::MemoryBuffer::getFileAsStream(Entry->path() + "/status");
    if (Status && (*Status)->getBuffer().contains(Ours))
      Killed |= kill(Id, SIGKILL) == 0;
  }
  return Killed;
}

void becomeKeeper(llvm::ArrayRef<std::string> Command, int Channel,
                  int Output) {
  // What is sent to the drill's terminal or group must leave us to clean up.
  setsid();
  sigset_t Signals;
  sigfillset(&Signals);
  sigprocmask(SIG_SETMASK, &Signals, nullptr);
  std::signal(SIGCHLD, SIG_DFL);
  const int Deaths = signalfd(-1, &Signals, SFD_NONBLOCK | SFD_CLOEXEC);
  const pid_t Child = Deaths < 0 || prctl(PR_SET_CHILD_SUBREAPER, 1) < 0
                          ? -1
                          : spawn(Command, Output);
  sendNumber(Channel, Child < 0 ? errno : 0);
  if (Child < 0)
    _exit(EXIT_FAILURE);

  const std::optional<int> Status = supervise(Child, Channel, Deaths);
  // Each death hands us the next generation.
  while (waitpid(-1, nullptr, WNOHANG) >= 0 && killChildren())
    wait(nullptr);
  if (Status)
    sendNumber(Channel, *Status);
  _exit(EXIT_SUCCESS);
}

} // namespace shutdown_tidy::drill
