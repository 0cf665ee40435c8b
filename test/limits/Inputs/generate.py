"""Prints a program that is large in one way, and has one fault.

    generate.py SHAPE SIZE

Its main calls shutDown(), which gets to cut(): a hard stop on line 4.
"""

import sys

HEAD = """#include "acme.h"
static acme::Server Listener;
static int Total;
static void cut() { Listener.stop(true); }
static void hello() {}"""

MAIN = """int main() {
  Listener.get("/", hello);
  Listener.start();
  WAIT_FOR_SIGTERM();
  shutDown();
}"""


def long_function(lines):
    yield "static void shutDown() {"
    for line in range(lines):
        yield f"  if (Total % {line + 2} == 1) Total += {line};"
    yield "  cut();\n}"


def chain(depth):
    yield "static void level0() { cut(); }"
    for level in range(1, depth):
        yield f"static void level{level}() {{ level{level - 1}(); }}"
    yield f"static void shutDown() {{ level{depth - 1}(); }}"


def diamond(depth, bottom):
    yield f"static void level0() {{ {bottom} }}"
    for level in range(1, depth + 1):
        for side in ("left", "right"):
            yield f"static void {side}{level}() {{ level{level - 1}(); }}"
        yield f"static void level{level}() {{ left{level}(); right{level}(); }}"


def diamond_before_stop(depth):
    yield from diamond(depth, "++Total;")
    yield f"static void shutDown() {{ level{depth}(); cut(); }}"


def diamond_of_stops(depth):
    yield from diamond(depth, "cut();")
    yield f"static void shutDown() {{ level{depth}(); }}"


def deep_expression(terms):
    yield f"int sum() {{ return Total{' + Total' * terms}; }}"
    yield "static void shutDown() { cut(); }"


def many_operations(thousands):
    yield "#define TEN(X) X X X X X X X X X X"
    yield f"void count() {{ {'TEN(TEN(TEN(Total = Total + 1;))) ' * thousands}}}"
    yield "static void shutDown() { cut(); }"


def many_handlers(count, last=""):
    """Each handler is followed on its own through the same long function."""
    yield "#define TEN(X) X X X X X X X X X X"
    yield f"static void work() {{ TEN(TEN(TEN(TEN(Total = Total + 1;)))) {last} }}"
    yield "static void shutDown() {"
    for route in range(count):
        yield f'  Listener.get("/{route}", [] {{ work(); }});'
    yield "  cut();\n}"


def many_waiting_handlers(count):
    return many_handlers(count, "acme::pause(1);")


def many_out_parameters(count):
    """In a crowded program, one function fills in the locals of many."""
    yield "#define TEN(X) X X X X X X X X X X"
    yield "static void work() { TEN(TEN(TEN(TEN(Total = Total + Total + 1;)))) }"
    yield "static void option(bool &Value) { Value = Total > 0; }"
    for step in range(count):
        yield f"static void step{step}() {{ bool On = false; option(On); }}"
    yield "static void shutDown() {\n  work();"
    for step in range(count):
        yield f"  step{step}();"
    yield "  bool Hard = false;\n  option(Hard);\n  if (Hard) cut();\n}"


def distant_pauses(count):
    """Two long pauses exclude each other, with many short ones between them."""
    yield 'extern "C" int rand();'
    yield "static void shutDown() {\n  const int Mode = rand();"
    yield "  if (Mode == 1) acme::pause(20000);"
    yield from ["  acme::pause(1);"] * count
    yield "  if (Mode == 2) acme::pause(20000);\n  cut();\n}"


shape, size = sys.argv[1:]
print(HEAD, *globals()[shape](int(size)), MAIN, sep="\n")
