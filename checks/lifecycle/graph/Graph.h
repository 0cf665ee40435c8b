//===- Graph.h - A program's events, and what may follow what ---*- C++ -*-===//
//
// Calls are unfolded, so each event is in one task, and a path along that
// task's edges is an order in which it may run. `Edge` says what the others
// mean.
//
// Once the graph is settled, an event that can happen has a rank above that of
// its dominator, and every edge but `Back`, `Finish` and `Wake` leads upwards,
// unless a task launches itself. A loop's exits rank above all of the loop.
//
//===----------------------------------------------------------------------===//

#ifndef SHUTDOWN_TIDY_LIFECYCLE_GRAPH_GRAPH_H
#define SHUTDOWN_TIDY_LIFECYCLE_GRAPH_GRAPH_H

#include "lifecycle/graph/Conditions.h"
#include "lifecycle/graph/Edges.h"
#include <map>

namespace shutdown_tidy::lifecycle {

using EventSet = llvm::BitVector;
using EventList = llvm::SmallVector<EventId, 2>;

enum class Act : uint8_t {
  /// Only joins edges.
  Point,
  /// One side of a branch, or the end of a wait for a predicate.
  Test,
  /// A call with a role. A `Serve` is a `Start`, and then the call's return.
  Call,
  Destroy,
  Throw,

  // These use their objects.
  Read,
  Write,
  Adjust,
  Push,
  Pop,
  TakeAll,
  Use,
  /// A call that is not unfolded. It uses all that its callees do.
  Summary,
  /// A library call that no model describes.
  Opaque,
  /// Code out of view, which may do anything with what it can reach.
  Unseen,
};

struct Event {
  /// Its place in execution order; `None` if it never happens.
  uint32_t Rank = None;
  Act Kind = Act::Point;
  models::Role Does = models::Role::None;
  /// It may not happen here, for the reason in `Why`: it is part of the
  /// destruction of an object that has other owners, say.
  bool Uncertain = false;
  /// It is uncertain, and a later owner of its object surely does the same.
  bool Superseded = false;
  bool InTry = false;
  /// A library's call that is given only its task's own objects.
  bool IsPrivate = false;
  /// It stands for an exception that nothing in view throws.
  bool Catches = false;
  /// A test that ends a loop or a wait.
  bool Leaves = false;
  /// It does, or it is an earlier part of such a test: `A` in `A || B`.
  bool LeadsOut = false;
  /// `Time` is the mean over `Trips`.
  bool Varies = false;
  /// How often its loop repeats a wait, if that took unrolling to find.
  uint16_t Trips = 0;
  Site At;
  facts::Position Position;
  /// For an unseen call, or an uncertain event.
  Doubt Why;
  /// The innermost of the graph's `OwnerEnds` that makes it uncertain.
  uint32_t During = None;
  TaskId Task = {};
  /// The innermost loop around it, in any frame of its task.
  LoopId Loop = None;
  /// The nearest test that comes before it on every path.
  EventId Guard = None;
  /// The other side of a test's branch.
  EventId Otherwise = None;
  /// The context that a summary stands for, or that a limit left unseen.
  FrameId Summarizes = None;
  const models::CallModel *Model = nullptr;
  const Condition *When = nullptr;

  PlaceList Objects;
  TimeLimit Time;
  /// What is written or added, a status, or a model's `Value`.
  std::optional<double> Value;

