//===- Model.h - What a library's types and calls mean ----------*- C++ -*-===//
//
// The in-memory form of a model file. docs/models.md describes the YAML.
//
// Names are qualified, without template arguments or inline namespaces. A
// constructor is `ns::T::T` and a destructor `ns::T::~T`.
//
// Library objects are related without a model's help: what a constructor or a
// call produces derives from its receiver and from the objects it was given. So
// a timer made from a socket's executor belongs to the socket's event loop, and
// a server has the handlers of its builder.
//
//===----------------------------------------------------------------------===//

#ifndef SHUTDOWN_TIDY_MODELS_MODEL_H
#define SHUTDOWN_TIDY_MODELS_MODEL_H

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace shutdown_tidy::models {

enum class TypeKind {
  Other,
  /// Runs callbacks on the threads that are inside its `serve` call.
  EventLoop,
  /// Runs jobs on threads of its own.
  Executor,
  /// Lends connections, or is one: a pool, a database or a broker client.
  Client,
  /// A client that buffers what is sent, and loses it without a `wait`.
  Producer,
  /// Serialises the callbacks of an event loop.
  Strand,
  /// Awaiting it gives the executor of the running coroutine.
  CurrentExecutor,

  // Vocabulary types, which the facts see through.
  UniquePointer,
  SharedPointer,
  /// Refers without owning: weak pointers and iterators.
  Pointer,
  /// Refers to the elements of a range, in their order or in reverse.
  View,
  ReversedView,
  ReferenceWrapper,
  Function,
  Container,
  Map,
  Optional,
  Atomic,
  Text,
  Duration,
  Instant,
};

inline bool isVocabulary(TypeKind Kind) {
  switch (Kind) {
  case TypeKind::Other:
  case TypeKind::EventLoop:
  case TypeKind::Executor:
  case TypeKind::Client:
  case TypeKind::Producer:
  case TypeKind::Strand:
  case TypeKind::CurrentExecutor:
    return false;
  default:
    return true;
  }
}

enum class Role : uint8_t {
  /// The entry only describes a callback or a result.
  None,

  /// Begins to serve, and returns.
  Start,
  /// Blocks until the server or loop is stopped. No handler runs afterwards.
  /// An event loop counts as a server once something on it does `Accept`.
  Serve,
  /// Takes a connection. Its callback, if any, is where requests begin.
  Accept,
  /// Asks for a stop that lets requests finish, and does not wait for them.
  StopAccepting,
  /// Stops, and lets requests finish. With a `Time` of zero or null it cuts.
  Drain,
  /// Stops, and loses the requests in flight.
  Cut,
  /// Waits for the object's requests, jobs or buffered messages, and for those
  /// of a server that derives from it. A singleton stands for any server of
  /// the same library.
  Wait,
  /// Returns the number of requests, connections or items outstanding.
  InFlight,
  /// Makes the object derive from `Value`: a router, a service, a pool.
  Attach,
  /// Keeps the event loop that the object derives from running, until
  /// `Release` is done on the object.
  KeepAlive,
  Release,
  /// Ends the operations that are pending on a timer or a connection.
  Cancel,
  /// Ends a request that has outlived the call which began it.
  Finish,

  /// Starts the callback on a new thread. The object is what `Join` takes.
  Spawn,
  Join,
  Detach,
  /// Ends the process if the thread was neither joined nor detached.
  RequireJoined,
  /// Returns which thread this is, or which thread the object is.
  ThreadId,
  /// Makes the thread's blocking call return, or ends the thread.
  Interrupt,
  Sleep,
  /// Sets the `Time` after which the object's delayed callbacks run.
  SetTimer,
  /// Wakes whatever does `Await` on the object, or on one derived from it.
  Notify,
  /// Returns whether `Notify` was done on what the object derives from.
  StopRequested,
  /// Blocks on a condition variable, semaphore, latch or future.
  Await,
  /// Blocks on the outside world: a key press, a pipe, `pause`.
  AwaitInput,
  /// Locks `Value` if given (the object is then its guard), else the object.
  Lock,
  Unlock,
  /// Ends the process at once. `Value` is the status.
  Exit,
  /// Ends the process after the static destructors and exit handlers.
  ExitWithCleanup,

  /// Hands an item or a job to a queue, an executor or a producer. `Value` is
  /// the item.
  Send,
  /// Takes an item, into `Value`. A false result means that none was left.
  Receive,
  /// After this the queue refuses items, or the client fails.
  Close,
  /// Drops the items or jobs that are still queued.
  Discard,

  /// Makes a descriptor of the kind `Opens`: the result, or else in `Value`.
  Open,
  /// Closes a descriptor. For a file that is a `Close`.
  CloseDescriptor,
  /// Blocks until there is something to read, unless it has a callback.
  Read,
  Write,
  /// Adds the descriptor `Value` to those that the object polls.
  Watch,
  /// Blocks until a descriptor that the object holds or watches is ready.
  Poll,
  /// Ends a socket's traffic, which wakes the threads that block on it.
  Hangup,
  Connect,
  /// Calls on the descriptor no longer block, or only for a time.
  Unblock,

  /// Runs the callback when one of `Signals` arrives.
  HandleSignal,
  /// Adds `Signals` to the object: a signal set, or a server.
  AddSignal,
  /// Takes `Signals` out of a set.
  RemoveSignal,
  /// Blocks or unblocks `Signals` for the thread, and for those that it starts.
  BlockSignals,
  UnblockSignals,
  /// Turns off the signals that the object's `Serve` handles by default.
  ClearSignals,
  /// Blocks until one of `Signals` arrives, and stores its number in `Value`.
  AwaitSignal,
  /// Returns whether one of `Signals` has arrived.
  SignalSeen,

  /// Reads the request header that `Value` names.
  ReadHeader,
  /// Returns the request's HTTP method.
  RequestMethod,
  /// Sends part of a stream. Its result tells only whether the peer is there.
  StreamWrite,
  /// Waits for the peer's next message.
  StreamRead,
  /// Tells only whether the peer is still there.
  PeerState,
  /// The server's connections stay open until the peer leaves or `EndStream`.
  KeepStreams,
  /// Closes one such connection.
  EndStream,
  /// Writes to a store, unless `Value` is a statement that only reads.
  Store,
  /// Gives the service a readiness signal, unless `Value` is false.
  OfferReadiness,
  /// Sets readiness to `Value`, or to false if there is none.
  SetReadiness,
  /// Logs, or does other buffered output.
  Log,
  Allocate,

  /// Makes a duration of `Time`.
  MakeDuration,
  /// Returns the sum of its arguments, which are instants or durations.
  AddTimes,
  /// Returns the present instant.
  Now,
  /// Returns a duration or an instant that is never reached.
  Forever,
  /// Binds arguments to a callable, with placeholders or from the front.
  Bind,
  /// Constructs its first template argument and returns a smart pointer.
  Make,
  /// Constructs its first template argument on the program's behalf.
  Instantiate,
};

/// Names a part of a call: `this`, `result`, `arg0`, `last`, `args`, `none`.
struct Operand {
  enum KindType { None, This, Result, Argument, Last, AllArguments };
  KindType Kind = None;
  unsigned Index = 0;

  explicit operator bool() const { return Kind != None; }
};

/// Where and when a callback runs.
enum class Context {
  /// Before the call returns, on the same thread.
  Now,
  /// As `Now`, and the call returns once it gives true or the time is up.
  Predicate,
  Thread,
  /// For each request of the object's server.
  Request,
  /// Before the request handlers of the object's server.
  Middleware,
  /// Produces a streamed response, or serves a WebSocket.
  Stream,
  /// Later, on the event loop or the executor that the object derives from.
  EventLoop,
  /// In a real signal handler.
  Signal,
  /// When the process exits with cleanup.
  AtExit,
  /// Inside the `Notify` of what the object derives from.
  OnNotify,
};

enum class Descriptor : uint8_t {
  None,
  Socket,
  File,
  Pipe,
  Signals,
  Timer,
  Poller
};

/// In which order a call goes through the objects that were attached.
enum class PartOrder { None, Forward, Backward };

struct Callback {
  /// The callable, or the object that has `Methods`. With `args`, whichever
  /// arguments are callable. A struct of function pointers counts as those.
  Operand Callable;
  Context Runs = Context::Now;
  /// Called in this order in place of `operator()`.
  std::vector<std::string> Methods;
  /// `Methods` are those of the objects that were attached to `Callable`.
  PartOrder Parts = PartOrder::None;
  /// What the callback's parameters receive; `none` is the library's own.
  std::vector<Operand> Passes;
  /// The arguments after the callable are passed on, as by `std::thread`.
  bool PassesRest = false;
  /// Runs only after `Time`, or after the time of the object's `SetTimer`.
  bool Delayed = false;
  /// The HTTP method in capitals, if the function's name fixes it.
  std::string HttpMethod;
  /// Gives the HTTP method as text or as a constant's name.
  Operand HttpMethodFrom;
  Operand Route;

  bool isSynchronous() const {
    return Runs == Context::Now || Runs == Context::Predicate;
  }
};

/// The unit of a bare number. Durations, instants, `timeval` and `timespec`
/// carry their own.
enum class TimeUnit {
  Hours,
  Minutes,
  Seconds,
  Milliseconds,
  Microseconds,
  Nanoseconds,
};

inline double secondsIn(TimeUnit Unit) {
  constexpr double Seconds[] = {3600, 60, 1, 1e-3, 1e-6, 1e-9};
  return Seconds[static_cast<size_t>(Unit)];
}

/// How a closed queue refuses a `Send`.
enum class Refusal { Silent, Result, Exception, Abort };

/// What a call returns, where "a new object derived from the receiver and the
/// arguments" is wrong. Needless for a method that returns a reference to its
/// own class, or a pointer or reference to a part of its receiver.
struct Returns {
  Operand Same;
  /// Every entry that gives this name returns the one object.
  std::string Singleton;
};

/// Restricts an entry to some calls. Defaulted arguments count as written.
struct Condition {
  std::optional<unsigned> ArgumentCount;
  /// This argument is known to be `Equals`, or to have all of `HasBits` set.
  Operand Argument;
  std::optional<long> Equals;
  std::optional<long> HasBits;
  /// `Argument` has this class type, after pointers and references.
  std::string HasType;
  /// A coroutine suspends until the call's operation is complete.
  std::optional<bool> Awaited;
};

/// Every entry that matches a call applies, in the file's order.
struct CallModel {
  /// `*` matches any run of characters.
  std::vector<std::string> Names;
  /// The object's dynamic class is, or derives from, one of these.
  std::vector<std::string> Receivers;
  Condition When;

  Role Does = Role::None;
  /// What the role acts on. By default `this`, or a free function's `arg0`.
  Operand Object;
  Operand Value;
  /// The length of a sleep, or the timeout or deadline of a wait. A negative
  /// number, or an argument that the call lacks, means no limit.
  Operand Time;
  TimeUnit Unit = TimeUnit::Seconds;
  /// A limit that the library applies when `Time` gives none.
  std::optional<double> DefaultSeconds;
  /// False for a `Drain` that returns before the requests are done, and for a
  /// `Lock` or a `Read` that only tries.
  bool Blocks = true;
  /// A `Receive` that waits for an item while there is none.
  bool WaitsForItem = false;
  /// An `Accept` that takes one connection, and must then be called again, or a
  /// `Notify` that wakes one waiter.
  bool Once = false;
  /// A `Drain` for which the library offers a deadline.
  bool OffersDeadline = false;
  /// The `Drain`'s deadline also ends the streams that watch their peer.
  bool CancelsStreams = false;
  /// A `Serve` whose requests go on after it has returned.
  bool LeavesRequests = false;
  /// A `Discard` that loses only the jobs which sleep or wait in this library.
  bool Interrupts = false;
  /// A `Close` that must follow the drain of the server built beside it.
  bool NeededByServer = false;
  /// A `Serve` that loses the requests in flight when its own `Signals` end it.
  bool CutsOnSignal = false;
  /// A `Start` or a `Serve` that makes threads, which inherit the signal mask.
  bool MakesThreads = false;
  /// A `HandleSignal` after whose handler the interrupted call goes on.
  bool Restarts = false;
  /// An `AwaitSignal` or an `Open` that gets only the signals which are
  /// blocked.
  bool NeedsMask = false;
  /// A `Lock` that others can hold at the same time.
  bool Shared = false;
  /// The `Notify` or the `Await` of a condition, which only wakes those who
  /// wait already.
  bool Transient = false;
  Descriptor Opens = Descriptor::None;
  /// A stop that may be called from a signal handler.
  bool SignalSafe = false;
  Refusal Refuses = Refusal::Silent;

  /// Signal numbers, from the model or from an operand that holds numbers or
  /// a set. On `Serve` they end the call by themselves.
  std::vector<int> Signals;
  Operand SignalsFrom;
  /// Settings outside the source may add further signals.
  bool SignalsConfigurable = false;

  std::optional<Callback> Calls;
  Returns Gives;

  /// What to do about a finding at this call, as a lower-case imperative
  /// phrase with no full stop. On `Start`, `Serve` and `Accept`: how to stop
  /// this server gracefully. On `StopAccepting`: how to wait for the requests.
  std::string Advice;
  /// Arguments that repair the call when they replace the written ones.
  std::optional<std::string> FixArguments;
  /// The header that `FixArguments` needs, without brackets.
  std::string FixInclude;

  /// The file's `library`, as messages name it.
  std::string Library;
};

/// Methods that a framework calls on each object of a project's class. They
/// belong to the server that the object was attached or given to, or whose
/// request made it, and otherwise to every server of the library.
struct OverrideModel {
  /// The class derives from one of these.
  std::vector<std::string> Bases;
  /// The methods with one of these names, or with a parameter of one of the
  /// `Taking` class types.
  std::vector<std::string> Methods;
  std::vector<std::string> Taking;
  Context Runs = Context::Request;
  std::string HttpMethod;
  /// The framework constructs the object if the program does not.
  bool CreatedByFramework = false;
  /// The object is a request, which is open until `Finish` is done on it.
  bool NeedsFinish = false;
  std::string Library;
};

struct TypeModel {
  std::vector<std::string> Names;
  TypeKind Kind = TypeKind::Other;
  std::string Library;
};

} // namespace shutdown_tidy::models

#endif // SHUTDOWN_TIDY_MODELS_MODEL_H
