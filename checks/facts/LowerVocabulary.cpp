//===- LowerVocabulary.cpp - Pointers, containers, atomics and time -------===//
//
// The models say which types are of which kind. The operations of each kind are
// the standard library's, which its imitators share.
//
//===----------------------------------------------------------------------===//

#include "facts/FunctionBuilder.h"
#include "facts/Names.h"

using namespace clang;

namespace shutdown_tidy::facts {

using models::TypeKind;

static bool isOneOf(StringRef Name, std::initializer_list<StringRef> Names) {
  return llvm::is_contained(Names, Name);
}

static bool isCollection(TypeKind Kind) {
  return Kind == TypeKind::Container || Kind == TypeKind::Map;
}

static bool isOwner(TypeKind Kind) {
  return Kind == TypeKind::UniquePointer || Kind == TypeKind::SharedPointer;
}

/// `nullptr` or `std::nullopt`.
static bool isNothing(const Expr *E) {
  E = withoutWrappers(E);
  if (const auto *Construct = dyn_cast<CXXConstructExpr>(E))
    return Construct->getNumArgs() == 1 && isNothing(Construct->getArg(0));
  const RecordDecl *Tag = E->getType()->getAsRecordDecl();
  return E->IgnoreImpCasts()->getType()->isNullPtrType() ||
         (Tag && isOneOf(Tag->getName(), {"nullopt_t", "none_t"}));
}

/// The call that lists the value's arguments after `std::piecewise_construct`.
static const CallExpr *piecesOf(ArrayRef<const Expr *> Args) {
  const RecordDecl *Tag = Args.front()->getType()->getAsRecordDecl();
  return Tag && Tag->getName() == "piecewise_construct_t"
             ? dyn_cast<CallExpr>(withoutWrappers(Args.back()))
             : nullptr;
}

QualType FunctionBuilder::receiverType(const Expr *Receiver) {
  QualType Type = Receiver->IgnoreParenImpCasts()->getType();
  return Type->isPointerType() ? Type->getPointeeType() : Type;
}

void FunctionBuilder::constructVocabulary(Register Place, QualType Type,
                                          Arguments Args, uint32_t Traits) {
  TypeKind Kind = TypeOf.kind(Type);
  Args = Args.take_while(
      [](const Expr *Argument) { return !isa<CXXDefaultArgExpr>(Argument); });
  if (Args.empty()) {
    if (!isCollection(Kind) && Kind != TypeKind::Text &&
        Kind != TypeKind::Instant)
      emit(Op::Store, {Place, number(0)}, Traits | accessTraits(Type));
    return;
  }
  if (Kind == TypeKind::Map && Args.size() == 2) {
    unsigned Kept = TypeOf.keptPart(Type);
    lower(Args[1 - Kept]);
    return constructFrom(Place, typeArgument(Type, Kept), Args[Kept]);
  }
  if (Kind == TypeKind::Optional && Args.size() > 1)
    return constructFrom(Place, typeArgument(Type, 0), Args.drop_front());
  if (Kind == TypeKind::Container && Args.front()->getType()->isIntegerType()) {
    lower(Args.front());
    return constructFrom(Place, typeArgument(Type, 0),
                         Args.drop_front().take_front());
  }
  assignVocabulary(Place, Type, Args.front(), Traits);
  if (Args.size() < 2)
    return;
  Register Second = value(Args[1]);
  if (Kind == TypeKind::UniquePointer || Kind == TypeKind::SharedPointer)
    emit(Op::Store, {emit(Op::Field, Place, Temporary, "(deleter)"), Second},
         Initializes);
  // A copy does not have the deleter, and so must not seem to destroy.
  if (Kind == TypeKind::SharedPointer)
    emit(Op::Share, emit(Op::Load, Place));
}

void FunctionBuilder::assignVocabulary(Register Place, QualType Type,
                                       const Expr *Source, uint32_t Traits) {
  Position At = Now;
  TypeKind Kind = TypeOf.kind(Type);
  QualType Given = Source->IgnoreParenImpCasts()->getType();
  TypeKind GivenKind = TypeOf.kind(Given);
  const Expr *Bare = withoutWrappers(Source);
  const auto *Empty = dyn_cast<CXXConstructExpr>(Bare);
  if (isNothing(Source) || (Empty && Empty->getNumArgs() == 0 &&
                            GivenKind == Kind && Kind != TypeKind::Duration)) {
    if (!(Traits & Initializes) && Type.isDestructedType())
      destroy(Place, Type, Explicit);
    emit(Op::Store, {Place, number(0)}, Traits);
    return;
  }
  if (Kind == TypeKind::Optional && GivenKind != Kind) {
    // The error of an `expected` is of a class that the value's is not made of.
    QualType Held = typeArgument(Type, 0);
    const RecordDecl *Other = TypeOf.objectClass(Given);
    if (!Held.isNull() && Other && TypeOf.isLibrary(*Other) &&
        TypeOf.kind(Held) != TypeKind::Other &&
        TypeOf.kind(Held) != TypeKind::Function &&
        TypeOf.kind(Held) != TypeKind::Text) {
      lower(Source);
      emit(Op::Store, {Place, number(0)}, Traits);
      return;
    }
    return constructFrom(Place, Held, Source);
  }

  Register Value = NoRegister;
  if (Kind == TypeKind::ReferenceWrapper && GivenKind != Kind) {
    Value = place(Source);
    if (!TypeOf.isObject(Given))
      Value = emit(Op::Reference, Value);
  } else if (Kind == TypeKind::Function) {
    Value = decayedCopy(Source);
  } else if (isCollection(Kind) && Bare->isXValue()) {
    Register From = place(Source);
    emit(Op::TakeAll, From);
    Value = load(From, Given);
  } else if (TypeOf.isView(Type)) {
    Value = elementsOf(Source);
  } else if (isOwner(Kind) && isOwner(GivenKind) && Bare->isXValue()) {
    Register From = place(Source);
    Value = load(From, Given);
    setSpent(From, true);
  } else {
    Value = value(Source);
  }
  if (Kind == TypeKind::Duration && GivenKind != Kind) {
    std::optional<double> Tick = TypeOf.tick(Type);
    Value = Tick ? emit(Op::Arithmetic, {Value, number(*Tick)}, IsDuration, "*")
                 : unknown();
  }
  if (Bare->isLValue() &&
      TypeOf.kind(TypeOf.core(Type)) == TypeKind::SharedPointer &&
      !Given->isPointerType())
    emit(Op::Share, Value);
  Now = At;
  if (isOwner(Kind) && !(Traits & Initializes))
    replace(Place, Type, Value);
  assign(Place, Value, Type, Traits);
}

FunctionBuilder::Result FunctionBuilder::touch(const CallSite &Site,
                                               Register Place) {
  for (const Expr *Argument : Site.Args)
    lower(Argument);
  moveTo(Site.Whole->getExprLoc());
  emit(Op::Use, Place, isOneOf(Site.Name, {"sort", "reverse"}) ? Reorders : 0U);
  return {unknown()};
}

void FunctionBuilder::exchange(Register First, Register Second) {
  for (auto [To, From] : {std::pair(First, Second), std::pair(Second, First)}) {
    emit(Op::TakeAll, From);
    emit(Op::Move, From);
    emit(Op::Copy, {To, From}, Initializes);
  }
}

std::optional<FunctionBuilder::Result>
FunctionBuilder::vocabularyMethod(const CallSite &Site) {
  QualType Type = receiverType(Site.Receiver);
  TypeKind Kind = TypeOf.kind(Type);
  if (!Unit.Models.calls(modelName(*Site.Callee)).empty())
    return std::nullopt;
  const Expr *Receiver = Site.Receiver->IgnoreParenImpCasts();
  // A library's callable data member is modelled like a method.
  if (const auto *Member = dyn_cast<MemberExpr>(Receiver);
      Member && Site.Operator == OO_Call) {
    std::string Name = modelName(*Member->getMemberDecl());
    if (!Unit.Models.calls(Name).empty())
      return callLibrary({Site.Whole, Site.Callee, Member->getBase(), Site.Args,
                          Site.Name, Site.Operator},
                         Name);
  }
  Register Place =
      Receiver->getType()->isPointerType() ? value(Receiver) : place(Receiver);
  moveTo(Site.Whole->getExprLoc());

  if (Site.Operator == OO_Equal && Site.Args.size() == 1) {
    moveTo(Receiver->getExprLoc());
    assignVocabulary(Place, Type, Site.Args.front(), 0);
    return at(Place, Type);
  }
  if (Site.Name == "swap" && Site.Args.size() == 1) {
    exchange(Place, place(Site.Args.front()));
    return Result{unknown()};
  }
  bool Converts = isa<CXXConversionDecl>(Site.Callee);
  if (Kind != TypeKind::Atomic && Kind != TypeKind::ReferenceWrapper &&
      ((Converts && Site.Whole->getType()->isBooleanType()) ||
       isOneOf(Site.Name, {"has_value", "ok"})))
    return Result{emit(Op::Present, load(Place, Type))};

  std::optional<Result> Handled;
  if (Kind == TypeKind::Function &&
      (Site.Operator == OO_Call || Site.Name == "resume"))
    Handled = callValue(load(Place, Type), nullptr, Site.Args, Site.Whole);
  else if (Kind == TypeKind::Atomic)
    Handled = atomicMethod(Site, Place, Type);
  else if (Kind == TypeKind::Duration || Kind == TypeKind::Instant)
    Handled = timeMethod(Site, Place, Type);
  else if (isCollection(Kind) || Kind == TypeKind::Optional)
    Handled = containerMethod(Site, Place, Type);
  else if (Kind != TypeKind::Text && Kind != TypeKind::Function)
    Handled = pointerMethod(Site, Place, Type);
  else if (Converts || isOneOf(Site.Name, {"c_str", "data"}))
    Handled = Result{load(Place, Type)};
  else if (Kind == TypeKind::Text &&
           !cast<CXXMethodDecl>(Site.Callee)->isConst())
    assign(Place, unknown(), Type, 0);
  return Handled ? Handled : touch(Site, Place);
}

std::optional<FunctionBuilder::Result>
FunctionBuilder::pointerMethod(const CallSite &Site, Register Place,
                               QualType Type) {
  QualType Gives = Site.Whole->getType();
  if (isOneOf(Site.Name, {"reset", "assign"})) {
    bool Empties = Site.Args.empty() || isNothing(Site.Args.front()) ||
                   isa<CXXDefaultArgExpr>(Site.Args.front());
    if (!Empties) {
      Position At = Now;
      Register Value = value(Site.Args.front());
      Now = At;
      if (isOwner(TypeOf.kind(Type)))
        replace(Place, Type, Value);
      assign(Place, Value, Type, 0);
    } else if (TypeOf.kind(Type) != TypeKind::Pointer) {
      destroy(Place, Type, Explicit);
    }
    return Result{unknown()};
  }
  if (Site.Operator == OO_Call)
    return callValue(load(Place, Type), nullptr, Site.Args, Site.Whole);
  if (Site.Operator == OO_PlusPlus || Site.Operator == OO_MinusMinus ||
      Site.Operator == OO_PlusEqual)
    return at(Place, Type);
  if (Site.Name == "release")
    emit(Op::Move, Place);
  if (Site.Whole->isGLValue())
    return at(load(Place, Type), Gives);
  if (!Gives->isPointerType() && TypeOf.kind(Gives) == TypeKind::Other)
    return std::nullopt;
  Register Pointer = load(Place, Type);
  if (Site.Name == "lock")
    emit(Op::Share, Pointer);
  return Result{Pointer};
}

std::optional<FunctionBuilder::Result>
FunctionBuilder::containerMethod(const CallSite &Site, Register Place,
                                 QualType Type) {
  StringRef Name = Site.Name;
  QualType Gives = Site.Whole->getType();
  TypeKind Kind = TypeOf.kind(Type);
  Position At = Now;
  uint32_t ByKey = Kind == TypeKind::Map ? Keyed : 0U;
  if (Name == "size")
    return Result{emit(Op::Size, Place)};
  if (Name == "empty")
    return Result{emit(Op::Not, emit(Op::Size, Place))};
  if (Name == "clear" || Name == "reset") {
    destroy(Place, Type, Explicit);
    return Result{unknown()};
  }
  if (Kind == TypeKind::Optional && Name == "value_or")
    return Result{load(Place, Type)};
  if (Name.starts_with("pop") || isOneOf(Name, {"erase", "extract"})) {
    emit(Op::Pop, Place, ByKey);
  } else if (Name.starts_with("splice") && Site.Args.size() > 1) {
    exchange(Place, place(Site.Args[1]));
    return Result{unknown()};
  } else if (Name.starts_with("push") || Name.starts_with("insert") ||
             Name.contains("emplace")) {
    Arguments Args = Site.Args;
    if (Args.size() > 1 &&
        TypeOf.kind(Args.front()->getType()) == TypeKind::Pointer)
      Args = Args.drop_front();
    QualType Element = typeArgument(Type, 0);
    if (Kind == TypeKind::Map) {
      Element = Type;
      if (const auto *Pieces = Args.size() == 3 ? piecesOf(Args) : nullptr) {
        Args = Arguments(Pieces->getArgs(), Pieces->getNumArgs());
        Element = typeArgument(Type, 1);
      } else if (Args.size() > 1 || Name == "try_emplace") {
        lower(Args.front());
        Args = Args.drop_front();
        Element = typeArgument(Type, 1);
      }
    }
    constructFrom(Place, Element, Args);
    Now = At;
    if (Kind != TypeKind::Optional)
      emit(Op::Push, Place,
           Allocates | ByKey | (Name.ends_with("_back") ? 0U : Reorders));
    if (Site.Whole->isGLValue())
      return at(Place, Gives);
    // An iterator, alone or with a flag.
    return Result{TypeOf.kind(TypeOf.core(Gives)) == TypeKind::Pointer
                      ? Place
                      : unknown()};
  }
  touch(Site, Place);
  if (Site.Whole->isGLValue())
    return at(Place, Gives);
  if (Gives->isPointerType() || TypeOf.kind(Gives) == TypeKind::Pointer)
    return Result{Place};
  return Result{unknown()};
}

std::optional<FunctionBuilder::Result>
FunctionBuilder::atomicMethod(const CallSite &Site, Register Place,
                              QualType Type) {
  StringRef Name = Site.Name;
  Position At = Now;
  auto Write = [&](Register Value) {
    Now = At;
    assign(Place, Value, Type, 0);
  };
  if (isa<CXXConversionDecl>(Site.Callee) || isOneOf(Name, {"load", "test"}))
    return Result{load(Place, Type)};
  if (Name == "store" || Name == "clear") {
    Write(Name == "clear" ? number(0) : value(Site.Args.front()));
    return Result{unknown()};
  }
  if (Name == "exchange" || Name == "test_and_set") {
    Register Before = load(Place, Type);
    Write(Name == "exchange" ? value(Site.Args.front()) : number(1));
    return Result{Before};
  }
  bool Waits = Name == "wait";
  if (Waits || (Name.starts_with("compare_exchange") && Site.Args.size() > 1)) {
    BlockId Test = newBlock();
    jump(Test);
    enter(Test);
    Register Same = emit(
        Op::Compare, {load(Place, Type), value(Site.Args.front())}, 0, "==");
    if (Waits) {
      BlockId Done = newBlock();
      branchOn(Same, Test, Done);
      enter(Done);
    } else {
      Write(value(Site.Args[1]));
    }
    return Result{Same};
  }

  bool Steps = Site.Operator == OO_PlusPlus || Site.Operator == OO_MinusMinus;
  bool Adds = Site.Operator == OO_PlusPlus || Site.Operator == OO_PlusEqual ||
              Name == "fetch_add";
  bool Subtracts = Site.Operator == OO_MinusMinus ||
                   Site.Operator == OO_MinusEqual || Name == "fetch_sub";
  if (!Steps && (Site.Args.empty() ||
                 (Site.Operator == OO_None && !Name.starts_with("fetch_"))))
    return std::nullopt;
  bool GivesOld = Name.starts_with("fetch_") || (Steps && !Site.Args.empty());
  Register Before = GivesOld ? load(Place, Type) : NoRegister;
  adjust(Place, Type,
         Adds        ? "+"
         : Subtracts ? "-"
                     : "",
         Steps ? nullptr : Site.Args.front());
  return Result{GivesOld ? Before : load(Place, Type)};
}

std::optional<FunctionBuilder::Result>
FunctionBuilder::timeMethod(const CallSite &Site, Register Place,
                            QualType Type) {
  if (std::optional<double> Tick = TypeOf.tick(Type);
      Tick && Site.Name == "count")
    return Result{
        emit(Op::Arithmetic, {load(Place, Type), number(*Tick)}, 0, "/")};
  if (Site.Name == "time_since_epoch")
    return Result{load(Place, Type)};
  if (cast<CXXMethodDecl>(Site.Callee)->isConst())
    return std::nullopt;
  // In straight-line code the variable simply has a new value from here on.
  const auto *Name =
      dyn_cast<DeclRefExpr>(Site.Receiver->IgnoreParenImpCasts());
  auto Declared = DeclaredIn.find(Name ? Name->getDecl() : nullptr);
  if (Site.Args.size() != 1 || Site.Operator == OO_None) {
    assign(Place, unknown(), Type, 0);
    return std::nullopt;
  }
  std::string Operator(1, *getOperatorSpelling(Site.Operator));
  if (Declared == DeclaredIn.end() || Declared->second != Current) {
    adjust(Place, Type, Operator, Site.Args.front());
    return at(Place, Type);
  }
  Register Changed =
      emit(Op::Arithmetic, {load(Place, Type), value(Site.Args.front())},
           IsDuration, Operator);
  Register Renamed = Places[Name->getDecl()] = temporary(Type);
  assign(Renamed, Changed, Type, Initializes);
  return at(Renamed, Type);
}

std::optional<FunctionBuilder::Result>
FunctionBuilder::vocabularyOperator(const Expr &Whole, StringRef Operator,
                                    const Expr *Left, const Expr *Right) {
  auto IsPlain = [&](const Expr *E) {
    QualType Type = E->IgnoreParenImpCasts()->getType();
    return !Type->isRecordType() || TypeOf.kind(Type) != TypeKind::Other;
  };
  if (!IsPlain(Left) || !IsPlain(Right))
    return std::nullopt;
  Register First = value(Left->IgnoreParenImpCasts());
  Register Second = value(Right);
  moveTo(Whole.getExprLoc());
  QualType Gives = Whole.getType();
  TypeKind Kind = TypeOf.kind(Gives);
  return Result{emit(Gives->isBooleanType() ? Op::Compare : Op::Arithmetic,
                     {First, Second},
                     Kind == TypeKind::Duration ? IsDuration
                     : Kind == TypeKind::Text   ? Allocates
                                                : 0U,
                     Operator)};
}

std::optional<FunctionBuilder::Result>
FunctionBuilder::vocabularyFunction(const CallSite &Site) {
  StringRef Name = Site.Name;
  QualType Gives = Site.Whole->getType();
  TypeKind Kind = TypeOf.kind(Gives);
  if (Site.Receiver) {
    if (!isOneOf(Name, {"shared_from_this", "weak_from_this"}))
      return std::nullopt;
    Register Self = value(Site.Receiver);
    emit(Op::Share, Self);
    return Result{Self};
  }
  if (Site.Args.empty())
    return std::nullopt;
  const Expr *First = Site.Args.front();
  TypeKind FirstKind = TypeOf.kind(First->IgnoreParenImpCasts()->getType());

  if (Site.Operator != OO_None) {
    if (Site.Args.size() != 2)
      return std::nullopt;
    return vocabularyOperator(*Site.Whole, getOperatorSpelling(Site.Operator),
                              First, Site.Args[1]);
  }

  std::string Qualified = modelName(*Site.Callee);
  if (!isOneOf(StringRef(Qualified).split("::").first, {"std", "boost"}) ||
      !Unit.Models.calls(Qualified).empty())
    return std::nullopt;
  if (Site.Args.size() == 2) {
    if (Name == "swap") {
      Register Left = place(First);
      exchange(Left, place(Site.Args[1]));
      return Result{unknown()};
    }
    if (Name == "exchange") {
      Register Place = place(First);
      Register Before = load(Place, Gives);
      if (Gives.isDestructedType()) {
        emit(Op::TakeAll, Place);
        emit(Op::Move, Place);
      }
      assign(Place, value(Site.Args[1]), Gives, 0);
      return Result{Before};
    }
    if (isOneOf(Name, {"min", "max"}) &&
        (Kind == TypeKind::Duration || Gives->isArithmeticType()))
      return Result{emit(Op::Arithmetic, {value(First), value(Site.Args[1])},
                         Kind == TypeKind::Duration ? IsDuration : 0U, Name)};
    if (Name != "make_pair")
      return std::nullopt;
    unsigned Kept = TypeOf.keptPart(Gives);
    lower(Site.Args[1 - Kept]);
    return Result{decayedCopy(Site.Args[Kept])};
  }
  if (Site.Args.size() != 1)
    return std::nullopt;
  if (isOneOf(Name, {"move", "forward", "move_if_noexcept", "as_const"})) {
    Result Operand = lower(First);
    if (Site.Whole->isXValue() && Gives.isDestructedType())
      emit(Op::Move, Operand.Reg);
    if (Site.Whole->isXValue() && F.Code[Operand.Reg].Kind == Op::Parameter)
      setSpent(Operand.Reg, true);
    return Operand;
  }
  if (isOneOf(Name, {"addressof", "begin", "end", "cbegin", "cend", "rbegin",
                     "rend", "crbegin", "crend", "data"}))
    return Result{place(First)};
  if (Kind == TypeKind::ReferenceWrapper || Kind == TypeKind::Optional) {
    Register Wrapper = temporary(Gives);
    assignVocabulary(Wrapper, Gives, First, Initializes);
    return at(Wrapper, Gives);
  }
  if (Name == "get" && FirstKind == TypeKind::Map &&
      Unit.Context.hasSameUnqualifiedType(
          Gives,
          typeArgument(First->getType(), TypeOf.keptPart(First->getType()))))
    return at(place(First), Gives);
  // Casts between pointers or between units of time, and `mem_fn`.
  if (Name == "mem_fn" || (Kind == FirstKind && Kind != TypeKind::Other &&
                           Kind != TypeKind::Text && !isCollection(Kind)))
    return Result{decayedCopy(First)};
  return std::nullopt;
}

} // namespace shutdown_tidy::facts
