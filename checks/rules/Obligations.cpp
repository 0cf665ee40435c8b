//===- Obligations.cpp - Counts what holds, and reports doubt -------------===//

#include "rules/Obligations.h"
#include "lifecycle/narrate/Doubts.h"
#include <fmt/core.h>

namespace shutdown_tidy::rules {

void Obligations::record(lifecycle::Answer Given, llvm::StringRef Check,
                         facts::Location Where, llvm::StringRef What) {
  constexpr int MostNotesOfKind = 4;
  Held += Given.isHeld();
  if (!Given.doubt())
    return;
  lifecycle::DoubtText Text = describe(Run, Given.doubt());
  auto [Known, IsNew] = Remarks.try_emplace(
      fmt::format("{} {} {}", Text.Kind.str(), Text.Where.File, Text.Subject));
  Finding &Remark = Known->second;
  if (IsNew) {
    Remark.Check = Unverified;
    Remark.Where = Text.Where;
    Remark.Message = fmt::format("cannot verify that {}: {}; {}", What.str(),
                                 Text.Cause, Text.Remedy);
    Remark.Subject = Text.Subject;
    Remark.Doubt = Text.Kind;
  }
  // With no checks named, a remark is shown whichever of them are on.
  if (Check.empty())
    Remark.Affects.clear();
  else if ((IsNew || !Remark.Affects.empty()) &&
           !llvm::is_contained(Remark.Affects, Check))
    Remark.Affects.push_back(Check.str());
  std::string Message = "it must hold here that " + What.str();
  auto IsAlike = [&](const Note &Earlier) {
    return Earlier.Message == Message;
  };
  if (Where && llvm::count_if(Remark.Notes, IsAlike) < MostNotesOfKind &&
      llvm::none_of(Remark.Notes, [&](const Note &Earlier) {
        return Earlier.Where == Where && IsAlike(Earlier);
      }))
    Remark.Notes.push_back({std::move(Where), std::move(Message)});
}

bool Obligations::hasDoubtFor(llvm::StringRef Check) const {
  return llvm::any_of(Remarks, [&](const auto &Entry) {
    return llvm::is_contained(Entry.second.Affects, Check);
  });
}

std::vector<Finding> Obligations::takeRemarks() {
  std::vector<Finding> All;
  for (auto &[Key, Remark] : Remarks.takeVector())
    if (Remark.Where)
      All.push_back(std::move(Remark));
  return All;
}

} // namespace shutdown_tidy::rules
