//===- Archive.h - Plain values as bytes ------------------------*- C++ -*-===//
//
// Stores integers, enumerations, doubles, strings, symbols, vectors, and
// structs that list their members in `template <class Archive> void
// fields(Archive &)`.
//
// An archive is a checksum and then the values, with no tags. The checksum is
// seeded with the build, so damage and another version look the same to a
// reader, and a change to a struct needs no migration.
//
//===----------------------------------------------------------------------===//

#ifndef SHUTDOWN_TIDY_FACTS_ARCHIVE_H
#define SHUTDOWN_TIDY_FACTS_ARCHIVE_H

#include "facts/Symbol.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/ADT/bit.h"
#include "llvm/Support/Endian.h"
#include "llvm/Support/LEB128.h"
#include "llvm/Support/xxhash.h"
#include <limits>
#include <string>
#include <type_traits>
#include <vector>

namespace shutdown_tidy::facts {

/// A hash of the product's sources and of the LLVM that they were built for.
uint64_t buildId();

namespace archive {

/// A repeated string is stored once, up to this length. The limit bounds what a
/// byte of input can expand to.
constexpr size_t MaxSharedString = 1024;
constexpr size_t MaxNumberSize = 10;
constexpr size_t ChecksumSize = sizeof(uint64_t);

template <class T> constexpr bool IsList = false;
template <class T> constexpr bool IsList<std::vector<T>> = true;
template <class T, unsigned N>
constexpr bool IsList<llvm::SmallVector<T, N>> = true;

inline uint64_t checksum(llvm::StringRef Values) {
  return llvm::xxh3_64bits(Values) ^ buildId();
}

/// Puts the checksum in front of \p Values.
inline std::string seal(llvm::StringRef Values) {
  std::string Bytes(ChecksumSize, '\0');
  llvm::support::endian::write64le(Bytes.data(), checksum(Values));
  return Bytes.append(Values);
}

/// The values must outlive it.
class Writer {
public:
  template <class... Ts> void operator()(const Ts &...Values) {
    (write(Values), ...);
  }
  llvm::StringRef bytes() const { return Bytes; }

private:
  void number(uint64_t Value) {
    uint8_t Encoded[MaxNumberSize];
    Bytes.append(reinterpret_cast<const char *>(Encoded),
                 llvm::encodeULEB128(Value, Encoded));
  }

  /// Even: the length of the text that follows. Odd: an earlier string.
  void writeText(llvm::StringRef Text) {
    if (!Text.empty() && Text.size() <= MaxSharedString) {
      auto [Earlier, IsNew] = Strings.try_emplace(Text, Strings.size());
      if (!IsNew)
        return number(Earlier->second * 2 + 1);
    }
    number(Text.size() * 2);
    Bytes += Text;
  }
  void write(const std::string &Text) { writeText(Text); }
  void write(const Symbol &Name) { writeText(Name); }

  /// Round numbers end in zero bytes, which the swap makes free.
  void write(double Value) {
    number(llvm::byteswap(llvm::bit_cast<uint64_t>(Value)));
  }

  template <class List> void writeList(const List &Values) {
    number(Values.size());
    for (const auto &Value : Values)
      write(Value);
  }

  template <class T> void write(const T &Value) {
    if constexpr (IsList<T>)
      writeList(Value);
    else if constexpr (std::is_enum_v<T>)
      write(static_cast<std::underlying_type_t<T>>(Value));
    else if constexpr (std::is_signed_v<T>)
      number(static_cast<std::make_unsigned_t<T>>(Value));
    else if constexpr (std::is_unsigned_v<T>)
      number(Value);
    else // One `fields` serves both directions, so it cannot be const.
      const_cast<T &>(Value).fields(*this);
  }

  std::string Bytes;
  llvm::DenseMap<llvm::StringRef, uint64_t> Strings;
};

/// After the first fault it reads nothing more.
class Reader {
public:
  explicit Reader(llvm::StringRef Bytes) : Rest(Bytes) {}

