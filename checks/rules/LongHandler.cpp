//===- LongHandler.cpp - shutdown-long-handler ----------------------------===//

#include "lifecycle/timing/Schedule.h"
#include "rules/Budget.h"
#include "rules/Rule.h"

namespace shutdown_tidy::rules {

static void checkHandler(Context &C, TaskId Id) {
  const lifecycle::Span &Handler = C.G.Spans[Id];
  bool Waits = false;
  for (EventId Step : Handler.Events) {
    // A stream is meant to last.
    if (C.G[Step].isAny(Role::StreamWrite, Role::StreamRead) &&
        C.G[Step].Loop != None)
      return;
    Waits |=
        limitOf(C.G[Step]).isKnown() || C.G.Previous.has(Step, Edge::Finish);
  }
  if (!Waits)
    return;
  // The threads that it joins count too.
  lifecycle::Schedule Times(
      C.Life.Run, C.G, Handler.Entry,
      Edge::InTask | Edge::Launch | Edge::Finish,
      [&](EventId Step) {
        TaskId Task = C.G[Step].Task;
        return C.G[Step].Rank != None &&
               (Task == Id || (C.Life.isSpawned(Task) &&
                               C.Life.Run.Tasks[Task].Parent == Id));
      },
      [&](EventId Step) { return !C.G[Step].Uncertain; });
  auto Lateness = [&](EventId Step) {
    return C.G[Step].Task == Id ? Times[Step].End : -1;
  };
  EventId Last = *llvm::max_element(Times.order(), [&](EventId A, EventId B) {
    return Lateness(A) < Lateness(B);
  });
  if (Times[Last].End <= C.Settings.MaxSeconds)
    return;
  EventList Terms = Times.termsOf(Last);
  auto Length = [&](EventId Term) {
    return Times[Term].End - Times[Term].Start;
  };
  EventId Longest = *llvm::max_element(
      Terms, [&](EventId A, EventId B) { return Length(A) < Length(B); });
  Report &R = C.report(
      Longest, "wait",
      fmt::format(
          "a request handler can wait {}, which is over the limit of {} "
          "and may outlast the drain; wait less, or queue the work and "
          "reply at once",
          formatSeconds(Times[Last].End),
          formatSeconds(C.Settings.MaxSeconds)));
  R.traceTask(Longest);
  for (EventId Term : Terms) {
    double Trips = C.G[Term].is(Act::Test) ? 1 : tripsAround(C.G, Term);
    std::string Each = formatSeconds(Length(Term) / Trips);
    R.note(Term,
           Trips == 1 ? fmt::format("this waits up to {}", Each)
           : C.G[Term].Varies
               ? fmt::format("this waits {:g} times, up to {} in all", Trips,
                             formatSeconds(Length(Term)))
               : fmt::format("this waits up to {}, {:g} times", Each, Trips));
  }
}

void checkLongHandler(Context &C) {
  for (TaskId Id : C.Life.Duties.ids())
    if (C.Life.taskKind(Id) == TaskKind::Request ||
        C.Life.taskKind(Id) == TaskKind::Middleware ||
        (C.Life.taskKind(Id) == TaskKind::Callback &&
         !C.Life.Duties[Id].Handles.empty() &&
         !C.Life.Run.Tasks[Id].Model->Calls->Delayed))
      checkHandler(C, Id);
}

} // namespace shutdown_tidy::rules
