//===- Memory.cpp - Places and the values they may hold -------------------===//

#include "lifecycle/pointsto/Memory.h"
#include "llvm/Support/xxhash.h"

namespace shutdown_tidy::lifecycle {

using llvm::ArrayRef;

void Worklist::insert(ArrayRef<FrameId> Ids) {
  for (FrameId Id : Ids) {
    if (Id >= IsWaiting.size())
      IsWaiting.resize(2 * Id + 1);
    if (!IsWaiting[Id])
      Waiting.push_back(Id);
    IsWaiting.set(Id);
  }
}

std::vector<FrameId> Worklist::take() {
  for (FrameId Id : Waiting)
    IsWaiting.reset(Id);
  return std::exchange(Waiting, {});
}

PlaceId Memory::create(const PlaceDescription &Known) {
  PlaceId Id = Places.add(Known);
  if (Known.Escaped)
    Places[Id].Contents = Atom();
  return Places[Id].Outermost = Id;
}

PlaceId Memory::findField(PlaceId Parent, llvm::StringRef Name) const {
  if (Places[Parent].Children.empty())
    return None;
  auto Found = Fields.find({Parent, llvm::xxh3_64bits(Name)});
  return Found == Fields.end() ? None : Found->second;
}

PlaceId Memory::field(PlaceId Parent, llvm::StringRef Name,
                      PlaceDescription Known) {
  constexpr unsigned DeepestField = 12;
  Place &Outer = Places[Parent];
  if (Outer.Depth >= DeepestField)
    return None;
  auto [Found, IsNew] = Fields.try_emplace({Parent, llvm::xxh3_64bits(Name)},
                                           static_cast<PlaceId>(Places.size()));
  if (!IsNew)
    return Found->second;
  Known.Name = Name;
  Known.Escaped = Outer.Escaped;
  Place &Child = Places[create(Known)];
  Child.Parent = Parent;
  Child.Outermost = Outer.Outermost;
  Child.Depth = Outer.Depth + 1;
  Outer.Children.push_back(Found->second);
  changed(Parent);
  return Found->second;
}

void Memory::changed(PlaceId Id) {
  Places[Id].ChangedAt = Places[outermost(Id)].PartChangedAt = Now;
  Stale.insert(Places[Id].Readers);
}

void Memory::read(PlaceId Id, FrameId Reader) {
  constexpr size_t Few = 32;
  auto &Readers = Places[Id].Readers;
  if (!llvm::is_contained(ArrayRef(Readers).take_front(Few), Reader) &&
      (Readers.size() < Few || Reads.insert({Id, Reader}).second))
    Readers.push_back(Reader);
}

void Memory::store(PlaceId Target, const ValueSet &Values) {
  if (Places[Target].Contents.add(Values))
    changed(Target);
}

bool Memory::isInField(PlaceId Id, llvm::StringRef Name) const {
  while (Places[Id].Parent != None && Places[Id].Name != Name)
    Id = Places[Id].Parent;
  // The standard's pairs and tuples do nest.
  return Places[Id].Parent != None && Places[Id].Class &&
         !Places[Id].ofLibrary();
}

void Memory::copy(PlaceId Target, PlaceId Source, FrameId Reader) {
  if (within(Target, Source))
    return;
  Place &From = Places[Source];
  read(Source, Reader);
  From.Copied = true;
  for (PlaceId Pointee : From.Contents.places())
    Places[Pointee].Shared |= !From.Moved;
  store(Target, From.Contents);
  if (From.ofLibrary() || From.isSuspended())
    store(Target, Atom::pointerTo(Source));
  Places[Target].HoldsCoroutine |= From.HoldsCoroutine;
  for (PlaceId Child : PlaceList(From.Children)) {
    // `Saved = *this;` copies a base class, and not `Saved` into itself.
    if (isInField(Target, Places[Child].Name))
      continue;
    PlaceId Twin = field(Target, Places[Child].Name, Places[Child]);
    if (Twin != None)
      copy(Twin, Child, Reader);
  }
}

void Memory::derive(PlaceId Object, ArrayRef<PlaceId> From) {
  PlaceList &Origins = Places[Object].Origins;
  for (PlaceId Origin : From)
    if (Origin != Object &&
        (Places[Origin].Class || Places[Origin].isDescriptor()) &&
        !llvm::is_contained(Origins, Origin))
      Origins.push_back(Origin);
}

void Memory::escape(PlaceId Id) {
  // Whoever is given a descriptor gets a copy of a number.
  if (Places[Id].isDescriptor() || std::exchange(Places[Id].Escaped, true))
    return;
  store(Id, Atom());
  for (PlaceId Child : PlaceList(Places[Id].Children))
    escape(Child);
}

ValueSet Memory::coroutinesIn(PlaceId Object, FrameId Reader) {
  if (Places[Object].isSuspended())
    return Atom::pointerTo(Object);
  ValueSet Found;
  PlaceList Holders = Places[Object].Children;
  Holders.push_back(Object);
  for (PlaceId Holder : Holders) {
    read(Holder, Reader);
    for (PlaceId Held : Places[Holder].Contents.places())
      if (Places[Held].isSuspended())
        Found.add(Atom::pointerTo(Held));
  }
  return Found;
}

PlaceList Memory::closure(ArrayRef<PlaceId> Objects, bool WithOrigins) const {
  llvm::SmallSetVector<PlaceId, 8> Found(Objects.begin(), Objects.end());
  for (size_t I = 0; I < Found.size(); ++I) {
    const Place &P = Places[Found[I]];
    if (P.ofLibrary())
      for (const Atom &A : P.Contents)
        if (A.isPlace())
          Found.insert(A.place());
    if (WithOrigins)
      Found.insert(P.Origins.begin(), P.Origins.end());
  }
  return PlaceList(Found.getArrayRef());
}

PlaceList Memory::identity(ArrayRef<PlaceId> Objects) const {
  return closure(Objects, /*WithOrigins=*/false);
}

PlaceList Memory::ancestry(ArrayRef<PlaceId> Objects) const {
  return closure(Objects, /*WithOrigins=*/true);
}

bool Memory::within(PlaceId Inner, PlaceId Outer) const {
  while (Inner != None && Inner != Outer)
    Inner = Places[Inner].Parent;
  return Inner != None;
}

} // namespace shutdown_tidy::lifecycle