  bool is(Act A) const { return Kind == A; }
  bool is(models::Role R) const { return Does == R; }
  template <class... Kinds> bool isAny(Kinds... Any) const {
    return (is(Any) || ...);
  }
  bool isUse() const {
    return isAny(Act::Read, Act::Write, Act::Adjust, Act::Push, Act::Pop,
                 Act::TakeAll, Act::Use, Act::Summary, Act::Opaque,
                 Act::Unseen);
  }
  bool isStop() const {
    using models::Role;
    return isAny(Role::StopAccepting, Role::Drain, Role::Cut);
  }
  /// Time may pass here that is not spent on the program's own threads.
  bool mayIdle() const {
    using models::Role;
    return isAny(Role::Sleep, Role::Await, Role::Poll, Role::AwaitInput,
                 Role::Wait, Act::Unseen);
  }
  /// It may end a wait in a way for which the graph has no edge.
  bool mayWakeUnseen() const {
    using models::Role;
    return !IsPrivate &&
           isAny(Act::Opaque, Act::Unseen, Role::Write, Role::Hangup,
                 Role::CloseDescriptor, Role::Connect, Role::Interrupt,
                 Role::Cancel, Role::Release);
  }
  /// It may wait for ever.
  bool isUntimed() const { return Time.Kind == Bound::None; }
  /// A wait whose predicate is the test that follows it.
  bool hasPredicate() const {
    return Model && Model->Calls &&
           Model->Calls->Runs == models::Context::Predicate;
  }
  bool isOnMainThread() const { return Task <= Execution::CleanupTask; }
  bool isExit() const {
    return isAny(models::Role::Exit, models::Role::ExitWithCleanup);
  }
};

struct Loop {
  EventId Head = None;
  LoopId Outer = None;
  /// Where it is in the facts.
  FrameId Frame = None;
  BlockId Block = None;
  /// It counts, or goes through a sequence, and so ends by itself.
  bool IsWalk = false;
  /// How often it runs at most.
  std::optional<double> Trips;
  EventList Exits;
};

/// Where one of an object's several owners lets go of it.
struct OwnerEnd {
  /// The event before it, and the objects.
  EventId After = None;
  PlaceList Objects;
  /// The one in whose destructors this is, or `None`.
  uint32_t Outer = None;
};

/// A task's place in the graph.
struct Span {
  EventId Entry = None;
  EventId End = None;
  EventList Launches;
  /// Those that can happen, in execution order, without the points.
  std::vector<EventId> Events;
};

class Graph {
public:
  using Filter = llvm::function_ref<bool(EventId)>;

  const Event &operator[](EventId Id) const { return Events[Id]; }
  /// Searches see the edge after the next `settle` or `index`.
  void link(EventId From, EventId To, Edge::KindType Kind) {
    Links.push_back({From, {To, Kind}});
  }

  /// What follows \p Seeds, and the seeds. A search enters no event that
  /// \p Blocked names.
  EventSet after(llvm::ArrayRef<EventId> Seeds, unsigned Kinds = Edge::All,
                 Filter Blocked = {}) const {
    return Blocked ? search(Seeds, Next, Kinds, Blocked)
                   : closure(Seeds, Kinds, /*Forward=*/true);
  }
  EventSet before(llvm::ArrayRef<EventId> Seeds, unsigned Kinds = Edge::All,
                  Filter Blocked = {}) const {
    return Blocked ? search(Seeds, Previous, Kinds, Blocked)
                   : closure(Seeds, Kinds, /*Forward=*/false);
  }
  uint32_t rankOf(EventId Id) const { return Tree[Id].Rank; }
  /// The nearest event that comes before \p Id on every path, or `None`.
  EventId dominator(EventId Id) const { return Tree[Id].Dominator; }
  /// Whether \p Above comes before \p Below on every path, or is that event.
  bool dominates(EventId Above, EventId Below) const {
    return Tree[Above].First <= Tree[Below].First &&
           Tree[Below].First <= Tree[Above].Last;
  }
  /// \p Ids in the order that `dominatedBy` needs.
  EventList inTreeOrder(EventList Ids) const;
  /// Those of \p InTreeOrder that \p Above dominates.
  llvm::ArrayRef<EventId>
  dominatedBy(EventId Above, llvm::ArrayRef<EventId> InTreeOrder) const;
  /// Whether \p To is among `after(From, Kinds)`, which is mostly plain to see.
  bool reaches(llvm::ArrayRef<EventId> From, EventId To, unsigned Kinds) const;
  /// Whether a short search in its task finds a way from \p From to \p To.
  bool plainlyReaches(EventId From, EventId To) const;
  /// Whether \p From is among `before(To, Kinds)`, for a \p To that many ask
  /// about.
  bool precedes(EventId From, llvm::ArrayRef<EventId> To,
                unsigned Kinds = Edge::All) const {
    return !To.empty() && recall(To, Kinds, /*Forward=*/false)[From];
  }
  /// Whether the main thread has left \p Id behind for good once it is at \p
  /// Now.
  bool isBehind(EventId Id, EventId Now) const;
  bool isInLoop(EventId Id, LoopId Which) const;
  /// The loop around \p Id that is in no other, or `None`.
  LoopId outermostLoop(EventId Id) const;
  /// The test with which the wait \p Id ends, if it has a predicate.
  EventId endOfWait(EventId Id) const {
    return Events[Id].hasPredicate() ? Next[Id].front().To : Id;
  }
  /// The test that says what the wait \p Id is for: its predicate's, or else
  /// the nearest ahead of it. `None` if there is neither.
  EventId testOfWait(EventId Id) const {
    return Events[Id].hasPredicate() ? endOfWait(Id) : Events[Id].Guard;
  }
  /// By loop, whether one of \p Inside is in it.
  llvm::BitVector loopsAround(llvm::ArrayRef<EventId> Inside) const;
  /// Of a branch's two tests, the true side's is made first.
  bool isTrueSide(EventId Id) const { return Id < Events[Id].Otherwise; }
  /// The nearest test that guards \p Id and for which \p Is holds, or `None`.
  EventId findGuard(EventId Id, Filter Is) const;

