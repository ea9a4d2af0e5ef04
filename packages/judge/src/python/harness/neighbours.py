"""Lets a program import the files that were handed in beside it."""

import ast
import sys
from importlib.machinery import ModuleSpec
from importlib.util import spec_from_loader
from types import CodeType, ModuleType
from typing import Any, cast

from .mends import compile_mendable

sources: dict[str, str] = {}
compiled: dict[str, CodeType] = {}
imported: list[str] = []


class Importer:
    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        return spec_from_loader(name, cast(Any, self)) if name in sources else None

    def create_module(self, spec: ModuleSpec) -> None:
        """Python then makes an ordinary one."""

    def exec_module(self, module: ModuleType) -> None:
        name = module.__name__
        file = module.__file__ = f"{name}.py"
        if name not in compiled:
            compiled[name] = compile_mendable(ast.parse(sources[name], file), file)
        imported.append(name)
        exec(compiled[name], vars(module))


def offer(given: dict[str, str]) -> None:
    sources.update(given)
    sys.meta_path.append(Importer())


def forget() -> None:
    """So that each play starts with new variables in them too."""
    while imported:
        sys.modules.pop(imported.pop(), None)


def all_names() -> dict[str, object]:
    """The global names of the program's files. The main file's hide the others'."""
    modules = [sys.modules[name] for name in [*imported, "__main__"] if name in sys.modules]
    return {name: value for module in modules for name, value in vars(module).items()}
