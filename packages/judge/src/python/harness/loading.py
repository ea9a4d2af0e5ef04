"""Runs a learner's file."""

import ast
import sys
from contextlib import suppress
from types import ModuleType

from .errors import FILE_NAME, describe
from .keyboard import keyboard
from .screen import screen
from .watched import length


def new_main() -> dict[str, object]:
    main = sys.modules["__main__"] = ModuleType("__main__")
    main.__file__ = FILE_NAME
    return vars(main)


def parse(source: str) -> ast.Module:
    # Some errors, such as a `return` outside a function, show only as code is compiled.
    compile(source, FILE_NAME, "exec")
    return ast.parse(source, FILE_NAME)


def run_whole(source: str) -> None:
    with suppress(SystemExit):
        exec(compile(source, FILE_NAME, "exec"), new_main())


def is_main_guard(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.If) and "__name__" in ast.unparse(statement.test)


def run_for_definitions(tree: ast.Module, names: dict[str, object]) -> None:
    """Runs one statement at a time, so that a demo which cannot run here costs only itself."""
    names["len"] = length
    is_demo_cut_short = False
    for statement in tree.body:
        try:
            exec(compile(ast.Module([statement], []), FILE_NAME, "exec"), names)
        except (Exception, SystemExit) as error:
            if keyboard.is_wanted or isinstance(error, SystemExit):
                is_demo_cut_short = True
            elif is_main_guard(statement):
                screen.write("Line {line}: {message}\n".format_map(describe(error)))
            elif not is_demo_cut_short:
                raise
        keyboard.forget()
