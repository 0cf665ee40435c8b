# A program that takes seconds to judge is not judged on each edit.
# RUN: %python %s %t

from steps import SCRATCH, expect, run_command, start

app, main = SCRATCH / "app.cpp", SCRATCH / "main.cpp"
# Eight long functions run at the start.
BULK = """
#define TEN(X) X X X X X X X X X X
static int Total;
template <int> int work() { TEN(TEN(TEN(TEN(Total = Total + Total;)))) return 0; }
static int Sum = work<0>() + work<1>() + work<2>() + work<3>() + work<4>() +
                 work<5>() + work<6>() + work<7>();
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