  /// The events of these acts or roles that can happen, in execution order.
  template <class... Kinds> std::vector<EventId> all(Kinds... Any) const {
    std::vector<EventId> Found;
    (merge(Found, bucketOf(Any)), ...);
    return Found;
  }

  /// Sets the ranks, dominators and guards, and fills the spans.
  void settle();
  /// Fills `Next` and `Previous` from `Links`.
  void index();
  /// As that, for the last time.
  void seal();

  Table<EventId, Event> Events;
  std::vector<Link> Links;
  Adjacency Next;
  Adjacency Previous;
  std::deque<Condition> Conditions;
  Table<LoopId, Loop> Loops;
  Table<TaskId, Span> Spans;
  /// Each after those that it is within.
  std::vector<OwnerEnd> OwnerEnds;
  /// The events that can happen, without the points.
  std::vector<EventId> Order;

private:
  /// An event's place in the tree of dominators.
  struct Node {
    uint32_t Rank = None;
    EventId Dominator = None;
    /// The events that it dominates have a `First` from its own to its `Last`.
    uint32_t First = 0;
    uint32_t Last = 0;
  };

  /// What comes after some event, and what comes before it.
  struct Landmark {
    EventSet After;
    EventSet Before;
  };

  /// \p Found is what the seeds are known to lead to, with all that follows it.
  EventSet search(llvm::ArrayRef<EventId> Seeds, const Adjacency &Edges,
                  unsigned Kinds, Filter Blocked, EventSet Found = {}) const;
  EventSet closure(llvm::ArrayRef<EventId> Seeds, unsigned Kinds,
                   bool Forward) const;
  const EventSet &recall(llvm::ArrayRef<EventId> Seeds, unsigned Kinds,
                         bool Forward) const;
  static unsigned bucketOf(Act Kind) { return static_cast<unsigned>(Kind) * 2; }
  static unsigned bucketOf(models::Role Does) {
    return static_cast<unsigned>(Does) * 2 + 1;
  }
  void merge(std::vector<EventId> &Found, unsigned Bucket) const;
  llvm::SmallVector<EventId> inExecutionOrder() const;
  void findDominator(EventId Id);
  void numberSubtrees(llvm::ArrayRef<EventId> Reached);

  /// By event.
  std::vector<Node> Tree;
  EventSet Possible;
  /// `Order` by act, and by role.
  llvm::DenseMap<unsigned, std::vector<EventId>> Buckets;
  /// By the kinds of edges.
  mutable llvm::SmallDenseMap<unsigned, std::vector<Landmark>> Landmarks;
  /// What `recall` has found.
  mutable std::map<std::tuple<EventList, unsigned, bool>, EventSet> Searches;
};

} // namespace shutdown_tidy::lifecycle

#endif // SHUTDOWN_TIDY_LIFECYCLE_GRAPH_GRAPH_H
