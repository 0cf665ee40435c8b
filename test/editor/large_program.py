# A program that takes seconds to judge is not judged on each edit.
# RUN: %python %s %t

from steps import SCRATCH, expect, run_command, start

app, main = SCRATCH / "app.cpp", SCRATCH / "main.cpp"
# Twenty handlers call a long function that waits.
BULK = """
#define TEN(X) X X X X X X X X X X
static int Total;
static void work() { TEN(TEN(TEN(TEN(Total = Total + Total;)))) acme::pause(0); }
static acme::Server Other;
#define ROUTE Other.get("/", [] { work(); });
static int Added = [] { TEN(ROUTE ROUTE) return 0; }();
"""

with start() as editor:
    main.write_text(main.read_text() + BULK)
    run_command()
    text = app.read_text()
    expect(editor.open(app), ("shutdown-hard-close", 10))

    found = editor.edit(app, "\n" + text)
    expect(found, ("shutdown-incomplete-analysis", 2))
    assert "'main.cpp' is too large to judge on each edit" in found[0]["message"]

    app.write_text("\n" + text)
    run_command()
    expect(editor.edit(app, "\n" + text + "\n"), ("shutdown-hard-close", 11))
