//===- Print.cpp - The stages as text, for developers ---------------------===//

#include "lifecycle/narrate/Print.h"
#include "lifecycle/narrate/Describe.h"
#include "lifecycle/narrate/Doubts.h"
#include "models/Spellings.h"
#include "llvm/Support/Format.h"

namespace shutdown_tidy::lifecycle {

static llvm::StringRef nameOf(TaskKind Kind) {
  constexpr const char *Names[] = {"main",     "cleanup",        "thread",
                                   "request",  "middleware",     "stream",
                                   "callback", "signal-handler", "unknown"};
  return Names[static_cast<size_t>(Kind)];
}

static llvm::StringRef nameOf(const Event &E) {
  constexpr const char *Names[] = {"point",   "test",   "call",     "destroy",
                                   "throw",   "load",   "store",    "adjust",
                                   "push",    "pop",    "take-all", "use",
                                   "summary", "opaque", "unseen"};
  for (const auto &[Word, Does] : models::RoleWords)
    if (E.is(Act::Call) && Does == E.Does)
      return Word;
  return Names[static_cast<size_t>(E.Kind)];
}

/// "Pool.Jobs", or for what has no name its class and line: "Db@12".
static std::string pathOf(const Execution &Run, PlaceId Id) {
  const Place &P = Run.Places[Id];
  std::string Name = P.isDescriptor() ? "descriptor" : nameOfPlace(Run, Id);
  if (P.Parent != None)
    return pathOf(Run, P.Parent) + "." + Name;
  if (P.is(facts::Op::Global) || (P.is(facts::Op::Local) && !P.Name.empty()))
    return Name;
  return Name + "@" + std::to_string(locate(Run, P.Made).At.Line);
}

static void print(llvm::raw_ostream &OS, const Execution &Run,
                  llvm::ArrayRef<PlaceId> Places) {
  for (PlaceId Id : Places)
    OS << ' ' << pathOf(Run, Id);
}

static void print(llvm::raw_ostream &OS, const Execution &Run, const Atom &A) {
  if (A.isPlace())
    OS << '&' << pathOf(Run, A.place());
  else if (A.Kind == Atom::Text)
    OS << '"' << A.Source->Name.text() << '"';
  else if (A.Kind == Atom::Function)
    OS << A.Source->Name.text();
  else if (A.Kind == Atom::Unknown)
    OS << '?';
  else
    OS << llvm::format(A.isNumber() ? "%g" : "%gs", A.Amount);
}

static void printTask(llvm::raw_ostream &OS, const Execution &Run, TaskId Id) {
  OS << "task " << Id << ' ' << nameOf(Run.Tasks[Id].Kind);
  if (const facts::Location &Where = Run.codeOf(Id)->Where)
    OS << " @" << Where.At.Line;
}

static void printCalls(llvm::raw_ostream &OS, const Execution &Run,
                       FrameId Root) {
  llvm::SmallVector<std::pair<Callee, unsigned>> Stack = {{{Root}, 0}};
  while (!Stack.empty()) {
    auto [Called, Depth] = Stack.pop_back_val();
    const Frame &F = Run.Frames[Called.Frame];
    if (F.Fn->Where)
      OS.indent(2 * ++Depth) << F.Fn->Name << " context " << F.Original
                             << (Called.Summarized ? " summarised" : "")
                             << (F.Merged ? " merged" : "") << '\n';
    if (!Called.Summarized)
      for (const Targets &Inner : llvm::reverse(F.Calls))
        for (const Callee &C : llvm::reverse(Inner.Callees))
          Stack.emplace_back(C, Depth);
  }
}

void printObjects(llvm::raw_ostream &OS, const Execution &Run) {
  for (const auto &[Id, T] : Run.Tasks.entries()) {
    printTask(OS, Run, Id);
    OS << '\n';
    if (!Run.Truncated)
      printCalls(OS, Run, T.Root);
  }
  Accesses Touched(Run);
  for (PlaceId Id : Run.Places.ids()) {
    const Place &P = Run.Places[Id];
    if (P.Name.empty() && !P.Class && !P.isDescriptor())
      continue;
    OS << "object " << pathOf(Run, Id)
       << (Touched.isShared(Id) ? " shared" : "")
       << (P.Escaped ? " escaped" : "") << (P.Origins.empty() ? "" : " from");
    print(OS, Run, P.Origins);
    OS << " = {";
    llvm::interleaveComma(P.Contents, OS,
                          [&](const Atom &A) { print(OS, Run, A); });
    OS << "}\n";
  }
}

static void print(llvm::raw_ostream &OS, const Execution &Run, const Test &T) {
  constexpr const char *Kinds[] = {"cell",  "size",   "result", "token",
                                   "clock", "signal", "other"};
  constexpr const char *Relations[] = {"", "<", "==", "<=", ">", "!=", ">="};
  OS << Kinds[T.Kind];
  print(OS, Run, T.Places);
  if (T.Is != Anything)
    OS << ' ' << Relations[T.Is] << llvm::format(" %g", T.Value);
}

static void printEvent(llvm::raw_ostream &OS, const Lifecycle &Life,
                       EventId Id) {
  const Event &E = Life[Id];
  OS << (Life.isOnShutdown(Id) ? "* e" : "  e") << Id << " @" << E.Position.Line
     << ' ' << nameOf(E);
  print(OS, Life.Run, E.Objects);
  if (E.When)
    for (const auto &[Index, Tests] : llvm::enumerate(*E.When)) {
      OS << (Index == 0 ? " " : " or ");
      llvm::interleave(
          Tests, OS, [&](const Test &T) { print(OS, Life.Run, T); }, " and ");
    }
  if (E.is(Act::Unseen)) {
    DoubtText Cause = describe(Life.Run, E.Why);
    OS << " (" << Cause.Kind << " @" << Cause.Where.At.Line << ' '
       << Cause.Subject << ')';
  }
  if (E.Value)
    OS << llvm::format(" = %g", *E.Value);
  if (E.Time.isKnown())
    OS << llvm::format(" for %gs", E.Time.Seconds);
  if (E.Loop != None)
    OS << " [loop " << E.Loop << ']';
  OS << (E.Leaves ? " [leaves]" : "") << (E.Uncertain ? " [uncertain]" : "");
  for (Edge In : Life.G.Previous[Id])
    if (In.Kind == Edge::Wake)
      OS << " woken-by e" << static_cast<uint32_t>(In.To);
    else if (In.Kind == Edge::Finish)
      OS << " after task " << Life[In.To].Task;
  for (Edge Out : Life.G.Next[Id])
    if (Out.Kind == Edge::Launch)
      OS << " launches task " << Life[Out.To].Task;
  OS << '\n';
}

void printGraph(llvm::raw_ostream &OS, const Lifecycle &Life) {
  constexpr const char *Causes[] = {"unasked", "stop-signal", "sigint",
                                    "input"};
  OS << "shutdown " << Causes[Life.Shutdown.Cause]
     << (Life.Shutdown.Traced ? " traced\n" : " presumed\n");
  for (const auto &[Id, H] : Life.Hosts.entries()) {
    OS << (H.Serves ? "server " : "executor ") << Id;
    print(OS, Life.Run, H.Places);
    OS << '\n';
  }
  for (const auto &[Id, S] : Life.G.Spans.entries()) {
    printTask(OS, Life.Run, Id);
    for (HostId H : Life.Duties[Id].Hosts)
      OS << " on " << H;
    OS << (Life.Duties[Id].FromRequest ? " [from-request]" : "")
       << (Life.controls(Id) ? " [controls]\n" : "\n");
    for (EventId Step : S.Events)
      printEvent(OS, Life, Step);
  }
}

} // namespace shutdown_tidy::lifecycle
