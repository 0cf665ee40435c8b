//===- Spellings.h - The words of model files and annotations ---*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_MODELS_SPELLINGS_H
#define SHUTDOWN_TIDY_MODELS_SPELLINGS_H

#include "models/Model.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/ADT/Twine.h"
#include <csignal>

namespace shutdown_tidy::models {

template <class T> struct Spelling {
  llvm::StringLiteral Word;
  T Meaning;
};

inline constexpr Spelling<TypeKind> KindWords[] = {
    {"event-loop", TypeKind::EventLoop},
    {"executor", TypeKind::Executor},
    {"client", TypeKind::Client},
    {"producer", TypeKind::Producer},
    {"strand", TypeKind::Strand},
    {"current-executor", TypeKind::CurrentExecutor},
    {"unique-pointer", TypeKind::UniquePointer},
    {"shared-pointer", TypeKind::SharedPointer},
    {"pointer", TypeKind::Pointer},
    {"view", TypeKind::View},
    {"reversed-view", TypeKind::ReversedView},
    {"reference-wrapper", TypeKind::ReferenceWrapper},
    {"function", TypeKind::Function},
    {"container", TypeKind::Container},
    {"map", TypeKind::Map},
    {"optional", TypeKind::Optional},
    {"atomic", TypeKind::Atomic},
    {"text", TypeKind::Text},
    {"duration", TypeKind::Duration},
    {"instant", TypeKind::Instant},
};

inline constexpr Spelling<Role> RoleWords[] = {
    {"start", Role::Start},
    {"serve", Role::Serve},
    {"accept", Role::Accept},
    {"stop-accepting", Role::StopAccepting},
    {"drain", Role::Drain},
    {"cut", Role::Cut},
    {"wait", Role::Wait},
    {"in-flight", Role::InFlight},
    {"attach", Role::Attach},
    {"keep-alive", Role::KeepAlive},
    {"release", Role::Release},
    {"cancel", Role::Cancel},
    {"finish", Role::Finish},
    {"spawn", Role::Spawn},
    {"join", Role::Join},
    {"detach", Role::Detach},
    {"require-joined", Role::RequireJoined},
    {"thread-id", Role::ThreadId},
    {"interrupt", Role::Interrupt},
    {"sleep", Role::Sleep},
    {"set-timer", Role::SetTimer},
    {"notify", Role::Notify},
    {"stop-requested", Role::StopRequested},
    {"await", Role::Await},
    {"await-input", Role::AwaitInput},
    {"lock", Role::Lock},
    {"unlock", Role::Unlock},
    {"exit", Role::Exit},
    {"exit-with-cleanup", Role::ExitWithCleanup},
    {"send", Role::Send},
    {"receive", Role::Receive},
    {"close", Role::Close},
    {"discard", Role::Discard},
    {"open", Role::Open},
    {"read", Role::Read},
    {"write", Role::Write},
    {"watch", Role::Watch},
    {"poll", Role::Poll},
    {"hangup", Role::Hangup},
    {"close-descriptor", Role::CloseDescriptor},
    {"add-times", Role::AddTimes},
    {"connect", Role::Connect},
    {"unblock", Role::Unblock},
    {"handle-signal", Role::HandleSignal},
    {"add-signal", Role::AddSignal},
    {"remove-signal", Role::RemoveSignal},
    {"block-signals", Role::BlockSignals},
    {"unblock-signals", Role::UnblockSignals},
    {"clear-signals", Role::ClearSignals},
    {"await-signal", Role::AwaitSignal},
    {"signal-seen", Role::SignalSeen},
    {"read-header", Role::ReadHeader},
    {"request-method", Role::RequestMethod},
    {"stream-write", Role::StreamWrite},
    {"stream-read", Role::StreamRead},
    {"peer-state", Role::PeerState},
    {"keep-streams", Role::KeepStreams},
    {"end-stream", Role::EndStream},
    {"store", Role::Store},
    {"offer-readiness", Role::OfferReadiness},
    {"set-readiness", Role::SetReadiness},
    {"log", Role::Log},
    {"allocate", Role::Allocate},
    {"make-duration", Role::MakeDuration},
    {"now", Role::Now},
    {"forever", Role::Forever},
    {"bind", Role::Bind},
    {"make", Role::Make},
    {"instantiate", Role::Instantiate},
};

inline constexpr Spelling<Context> ContextWords[] = {
    {"now", Context::Now},
    {"predicate", Context::Predicate},
    {"thread", Context::Thread},
    {"request", Context::Request},
    {"middleware", Context::Middleware},
    {"stream", Context::Stream},
    {"event-loop", Context::EventLoop},
    {"signal", Context::Signal},
    {"at-exit", Context::AtExit},
    {"on-notify", Context::OnNotify},
};

inline constexpr Spelling<Descriptor> DescriptorWords[] = {
    {"socket", Descriptor::Socket}, {"file", Descriptor::File},
    {"pipe", Descriptor::Pipe},     {"signals", Descriptor::Signals},
    {"timer", Descriptor::Timer},   {"poller", Descriptor::Poller},
};

inline constexpr Spelling<TimeUnit> UnitWords[] = {
    {"seconds", TimeUnit::Seconds},
    {"milliseconds", TimeUnit::Milliseconds},
    {"microseconds", TimeUnit::Microseconds},
    {"minutes", TimeUnit::Minutes},
    {"hours", TimeUnit::Hours},
    {"nanoseconds", TimeUnit::Nanoseconds},
};

inline constexpr Spelling<Refusal> RefusalWords[] = {
    {"silent", Refusal::Silent},
    {"result", Refusal::Result},
    {"exception", Refusal::Exception},
    {"abort", Refusal::Abort},
};

inline constexpr Spelling<PartOrder> PartOrderWords[] = {
    {"forward", PartOrder::Forward},
    {"backward", PartOrder::Backward},
};

/// Every operand but `argN`.
inline constexpr Spelling<Operand::KindType> OperandWords[] = {
    {"this", Operand::This}, {"result", Operand::Result},
    {"last", Operand::Last}, {"args", Operand::AllArguments},
    {"none", Operand::None},
};

inline constexpr Spelling<int> SignalWords[] = {
    {"SIGHUP", SIGHUP},   {"SIGINT", SIGINT},   {"SIGQUIT", SIGQUIT},
    {"SIGTERM", SIGTERM}, {"SIGUSR1", SIGUSR1}, {"SIGUSR2", SIGUSR2},
};

inline constexpr Spelling<bool> TruthWords[] = {{"true", true},
                                                {"false", false}};

/// The element of `Table` whose `Word` is `Word`, or null.
template <class Range>
auto findWord(const Range &Table, llvm::StringRef Word)
    -> decltype(&*std::begin(Table)) {
  for (const auto &Entry : Table)
    if (Entry.Word == Word)
      return &Entry;
  return nullptr;
}

/// Says that `Table` lacks `Word`, and offers the nearest word or all of them.
template <class Range>
std::string unknownWord(const Range &Table, llvm::StringRef What,
                        llvm::StringRef Word) {
  constexpr unsigned TypingErrors = 2;
  std::string Message = ("unknown " + What + " '" + Word).str() + "'; ";
  llvm::StringRef Nearest;
  unsigned Best = TypingErrors + 1;
  std::string All;
  for (const auto &Entry : Table) {
    unsigned Distance = Word.edit_distance(Entry.Word, true, TypingErrors);
    if (Distance < Best) {
      Best = Distance;
      Nearest = Entry.Word;
    }
    All += (All.empty() ? "" : ", ") + Entry.Word.str();
  }
  return Message + (Nearest.empty() ? "expected one of " + All
                                    : "did you mean '" + Nearest.str() + "'?");
}

} // namespace shutdown_tidy::models

#endif // SHUTDOWN_TIDY_MODELS_SPELLINGS_H
