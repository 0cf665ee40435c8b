//===- Workers.cpp - Runs a phase on every core ---------------------------===//

#include "tool/command/Workers.h"
#include "tool/command/Progress.h"
#include "llvm/Support/Errno.h"
#include "llvm/Support/Threading.h"
#include "llvm/Support/raw_ostream.h"
#include <csignal>
#include <poll.h>
#include <pthread.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

namespace shutdown_tidy::command {
namespace {

enum WorkerStatus : uint8_t { OutOfStack = 90, OutOfMemory };

/// Moves \p Size bytes with `send` or `recv`. False if the other end has gone.
template <class Call, class Byte>
bool transfer(Call Move, int Socket, Byte *Data, size_t Size) {
  while (Size != 0) {
    const ssize_t Moved =
        llvm::sys::RetryAfterSignal(-1, Move, Socket, Data, Size, MSG_NOSIGNAL);
    if (Moved <= 0)
      return false;
    Data += Moved;
    Size -= Moved;
  }
  return true;
}

template <class Call> bool transfer(Call Move, int Socket, size_t &Number) {
  return transfer(Move, Socket, reinterpret_cast<char *>(&Number),
                  sizeof(Number));
}

/// Makes the two ways to run out of room exit statuses. Any other fault goes on
/// to LLVM's handler, whose alternate stack this uses.
void exitWhenExhausted() {
  static struct sigaction Earlier;
  static uintptr_t Low, High;
  constexpr uintptr_t GuardGap = 1 << 20;
  pthread_attr_t Thread;
  if (pthread_getattr_np(pthread_self(), &Thread) == 0) {
    void *Start = nullptr;
    size_t Size = 0;
    pthread_attr_getstack(&Thread, &Start, &Size);
    pthread_attr_destroy(&Thread);
    Low = reinterpret_cast<uintptr_t>(Start) - GuardGap;
    High = reinterpret_cast<uintptr_t>(Start) + Size;
  }
  struct sigaction OnFault = {};
  OnFault.sa_flags = SA_SIGINFO | SA_ONSTACK;
  OnFault.sa_sigaction = [](int Signal, siginfo_t *Fault, void *) {
    const auto At = reinterpret_cast<uintptr_t>(Fault->si_addr);
    if (At >= Low && At < High)
      _exit(OutOfStack);
    sigaction(Signal, &Earlier, nullptr);
  };
  sigaction(SIGSEGV, &OnFault, &Earlier);
  llvm::install_bad_alloc_error_handler(
      [](void *, const char *, bool) { _exit(OutOfMemory); });
}

[[noreturn]] void serve(int Socket, const Phase &P) {
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  exitWhenExhausted();
  for (size_t Job = 0; transfer(recv, Socket, Job);) {
    const std::string Result = P.Work(Job);
    llvm::outs().flush();
    size_t Size = Result.size();
    if (!transfer(send, Socket, Size) ||
        !transfer(send, Socket, Result.data(), Size))
      break;
  }
  _exit(0);
}

const char *describeEnd(int Status) {
  if (WIFEXITED(Status) && WEXITSTATUS(Status) == OutOfStack)
    return "it nests too deeply for the stack; raise 'ulimit -s', or leave it "
           "out with --exclude";
  if (WIFEXITED(Status) && WEXITSTATUS(Status) == OutOfMemory)
    return "it exhausts the memory; allow more, or leave it out with --exclude";
  if (WIFSIGNALED(Status) && WTERMSIG(Status) == SIGKILL)
    return "its worker was killed, as happens when memory runs out; lower -j, "
           "allow more memory, or leave it out with --exclude";
  return "shutdown-tidy crashed on it; please report this, and leave it out "
         "with --exclude meanwhile";
}

class Pool {
public:
  explicit Pool(const Phase &P) : P(P), Waiting(P.Jobs) {}

  void run(size_t Size, Progress Shown) {
    while (true) {
      while (Workers.size() < Size && !Waiting.empty() && start()) {
      }
      Shown.show(
          P.Jobs.size() - Waiting.size() - Workers.size(),
          llvm::SmallVector<Progress::Running>(Workers.begin(), Workers.end()));
      if (Workers.empty())
        return;
      std::vector<pollfd> Polled;
      for (const Worker &W : Workers)
        Polled.push_back({W.Socket, POLLIN, 0});
      poll(Polled.data(), Polled.size(), Progress::Tick.count());
      for (size_t I = Polled.size(); I-- > 0;)
        if (Polled[I].revents != 0 && !collect(Workers[I]))
          Workers.erase(Workers.begin() + std::ptrdiff_t(I));
    }
  }

private:
  /// Each has a job for as long as it lives.
  struct Worker : Progress::Running {
    pid_t Process = -1;
    int Socket = -1;
    size_t Job = 0;
  };

  size_t nextJob() { return std::exchange(Waiting, Waiting.drop_front())[0]; }

  void assign(Worker &W) {
    W.Job = nextJob();
    W.Name = P.NameOf(W.Job);
    W.Since = Progress::Clock::now();
    // If it has died, `poll` says so.
    transfer(send, W.Socket, W.Job);
  }

  /// False if the workers that there are must do.
  bool start() {
    llvm::outs().flush();
    int Ends[2] = {-1, -1};
    Worker W;
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, Ends) == 0)
      W.Process = fork();
    const std::error_code Why = llvm::errnoAsErrorCode();
    if (W.Process == 0) {
      close(Ends[0]);
      for (const Worker &Other : Workers)
        close(Other.Socket);
      serve(Ends[1], P);
    }
    close(Ends[1]);
    if (W.Process > 0) {
      W.Socket = Ends[0];
      assign(Workers.emplace_back(W));
      return true;
    }
    close(Ends[0]);
    if (!Workers.empty())
      return false;
    P.Take(nextJob(), llvm::createStringError("no worker can be started: " +
                                              Why.message()));
    return true;
  }

  /// Takes the result of \p W. False if \p W has ended.
  bool collect(Worker &W) {
    const size_t Job = W.Job;
    size_t Size = 0;
    std::string Result;
    bool Alive = transfer(recv, W.Socket, Size);
    if (Alive) {
      Result.resize(Size);
      Alive = transfer(recv, W.Socket, Result.data(), Size);
    }
    const bool GoesOn = Alive && !Waiting.empty();
    int Status = 0;
    if (GoesOn) {
      assign(W);
    } else {
      close(W.Socket);
      llvm::sys::RetryAfterSignal(-1, waitpid, W.Process, &Status, 0);
    }
    if (Alive)
      P.Take(Job, std::move(Result));
    else
      P.Take(Job, llvm::createStringError(describeEnd(Status)));
    return GoesOn;
  }

  const Phase &P;
  llvm::ArrayRef<size_t> Waiting;
  std::vector<Worker> Workers;
};

} // namespace

size_t countWorkers(const Request &R) {
  return llvm::hardware_concurrency(R.Threads).compute_thread_count();
}

void runInWorkers(const Phase &P, const Request &R) {
  // A parent that ignores it would have the workers' statuses thrown away.
  std::signal(SIGCHLD, SIG_DFL);
  if (!P.Jobs.empty())
    Pool(P).run(countWorkers(R),
                Progress(P.Verb, P.Jobs.size(), R.ProgressSeconds));
}

} // namespace shutdown_tidy::command
