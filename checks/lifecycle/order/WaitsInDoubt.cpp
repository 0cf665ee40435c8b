//===- WaitsInDoubt.cpp - What may be a wait, for all we know -------------===//

#include "lifecycle/order/Waits.h"
#include "lifecycle/timing/Schedule.h"

namespace shutdown_tidy::lifecycle {

using facts::Op;
using models::Role;

/// Why a step of the shutdown may be a wait for anything at all.
Doubt Waits::asBlindWait(EventId Id, double EnoughSleep) const {
  const Graph &G = Life.G;
  const Event &E = G[Id];
  if (E.is(Act::Unseen))
    return E.Why;
  if (E.isAny(Role::Await, Role::Poll)) {
    bool Joins = llvm::any_of(G.Next[Id], [&](Edge Out) {
      return G.Previous.has(Out.To, Edge::Finish);
    });
    // Where the way from the signal is presumed, this may be the wait for it.
    bool IsBlind =
        !Joins && !G.Previous.has(Id, Edge::Wake) && !E.Model->Calls &&
        !Life.Shutdown.WithoutSignal[Id] &&
        !(E.Time.isKnown() && E.Time.Seconds == 0) &&
        (E.is(Role::Await) || E.Objects.empty()) &&
        (Life.Shutdown.Traced || Life.Shutdown.Cause == ShutdownPath::Unasked);
    // The future of `post(Loop, use_future(Job))` is that job's.
    bool IsJobs =
        llvm::any_of(Life.Run.Places.identity(E.Objects), [&](PlaceId Future) {
          const Place &P = Life.Run.Places[Future];
          const Targets *Made =
              P.is(Op::CallLibrary) ? Life.Run.targets(P.Made) : nullptr;
          return Made && !Made->Launched.empty() &&
                 Life.Run.Tasks[Made->Launched.front()].startsBy(Role::Send);
        });
    return IsBlind && !IsJobs ? Doubt{DoubtKind::UnknownWait, E.At} : Doubt();
  }
  if (!E.is(Role::Sleep) || (EnoughSleep >= LongSleep && BeforeStop[Id]))
    return {};
  if (!E.Time.isKnown() || E.Time.Seconds * tripsAround(G, Id) >= EnoughSleep)
    return {DoubtKind::Sleep, E.At};
  // `while (!vendor::idle()) usleep(1000);`
  bool Polls = E.Loop != None && !G.Loops[E.Loop].Trips &&
               llvm::any_of(G.Loops[E.Loop].Exits, [&](EventId Exit) {
                 return anyTest(*G[Exit].When, [](const Test &T) {
                   return T.Kind == Test::Other || T.Kind == Test::Result ||
                          T.Kind == Test::Clock;
                 });
               });
  return Polls ? Doubt{DoubtKind::UnknownWait, E.At} : Doubt();
}

/// Whether a copy of the handle may be somewhere else. One that is a number
/// leaves no trace there.
static bool isPassedOn(const Execution &Run, PlaceId Handle) {
  const Place &Own = Run.Places[Handle];
  if (Own.Class || Own.Escaped || Own.Copied)
    return true;
  return llvm::any_of(Own.Readers, [&](FrameId Id) {
    const Frame &F = Run.Frames[Id];
    auto IsHandle = [&](facts::Register Reg) {
      return Reg != facts::NoRegister && F.Fn->Code[Reg].Kind == Op::Load &&
             llvm::is_contained(Run.operand({Id, Reg}, 0),
                                Atom::pointerTo(Handle));
    };
    return llvm::any_of(F.Fn->Blocks,
                        [&](auto &B) { return IsHandle(B.Result); }) ||
           llvm::any_of(F.Fn->Code, [&](const facts::Instruction &I) {
             return I.Kind != Op::CallLibrary && I.Kind != Op::Compare &&
                    llvm::any_of(I.Operands, IsHandle);
           });
  });
}

/// A join of no known thread may be of any whose handle was passed on.
bool Waits::mayJoin(EventId Join, TaskId Thread) const {
  const Event &E = Life[Join];
  const PlaceList &Handles = Life.Run.Tasks[Thread].Owners;
  const facts::Instruction &I = Life.Run.instruction(E.At);
  return I.Kind == Op::CallLibrary && Life.Run.entries(I.Name).size() == 1 &&
         E.Model->Library == Life.Run.Tasks[Thread].Model->Library &&
         llvm::all_of(E.Objects,
                      [&](PlaceId Handle) {
                        return Life.Run.Places[Handle].Contents.has(
                            Atom::Unknown);
                      }) &&
         (Handles.empty() || llvm::any_of(Handles, [&](PlaceId Handle) {
            return isPassedOn(Life.Run, Handle);
          }));
}

/// Code out of view that has one of \p Objects, or can name it, may wait for
/// it.
void Waits::addHandovers(WaitSet &Found,
                         llvm::ArrayRef<PlaceId> Objects) const {
  const Execution &Run = Life.Run;
  const auto *Escaped = llvm::find_if(
      Objects, [&](PlaceId Id) { return Run.Places[Id].Escaped; });
  if (Escaped == Objects.end())
    return;
  if (!Life.hasMain())
    Found.Anytime = {DoubtKind::UnknownObject, Run.Places[*Escaped].Made};
  for (EventId Id : Life.G.all(Act::Unseen, Act::Opaque)) {
    const Event &E = Life[Id];
    bool IsGiven = false;
    if (E.At.Reg != None)
      Life.Touched.forEachTouched(E.At, [&](PlaceId Given, bool) {
        IsGiven |= Run.Places.within(*Escaped, Given);
      });
    bool MayName = E.is(Act::Unseen) && Life.isOnShutdown(Id);
    if (MayName || (IsGiven && Run.targets(E.At)))
      Found.Waits.push_back({Id, E.is(Act::Unseen)
                                     ? E.Why
                                     : Doubt{DoubtKind::UnmodelledCall, E.At}});
  }
}

} // namespace shutdown_tidy::lifecycle
