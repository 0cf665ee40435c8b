//===- Doubts.cpp - A doubt as a remark puts it ---------------------------===//

#include "lifecycle/narrate/Doubts.h"
#include "lifecycle/narrate/Describe.h"
#include <fmt/core.h>

namespace shutdown_tidy::lifecycle {

DoubtText describe(const Execution &Run, Doubt Why) {
  const Frame &F = Run.Frames[Why.At.Frame];
  std::string Call = nameOfCall(Run, Why.At);
  std::string It = Call.empty() ? "this call" : "'" + Call + "'";
  DoubtText Text;
  Text.Where = locate(Run, Why.At);
  if (FunctionRef Main = Run.Linked.Definitions->main(); !Text.Where && Main)
    Text.Where = Main->Where;
  Text.Subject = F.Fn->Name + ": " + Call;
  auto Say = [&](llvm::StringRef Kind, std::string Cause, const char *Remedy) {
    Text.Kind = Kind;
    Text.Cause = std::move(Cause);
    Text.Remedy = Remedy;
    return Text;
  };
  switch (Why.Kind) {
  case DoubtKind::UndefinedCall:
    // All calls of one function have one cause.
    Text.Subject = Call;
    return Say("undefined-call",
               fmt::format("the body of {} is not in view", It),
               "add the file that defines it to the run, or describe it in a "
               "model or with an annotation");
  case DoubtKind::UnknownCallee:
    return Say("unknown-callee", "it is not known what this call runs",
               "add the file that supplies the callee to the run, or describe "
               "in a model the library that does");
  case DoubtKind::UnknownObject:
    return Say("unknown-object",
               "the object that is used here was not followed",
               "describe in a model the library that it passes through");
  case DoubtKind::UnknownArgument:
    return Say(
        "unknown-argument",
        fmt::format("what {} does depends on a value that is not known", It),
        "pass a constant, or accept this remark if a setting decides it");
  case DoubtKind::UnmodelledCall:
    return Say("unmodelled-call", fmt::format("no model says what {} does", It),
               "describe it in a model file");
  case DoubtKind::ConditionalWait:
    return Say("conditional-wait",
               "the wait is skipped on one side of this test",
               "wait on both sides");
  case DoubtKind::UnknownOrder:
    return Say("unknown-order",
               "the order of this loop's elements is not known",
               "add them at the end of the list during start-up, or call each "
               "by name");
  case DoubtKind::StaticOrder:
    return Say("static-order",
               "the statics of different files end in an order that only the "
               "linker knows",
               "wait for the thread before 'main' returns");
  case DoubtKind::Sleep:
    return Say("sleep", fmt::format("{} only lets time pass", It),
               "wait for the work itself, with a deadline");
  case DoubtKind::UnknownWait:
    return Say("unknown-wait", "it is not known what ends the wait here",
               "describe what it tests in a model, or give it a deadline");
  case DoubtKind::SharedOwner:
    return Say("shared-owner",
               "a destructor takes part in the shutdown, and runs here only if "
               "no other owner is left",
               "stop and wait with calls of their own");
  case DoubtKind::BrokenCode:
    Text.Subject = "does not compile";
    return Say(
        "broken-code",
        fmt::format("'{}' is in a file that does not compile", F.Fn->Name),
        "repair the file or its flags");
  case DoubtKind::Limit:
    return Say(
        "limit", "the analysis reached one of its limits here",
        "keep the code that starts and stops things apart from the rest, "
        "or accept this remark");
  case DoubtKind::UntracedSignal:
    return Say("untraced-signal",
               "the way from the stop signal to the shutdown was not followed",
               "describe in a model the library that carries the signal");
  case DoubtKind::NoHandlers:
    return Say("no-handlers", "no handler of this server is in view",
               "add the files that register them to the run, or describe in a "
               "model how they are registered");
  case DoubtKind::UnknownQueue:
    return Say(
        "unknown-queue",
        "this worker stops without a look at its data, which is not "
        "known as a queue",
        "stop only once no work is left, or annotate the queue's methods");
  }
  llvm_unreachable("every doubt has a text");
}

} // namespace shutdown_tidy::lifecycle
