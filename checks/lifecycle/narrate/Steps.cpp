//===- Steps.cpp - The events of a shutdown that are worth telling --------===//

#include "lifecycle/narrate/Steps.h"
#include "lifecycle/narrate/Describe.h"
#include "lifecycle/timing/Schedule.h"
#include <fmt/core.h>

namespace shutdown_tidy::lifecycle {

using models::Role;

static Step step(StepKind Kind, std::string Text,
                 Bound Limit = Bound::Instant) {
  Step S;
  S.Kind = Kind;
  S.Text = std::move(Text);
  S.Limit = Limit;
  return S;
}

bool stopsServer(const Host &Server, EventId Id) {
  return Server.Serves && (llvm::is_contained(Server.Stops, Id) ||
                           llvm::is_contained(Server.Ends, Id));
}

Narrator::Narrator(const Lifecycle &Life, llvm::ArrayRef<Readiness> Probes)
    : Life(Life), G(Life.G) {
  for (const Readiness &R : Probes)
    Withdrawals.insert(R.Withdrawals.begin(), R.Withdrawals.end());
}

bool Narrator::stopsServer(EventId Id) const {
  return G[Id].is(Act::Call) && llvm::any_of(Life.Hosts, [&](const Host &H) {
           return lifecycle::stopsServer(H, Id);
         });
}

/// Whether the shutdown cuts the server whose serving the event ends.
bool Narrator::followsCut(EventId Id) const {
  return llvm::any_of(Life.Hosts, [&](const Host &H) {
    return llvm::is_contained(H.Ends, Id) &&
           llvm::any_of(H.Stops, [&](EventId Stop) {
             return G[Stop].is(Role::Cut) && Life.isShutdownStep(Stop);
           });
  });
}

/// The one thread that the event joins, or `None`.
TaskId Narrator::joinedAt(EventId Id) const {
  llvm::SmallDenseSet<TaskId> Joined;
  for (Edge In : G.Previous[Id])
    if (In.Kind == Edge::Finish && G[Id].is(Role::Join))
      Joined.insert(G[In.To].Task);
  return Joined.size() == 1 ? *Joined.begin() : None;
}

/// A join of such a task takes no time beyond that of the task's steps.
bool Narrator::tellsItsOwnSteps(TaskId Id) const {
  return Life.anyEvent(Id, [&](EventId Own) {
    return Life.isOnShutdown(Own) &&
           (!Life.Shutdown.hasCause(Own) ||
            (stopsServer(Own) &&
             (Life.controls(Id) || G[Own].is(Role::Serve))));
  });
}

std::optional<Step> Narrator::sleepAt(EventId Id, Bound Limit) const {
  const Event &E = G[Id];
  std::string Call = nameOfCall(Life, Id);
  if (E.Loop == None || G.Loops[E.Loop].Trips)
    return step(StepKind::Pause, fmt::format("'{}' pauses", Call), Limit);
  if (llvm::any_of(G.Loops[E.Loop].Exits, [&](EventId Exit) {
        return limitOf(G[Exit]).Kind != Bound::Instant;
      }))
    return std::nullopt;
  return step(StepKind::Workers, fmt::format("a loop polls with '{}'", Call),
              Bound::None);
}

std::optional<Step> Narrator::waitAt(EventId Id) const {
  const Event &E = G[Id];
  Bound Limit = limitOf(E).Kind;
  if (Limit == Bound::Instant || repeatsWait(G, Id))
    return std::nullopt;
  if (E.is(Act::Test))
    return step(StepKind::Workers, "a loop waits until its deadline", Limit);
  if (E.is(Role::Sleep))
    return sleepAt(Id, Limit);
  std::string Call = nameOfCall(Life, Id);
  if (E.is(Role::Serve) && stopsServer(Id) && followsCut(Id))
    return step(StepKind::StopAccepting, fmt::format("'{}' returns", Call));
  if (E.isAny(Role::Serve, Role::Wait) && stopsServer(Id))
    return step(StepKind::Drain,
                fmt::format("'{}' returns once no handler runs", Call), Limit);

  std::string Object = nameOfObject(Life, Id);
  if (TaskId Joined = joinedAt(Id); Joined != None && Limit == Bound::None)
    return tellsItsOwnSteps(Joined)
               ? step(StepKind::Workers, fmt::format("'{}' is joined", Object))
               : step(StepKind::Workers,
                      fmt::format("'{}' finishes its work", Object), Limit);
  // The wait that the signal itself ends is over at once.
  bool IsCause = Life.Shutdown.Via[Id].Kind == Edge::Wake;
  if (E.is(Role::Wait) || (E.isAny(Role::Await, Role::Poll) && !IsCause) ||
      (E.is(Role::Join) && G.Previous.has(Id, Edge::Finish)))
    return step(StepKind::Workers,
                fmt::format("'{}' waits for '{}'", Call, Object), Limit);
  return std::nullopt;
}

Step Narrator::closeAt(EventId Id) const {
  bool IsQueue =
      Life.Run.kindOf(G[Id].Objects) != models::TypeKind::Producer &&
      llvm::any_of(G.all(Role::Send, Role::Receive), [&](EventId Use) {
        return Life.concerns(G[Use].Objects, G[Id].Objects);
      });
  return step(IsQueue ? StepKind::CloseQueue : StepKind::ClosePool,
              fmt::format("'{}' is closed", nameOfObject(Life, Id)));
}

std::optional<Step> Narrator::stepAt(EventId Id) const {
  const Event &E = G[Id];
  auto Say = [&](StepKind Kind, const char *What,
                 Bound Limit = Bound::Instant) {
    std::string Call = nameOfCall(Life, Id);
    return step(Kind, (Call.empty() ? "a call " : "'" + Call + "' ") + What,
                Limit);
  };
  if (!Life.Shutdown.hasCause(Id)) {
    std::string Text = Life.Shutdown.Cause == ShutdownPath::StopSignal
                           ? nameOfSignal(Life.Shutdown.Signal) + " arrives"
                           : "SIGINT arrives";
    if (E.is(Role::Serve))
      Text += fmt::format(", and '{}' stops the server by itself",
                          nameOfCall(Life, Id));
    return step(StepKind::Signal, Text);
  }
  if (!Life.controls(E.Task) && !E.is(Role::Serve))
    return std::nullopt;
  if (Withdrawals.contains(Id) || (E.is(Role::SetReadiness) && !E.Model->Value))
    return step(StepKind::Readiness, "readiness turns false");
  if (E.isStop() && !stopsServer(Id))
    return std::nullopt;
  if (E.is(Role::StopAccepting))
    return Say(StepKind::StopAccepting, "turns new requests away");
  if (E.is(Role::Drain))
    return Say(StepKind::Drain, "drains the requests", E.Time.Kind);
  if (E.is(Role::Cut))
    return Say(StepKind::Cut, "cuts the requests in flight");
  if (Life.mayWaitUnseen(Id))
    return Say(StepKind::Unknown,
               E.Why.Kind == DoubtKind::Limit
                   ? "may wait, and is past a work limit"
                   : "runs code that is out of view",
               Bound::Unknown);
  if (E.isExit())
    return E.At.Reg == None ? step(StepKind::Exit, "'main' returns")
                            : Say(StepKind::Exit, "ends the process");
  if (E.is(Role::Close) ||
      (E.is(Act::Destroy) && llvm::is_contained({models::TypeKind::Client,
                                                 models::TypeKind::Producer},
                                                Life.Run.kindOf(E.Objects))))
    return closeAt(Id);
  if (E.is(Act::Write) && llvm::any_of(G.Next[Id], [&](Edge Out) {
        return Out.Kind == Edge::Wake && G[Out.To].Leaves &&
               !Life.controls(G[Out.To].Task);
      }))
    return step(StepKind::CloseQueue,
                fmt::format("'{}' tells the workers to finish",
                            nameOfObject(Life, Id)));
  return waitAt(Id);
}

std::string Narrator::laneAt(EventId Id) const {
  TaskId Task = joinedAt(Id);
  if (Task == None || tellsItsOwnSteps(Task))
    Task = G[Id].Task;
  switch (Life.taskKind(Task)) {
  case TaskKind::Main:
  case TaskKind::Cleanup:
    return "main";
  case TaskKind::SignalHandler:
    return "signal handler";
  case TaskKind::Thread:
    break;
  default:
    return "event loop";
  }
  // A thread goes by the variable through which it is joined.
  for (Edge Out : G.Next[G.Spans[Task].End])
    if (Out.Kind == Edge::Finish && G[Out.To].is(Role::Join) &&
        joinedAt(Out.To) == Task)
      return nameOfObject(Life, Out.To);
  return fmt::format("thread of line {}", locateTask(Life, Task).At.Line);
}

} // namespace shutdown_tidy::lifecycle
