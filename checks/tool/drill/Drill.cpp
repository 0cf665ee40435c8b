//===- Drill.cpp - A shutdown under load ----------------------------------===//

#include "tool/drill/Drill.h"
#include "tool/drill/Loopback.h"
#include "llvm/ADT/StringExtras.h"
#include <cmath>
#include <csignal>
#include <fmt/core.h>
#include <sys/signalfd.h>

using llvm::createStringError;
using llvm::Error;
using namespace std::chrono_literals;

namespace shutdown_tidy::drill {
namespace {

using Moment = std::chrono::time_point<Clock, Seconds>;

constexpr Seconds ProbeInterval = 50ms;
constexpr Seconds ArrivalInterval = 100ms;
/// The server gets half the time of a request to take the load in, within these
/// bounds. Any server loses a connection that comes in the same instant as the
/// signal.
constexpr Seconds LeastHeadStart = 10ms, MostHeadStart = 250ms;
/// Clients that connect all at once would overflow a short listen queue.
constexpr Seconds MostClientGap = 5ms;
/// How long a connection may outlive the server, or precede it, in silence.
constexpr Seconds Silence = 5s;

std::string numbered(llvm::StringRef Text, unsigned Number) {
  return llvm::join(llvm::split(Text, "{n}"), std::to_string(Number));
}

class Drill {
public:
  Drill(const Plan &P, llvm::raw_ostream &Log) : P(P), Log(Log) {
    ReadyProbe.Url = P.ReadyUrl;
  }

  Result run();

private:
  Error prepare();
  Error refuseTakenPort(const std::string &Url);
  Error startServer();
  Error awaitAnswer(const std::string &Url, bool IsLoad);
  Error openIdleConnections();
  Error applyLoad();
  Error shutDown();
  Error runCheck();

  void sendLoad(Client::Mode How, Client::Callback Done);
  void record(const Reply &R);
  void probeReadiness();

  /// Handles what happens, until something does or it is \p Limit.
  Error step(Moment Limit);
  /// Steps at least once, and until \p IsDone or \p Limit.
  Error waitUntil(Moment Limit, llvm::function_ref<bool()> IsDone);
  Error waitFor(Seconds Time) {
    return waitUntil(Clock::now() + Time, [] { return false; });
  }
  Error timedOut(const std::string &What) const {
    return createStringError(fmt::format("{} within the --timeout of {:g} s",
                                         What, P.Timeout.count()));
  }

  const Plan &P;
  llvm::raw_ostream &Log;
  Request ReadyProbe;
  Descriptor Interrupts;
  Client Requests;
  /// First the server, then the check.
  std::unique_ptr<Process> Running;

