//===- Timeline.cpp - A program's shutdown, step by step ------------------===//

#include "lifecycle/narrate/Describe.h"
#include "lifecycle/narrate/Steps.h"
#include "lifecycle/narrate/Story.h"
#include "lifecycle/timing/Schedule.h"
#include <set>

namespace shutdown_tidy::lifecycle {

using models::Role;

namespace {

/// Times the steps that follow the signal.
class TimelineBuilder {
public:
  TimelineBuilder(const Lifecycle &Life, llvm::ArrayRef<Readiness> Probes,
                  llvm::ArrayRef<EventId> Signals, Timeline &Result)
      : Life(Life), G(Life.G), Words(Life, Probes), Result(Result),
        Times(
            Life.Run, G, Signals, Edge::All,
            [&](EventId Id) { return Life.isOnShutdown(Id); },
            [&](EventId Id) { return limitAt(Id) == Bound::Known; }) {}

  void addSteps(llvm::ArrayRef<EventId> Endless);
  void measurePause();

private:
  Bound limitAt(EventId Id) const {
    std::optional<Step> S = Words.stepAt(Id);
    return S ? S->Limit : Bound::Instant;
  }
  EventId findEnd() const;
  double pauseBefore(EventId Stop) const;
  bool mayPause(EventId Id) const;

  const Lifecycle &Life;
  const Graph &G;
  Narrator Words;
  Timeline &Result;
  Schedule Times;
};

} // namespace

/// The event with which the process ends at the latest.
EventId TimelineBuilder::findEnd() const {
  auto Lateness = [&](EventId Id) {
    bool EndsMain = G[Id].Task == Execution::CleanupTask ||
                    (G[Id].Task == Execution::MainTask && G[Id].isExit());
    return std::pair(EndsMain, Times[Id].End);
  };
  EventId Last = *llvm::max_element(Times.order(), [&](EventId A, EventId B) {
    return Lateness(A) < Lateness(B);
  });
  // A watchdog that nothing calls off cuts the rest short.
  for (EventId Id : Times.order())
    if (G[Id].is(Role::Exit) && G[Id].Task > Execution::CleanupTask &&
        G[Id].Guard == None && Times[Id].End > 0 &&
        Times[Id].End < Times[Last].End)
      Last = Id;
  return Last;
}

void TimelineBuilder::addSteps(llvm::ArrayRef<EventId> Endless) {
  EventId Last = findEnd();
  Result.Total = Times[Last].End;
  EventList Terms = Times.termsOf(Last);

  llvm::StringMap<unsigned> Lanes;
  for (const auto &[Index, Lane] : llvm::enumerate(Result.Lanes))
    Lanes[Lane] = Index;
  std::set<std::tuple<facts::Location, double, std::string>> Listed;
  for (EventId Id : Times.order()) {
    std::optional<Step> S = Words.stepAt(Id);
    if (llvm::is_contained(Endless, Id)) {
      S = Step{StepKind::Workers, {}, S ? S->Text : "the shutdown waits here"};
      S->Text += ", and may never get past this";
      S->Limit = Bound::None;
    }
    if (!S)
      continue;
    std::string Lane = Words.laneAt(Id);
    S->Lane = Lanes.try_emplace(Lane, Result.Lanes.size()).first->second;
    if (S->Lane == Result.Lanes.size())
      Result.Lanes.push_back(Lane);
    S->Where = locate(Life, Id);
    S->Start = Times[Id].Start;
    S->Seconds = Times[Id].End - S->Start;
    S->Counted = llvm::is_contained(Terms, Id);
    if (TimeLimit Limit = limitOf(G[Id]);
        S->Limit == Bound::Known && Limit.Origin && S->Seconds < Limit.Seconds)
      S->Text += ", in what is left of an earlier deadline";
    // Several returns or handlers often share their steps.
    if (Listed.emplace(S->Where, S->Start, S->Text).second || S->Counted)
      Result.Steps.push_back(std::move(*S));
  }
  llvm::stable_sort(Result.Steps, [](const Step &A, const Step &B) {
    return A.Start < B.Start;
  });
}

/// The drain of one server is no pause for the next: it may end at once.
double TimelineBuilder::pauseBefore(EventId Stop) const {
  double Seconds = 0;
  for (EventId Term : Times.termsOf(Times[Stop].After))
    if (!G[Term].isAny(Role::Drain, Role::Wait, Role::Serve))
      Seconds += Times[Term].End - Times[Term].Start;
  return Seconds;
}

/// Whether the event may be meant as a pause, of a length that is not given.
bool TimelineBuilder::mayPause(EventId Id) const {
  return !G[Id].isAny(Role::Drain, Role::Wait, Role::Serve, Role::Join) &&
         llvm::is_contained({Bound::Unknown, Bound::None}, limitAt(Id));
}

/// The longest pause counts. A health server may stop before it, and so may
/// the way that a second signal or an error takes.
void TimelineBuilder::measurePause() {
  constexpr unsigned Forward = Edge::All & ~Edge::Back;
  std::vector<EventId> Calls;
  llvm::copy_if(Times.order(), std::back_inserter(Calls),
                [&](EventId Id) { return G[Id].is(Act::Call); });
  EventList FirstStops;
  for (const Host &Server : Life.Hosts) {
    EventSet Stopped(G.Events.size());
    for (EventId Id : Calls) {
      if (Stopped[Id] || !stopsServer(Server, Id) || !Words.stepAt(Id))
        continue;
      Stopped |= G.after(Id, Forward);
      FirstStops.push_back(Id);
    }
  }
  for (EventId Stop : FirstStops)
    if (!Result.FirstStop || pauseBefore(Stop) > Result.Pause) {
      Result.FirstStop = locate(Life, Stop);
      Result.Pause = pauseBefore(Stop);
    }

  // With no stop in view, any wait may come before it.
  EventSet Earlier = G.before(FirstStops);
  if ((FirstStops.empty() && Result.Total > 0) ||
      llvm::any_of(Times.order(), [&](EventId Id) {
        return (FirstStops.empty() || Earlier[Id]) && mayPause(Id);
      }))
    Result.PauseKnown = false;
}

Timeline describeShutdown(const Lifecycle &Life,
                          llvm::ArrayRef<Readiness> Probes,
                          llvm::ArrayRef<EventId> Endless) {
  const ShutdownPath &Path = Life.Shutdown;
  const Program &Linked = Life.Run.Linked;
  Timeline Result;
  if (FunctionRef Main = Linked.Definitions->main())
    Result.Main = Main->Where;
  Result.Servers =
      llvm::count_if(Life.Hosts, [](const Host &H) { return H.Serves; });
  Result.Lanes = {"main"};
  if (Path.Cause == ShutdownPath::StopSignal)
    Result.SignalPaths = Path.Triggers.size();
  Result.PauseKnown =
      Life.hasMain() &&
      llvm::none_of(Linked.Units,
                    [](const facts::Unit *U) { return U->Broken; }) &&
      (Path.Triggers.empty() ? !Path.MayBeHandled : Path.Traced);
  if (Path.Triggers.empty() || !Path.Traced)
    return Result;

  EventList Signals;
  for (Trigger T : Path.Triggers)
    Signals.push_back(T.Begins);
  TimelineBuilder Builder(Life, Probes, Signals, Result);
  Builder.addSteps(Endless);
  Builder.measurePause();
  return Result;
}

} // namespace shutdown_tidy::lifecycle
