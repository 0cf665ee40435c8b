//===- Rule.h - What a code check is given ----------------------*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_RULES_RULE_H
#define SHUTDOWN_TIDY_RULES_RULE_H

#include "lifecycle/idioms/Flags.h"
#include "lifecycle/idioms/Queues.h"
#include "lifecycle/idioms/Readiness.h"
#include "lifecycle/idioms/Stalls.h"
#include "lifecycle/idioms/Uses.h"
#include "lifecycle/narrate/Describe.h"
#include "rules/Checks.h"
#include "rules/Finding.h"
#include "rules/Obligations.h"
#include <fmt/core.h>
#include <set>

namespace shutdown_tidy::rules {

using lifecycle::Act;
using lifecycle::Answer;
using lifecycle::DoubtKind;
using lifecycle::Edge;
using lifecycle::Event;
using lifecycle::EventId;
using lifecycle::EventList;
using lifecycle::EventSet;
using lifecycle::Host;
using lifecycle::HostId;
using lifecycle::Lifecycle;
using lifecycle::Need;
using lifecycle::None;
using lifecycle::overlap;
using lifecycle::PlaceId;
using lifecycle::TaskId;
using lifecycle::TaskKind;
using lifecycle::Test;
using models::Role;

/// Findings with a cause in common give way to the earliest check's.
struct Cause {
  enum KindType : uint8_t {
    /// Nothing waits for this task, or for this host.
    UnwaitedTask,
    UnwaitedHost,
    /// SIGTERM never gets to this host's stop.
    UnreachedStop,
    /// Nothing takes the stop signal.
    NoShutdown,
    /// This flag closes something too early.
    EarlyClose,
    /// Something is destroyed under this task.
    DestroyedUnder,
    /// This queue is closed ahead of the server that needs it.
    NeededQueue,
    /// This queue's worker leaves its backlog.
    Backlog,
    /// This task does not end, or not in an orderly way.
    StuckTask,
    /// A stream keeps this server from draining.
    HeldDrain,
    /// This cell is read and written with no lock.
    UnlockedFlag,
    /// This signal handler does what it must not.
    UnsafeHandler,
  };
  KindType Kind;
  uint32_t Id;
};

/// A finding in the making.
class Report {
public:
  explicit Report(const Lifecycle &Life) : Life(Life) {}

  Report &note(facts::Location Where, std::string Message);
  Report &note(EventId At, std::string Message) {
    return note(locate(Life, At), std::move(Message));
  }
  /// Notes the way from the signal to \p At.
  Report &traceShutdown(EventId At);
  /// Notes the way from the start of its task to \p At.
  Report &traceTask(EventId At);
  Report &because(Cause::KindType Kind, uint32_t Id);
  /// The finding gives way to any check's with this cause, but is not about it.
  Report &mootIf(Cause::KindType Kind, uint32_t Id) {
    MootIf.push_back({Kind, Id});
    return *this;
  }

  Finding Result;
  llvm::SmallVector<Cause, 1> Causes;
  llvm::SmallVector<Cause, 1> MootIf;

private:
  void traceCalls(EventId At, EventId Since);

  const Lifecycle &Life;
};

struct Context {
  Context(const Lifecycle &Life, const Options &Settings, Obligations &Ledger);

  /// Records the answer to an obligation at \p At, which \p What states, and
  /// returns whether it is broken. The rule then reports that.
  bool isBroken(Answer Given, EventId At, llvm::StringRef What);

  /// \p About names the object or the call, and stays the same if lines move.
  Report &report(EventId At, llvm::StringRef About, std::string Message);
  /// "a request handler", "a thread" and so on.
  llvm::StringRef describeTask(TaskId Id) const;
  /// The exits of a shutdown that is not failing, or of a signal handler.
  EventList exits() const;
  /// Whether the exit is a thread's that gives the shutdown only so much time.
  bool isWatchdog(EventId Exit) const;

  const Lifecycle &Life;
  const lifecycle::Graph &G;
  const Options &Settings;
  const lifecycle::Order Order;
  const std::vector<lifecycle::WorkQueue> Queues;
  const std::vector<lifecycle::Readiness> Readiness;
  const std::vector<lifecycle::Stall> Stalls;
  const lifecycle::Flags Flags;
  const lifecycle::Uses Uses;
  Obligations &Ledger;
  /// The check that is running.
  llvm::StringRef Check;
  /// The waits that a finding says may never end.
  EventList Endless;
  std::deque<Report> Reports;
};

/// The points-to stage, with the program's annotations among the models.
std::unique_ptr<const lifecycle::Execution>
solve(const lifecycle::Program &P, const models::ModelSet &Models);

/// "; " and the model's advice, or else \p Otherwise.
std::string adviceOf(const Event &E, llvm::StringRef Otherwise);

#define CODE_CHECK(Rule, Name, Advisory, Summary) void check##Rule(Context &C);
#define DEPLOY_CHECK(Rule, Name, Advisory, Summary)
#include "rules/Checks.def"

} // namespace shutdown_tidy::rules

#endif // SHUTDOWN_TIDY_RULES_RULE_H
