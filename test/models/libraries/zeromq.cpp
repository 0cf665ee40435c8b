// RUN: model-probe %models/zeromq.yaml %s --

#include <zmq_addon.hpp>

static_assert(ZMQ_REP == 4 && ZMQ_ROUTER == 6);
