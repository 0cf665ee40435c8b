// RUN: model-probe %models/grpc.yaml %s \
// RUN:   %if current %{ %declarations/dropped.h %} --

#include <grpc/support/log.h>
#include <grpcpp/alarm.h>
#include <grpcpp/generic/async_generic_service.h>
#include <grpcpp/grpcpp.h>
#include <grpcpp/health_check_service_interface.h>
#include <grpcpp/support/method_handler.h>
#include <grpcpp/support/sync_stream.h>
