"""A server that shuts down as it is told.

    server.py [OPTION]... FATE...

It answers the first requests at once, and holds each later one until the stop
signal. There is one FATE for each that it holds: a status, "cut", "half" or
"hang". Only once all of them are held does it act on the signal.
"""

import argparse
import os
import signal
import socket
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

parser = argparse.ArgumentParser()
parser.add_argument("fates", nargs="*")
parser.add_argument("--first", default="200", help="statuses before any is held")
parser.add_argument("--signal", default="SIGTERM")
parser.add_argument("--late", type=int, default=0, help="serve so many afterwards")
parser.add_argument("--deaf", action="store_true", help="accept only those it holds")
parser.add_argument("--unready", action="store_true", help="stay for a failed probe")
parser.add_argument("--idle", action="store_true", help="wait for idle connections")
parser.add_argument("--daemon", metavar="PID_FILE", help="leave a process behind")
parser.add_argument("--status", type=int, default=0)
options = parser.parse_args()

first = options.first.replace(",", " ").split()
fates = list(options.fates)
lock = threading.Lock()
held, finished, late, unready = (threading.Semaphore(0) for _ in range(4))
stopping = threading.Event()


def say(line):
    os.write(1, os.fsencode(line) + b"\n")


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def respond(self, fate):
        if fate == "hang":
            threading.Event().wait()
        if fate != "cut":
            self.send_response(200 if fate == "half" else int(fate))
            self.send_header("Content-Length", "2")
            self.send_header("Location", "/elsewhere")
            self.end_headers()
            self.wfile.write(b"o" if fate == "half" else b"ok")
        if fate in ("cut", "half"):
            self.connection.shutdown(socket.SHUT_RDWR)

    def do_GET(self):
        if self.path == "/ready":
            failed = stopping.is_set()
            self.respond("503" if failed else "200")
            if failed:
                unready.release()
            return
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        say(f"{self.command} {self.path} key={self.headers['Key']} body={body}")
        with lock:
            holds = not first and bool(fates)
            is_late = not first and not fates
            fate = (first or fates or ["200"]).pop(0)
        if holds:
            held.release()
            stopping.wait()
        self.respond(fate)
        if holds or is_late:
            (finished if holds else late).release()

    do_POST = do_PUT = do_GET

    def log_message(self, *_):
        pass


class Server(ThreadingHTTPServer):
    request_queue_size = 128
    daemon_threads = not options.idle
    expected = len(first) + len(fates)

    def process_request(self, request, address):
        self.expected -= 1
        if options.deaf and self.expected == 0:
            self.socket.shutdown(socket.SHUT_RDWR)
        super().process_request(request, address)


def take(semaphore, count):
    for _ in range(count):
        semaphore.acquire()


if options.daemon:
    daemon = subprocess.Popen(["sleep", "600"], start_new_session=True)
    with open(options.daemon, "w") as file:
        print(os.getpid(), daemon.pid, file=file)

stop = getattr(signal, options.signal)
signal.pthread_sigmask(signal.SIG_BLOCK, [stop])
server = Server(("127.0.0.1", int(os.environ["PORT"])), Handler)
threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()

signal.sigwait([stop])
take(held, len(options.fates))
say("stopping")
stopping.set()
take(finished, len(options.fates))
take(late, options.late)
take(unready, options.unready)
server.shutdown()
server.server_close()
sys.exit(options.status)
