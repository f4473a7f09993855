"""The `umbra` command.

Each subcommand is a module with one function, registered below. It imports what is slow to load inside
that function, so that the other commands start quickly.
"""

import typer

from umbra.cli import export, generate, play, rules, simulate, terminal

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
app.callback(invoke_without_command=True)(play.play)
app.command()(rules.rules)
app.command()(generate.generate)
app.command()(simulate.simulate)
app.command()(export.export)


def main() -> None:
    with terminal.guarded_output():
        app(prog_name="umbra")