  template <class... Ts> void operator()(Ts &...Values) { (read(Values), ...); }
  /// Whether the input was the values that were asked for, and nothing else.
  bool succeeded() const { return !Failed && Rest.empty(); }

private:
  uint64_t fail() {
    Failed = true;
    Rest = {};
    return 0;
  }

  uint64_t number(uint64_t Max = std::numeric_limits<uint64_t>::max()) {
    if (Rest.empty())
      return fail();
    unsigned Length = 0;
    const char *Error = nullptr;
    // LLVM's decoder shifts too far on a longer number that is padded.
    llvm::StringRef Number = Rest.take_front(MaxNumberSize);
    uint64_t Value = llvm::decodeULEB128(Number.bytes_begin(), &Length,
                                         Number.bytes_end(), &Error);
    if (Error || Value > Max)
      return fail();
    Rest = Rest.drop_front(Length);
    return Value;
  }

  struct SharedString {
    llvm::StringRef Text;
    /// Made when it is first asked for.
    Symbol Name;
  };

  /// The result lasts until the next call.
  SharedString &readText() {
    uint64_t Tag = number();
    uint64_t Half = Tag / 2;
    if (Tag % 2 == 1 && Half < Strings.size())
      return Strings[Half];
    if (Tag % 2 == 1 || Half > Rest.size())
      Half = fail();
    bool MayRepeat = Half != 0 && Half <= MaxSharedString;
    SharedString &Fresh = MayRepeat ? Strings.emplace_back() : Unshared;
    Fresh = {Rest.take_front(Half), {}};
    Rest = Rest.drop_front(Half);
    return Fresh;
  }
  void read(std::string &Text) { Text = readText().Text; }
  void read(Symbol &Name) {
    SharedString &Known = readText();
    if (Known.Name.empty())
      Known.Name = Known.Text;
    Name = Known.Name;
  }

  void read(double &Value) {
    Value = llvm::bit_cast<double>(llvm::byteswap(number()));
  }

  template <class List> void readList(List &Values) {
    // An element takes a byte at least.
    uint64_t Count = number(Rest.size());
    Values.clear();
    Values.reserve(Count);
    for (; Count != 0 && !Failed; --Count)
      read(Values.emplace_back());
  }

  template <class T> void read(T &Value) {
    if constexpr (IsList<T>)
      readList(Value);
    else if constexpr (std::is_enum_v<T>)
      readAs<std::underlying_type_t<T>>(Value);
    else if constexpr (std::is_signed_v<T>)
      readAs<std::make_unsigned_t<T>>(Value);
    else if constexpr (std::is_unsigned_v<T>)
      Value = static_cast<T>(number(std::numeric_limits<T>::max()));
    else
      Value.fields(*this);
  }

  template <class Stored, class T> void readAs(T &Value) {
    Stored Raw{};
    read(Raw);
    Value = static_cast<T>(Raw);
  }

  llvm::StringRef Rest;
  std::vector<SharedString> Strings;
  SharedString Unshared;
  bool Failed = false;
};

} // namespace archive

/// Equal values give equal bytes.
template <class... Ts> std::string encode(const Ts &...Values) {
  archive::Writer Out;
  Out(Values...);
  return archive::seal(Out.bytes());
}

/// False if \p Bytes are damaged or come from another build; \p Values are then
/// valid but unspecified.
template <class... Ts>
[[nodiscard]] bool decode(llvm::StringRef Bytes, Ts &...Values) {
  llvm::StringRef Body = Bytes.substr(archive::ChecksumSize);
  if (Bytes.size() < archive::ChecksumSize ||
      llvm::support::endian::read64le(Bytes.data()) != archive::checksum(Body))
    return false;
  archive::Reader In(Body);
  In(Values...);
  return In.succeeded();
}

} // namespace shutdown_tidy::facts

#endif // SHUTDOWN_TIDY_FACTS_ARCHIVE_H
