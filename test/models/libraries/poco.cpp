// RUN: model-probe %models/poco.yaml %s -- -isystem %declarations

#include <Poco/AtomicCounter.h>
#include <Poco/Condition.h>
#include <Poco/Data/SessionPool.h>
#include <Poco/Logger.h>
#include <Poco/MongoDB/Connection.h>
#include <Poco/Net/HTTPRequestHandler.h>
#include <Poco/Net/HTTPRequestHandlerFactory.h>
#include <Poco/Net/HTTPServer.h>
#include <Poco/Net/HTTPServerRequest.h>
#include <Poco/Net/SocketAcceptor.h>
#include <Poco/Net/WebSocket.h>
#include <Poco/NotificationQueue.h>
#include <Poco/RWLock.h>
#include <Poco/Redis/Client.h>
#include <Poco/Semaphore.h>
#include <Poco/TaskManager.h>
#include <Poco/Util/ServerApplication.h>

#if __has_include(<Poco/Net/HTTPReactorServer.h>)
#include <Poco/Net/HTTPReactorServer.h>
#else
#include <poco-reactor-servers.h>
#endif
