//===- MissingIdempotencyKey.cpp - shutdown-missing-idempotency-key -------===//

#include "lifecycle/idioms/Requests.h"
#include "rules/Rule.h"

namespace shutdown_tidy::rules {

using lifecycle::Atom;

/// "POST" or "PATCH", if the requests that get to \p At have that method.
static llvm::StringRef unsafeMethodAt(const Context &C, EventId At) {
  for (llvm::StringRef Name : methodsAt(C.Life, At))
    for (llvm::StringRef Method : {"POST", "PATCH"})
      if (Name.ends_with_insensitive(Method))
        return Method;
  return {};
}

static lifecycle::ValueSet valueOf(const Context &C, const Event &Call) {
  return lifecycle::LibraryCall(C.Life.Run, Call.At).values(Call.Model->Value);
}

static bool isWrite(const Context &C, EventId Id) {
  const Event &E = C.G[Id];
  // A job that only answers the request is the rest of its handler.
  auto Answers = [&](TaskId Job) {
    return usesRequest(C.Life, Job) && !C.Life.anyEvent(Job, [&](EventId Step) {
      return C.G[Step].is(Role::Store) && isWrite(C, Step);
    });
  };
  if (E.is(Role::Send)) {

    // What is posted to a loop or to a strand is the rest of the handler too.
    auto IsLoop = [&](PlaceId Object) {
      return llvm::is_contained(
          {models::TypeKind::EventLoop, models::TypeKind::Strand},
          C.Life.Run.kindOf(Object));
    };
    return llvm::none_of(C.Life.Run.Places.ancestry(E.Objects), IsLoop) &&
           !C.Order.waitsAfter(Id) &&
           llvm::none_of(C.Life.launchedAt(Id), Answers);
  }
  if (E.is(Act::Push))
    return llvm::any_of(C.Queues, [&](const lifecycle::WorkQueue &Queue) {
      return llvm::is_contained(Queue.Puts, Id) && !C.Order.waitsAfter(Id) &&
             !Answers(Queue.Worker);
    });
  if (!E.Model->Value)
    return true;
  // A statement that is put together began as one of the handler's texts.
  lifecycle::ValueSet Statements = valueOf(C, E);
  if (!Statements.has(Atom::Text))
    return tasksWithText(C.Life.Run, lifecycle::changesStore)[E.Task];
  return llvm::any_of(Statements, [](const Atom &A) {
    return A.Kind == Atom::Text && lifecycle::changesStore(A.Source->Name);
  });
}

/// The tasks that name the header, or that may read it unseen.
static llvm::BitVector findReaders(const Context &C) {
  llvm::BitVector Readers =
      tasksWithText(C.Life.Run, [&](llvm::StringRef Text) {
        return Text.contains_insensitive(C.Settings.HeaderName);
      });
  for (EventId Id : C.G.all(Act::Unseen, Role::ReadHeader))
    if (C.G[Id].is(Act::Unseen) || valueOf(C, C.G[Id]).has(Atom::Unknown))
      Readers.set(C.G[Id].Task);
  return Readers;
}

void checkMissingIdempotencyKey(Context &C) {
  const Lifecycle &Life = C.Life;
  if (!Life.hasMain())
    return;
  std::set<TaskId> Told;
  std::optional<llvm::BitVector> Readers;
  for (EventId Write : C.G.all(Role::Store, Role::Send, Act::Push)) {
    // A thread that a handler starts writes on its behalf.
    EventId At = Life.isSpawned(C.G[Write].Task)
                     ? C.G.Spans[C.G[Write].Task].Launches.front()
                     : Write;
    TaskId Id = C.G[At].Task;
    if (Life.Duties[Id].Handles.empty())
      continue;
    llvm::StringRef Method = unsafeMethodAt(C, At);
    if (Method.empty() || !isWrite(C, Write))
      continue;
    if (!Readers)
      Readers = findReaders(C);
    if (llvm::any_of(Readers->set_bits(),
                     [&](unsigned Index) {
                       auto Reader = static_cast<TaskId>(Index);
                       return Reader == Id || Reader == C.G[Write].Task ||
                              Life.taskKind(Reader) == TaskKind::Middleware ||
                              (Life.Duties[Reader].FromRequest &&
                               Reader == Life.Run.Tasks[Id].Parent);
                     }) ||
        !Told.insert(Id).second)
      continue;
    C.report(C.G.Spans[Id].Entry, Method,
             fmt::format("this {} handler writes without reading '{}', so a "
                         "request that is retried after a deploy takes effect "
                         "twice; read the key, and skip what it has seen",
                         Method.str(), C.Settings.HeaderName))
        .traceTask(Write)
        .note(Write, C.G[Write].is(Role::Store) ? "it writes here"
                                                : "it queues a job here");
  }
}

} // namespace shutdown_tidy::rules
