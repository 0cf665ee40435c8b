//===- Lifecycle.h - Threads, servers and the shutdown path -----*- C++ -*-===//
//
// What the rules start from. Wherever order is in doubt the answers lean to
// "it may have come first", which keeps a rule silent.
//
//===----------------------------------------------------------------------===//

#ifndef SHUTDOWN_TIDY_LIFECYCLE_TASKS_LIFECYCLE_H
#define SHUTDOWN_TIDY_LIFECYCLE_TASKS_LIFECYCLE_H

#include "lifecycle/graph/Graph.h"

namespace shutdown_tidy::lifecycle {

using HostId = uint32_t;
using HostList = llvm::SmallVector<HostId, 1>;

/// A library's object that runs the program's code: a server, an event loop or
/// an executor.
struct Host {
  PlaceList Places;
  /// The places, and all that was attached to them or built them.
  PlaceList Ancestry;
  models::TypeKind Kind = models::TypeKind::Other;
  /// It takes requests.
  bool Serves = false;
  /// The program's own accept loop is all there is to it.
  bool AcceptsOnly = false;
  EventList Starts;
  EventList Stops;
  /// Its library's drains and cuts of an object that we cannot tell.
  EventList PossibleStops;
  /// None of its tasks runs after one of these.
  EventList Ends;
};

/// What a task is to the program.
struct Duty {
  /// Where it runs; none for a thread.
  HostList Hosts;
  /// The servers whose requests it handles.
  HostList Handles;
  /// A request started it, directly or not.
  bool FromRequest = false;
  /// It carries out the shutdown, rather than being shut down.
  bool Controls = false;
};

/// A point at which a signal enters the program.
struct Trigger {
  EventId Begins;
  /// The call that installs the handler, or that waits.
  EventId Call;
};

struct ShutdownPath {
  enum CauseType : uint8_t {
    /// The program is never told to stop; the path is all that follows a start.
    Unasked,
    Sigterm,
    /// With no SIGTERM, what SIGINT does is the next best account.
    Sigint,
    /// A key press or the like.
    Input,
  };
  CauseType Cause = Unasked;
  /// The way from the cause to the rest is in view, and not presumed.
  bool Traced = false;
  /// Code out of view, or a signal of unknown number, may handle SIGTERM.
  bool SigtermInDoubt = false;
  llvm::SmallVector<Trigger, 1> Triggers;
  EventSet Events;
  /// For each of the events, the edge back towards the cause.
  llvm::DenseMap<EventId, Edge> Via;
  /// The events after which the process can only end with a failure.
  EventSet Failing;
  /// The events that are over by the time that the signal can be received.
  EventSet Unarmed;
  /// The events that happen with no signal too, on the way round to the test
  /// for one. They are on the path only because that test is in a loop.
  EventSet Routine;
};

class Lifecycle {
public:
  /// \p Solved must outlive this.
  explicit Lifecycle(Execution &Solved);

  const Event &operator[](EventId Id) const { return G[Id]; }
  bool isOnShutdown(EventId Id) const { return Shutdown.Events[Id]; }
  /// On the shutdown path, in a task that carries it out, and sure to be there.
  bool isShutdownStep(EventId Id) const {
    return isOnShutdown(Id) && !G[Id].Uncertain && Duties[G[Id].Task].Controls;
  }
  /// It is known when the shutdown begins, and all statements are in view, so
  /// what is not on the path is missing.
  bool seesWholeShutdown() const {
    return Shutdown.Cause != ShutdownPath::Unasked && isComplete();
  }
  bool isComplete() const { return Complete; }
  /// Whether a statement that does not compile may be missing ahead of \p Id.
  bool isInBrokenCode(EventId Id) const;
  bool serves() const;
  TaskKind taskKind(TaskId Id) const { return Run.Tasks[Id].Kind; }
  /// A thread that somebody could join.
  bool isSpawned(TaskId Id) const;
  /// The joins that are known to be of this thread.
  EventList joinsOf(TaskId Id) const;
  /// Whether \p Is holds for an event of the task.
  bool anyEvent(TaskId Id, Graph::Filter Is) const {
    return llvm::any_of(G.Spans[Id].Events, Is);
  }

  /// The hosts that a call on \p Objects concerns.
  HostList hostsAt(llvm::ArrayRef<PlaceId> Objects) const;
  /// Whether the loop only accepts, and its connections are served on others.
  bool handsOnConnections(HostId Id) const;
  /// Whether one of \p Derived is one of \p Objects, or was made from one.
  bool concerns(llvm::ArrayRef<PlaceId> Derived,
                llvm::ArrayRef<PlaceId> Objects) const;
  /// The kind of the first of \p Objects that has one.
  models::TypeKind kindOf(llvm::ArrayRef<PlaceId> Objects) const;
  /// Whether a test rests on the result of a call with one of these roles.
  bool isResultOf(const Test &T,
                  std::initializer_list<models::Role> Roles) const;
  /// Whether \p T tests the cell that \p Write changes, and holds after it.
  bool isWokenBy(const Test &T, EventId Write) const;
  ValueSet signalsOf(EventId Call) const;
  /// \p Starts, and the launches of the tasks that they are in.
  EventList withLaunches(EventList Starts) const;
  /// Whether the task may have begun by the time of \p At.
  bool mayHaveBegun(TaskId Id, EventId At) const;

  const Execution &Run;
  Accesses Touched;
  Graph G;
  std::vector<Host> Hosts;
  /// By task.
  std::vector<Duty> Duties;
  ShutdownPath Shutdown;

private:
  // Hosts.cpp
  PlaceList loopsOf(llvm::ArrayRef<PlaceId> Objects) const;
  HostId addHost(llvm::ArrayRef<PlaceId> Objects);
  void findHosts();
  HostList findHostsOf(TaskId Id) const;
  void linkLaunches();
  void assignDuties();
  void findStops();

  // Links.cpp
  void linkWaits();
  bool isPast(TaskId Id, EventId At) const;
  void linkFlags();

  bool Complete;
  /// By the events that start a task: those and their launches, and what
  /// follows.
  mutable std::map<EventList, std::pair<EventList, EventSet>> SinceStart;
};

/// Fills `Shutdown`, and says which tasks control it.
void traceShutdown(Lifecycle &Life);

} // namespace shutdown_tidy::lifecycle

#endif // SHUTDOWN_TIDY_LIFECYCLE_TASKS_LIFECYCLE_H
