//===- Validate.cpp - Refuses entries that could have no effect -----------===//

#include "models/Validate.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace shutdown_tidy::models {
namespace {

struct Fault {
  bool Present;
  const char *Cause;
};

std::string firstOf(std::initializer_list<Fault> Faults) {
  for (const Fault &Candidate : Faults)
    if (Candidate.Present)
      return Candidate.Cause;
  return {};
}

bool handlesRequests(Context Runs) {
  return is_contained({Context::Request, Context::Middleware, Context::Stream},
                      Runs);
}

Fault badHttpMethod(StringRef Method) {
  return {Method != Method.upper(), "write 'http-method' in capitals"};
}

} // namespace

bool takesTime(Role Does) {
  return is_contained({Role::Serve, Role::StopAccepting, Role::Drain,
                       Role::Wait, Role::Join, Role::Sleep, Role::SetTimer,
                       Role::Await, Role::AwaitInput, Role::AwaitSignal,
                       Role::Lock, Role::Send, Role::Receive, Role::StreamRead,
                       Role::MakeDuration, Role::Poll},
                      Does);
}

std::string whyInvalid(const Condition &When) {
  bool Tests = When.Equals || When.HasBits || !When.HasType.empty();
  return firstOf({
      {Tests && !When.Argument,
       "'equals', 'has-bits' and 'has-type' need 'argument'"},
      {!Tests && When.Argument,
       "'argument' needs 'equals', 'has-bits' or 'has-type'"},
      {!Tests && !When.ArgumentCount && !When.Awaited,
       "'when' needs 'argument', 'argument-count' or 'awaited'"},
      {When.Argument.Kind == Operand::Result,
       "a condition cannot test the result"},
  });
}

std::string whyInvalid(const Callback &Calls) {
  bool HasMethod = !Calls.HttpMethod.empty();
  return firstOf({
      {!Calls.Callable, "a callback needs 'callable'"},
      {(HasMethod || Calls.HttpMethodFrom || Calls.Route) &&
           !handlesRequests(Calls.Runs),
       "only a request, middleware or stream callback has an HTTP method or a "
       "route"},
      {HasMethod && Calls.HttpMethodFrom,
       "give either 'http-method' or 'http-method-from'"},
      badHttpMethod(Calls.HttpMethod),
      {Calls.Parts != PartOrder::None &&
           (Calls.Runs != Context::Now || Calls.Methods.size() != 1),
       "'parts' needs 'runs: now' and one method"},
      {Calls.Delayed && Calls.Runs != Context::EventLoop &&
           Calls.Runs != Context::Thread,
       "only an event-loop or thread callback can be 'delayed'"},
  });
}

std::string whyInvalid(const CallModel &Call) {
  auto Is = [&](auto... Roles) { return ((Call.Does == Roles) || ...); };
  bool Limited = Call.Time || Call.DefaultSeconds;
  bool Delayed = Call.Calls && Call.Calls->Delayed;
  bool HasSignals = !Call.Signals.empty() || Call.SignalsFrom;
  bool NeedsSignals = Is(Role::HandleSignal, Role::AddSignal, Role::AwaitSignal,
                         Role::SignalSeen, Role::RemoveSignal,
                         Role::BlockSignals, Role::UnblockSignals);
  return firstOf({
      {Is(Role::None) && !Call.Calls && !Call.Gives.Same &&
           Call.Gives.Singleton.empty(),
       "a call needs 'role', 'callback' or 'returns'"},
      {Is(Role::Spawn, Role::HandleSignal) && !Call.Calls,
       "this role needs 'callback'"},
      {Is(Role::Attach, Role::ReadHeader, Role::Watch) && !Call.Value,
       "this role needs 'value'"},
      {Is(Role::Open) != (Call.Opens != Descriptor::None),
       "'opens' and the role 'open' need each other"},
      // An awaited timer sleeps for the time that it was set to.
      {Is(Role::Sleep, Role::SetTimer) && !Limited && !Call.When.Awaited,
       "this role needs 'time'"},
      {NeedsSignals && !HasSignals,
       "this role needs 'signals' or 'signals-from'"},
      {(HasSignals || Call.SignalsConfigurable) && !NeedsSignals &&
           !Is(Role::Serve, Role::ClearSignals, Role::Exit),
       "this role takes no signals"},
      {Limited && !takesTime(Call.Does) && !Delayed, "this role takes no time"},
      {Call.Unit != TimeUnit::Seconds && !Call.Time && !Is(Role::MakeDuration),
       "'unit' needs 'time'"},
      {Call.DefaultSeconds.value_or(0) < 0,
       "'default-seconds' cannot be negative"},
      {!Call.Blocks && !Is(Role::Drain, Role::Lock, Role::Read),
       "'blocks' needs the role 'drain', 'lock' or 'read'"},
      {Call.WaitsForItem && !Is(Role::Receive),
       "'waits-for-item' needs the role 'receive'"},
      {Call.NeedsMask && !Is(Role::AwaitSignal, Role::Open),
       "'needs-mask' needs the role 'await-signal' or 'open'"},
      {(Call.OffersDeadline || Call.CancelsStreams) && !Is(Role::Drain),
       "'offers-deadline' and 'cancels-streams' need the role 'drain'"},
      {Call.CutsOnSignal && !Is(Role::Serve),
       "'cuts-on-signal' needs the role 'serve'"},
      {Call.MakesThreads && !Is(Role::Start, Role::Serve),
       "'makes-threads' needs the role 'start' or 'serve'"},
      {Call.Restarts && !Is(Role::HandleSignal),
       "'restarts' needs the role 'handle-signal'"},
      {Call.Shared && !Is(Role::Lock), "'shared' needs the role 'lock'"},
      {Call.Transient && !Is(Role::Notify, Role::Await),
       "'transient' needs the role 'notify' or 'await'"},
      {Call.LeavesRequests && !Is(Role::Serve),
       "'leaves-requests' needs the role 'serve'"},
      {Call.Interrupts && !Is(Role::Discard),
       "'interrupts' needs the role 'discard'"},
      {Call.NeededByServer && !Is(Role::Close),
       "'needed-by-server' needs the role 'close'"},
      {Call.Refuses != Refusal::Silent && !Is(Role::Send),
       "'refuses' needs the role 'send'"},
      {StringRef(Call.Advice).ends_with("."),
       "'advice' goes inside a message, so leave out the full stop"},
  });
}

std::string whyInvalid(const OverrideModel &Override) {
  return firstOf({
      {Override.Bases.empty(), "an override needs 'base'"},
      {Override.Methods.empty() && Override.Taking.empty(),
       "an override needs 'methods' or 'taking'"},
      {!Override.HttpMethod.empty() && !handlesRequests(Override.Runs),
       "only a request, middleware or stream override has an HTTP method"},
      badHttpMethod(Override.HttpMethod),
  });
}

} // namespace shutdown_tidy::models
