//===- Process.cpp - A command of the user's, running ---------------------===//

#include "tool/drill/Process.h"
#include "tool/drill/Keeper.h"
#include "tool/drill/Termination.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Errno.h"
#include <fcntl.h>
#include <poll.h>
#include <sys/socket.h>
#include <sys/wait.h>

namespace shutdown_tidy::drill {

constexpr size_t TailBytes = 4096;
constexpr size_t TailLines = 10;

std::string Exit::describe() const {
  return BySignal ? "died of " + signalName(Number)
                  : "exited with status " + std::to_string(Number);
}

static bool isReadable(const Descriptor &D) {
  pollfd Watched{D.get(), POLLIN, 0};
  return poll(&Watched, 1, 0) > 0;
}

llvm::Expected<std::unique_ptr<Process>>
Process::start(llvm::ArrayRef<std::string> Command, llvm::raw_ostream &Log) {
  const std::string Action = "start '" + Command.front() + "'";
  int Ends[2];
  if (socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, Ends) < 0)
    return cannot(Action);
  Descriptor Channel(Ends[0]), KeeperChannel(Ends[1]);
  if (pipe2(Ends, O_CLOEXEC) < 0)
    return cannot(Action);
  Descriptor Output(Ends[0]), KeeperOutput(Ends[1]);

  const pid_t Keeper = fork();
  if (Keeper < 0)
    return cannot(Action);
  if (Keeper == 0) {
    Channel.close();
    becomeKeeper(Command, KeeperChannel.get(), KeeperOutput.get());
  }
  KeeperChannel.close();
  std::unique_ptr<Process> Result(
      new Process(Keeper, std::move(Channel), std::move(Output), Log));
  if (int Failure = receiveNumber(Result->Channel.get()).value_or(ECHILD))
    return cannot(Action, Failure);
  return Result;
}

Process::~Process() {
  // A later keeper may hold a copy of the descriptor, so a close is too little.
  shutdown(Channel.get(), SHUT_RDWR);
  llvm::sys::RetryAfterSignal(-1, waitpid, Keeper, nullptr, 0);
}

void Process::signal(int Signal) { sendNumber(Channel.get(), Signal); }

std::vector<int> Process::descriptors() const {
  if (Ended)
    return {};
  return {Channel.get(), Output.get()};
}

bool Process::readOutput() {
  char Bytes[1 << 16];
  const ssize_t Size =
      isReadable(Output) ? read(Output.get(), Bytes, sizeof Bytes) : 0;
  if (Size <= 0)
    return false;
  Log.write(Bytes, Size).flush();
  Tail.append(Bytes, Size);
  Tail.erase(0, Tail.size() - std::min(Tail.size(), TailBytes));
  return true;
}

llvm::Error Process::update() {
  readOutput();
  if (Ended || !isReadable(Channel))
    return llvm::Error::success();
  std::optional<int> Status = receiveNumber(Channel.get());
  // A signal that the keeper never read makes the first receive fail.
  if (!Status)
    Status = receiveNumber(Channel.get());
  if (!Status)
    return llvm::createStringError(
        "the process that watched the command was killed");
  Ended = WIFSIGNALED(*Status) ? Exit{true, WTERMSIG(*Status)}
                               : Exit{false, WEXITSTATUS(*Status)};
  while (readOutput()) {
  }
  return llvm::Error::success();
}

std::string Process::lastOutput() const {
  llvm::SmallVector<llvm::StringRef> Lines;
  llvm::SplitString(Tail, Lines, "\r\n");
  return llvm::join(llvm::ArrayRef(Lines).take_back(TailLines), "\n");
}

} // namespace shutdown_tidy::drill
