//===- Parser.h - Runs Clang on one file ------------------------*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_TOOL_COMMAND_PARSER_H
#define SHUTDOWN_TIDY_TOOL_COMMAND_PARSER_H

#include "tool/Summaries.h"
#include "tool/command/HeaderScan.h"
#include "tool/command/PrecompiledHeaders.h"

namespace shutdown_tidy::command {

struct ParsedFile {
  facts::Unit Facts;
  /// The main file and the project's headers that it includes.
  std::vector<tool::FileDigest> Files;
  /// Clang's first error, if there was one, and what to do about it.
  facts::Problem Error;
  /// How near it comes to each name in the user's models.
  std::vector<Likeness> ModelNames;
  /// A hash of `Facts`.
  uint64_t Digest = 0;
  bool SharedHeaders = false;

  template <class Archive> void fields(Archive &A) {
    A(Facts, Files, Error, ModelNames, Digest, SharedHeaders);
  }
};

class Parser {
public:
  /// Headers to start with.
  struct Prefix {
    const PrecompiledHeaders &Headers;
    /// From the file's scan.
    uint64_t ProjectTokens;
  };

  /// Fails as `Frontend::create` does. \p Config must outlive it.
  static llvm::Expected<Parser>
  create(const Compilation &C, const Configuration &Config, bool FullParse);

  /// A hash of all that decides the result, except the files.
  uint64_t key() const;

  const Frontend &frontend() const { return Clang; }

  /// \p Inputs receives the files that decided it. If \p Shared is given and
  /// changes the file's tokens or causes an error, it is parsed again without.
  ParsedFile parse(const Prefix *Shared, std::vector<Input> &Inputs) const {
    return attempt(!FullParse, Shared, Inputs);
  }

private:
  Parser(Frontend Clang, const Configuration &Config, bool FullParse)
      : Clang(std::move(Clang)), Config(Config), FullParse(FullParse) {}

  ParsedFile attempt(bool SkipBodies, const Prefix *Shared,
                     std::vector<Input> &Inputs) const;

  Frontend Clang;
  const Configuration &Config;
  bool FullParse;
};

} // namespace shutdown_tidy::command

#endif // SHUTDOWN_TIDY_TOOL_COMMAND_PARSER_H
