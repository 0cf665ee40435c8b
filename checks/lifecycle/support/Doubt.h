//===- Doubt.h - The three answers, and why one is unknown ------*- C++ -*-===//
//
// A doubt is made by the stage that meets its cause, and is carried unchanged
// to the remark that reports it.
//
//===----------------------------------------------------------------------===//

#ifndef SHUTDOWN_TIDY_LIFECYCLE_SUPPORT_DOUBT_H
#define SHUTDOWN_TIDY_LIFECYCLE_SUPPORT_DOUBT_H

#include "lifecycle/support/Ids.h"

namespace shutdown_tidy::lifecycle {

enum class DoubtKind : uint8_t {
  /// A function of the project's has no body in view.
  UndefinedCall,
  /// A pointer or a virtual call may lead to code that is not in view.
  UnknownCallee,
  /// A library's call is made on an object that was not followed.
  UnknownObject,
  /// What a library's call does depends on an argument of unknown value.
  UnknownArgument,
  /// A library that has no model was given an object or a callback.
  UnmodelledCall,
  /// A wait is on some paths only.
  ConditionalWait,
  /// A loop goes through a list whose order is not known.
  UnknownOrder,
  /// The statics of two files end in an order that is not known.
  StaticOrder,
  /// A sleep stands where a wait would.
  Sleep,
  /// It is not known what a wait is for, or what ends it.
  UnknownWait,
  /// A destructor runs only if this owner of its object is the last.
  SharedOwner,
  /// A file does not compile, so statements may be missing.
  BrokenCode,
  /// The analysis merged or left out something, to stay within a limit.
  Limit,
  /// The way from the signal to the shutdown was not followed.
  UntracedSignal,
  /// A server has no handlers in view.
  NoHandlers,
  /// A worker takes its work from something that is not known as a queue.
  UnknownQueue,
};

struct Doubt {
  DoubtKind Kind = DoubtKind::Limit;
  /// Nowhere if there is no doubt.
  Site At;

  explicit operator bool() const { return static_cast<bool>(At); }
};

/// What is known of an obligation.
class Answer {
public:
  /// It is so on every path.
  static Answer holds() { return {Holds, {}}; }
  /// There is a path, all of it understood, on which it is not.
  static Answer broken() { return {Broken, {}}; }
  static Answer unknown(Doubt Why) {
    assert(Why && "a doubt has a site");
    return {Unknown, Why};
  }
  static Answer of(bool IsSo) { return IsSo ? holds() : broken(); }
  /// Broken, unless there is a doubt.
  static Answer brokenUnless(Doubt Why) {
    return Why ? unknown(Why) : broken();
  }

  bool isHeld() const { return Is == Holds; }
  bool isBroken() const { return Is == Broken; }
  Doubt doubt() const { return Why; }

  /// Either will do.
  Answer operator|(Answer Other) const { return Other.Is > Is ? Other : *this; }
  /// Both are needed.
  Answer operator&(Answer Other) const { return Other.Is < Is ? Other : *this; }
  Answer &operator|=(Answer Other) { return *this = *this | Other; }
  Answer &operator&=(Answer Other) { return *this = *this & Other; }

private:
  /// A chain, from the worst to the best.
  enum Truth : uint8_t { Broken, Unknown, Holds };
  Answer(Truth Is, Doubt Why) : Is(Is), Why(Why) {}

  Truth Is;
  Doubt Why;
};

} // namespace shutdown_tidy::lifecycle

#endif // SHUTDOWN_TIDY_LIFECYCLE_SUPPORT_DOUBT_H
