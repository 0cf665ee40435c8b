//===- TaskGraph.h - Threads, servers and their edges -----------*- C++ -*-===//
//
// The graph, settled and with the edges between tasks, and what each task is to
// the program. Nothing here knows yet which signal ends it.
//
//===----------------------------------------------------------------------===//

#ifndef SHUTDOWN_TIDY_LIFECYCLE_TASKS_TASKGRAPH_H
#define SHUTDOWN_TIDY_LIFECYCLE_TASKS_TASKGRAPH_H

#include "lifecycle/graph/Graph.h"
#include <map>

namespace shutdown_tidy::lifecycle {

using HostList = llvm::SmallVector<HostId, 1>;

/// A library's object that runs the program's code: a server, an event loop or
/// an executor.
struct Host {
  PlaceList Places;
  /// The places, and all that was attached to them or built them.
  PlaceList Ancestry;
  models::TypeKind Kind = models::TypeKind::Other;
  /// It takes requests, and so has a start.
  bool Serves = false;
  /// The program's own accept loop is all there is to it.
  bool AcceptsOnly = false;
  EventList Starts;
  EventList Stops;
  /// Its library's drains and cuts of an object that we cannot tell.
  EventList PossibleStops;
  /// The calls that return once its tasks are over.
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
};

class TaskGraph {
public:
  /// \p Run must outlive this.
  explicit TaskGraph(const Execution &Run);

  const Event &operator[](EventId Id) const { return G[Id]; }
  /// Whether a statement that does not compile may be missing ahead of \p Id.
  Doubt brokenCodeAt(EventId Id) const;
  /// Whether it is code out of view, or code left out that waits.
  bool mayWaitUnseen(EventId Id) const {
    return G[Id].is(Act::Unseen) &&
           (G[Id].Summarizes == None ||
            (Run.Frames[G[Id].Summarizes].Does & (Blocks | CallsUnseen)));
  }
  /// Whether a library's destructor does it.
  bool isByDestructor(EventId Id) const {
    return Run.instruction(G[Id].At).Kind == facts::Op::Destroy;
  }
  /// Whether it is in one of several callables that a call picks from.
  bool isInOneOfSeveral(EventId Id) const;
  bool serves() const;
  TaskKind taskKind(TaskId Id) const { return Run.Tasks[Id].Kind; }
  /// Whether the one who makes \p Join goes on to launch the thread, so that it
  /// waits only for an earlier run.
  bool precedesLaunch(EventId Join, TaskId Thread) const;
  /// A thread that somebody could join.
  bool isSpawned(TaskId Id) const;
  /// Whether one launch may start the task several times over.
  bool isReplicated(TaskId Id) const;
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
  /// Whether a test rests on the result of a call with one of these roles.
  bool isResultOf(const Test &T,
                  std::initializer_list<models::Role> Roles) const;
  /// What the call is made on, if \p T is of a library call's result.
  PlaceList receiverOf(const Test &T) const;
  /// Whether \p T is of a method of what a library passed to its callback.
  bool asksArgument(const Test &T) const;
  /// Whether \p T tests the cell that \p Write changes, and holds after it.
  bool isWokenBy(const Test &T, EventId Write) const;
  ValueSet signalsOf(EventId Call) const;
  /// The tasks that the event's call starts or registers.
  llvm::ArrayRef<TaskId> launchedAt(EventId Id) const;
  /// \p Starts, and the launches of the tasks that they are in.
  EventList withLaunches(EventList Starts) const;
  /// Whether the task may have begun by the time of \p At.
  bool mayHaveBegun(TaskId Id, EventId At) const;

  const Execution &Run;
  const Accesses Touched;
  Graph G;
  Table<HostId, Host> Hosts;
  Table<TaskId, Duty> Duties;
  /// By cell, the writes that a test of it may be waiting for.
  llvm::DenseMap<PlaceId, EventList> FlagWrites;
  /// The cells with so many writes that `FlagWrites` has only some.
  llvm::DenseSet<PlaceId> CrowdedCells;

private:
  /// The events after which a task may run: its own, and all that lead to it.
  struct Beginnings {
    EventList Own;
    EventList All;
    EventList InMain;
    llvm::SmallDenseSet<TaskId> Starters;
  };
  const Beginnings &beginningsOf(TaskId Id) const;
  mutable std::map<TaskId, Beginnings> ByTask;

  // Hosts.cpp
  PlaceList loopsOf(llvm::ArrayRef<PlaceId> Objects) const;
  HostId addHost(llvm::ArrayRef<PlaceId> Objects);
  void findHosts();
  void findCutPools();
  HostList findHostsOf(TaskId Id) const;
  void linkLaunches();
  void assignDuties();
  void findStops();

  bool satisfies(EventId Write, PlaceId Cell, const Test &T) const;

  // SyncEdges.cpp
  void linkStops();
  void linkSignalLoops();
  void linkJoins();
  void linkNotices();
  void linkDescriptors();
  bool isPast(TaskId Id, EventId At) const;
  void indexFlagWrites();
  void linkFlags();
};

} // namespace shutdown_tidy::lifecycle

#endif // SHUTDOWN_TIDY_LIFECYCLE_TASKS_TASKGRAPH_H
