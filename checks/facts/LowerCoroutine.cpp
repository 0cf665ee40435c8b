//===- LowerCoroutine.cpp - Coroutines and what they await ----------------===//
//
// A lazy coroutine is a callable that is bound to its arguments, and to await
// it is to call it. So its locals and locks live across an await, as they do
// across any call.
//
//===----------------------------------------------------------------------===//

#include "facts/FunctionBuilder.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

namespace shutdown_tidy::facts {

FunctionBuilder::Result FunctionBuilder::suspended(Instruction Call) {
  Call.Kind = Op::Bind;
  Call.Traits = Suspended;
  return {emit(std::move(Call))};
}

Register FunctionBuilder::await(Register Operand, QualType Gives) {
  Register R = emit(Op::Await, Operand);
  if (const RecordDecl *Class =
          Gives.isNull() ? nullptr : TypeOf.objectClass(Gives))
    F.Code[R].Type = Unit.requireClass(*Class);
  return R;
}

/// The method that the compiler calls on the awaiter in \p Part.
static const CXXMethodDecl *methodIn(const Stmt *Part, StringRef Name) {
  if (const auto *Call = dyn_cast_or_null<CXXMemberCallExpr>(Part);
      Call && Call->getMethodDecl() &&
      Call->getMethodDecl()->getNameAsString() == Name)
    return Call->getMethodDecl();
  if (Part)
    for (const Stmt *Child : Part->children())
      if (const CXXMethodDecl *Found = methodIn(Child, Name))
        return Found;
  return nullptr;
}

FunctionBuilder::Result
FunctionBuilder::lowerAwait(const CoroutineSuspendExpr &Await) {
  const Expr *Operand = withoutWrappers(Await.getOperand());
  Register Awaited = NoRegister;
  {
    llvm::SaveAndRestore Inside(InAwait, true);
    Awaited = value(Operand);
  }
  moveTo(Await.getKeywordLoc());
  const CXXMethodDecl *Suspend =
      methodIn(Await.getSuspendExpr(), "await_suspend");
  const CXXMethodDecl *Resume = methodIn(Await.getResumeExpr(), "await_resume");
  if (!Suspend || !Resume || TypeOf.isLibrary(*Suspend) ||
      TypeOf.isLazyTask(Operand->getType()) ||
      !Unit.Context.hasSameUnqualifiedType(Operand->getType(),
                                           Await.getCommonExpr()->getType()))
    return {await(Awaited, Await.getType())};

  // The project's own awaiter hands the coroutine to whoever will resume it.
  emit(Op::Call, {Awaited, emit(Op::Handle)}, HasReceiver | ResultIgnored,
       Unit.requireFunction(*Suspend));
  if (!TypeOf.isLazyTask(ReturnType))
    emit(Op::Suspend);
  return {emit(Op::Call, Awaited, HasReceiver, Unit.requireFunction(*Resume))};
}

} // namespace shutdown_tidy::facts