  Result Found;
  Shutdown Seen;
  Moment StartLimit;
  std::optional<Moment> Signalled;
  unsigned Sent = 0;
  unsigned Pending = 0;
  Seconds Fastest = Seconds::max();
  /// The first request that was lost before the signal.
  std::optional<Reply> EarlyLoss;
  /// The reply to the last probe; nothing while one is in progress.
  std::optional<Reply> Probed;
  Moment NextProbe = Moment::max();
};

Error Drill::step(Moment Limit) {
  std::vector<int> Watched;
  if (Running)
    Watched = Running->descriptors();
  Watched.push_back(Interrupts.get());
  if (Error Failed = Requests.poll(Limit - Clock::now(), Watched))
    return Failed;

  signalfd_siginfo Interrupt;
  if (read(Interrupts.get(), &Interrupt, sizeof Interrupt) > 0)
    return createStringError("interrupted by " +
                             signalName(Interrupt.ssi_signo));
  if (!Running)
    return Error::success();
  if (Error Failed = Running->update())
    return Failed;
  if (Signalled)
    return Error::success();

  if (Running->exit())
    return createStringError("the command " + Running->exit()->describe() +
                             " before the signal");
  if (EarlyLoss)
    return createStringError("a request failed before the signal (" +
                             EarlyLoss->Detail +
                             "), so the shutdown is not to blame");
  return Error::success();
}

Error Drill::waitUntil(Moment Limit, llvm::function_ref<bool()> IsDone) {
  do {
    if (Error Failed = step(IsDone() ? Moment() : Limit))
      return Failed;
  } while (!IsDone() && Clock::now() < Limit);
  return Error::success();
}

void Drill::sendLoad(Client::Mode How, Client::Callback Done) {
  Request R = P.Load;
  R.Url = numbered(R.Url, ++Sent);
  for (std::string &Header : R.Headers)
    Header = numbered(Header, Sent);
  // A message of gRPC holds the lengths of its fields.
  if (R.Body && R.Speaks != Protocol::Grpc)
    R.Body = numbered(*R.Body, Sent);

  ++Pending;
  Requests.start(R, How, [this, Done = std::move(Done)](const Reply &Back) {
    --Pending;
    if (Back.Is == Outcome::Answered) {
      ++Found.Acknowledged;
      Fastest = std::min(Fastest, Back.Took);
    }
    Done(Back);
  });
}

void Drill::record(const Reply &R) {
  if (Signalled)
    ++Seen.Replies[R.Is][R.Detail];
  else if (R.Is != Outcome::Answered && !EarlyLoss)
    EarlyLoss = R;
}

Error Drill::refuseTakenPort(const std::string &Url) {
  Request Knock;
  Knock.Url = Url;
  Probed.reset();
  Requests.start(Knock, Client::Mode::OnlyConnect,
                 [this](const Reply &R) { Probed = R; });
  if (Error Failed =
          waitUntil(Clock::now() + Silence, [&] { return Probed.has_value(); }))
    return Failed;
  if (Probed && Probed->Is == Outcome::Refused)
    return Error::success();
  return createStringError("something already listens at " + Url +
                           "; stop it, or give the server another port");
}

Error Drill::prepare() {
  sigset_t Signals;
  sigemptyset(&Signals);
  for (const int Signal : {SIGHUP, SIGINT, SIGQUIT, SIGTERM})
    sigaddset(&Signals, Signal);
  Interrupts = Descriptor(signalfd(-1, &Signals, SFD_NONBLOCK | SFD_CLOEXEC));
  if (!Interrupts)
    return cannot("watch for signals");

  std::vector<std::string> Urls{P.Load.Url};
  if (!P.ReadyUrl.empty())
    Urls.push_back(P.ReadyUrl);
  for (const std::string &Url : Urls)
    if (Error Failed = requireLoopback(Url))
      return Failed;
  // This may read standard input, which Ctrl-C must still end.
  if (Error Failed = resolve(P.Stop).moveInto(Seen.Stop))
    return Failed;

  // A write to a TLS connection that was cut raises SIGPIPE.
  sigaddset(&Signals, SIGPIPE);
  sigprocmask(SIG_BLOCK, &Signals, nullptr);
  for (const std::string &Url : Urls)
    if (Error Failed = refuseTakenPort(Url))
      return Failed;
  return Error::success();
}

Error Drill::awaitAnswer(const std::string &Url, bool IsLoad) {
  std::string Last = "no reply";
  do {
    Probed.reset();
    auto Keep = [this](const Reply &R) { Probed = R; };
    if (!IsLoad)
      Requests.start(ReadyProbe, Client::Mode::Close, Keep);
    else if (P.IdleConnections == 0)
      sendLoad(Client::Mode::Close, Keep);
    else
      sendLoad(Client::Mode::StayIdle, Keep);
    if (Error Failed =
            waitUntil(StartLimit, [&] { return Probed.has_value(); }))
      return Failed;
    if (!Probed) {
      if (Requests.hasSentAll())
        Last = "the response did not come, or did not end";
      break;
    }
    if (Probed->Is == Outcome::Answered)
      return Error::success();
    if (IsLoad && !Probed->IsTransient)
      return createStringError(Url + " answers " + Probed->Detail +
                               "; the drill needs a request that succeeds");
    Last = Probed->Detail;
    if (Error Failed = waitFor(ProbeInterval))
      return Failed;
  } while (Clock::now() < StartLimit);
  return timedOut(Url + " did not answer (" + Last + ")");
}

Error Drill::startServer() {
  if (Error Failed = Process::start(P.Command, Log).moveInto(Running))
    return Failed;
  StartLimit = Clock::now() + P.Timeout;
  if (!P.ReadyUrl.empty()) {
    if (Error Failed = awaitAnswer(P.ReadyUrl, /*IsLoad=*/false))
      return Failed;
    // So a stream, whose response never ends by itself, can be drilled.
    if (P.IdleConnections == 0)
      return Error::success();
  }
  return awaitAnswer(P.Load.Url, /*IsLoad=*/true);
}

Error Drill::openIdleConnections() {
  // The request that found the server up has left the first.
  for (unsigned I = 1; I < P.IdleConnections; ++I)
    sendLoad(Client::Mode::StayIdle, [this](const Reply &R) { record(R); });
  if (Error Failed =
          waitUntil(Clock::now() + P.Timeout, [&] { return Pending == 0; }))
    return Failed;
  if (Pending != 0)
    return timedOut("the server did not answer on " +
                    counted(P.IdleConnections, "connection"));
  return Error::success();
}

Error Drill::applyLoad() {
  const Moment Limit = Clock::now() + P.Timeout;
  for (unsigned I = 0; I < P.Clients; ++I) {
    // All of them should be sent well before the first is answered.
    const Seconds Gap = std::min(Fastest / (4 * P.Clients), MostClientGap);
    if (Error Failed =
            waitFor(std::chrono::floor<std::chrono::milliseconds>(Gap)))
      return Failed;
    sendLoad(Client::Mode::Close, [this](const Reply &R) { record(R); });
    if (Error Failed = waitUntil(Limit, [&] { return Requests.hasSentAll(); }))
      return Failed;
    if (!Requests.hasSentAll())
      return timedOut("the server did not take " +
                      counted(P.Clients, "client"));
  }
  return waitFor(std::clamp(Fastest / 2, LeastHeadStart, MostHeadStart));
}

void Drill::probeReadiness() {
  NextProbe = Moment::max();
  Requests.start(ReadyProbe, Client::Mode::Close, [this](const Reply &R) {
    if (R.Is == Outcome::Answered)
      NextProbe = Clock::now() + ProbeInterval;
    else
      Seen.Ready = {Clock::now() - *Signalled, R.Detail};
  });
}

Error Drill::shutDown() {
  Seen.InFlight = Pending;
  Seen.IdleConnections = Requests.idleConnections();
  Requests.expectGoodbyes();
  Signalled = Clock::now();
  Running->signal(Seen.Stop.Signal);

  // The last request arrives at the very end of the traffic.
  const Seconds Traffic = std::max(P.Traffic - Seen.Stop.Pause, Seconds(0));
  const unsigned Arrivals = std::ceil(Traffic / ArrivalInterval - 1e-6);
  auto NextArrival = [&] {
    return Seen.Late < Arrivals
               ? *Signalled + Traffic * (Seen.Late + 1) / Arrivals
               : Moment::max();
  };
  Moment Kill = *Signalled + Seen.Stop.KillAfter;
  if (!P.ReadyUrl.empty()) {
    Seen.Ready.emplace();
    NextProbe = *Signalled;
  }

  while (!Running->exit() || Seen.Late < Arrivals) {
    const bool WasRunning = !Running->exit();
    if (Error Failed = step(std::min({NextArrival(), NextProbe, Kill})))
      return Failed;
    const Moment Now = Clock::now();
    if (WasRunning)
      Seen.Took = Now - *Signalled;
    if (Now >= NextArrival()) {
      ++Seen.Late;
      sendLoad(Client::Mode::Close, [this](const Reply &R) { record(R); });
    }
    if (Running->exit()) {
      NextProbe = Kill = Moment::max();
    } else if (Now >= Kill) {
      Running->signal(SIGKILL);
      Seen.Killed = true;
      Kill = Moment::max();
    } else if (Now >= NextProbe) {
      probeReadiness();
    }
  }
  Seen.Ended = *Running->exit();

  // The kernel may still hold responses that were written before the exit.
  if (Error Failed =
          waitUntil(Clock::now() + Silence, [&] { return Pending == 0; }))
    return Failed;
  Requests.abandon();
  Found.Seen = Seen;
  return Error::success();
}

Error Drill::runCheck() {
  if (P.Check.empty())
    return Error::success();
  Found.Output = Running->lastOutput();
  Running.reset();
  const std::string Command[] = {
      "env", "ACKNOWLEDGED=" + std::to_string(Found.Acknowledged), "sh", "-c",
      P.Check};
  if (Error Failed = Process::start(Command, llvm::nulls()).moveInto(Running))
    return Failed;
  Error Failed = waitUntil(Clock::now() + P.Timeout,
                           [&] { return Running->exit().has_value(); });
  const std::unique_ptr<Process> Check = std::move(Running);
  if (Failed)
    return Failed;
  if (!Check->exit())
    return timedOut("the check did not end");

  const Exit Ended = *Check->exit();
  Found.Checked = {Ended, Check->lastOutput()};
  // These are the shell's statuses for a command that it cannot run.
  if (Ended.BySignal || Ended.Number == 126 || Ended.Number == 127)
    return createStringError("the check could not be run");
  return Error::success();
}

Result Drill::run() {
  for (auto Step :
       {&Drill::prepare, &Drill::startServer, &Drill::openIdleConnections,
        &Drill::applyLoad, &Drill::shutDown, &Drill::runCheck}) {
    if (Error Failed = (this->*Step)()) {
      Found.Error = toString(std::move(Failed));
      break;
    }
  }
  if (Running)
    Found.Output = Running->lastOutput();
  return Found;
}

} // namespace

Result run(const Plan &P) {
  if (P.Log.empty())
    return Drill(P, llvm::nulls()).run();

  Result R;
  std::error_code Failed;
  llvm::raw_fd_ostream Log(P.Log, Failed);
  if (!Failed) {
    R = Drill(P, Log).run();
    Failed = Log.error();
    Log.clear_error();
  }
  if (Failed)
    R.Error = "cannot write '" + P.Log + "': " + Failed.message();
  return R;
}

} // namespace shutdown_tidy::drill
