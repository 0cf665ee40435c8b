//===- Print.cpp - Facts as text, for developers --------------------------===//

#include "facts/Print.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/Format.h"

namespace shutdown_tidy::facts {

constexpr llvm::StringLiteral OpWords[] = {
    "unknown",   "number",     "text",         "function",   "placeholder",
    "parameter", "arithmetic", "compare",      "not",        "present",
    "reference", "cast",       "handle",       "local",      "heap",
    "global",    "field",      "closure",      "bind",       "load",
    "store",     "adjust",     "copy",         "move",       "share",
    "destroy",   "use",        "push",         "pop",        "take-all",
    "size",      "call",       "call-virtual", "call-value", "call-library",
    "await",     "suspend",    "throw"};
static_assert(std::size(OpWords) == static_cast<size_t>(Op::Throw) + 1);

/// The traits that change what an instruction means.
constexpr std::pair<Trait, llvm::StringLiteral> TraitWords[] = {
    {Initializes, "initializes"},  {IsAtomic, "atomic"},
    {Explicit, "explicit"},        {ThroughPointer, "through-pointer"},
    {SharedOwner, "shared-owner"}, {Replaces, "replaces"},
    {Awaited, "awaited"},          {Suspended, "suspended"}};

static void print(llvm::raw_ostream &OS, const Function &F, Register Reg) {
  const Instruction &I = F.Code[Reg];
  OS << "    %" << Reg << " = " << OpWords[static_cast<size_t>(I.Kind)];
  if (I.Kind == Op::Number || I.Kind == Op::Parameter)
    OS << llvm::format(" %g", I.Number);
  if (!I.Name.empty())
    (OS << " '").write_escaped(I.Name) << '\'';
  for (Register Operand : I.Operands)
    OS << " %" << Operand;
  if (!I.Type.empty())
    OS << " : " << I.Type.text();
  for (const auto &[Bit, Word] : TraitWords)
    if (I.is(Bit))
      OS << " [" << Word << ']';
  if (I.Kind == Op::Throw)
    for (uint32_t Step = I.Unwinds; Step; Step = F.Unwinding[Step - 1].Next) {
      if (const UnwindStep &S = F.Unwinding[Step - 1]; S.Catch != NoBlock)
        OS << " -> b" << S.Catch;
      else if (S.Destroy != NoRegister)
        OS << " -> %" << S.Destroy;
    }
  OS << " @" << I.At.Line << '\n';
}

static void print(llvm::raw_ostream &OS, const Function &F) {
  OS << "function " << F.Id.text() << (F.TooLarge ? " [too large]\n" : "\n");
  std::vector<bool> IsTarget(F.Blocks.size());
  IsTarget.front() = true;
  for (const Block &B : F.Blocks)
    for (BlockId Next : B.Successors)
      IsTarget[Next] = true;
  for (const auto &[Id, B] : llvm::enumerate(F.Blocks)) {
    if (!IsTarget[Id] && B.Begin == B.End)
      continue;
    OS << "  b" << Id << ':';
    if (B.Walks != NoRegister)
      OS << " walks %" << B.Walks << (B.Backwards ? " backwards" : "");
    OS << (B.Catches ? " catches\n" : "\n");
    for (Register Reg = B.Begin; Reg < B.End; ++Reg)
      print(OS, F, Reg);
    OS << (B.Returns              ? "    return"
           : B.Successors.empty() ? "    end"
                                  : "    jump");
    if (Register Value = B.Returns ? B.Result : B.Condition;
        Value != NoRegister)
      OS << " %" << Value;
    for (BlockId Next : B.Successors)
      OS << " b" << Next;
    OS << '\n';
  }
}

void print(llvm::raw_ostream &OS, const Unit &U) {
  OS << "unit " << U.MainFile << (U.Broken ? " [broken]\n" : "\n");
  for (const Declaration &D : U.Declarations)
    OS << "declared " << D.Id.text() << '\n';
  for (const Function &F : U.Functions)
    print(OS, F);
}

} // namespace shutdown_tidy::facts
