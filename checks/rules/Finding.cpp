//===- Finding.cpp - What a rule reports ----------------------------------===//

#include "rules/Finding.h"
#include "llvm/ADT/STLExtras.h"

namespace shutdown_tidy::rules {

static auto keyOf(const Finding &F) {
  return std::tie(F.Where, F.Check, F.Doubt, F.Subject);
}

bool haveSameCause(const Finding &A, const Finding &B) {
  return keyOf(A) == keyOf(B) || (A.Where == B.Where && A.Message == B.Message);
}

std::string identityOf(const Finding &F) {
  return F.isRemark() ? F.Doubt + ": " + F.Subject : F.Subject;
}

void select(
    std::vector<Finding> &Findings,
    llvm::function_ref<bool(llvm::StringRef, const Finding &)> IsEnabled) {
  llvm::erase_if(Findings, [&](const Finding &F) {
    auto Runs = [&](llvm::StringRef Check) { return IsEnabled(Check, F); };
    return !Runs(F.Check) || llvm::any_of(F.YieldsTo, Runs) ||
           (!F.Affects.empty() && llvm::none_of(F.Affects, Runs));
  });
  llvm::stable_sort(Findings, [](const Finding &A, const Finding &B) {
    return keyOf(A) < keyOf(B);
  });

  std::vector<Finding> Distinct;
  for (Finding &F : Findings) {
    if (Distinct.empty() || !haveSameCause(Distinct.back(), F)) {
      Distinct.push_back(std::move(F));
      continue;
    }
    for (const std::string &Check : F.Affects)
      if (!llvm::is_contained(Distinct.back().Affects, Check))
        Distinct.back().Affects.push_back(Check);
  }
  Findings = std::move(Distinct);
}

} // namespace shutdown_tidy::rules
