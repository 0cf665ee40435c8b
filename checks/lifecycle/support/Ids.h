//===- Ids.h - The ids of what the stages number ----------------*- C++ -*-===//
//
// Each kind of id is a type of its own, so that one cannot be given for
// another.
//
//===----------------------------------------------------------------------===//

#ifndef SHUTDOWN_TIDY_LIFECYCLE_SUPPORT_IDS_H
#define SHUTDOWN_TIDY_LIFECYCLE_SUPPORT_IDS_H

#include "facts/Facts.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"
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

/// Items by their id. They stay where they are as the table grows.
template <class Id, class T> class Table {
public:
  Table() = default;
  explicit Table(size_t Size) : Items(Size) {}

  T &operator[](Id Index) {
    assert(Index < size() && "no such item");
    return Items[Index];
  }
  const T &operator[](Id Index) const {
    assert(Index < size() && "no such item");
    return Items[Index];
  }
  template <class... Arguments> Id add(Arguments &&...Given) {
    Items.emplace_back(std::forward<Arguments>(Given)...);
    return static_cast<Id>(Count++);
  }

  size_t size() const { return Count; }
  auto begin() { return Items.begin(); }
  auto end() { return Items.end(); }
  auto begin() const { return Items.begin(); }
  auto end() const { return Items.end(); }
  auto ids() const {
    return llvm::map_range(llvm::seq(size()),
                           [](size_t Index) { return static_cast<Id>(Index); });
  }
  /// Each item with its id.
  auto entries() { return llvm::zip_equal(ids(), Items); }
  auto entries() const { return llvm::zip_equal(ids(), Items); }

private:
  std::deque<T> Items;
  size_t Count = Items.size();
};

} // namespace shutdown_tidy::lifecycle

#endif // SHUTDOWN_TIDY_LIFECYCLE_SUPPORT_IDS_H
