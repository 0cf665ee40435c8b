//===- SummaryFile.h - How summaries lie on disk ----------------*- C++ -*-===//
//
// An index says which programs a file is part of. Each program has one file: a
// head, which is all that is read while nothing has changed, and a body.
//
//===----------------------------------------------------------------------===//

#ifndef SHUTDOWN_TIDY_TOOL_SUMMARYFILE_H
#define SHUTDOWN_TIDY_TOOL_SUMMARYFILE_H

#include "tool/Summaries.h"
#include "llvm/Support/MemoryBuffer.h"

namespace shutdown_tidy::tool::summary {

struct IndexedProgram {
  /// Names its file.
  uint64_t Id = 0;
  facts::Location Main;
  unsigned Servers = 0;
  unsigned SignalPaths = 0;
  std::vector<std::string> Targets;

  template <class Archive> void fields(Archive &A) {
    A(Id, Main, Servers, SignalPaths, Targets);
  }
};

struct Membership {
  /// The hash of a path with its links resolved.
  uint64_t File = 0;
  /// The path that the program's facts use, if it goes through a link.
  std::string Spelled;
  /// An index into `Index::Programs`.
  uint32_t Program = 0;

  template <class Archive> void fields(Archive &A) {
    A(File, Spelled, Program);
  }
};

struct Index {
  /// Those that serve come first.
  std::vector<IndexedProgram> Programs;
  /// In the order of the programs.
  std::vector<Membership> Members;

  template <class Archive> void fields(Archive &A) { A(Programs, Members); }
};

struct Stamp {
  FileDigest Parsed;
  /// Spares reading a file whose `identityOf` is still this; 0 spares none.
  uint64_t Identity = 0;

  template <class Archive> void fields(Archive &A) { A(Parsed, Identity); }
};

struct Head {
  /// As in `JudgedProgram`.
  uint64_t Key = 0;
  rules::Options Options;
  uint64_t Models = 0;
  rules::Verdict Verdict;
  std::vector<Stamp> Files;
  /// Each unit's main file and `digestOf`, the root first.
  std::vector<FileDigest> Units;

  template <class Archive> void fields(Archive &A) {
    A(Key, Options, Models, Verdict, Files, Units);
  }
};

struct StoredUnit {
  facts::Unit Facts;
  /// Indices into `Head::Files`.
  std::vector<uint32_t> Files;

  template <class Archive> void fields(Archive &A) { A(Facts, Files); }
};

struct Body {
  std::vector<StoredUnit> Units;

  template <class Archive> void fields(Archive &A) { A(Units); }
};

/// A program's file, with the parts still encoded.
struct ProgramFile {
  /// A file that cannot be read has empty parts.
  explicit ProgramFile(llvm::StringRef Path);
  static std::string join(llvm::StringRef Head, llvm::StringRef Body);

  std::unique_ptr<llvm::MemoryBuffer> Buffer;
  llvm::StringRef Head;
  llvm::StringRef Body;
};

std::string folderIn(llvm::StringRef CacheDirectory);
std::string indexPath(llvm::StringRef CacheDirectory);
std::string programPath(llvm::StringRef CacheDirectory, uint64_t Id);

/// A hash of a file's size, time and inode, or 0 if it is gone.
uint64_t identityOf(llvm::StringRef Path);
/// Whether the file still has the text that was parsed.
bool hasText(const FileDigest &File);
/// A hash of the facts that come from the text of the unit's main file.
uint64_t digestOf(const facts::Unit &U);

} // namespace shutdown_tidy::tool::summary

#endif // SHUTDOWN_TIDY_TOOL_SUMMARYFILE_H
