//===- ReportSarif.cpp - Findings in SARIF 2.1.0 --------------------------===//
//
// Clang's own SARIF writer has no fingerprints, fixes or relative paths.
//
//===----------------------------------------------------------------------===//

#include "rules/Checks.h"
#include "tool/Fixes.h"
#include "tool/command/Json.h"
#include "tool/command/Paths.h"
#include "tool/command/Report.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using llvm::StringRef;
using llvm::json::Array;
using llvm::json::Object;

namespace shutdown_tidy::command {
namespace {

constexpr llvm::StringLiteral Schema =
    "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/"
    "sarif-schema-2.1.0.json";
constexpr llvm::StringLiteral RootName = "SRCROOT";

std::string uriOf(StringRef Path) {
  std::string Uri = Path.starts_with("/") ? "file://" : "";
  for (char C : Path) {
    if (llvm::isAlnum(C) || StringRef("/-._~").contains(C))
      Uri += C;
    else
      Uri += "%" + llvm::toHex(StringRef(&C, 1));
  }
  return Uri;
}

Object message(StringRef Text) { return Object{{"text", asUtf8(Text)}}; }

/// An array of one; a braced list of one value would be taken for a copy.
Array just(Object Element) {
  Array Result;
  Result.push_back(std::move(Element));
  return Result;
}

/// GitHub asks for all three texts.
Object describeRule(StringRef Name, StringRef Summary, StringRef Level,
                    const llvm::Twine &Page) {
  std::string Sentence = (Summary + ".").str();
  return Object{{"id", Name},
                {"shortDescription", message(Summary)},
                {"fullDescription", message(Sentence)},
                {"help", message((Sentence + " See " + Page +
                                  " in the documentation of shutdown-tidy.")
                                     .str())},
                {"defaultConfiguration", Object{{"level", Level}}}};
}

/// The checks in order, and then remarks.
Array describeRules() {
  Array Rules;
  for (const rules::CheckInfo &Check : rules::AllChecks)
    Rules.push_back(describeRule(
        Check.Name, Check.Summary, Check.Advisory ? "warning" : "error",
        "checks/" + Check.Name.split('-').second + ".md"));
  Rules.push_back(describeRule(rules::Unverified,
                               "A part of the shutdown could not be verified",
                               "note", "command.md"));
  return Rules;
}

class SarifWriter {
public:
  SarifWriter(const Report &R, Sources &Text) : R(R), Text(Text) {}

  Object run() {
    Array Results;
    for (const Reported &F : R.Findings)
      Results.push_back(result(F));
    Object Driver{{"name", "shutdown-tidy"},
                  {"version", SHUTDOWN_TIDY_VERSION},
                  {"rules", describeRules()}};
    Object Root{{"uri", uriOf(StringRef(R.Checkout).rtrim('/').str() + "/")}};
    return Object{{"tool", Object{{"driver", std::move(Driver)}}},
                  {"columnKind", "unicodeCodePoints"},
                  {"originalUriBaseIds", Object{{RootName, std::move(Root)}}},
                  {"invocations", just(invocation())},
                  {"results", std::move(Results)}};
  }

private:
  Object artifact(StringRef File) const {
    std::string Path = relativePath(File, R.Checkout);
    Object Result{{"uri", uriOf(Path)}};
    if (!StringRef(Path).starts_with("/"))
      Result["uriBaseId"] = RootName;
    return Result;
  }

  Object location(const facts::Location &Where) {
    Object Region{{"startLine", Where.At.Line},
                  {"startColumn", Text.characterColumn(Where)}};
    return Object{
        {"physicalLocation", Object{{"artifactLocation", artifact(Where.File)},
                                    {"region", std::move(Region)}}}};
  }

  /// The notes in order, and then the fault.
  Object codeFlow(const rules::Finding &F) {
    Array Steps;
    auto Add = [&](const facts::Location &Where, StringRef Message) {
      Object Step = location(Where ? Where : F.Where);
      Step["message"] = message(Message);
      Steps.push_back(Object{{"location", std::move(Step)}});
    };
    for (const rules::Note &Note : F.Notes)
      Add(Note.Where, Note.Message);
    Add(F.Where, F.Message);
    return Object{
        {"threadFlows", just(Object{{"locations", std::move(Steps)}})}};
  }

  Array changes(const rules::Finding &F) {
    Array Changes;
    tool::InsertedIncludes Inserted;
    for (const auto &[File, Replacements] : tool::toReplacements(
             F,
             [&](StringRef Path) { return Text.locate({Path.str(), {1, 1}}); },
             Inserted)) {
      Array Edits;
      for (const clang::tooling::Replacement &Edit : Replacements)
        Edits.push_back(Object{
            {"deletedRegion",
             Object{{"byteOffset", Text.markOf(File).size() + Edit.getOffset()},
                    {"byteLength", Edit.getLength()}}},
            {"insertedContent", message(Edit.getReplacementText())}});
      Changes.push_back(Object{{"artifactLocation", artifact(File)},
                               {"replacements", std::move(Edits)}});
    }
    return Changes;
  }

  Object result(const Reported &F) {
    const auto *Check = llvm::find_if(
        rules::AllChecks, [&](const auto &C) { return C.Name == F.Check; });
    Object Result{
        {"ruleId", F.Check},
        {"ruleIndex", Check - std::begin(rules::AllChecks)},
        {"level", F.Blocks       ? "error"
                  : F.isRemark() ? "note"
                                 : "warning"},
        {"message", message(F.Message)},
        {"partialFingerprints", Object{{"shutdownTidy/v1", F.Fingerprint}}}};
    if (F.Where) {
      Result["locations"] = just(location(F.Where));
      Result["codeFlows"] = just(codeFlow(F));
    }
    if (F.isRemark())
      Result["properties"] = Object{{"doubt", F.Doubt}, {"affects", F.Affects}};
    if (Array Changes = changes(F); !Changes.empty())
      Result["fixes"] = just(Object{{"artifactChanges", std::move(Changes)}});
    return Result;
  }

  Object invocation() {
    Array Notifications;
    for (const facts::Problem &P : R.Problems) {
      Object Notification{{"level", "error"}, {"message", message(P.Message)}};
      if (P.Where)
        Notification["locations"] = just(location(P.Where));
      Notifications.push_back(std::move(Notification));
    }
    return Object{{"executionSuccessful", R.Problems.empty()},
                  {"toolExecutionNotifications", std::move(Notifications)}};
  }

  const Report &R;
  Sources &Text;
};

} // namespace

void printSarif(llvm::raw_ostream &OS, const Report &R, Sources &Text) {
  Object Log{{"$schema", Schema},
             {"version", "2.1.0"},
             {"runs", just(SarifWriter(R, Text).run())}};
  OS << llvm::formatv("{0:2}\n", llvm::json::Value(std::move(Log)));
}

} // namespace shutdown_tidy::command
