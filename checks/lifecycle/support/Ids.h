//===- Ids.h - The ids of what the stages number ----------------*- C++ -*-===//
//
// Each kind of id is a type of its own, so that one cannot be given for
// another.
//
//===----------------------------------------------------------------------===//

#ifndef SHUTDOWN_TIDY_LIFECYCLE_SUPPORT_IDS_H
#define SHUTDOWN_TIDY_LIFECYCLE_SUPPORT_IDS_H

#include "facts/Facts.h"
#include "lifecycle/support/Table.h"
#include "llvm/ADT/STLExtras.h"
#include <deque>

namespace shutdown_tidy::lifecycle {

enum PlaceId : uint32_t {};
enum FrameId : uint32_t {};
enum TaskId : uint32_t {};
enum EventId : uint32_t {};
enum LoopId : uint32_t {};
enum HostId : uint32_t {};

/// The type of `None`, which is the missing id of any kind.
struct NoId {
  template <class Id>
  using IfId =
      std::enable_if_t<std::is_enum_v<Id> || std::is_same_v<Id, uint32_t>>;

  // NOLINTNEXTLINE(google-explicit-constructor)
  template <class Id, class = IfId<Id>> constexpr operator Id() const {
    return static_cast<Id>(~0U);
  }
  template <class Id, class = IfId<Id>>
  friend constexpr bool operator==(Id Given, NoId) {
    return Given == static_cast<Id>(~0U);
  }
  template <class Id, class = IfId<Id>>
  friend constexpr bool operator!=(Id Given, NoId) {
    return Given != static_cast<Id>(~0U);
  }
};
inline constexpr NoId None;

/// One instruction in one frame.
struct Site {
  FrameId Frame = None;
  facts::Register Reg = None;

  explicit operator bool() const { return Frame != None; }
  std::pair<FrameId, facts::Register> key() const { return {Frame, Reg}; }
};

} // namespace shutdown_tidy::lifecycle

#endif // SHUTDOWN_TIDY_LIFECYCLE_SUPPORT_IDS_H
