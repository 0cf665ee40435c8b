//===- EndlessStream.cpp - shutdown-endless-stream ------------------------===//

#include "lifecycle/idioms/Requests.h"
#include "lifecycle/idioms/Streams.h"
#include "rules/Rule.h"

namespace shutdown_tidy::rules {

constexpr llvm::StringLiteral StreamsEnd = "the streams end during the drain";

static void checkLoops(Context &C, std::set<TaskId> &Told) {
  const Lifecycle &Life = C.Life;
  for (EventId Id : C.G.all(Role::StreamWrite, Role::StreamRead,
                            Role::PeerState, Role::Log)) {
    const Event &Call = C.G[Id];
    // A response may be a standard stream, on which a loop that pauses writes.
    bool IsText = Call.is(Role::Log);
    if (IsText && (Call.Loop == None || !isOfRequest(Life, Call.Objects) ||
                   !Life.anyEvent(Call.Task, [&](EventId Other) {
                     return C.G[Other].isAny(Role::Sleep, Role::Await) &&
                            C.G[Other].Loop == Call.Loop;
                   })))
      continue;
    EventId Stop = Call.Loop == None ? None : heldStop(C.Life, C.Order, Call);
    if (Stop == None || Told.count(Call.Task))
      continue;
    const models::CallModel &Drain = *C.G[Stop].Model;
    bool HasDeadline =
        Drain.CancelsStreams && C.G[Stop].Time.Kind != lifecycle::Bound::None;
    for (auto L = Call.Loop; L != None; L = C.G.Loops[L].Outer) {
      const lifecycle::Loop &Around = C.G.Loops[L];
      // A client that only keeps talking is what the deadline is for.
      if (canEnd(Life, C.Order, Around, HasDeadline, IsText) ||
          !C.isBroken(closesConnections(Life, &Call), Id, StreamsEnd))
        continue;
      Report &R = C.report(
          Id, "stream",
          fmt::format(
              "this stream's loop cannot notice the shutdown, so it "
              "holds the drain for as long as its client stays; {}",
              HasDeadline
                  ? "end it when the call is cancelled, or on a shutdown flag"
                  : "end it on a flag that is set before the drain"));
      if (Call.At.Frame != Around.Frame)
        R.Result.Where =
            locate(Life.Run, Life.Run.seenFrom(Around.Frame, Call.At));
      R.traceTask(Around.Head)
          .traceShutdown(Stop)
          .note(Stop, "this waits for the stream to end");
      R.because(Cause::StuckTask, Call.Task);
      for (HostId Server : Life.Duties[Call.Task].Handles)
        R.because(Cause::HeldDrain, Server);
      Told.insert(Call.Task);
      break;
    }
  }
}

/// A stream that waits for news which only another request could bring.
static void checkWaits(Context &C, std::set<TaskId> &Told) {
  for (EventId Id : C.G.all(Role::Await)) {
    const Event &Wait = C.G[Id];
    if (C.Life.taskKind(Wait.Task) != TaskKind::Stream ||
        !needsRequest(C.Life, Id))
      continue;
    EventId Stop = heldStop(C.Life, C.Order, Wait);
    if (Stop != None &&
        C.isBroken(closesConnections(C.Life, &Wait), Id, StreamsEnd) &&
        Told.insert(Wait.Task).second)
      C.report(Id, "stream",
               "only another request ends this stream's wait, so it holds the "
               "drain for good; wake it on a flag that is set before the drain")
          .traceTask(Id)
          .traceShutdown(Stop)
          .note(Stop, "this waits for the stream to end");
  }
}

static void checkOpenConnections(Context &C) {
  std::set<EventId> Told;
  for (EventId Keep : C.G.all(Role::KeepStreams))
    for (HostId Id : C.Life.hostsAt(C.G[Keep].Objects)) {
      EventId Stop = leavesStreamsOpen(C.Life, C.Order, Id);
      if (Stop == None ||
          !C.isBroken(closesConnections(C.Life, nullptr), Stop, StreamsEnd) ||
          !Told.insert(Stop).second)
        continue;
      std::string Call = nameOfCall(C.Life, Stop);
      C.report(Stop, Call,
               fmt::format("'{}' leaves the connections open, so they hold "
                           "the drain for as long as their clients stay{}",
                           Call, adviceOf(C.G[Keep], "close each of them")))
          .traceShutdown(Stop)
          .note(Keep, "the server takes lasting connections here");
    }
}

/// A request that is a chain of callbacks is open until it is finished.
static void checkUnfinished(Context &C) {
  std::set<PlaceId> Told;
  for (const auto &[Id, D] : C.Life.Duties.entries()) {
    EventId Write = findUnfinished(C.Life, Id);
    EventId Stop = Write == None ? None : heldStop(C.Life, C.Order, C.G[Write]);
    if (Stop != None &&
        C.isBroken(closesConnections(C.Life, nullptr), Write, StreamsEnd) &&
        Told.insert(C.Life.Run.Tasks[Id].Owners.front()).second)
      C.report(Write, "stream",
               "nothing ever finishes this stream, so it holds the drain for "
               "good, deadline or not; finish it when a write fails or the "
               "call is cancelled")
          .traceTask(Write)
          .traceShutdown(Stop)
          .note(Stop, "this waits for the stream to end");
  }
}

void checkEndlessStream(Context &C) {
  if (!C.Life.seesWholeShutdown())
    return;
  std::set<TaskId> Told;
  checkLoops(C, Told);
  checkWaits(C, Told);
  checkOpenConnections(C);
  checkUnfinished(C);
}

} // namespace shutdown_tidy::rules
