//===- Readiness.cpp - How a service says that it is ready ----------------===//

#include "lifecycle/idioms/Readiness.h"
#include "lifecycle/idioms/Requests.h"

namespace shutdown_tidy::lifecycle {

using models::Role;

/// Whether one side of the branch begins by naming the status 503.
static bool choosesUnavailable(const Lifecycle &Life, EventId Id) {
  constexpr double ServiceUnavailable = 503;
  const Event &E = Life[Id];
  const facts::Function &F = *Life.Run.Frames[E.At.Frame].Fn.What;
  for (const facts::Block &B : F.Blocks) {
    if (B.Condition != E.At.Reg)
      continue;
    for (BlockId Side : B.Successors) {
      // After an early return the other side is what follows the `if`.
      if (F.Blocks[Side].Begin == F.Blocks[Side].End &&
          F.Blocks[Side].Successors.size() == 1)
        Side = F.Blocks[Side].Successors.front();
      for (auto Reg = F.Blocks[Side].Begin; Reg < F.Blocks[Side].End; ++Reg)
        if (F.Code[Reg].Kind == facts::Op::Number &&
            F.Code[Reg].Number == ServiceUnavailable)
          return true;
    }
  }
  return false;
}

static bool isProbePath(llvm::StringRef Path) {
  return llvm::is_contained({"ready", "readyz", "readiness"},
                            Path.rsplit('/').second.lower());
}

/// A probe has the conventional path, or does no work and answers 503 by a
/// flag.
static std::optional<Readiness> asProbe(const Lifecycle &Life, TaskId Id) {
  const Task &T = Life.Run.Tasks[Id];
  llvm::StringRef Method =
      T.Model ? llvm::StringRef(T.Model->Calls->HttpMethod) : "";
  bool HasPath = llvm::any_of(
      registeredWith(Life, Id, &models::Callback::Route), isProbePath);
  std::vector<EventId> Events = Life.G.Spans[Id].Events;
  Readiness Probe{Life.G.Spans[Id].Entry, {}, {}};
  // A handler that routes by itself has the probe as one of its branches.
  if (auto Branch =
          llvm::find_if(Events,
                        [&](EventId E) {
                          return Life[E].is(Act::Test) &&
                                 implies(*Life[E].When, [](const Test &Term) {
                                   return isProbePath(Term.Label);
                                 });
                        });
      Branch != Events.end()) {
    HasPath = true;
    Probe.Offer = *Branch;
    llvm::erase_if(Events, [&](EventId E) {
      return Life.G.findGuard(E, [&](EventId Guard) {
        return Guard == Probe.Offer;
      }) == None;
    });
  }
  if ((!Method.empty() && Method != "GET") ||
      llvm::any_of(Events, [&](EventId E) {
        return Life[E].is(Act::Unseen) ||
               (!HasPath &&
                Life[E].isAny(Act::Push, Act::Pop, Act::Adjust, Role::Send,
                              Role::Store, Role::Sleep, Role::Spawn));
      }))
    return std::nullopt;
  bool AsksOthers = false;
  auto AddFlags = [&](const Alternative &Tests) {
    for (const Test &Term : Tests)
      if (Term.Kind == Test::Cell &&
          Life.Run.instruction(Term.At).is(facts::Integral))
        Probe.Flags.append(Term.Places);
      else
        AsksOthers = true;
  };
  for (EventId E : Events)
    if (Life[E].is(Act::Test) && (HasPath || choosesUnavailable(Life, E)))
      llvm::for_each(*Life[E].When, AddFlags);
    else if (HasPath && Life[E].is(Act::Read) &&
             Life.Run.instruction(Life[E].At).is(facts::Integral))
      Probe.Flags.append(Life[E].Objects);
  if (Probe.Flags.empty() && (!HasPath || AsksOthers))
    return std::nullopt;
  return Probe;
}

std::vector<Readiness> findReadiness(const Lifecycle &Life) {
  std::vector<Readiness> Signals;
  EventList Withdrawals;
  for (EventId Id : Life.G.all(Role::SetReadiness))
    if (Life[Id].Value.value_or(0) == 0)
      Withdrawals.push_back(Id);
  for (EventId Id : Life.G.all(Role::OfferReadiness, Role::SetReadiness))
    if (Signals.empty() &&
        Life[Id].Value.value_or(Life[Id].is(Role::OfferReadiness)) != 0)
      Signals.push_back({Id, {}, Withdrawals});

  std::vector<EventId> Writes = Life.G.all(Act::Write, Act::Adjust);
  for (TaskId Id : Life.Duties.ids()) {
    if ((Life.taskKind(Id) != TaskKind::Request &&
         Life.taskKind(Id) != TaskKind::Middleware) ||
        Life.G.Spans[Id].Entry == None ||
        Life[Life.G.Spans[Id].Entry].Rank == None)
      continue;
    if (std::optional<Readiness> Probe = asProbe(Life, Id)) {
      for (EventId Write : Writes)
        if (overlap(Life[Write].Objects, Probe->Flags) &&
            (Life.isOnShutdown(Write) ||
             Life.Duties[Life[Write].Task].FromRequest))
          Probe->Withdrawals.push_back(Write);
      Signals.push_back(std::move(*Probe));
    }
  }
  return Signals;
}

} // namespace shutdown_tidy::lifecycle
