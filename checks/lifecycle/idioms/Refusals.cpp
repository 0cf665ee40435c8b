//===- Refusals.cpp - What becomes of a send to a closed queue ------------===//

#include "lifecycle/idioms/Refusals.h"

namespace shutdown_tidy::lifecycle {

using facts::Op;
using models::Role;

/// The call that drops the result of \p Call, or of those that return it.
static Site ignoringCall(const Execution &Run, Site Call) {
  while (Call && !Run.instruction(Call).is(facts::ResultIgnored)) {
    const Frame &F = Run.Frames[Call.Frame];
    if (llvm::none_of(F.Fn->Blocks, [&](const facts::Block &B) {
          return B.Result == Call.Reg;
        }))
      return {};
    Call = F.Caller;
  }
  return Call;
}

static Refusal byResult(const Execution &Run, Site Call) {
  Site Ignoring = ignoringCall(Run, Call);
  return {Ignoring ? Refusal::Ignored : Refusal::Heeded, Ignoring};
}

/// Whether the side \p Refusing of a branch does more than log and return.
static bool actsOnRefusal(const Lifecycle &Life, EventId Refusing) {
  const Event &Branch = Life[Refusing];
  const facts::Function &F = *Life.Run.Frames[Branch.At.Frame].Fn.What;
  auto Acts = [&](const facts::Instruction &I) {
    if (I.Kind == Op::CallLibrary)
      return llvm::none_of(Life.Run.entries(I.Name), [](const auto *Entry) {
        return Entry->Does == Role::Log || Entry->Does == Role::Unlock;
      });
    return (I.Kind == Op::Store && !I.is(facts::Initializes)) ||
           llvm::is_contained(
               {Op::Push, Op::Call, Op::CallValue, Op::CallVirtual}, I.Kind);
  };
  for (const facts::Block &B : F.Blocks) {
    if (B.Condition != Branch.At.Reg)
      continue;
    const facts::Block *Arm =
        &F.Blocks[B.Successors[Life.G.isTrueSide(Refusing) ? 0 : 1]];
    for (size_t Steps = 0; Steps < F.Blocks.size(); ++Steps) {
      if (std::any_of(&F.Code[0] + Arm->Begin, &F.Code[0] + Arm->End, Acts))
        return true;
      if (Arm->Successors.size() != 1)
        return !Arm->Successors.empty();
      Arm = &F.Blocks[Arm->Successors.front()];
    }
  }
  return true;
}

/// What the side \p Refusing of a guard does to tell the sender.
static Refusal refusalBy(const Lifecycle &Life, EventId Refusing) {
  const Execution &Run = Life.Run;
  const Event &Branch = Life[Refusing];
  Site Call = Run.Frames[Branch.At.Frame].Caller;
  // The sender's own loop ends, and so it makes nothing more to send.
  if (!Call || Branch.Leaves)
    return {Refusal::Heeded, {}};
  for (EventId Id : Life.G.Spans[Branch.Task].Events)
    if (Life[Id].Guard == Refusing && Life[Id].is(Act::Throw))
      return {Life[Id].InTry ? Refusal::Heeded : Refusal::Fatal, Call};
  // A method that is given no item has none to lose.
  if (actsOnRefusal(Life, Refusing) ||
      Run.Frames[Branch.At.Frame].Arguments.size() ==
          (Run.instruction(Call).is(facts::HasReceiver) ? 1 : 0))
    return {Refusal::Heeded, {}};
  return Run.instruction(Call).is(facts::ReturnsNothing)
             ? Refusal{Refusal::Silent, Call}
             : byResult(Run, Call);
}

/// Whether the branch is taken because of something set along with the close.
static bool turnsOnClose(const Lifecycle &Life, EventId Branch, EventId Close) {
  return anyTest(*Life[Branch].When, [&](const Test &T) {
    return llvm::any_of(T.Places, [&](PlaceId Cell) {
      return llvm::any_of(Life.FlagWrites.lookup(Cell), [&](EventId Write) {
        return Life[Write].is(Act::Write) && Life.isOnShutdown(Write) &&
               Life.isWokenBy(T, Write) &&
               (Life[Write].At.Frame == Life[Close].At.Frame ||
                Life.G.dominates(Write, Close) ||
                Life.G.precedes(Write, Close));
      });
    });
  });
}

Refusal refusalOf(const Lifecycle &Life, EventId Send, EventId Close) {
  const Execution &Run = Life.Run;
  const Event &E = Life[Send];
  std::optional<Refusal> Innermost;
  for (EventId Guard = E.Guard; Guard != None && Life[Guard].Task == E.Task;
       Guard = Life[Guard].Guard) {
    // The sender asks the library's queue itself.
    if (anyTest(*Life[Guard].When, [&](const Test &T) {
          return !Life.isResultOf(T, {Role::Receive}) &&
                 overlap(T.Kind == Test::Token ? T.Places : Life.receiverOf(T),
                         E.Objects);
        }))
      return {Refusal::Heeded, {}};
    EventId Refusing = Life[Guard].Otherwise;
    if (Refusing == None || !turnsOnClose(Life, Refusing, Close))
      continue;
    // The sender may be past its own loop's test by the time of the close.
    if (Life[Refusing].Leaves && (Innermost || Life[Close].is(Role::Close)) &&
        !anyTest(*Life[Refusing].When,
                 [&](const Test &T) { return Life.isWokenBy(T, Close); }))
      continue;
    Refusal Fate = refusalBy(Life, Refusing);
    if (Fate.Kind == Refusal::Heeded)
      return Fate;
    Innermost = Innermost.value_or(Fate);
  }
  if (Innermost)
    return *Innermost;
  if (!E.Model || !Life[Close].is(Role::Close)) {
    // A method that only wraps the queue is not where to make a change.
    Site Call = Run.Frames[E.At.Frame].Caller;
    return {Refusal::Unguarded,
            Call && Run.Frames[Call.Frame].Fn->Where ? Call : E.At};
  }
  switch (E.Model->Refuses) {
  case models::Refusal::Result:
    return byResult(Run, E.At);
  case models::Refusal::Exception:
    return {E.InTry ? Refusal::Heeded : Refusal::Fatal, E.At};
  case models::Refusal::Abort:
    return {Refusal::Fatal, E.At};
  default:
    return {Refusal::Silent, E.At};
  }
}

bool isWakeUp(const Lifecycle &Life, EventId Send, EventId Close) {
  const Execution &Run = Life.Run;
  Site Stopper = Run.Frames[Life[Close].At.Frame].Caller;
  return Life[Close].is(Act::Write) && Stopper &&
         Run.instruction(Stopper).is(facts::HasReceiver) &&
         Run.seenFrom(Life[Close].At.Frame, Life[Send].At);
}

} // namespace shutdown_tidy::lifecycle
