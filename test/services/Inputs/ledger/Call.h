#pragma once
#include "Books.h"
#include "ledger.grpc.pb.h"
#include <shared_mutex>

/// To start an operation on a queue that is shut down aborts the process.
struct Gate {
  void close() {
    std::unique_lock Lock(Mutex);
    Closed = true;
  }

  std::shared_mutex Mutex;
  bool Closed = false;
};

class Call {
public:
  struct Parts {
    Ledger::AsyncService &Service;
    grpc::ServerCompletionQueue &Queue;
    Books &Bookings;
    Gate &Intake;
  };

  static void await(const Parts &With) {
    auto *Next = new Call(With);
    With.Service.RequestBook(&Next->Context, &Next->Request, &Next->Responder,
                             &With.Queue, &With.Queue, Next);
  }

  void proceed(bool Ok) {
    std::shared_lock Lock(With.Intake.Mutex);
    if (!Ok || Replied || With.Intake.Closed) {
      delete this;
      return;
    }
    await(With);
    With.Bookings.add(Request.account());
    Replied = true;
    Responder.Finish(Receipt(), grpc::Status::OK, this);
  }

private:
  explicit Call(const Parts &With) : With(With) {}

  Parts With;
  grpc::ServerContext Context;
  Payment Request;
  grpc::ServerAsyncResponseWriter<Receipt> Responder{&Context};
  bool Replied = false;
};
