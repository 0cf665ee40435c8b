// RUN: model-probe %models/beast.yaml %s \
// RUN:   %if current %{ %declarations/dropped.h %} --

#include <boost/beast/core.hpp>
#include <boost/beast/http.hpp>
#include <boost/beast/ssl.hpp>
#include <boost/beast/websocket.hpp>
