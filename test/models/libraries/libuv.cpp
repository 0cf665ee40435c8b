// RUN: model-probe %models/libuv.yaml %s --

#include <uv.h>

static_assert(UV_RUN_DEFAULT == 0);
