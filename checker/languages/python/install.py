"""Makes a package of module texts, so that one script can hold the whole harness."""

from __future__ import annotations

import importlib.abc
import importlib.util
import sys
import types

PACKAGE = "terrain_ladders"


class TextImporter(importlib.abc.MetaPathFinder, importlib.abc.Loader):
    def __init__(self, modules: dict[str, str]) -> None:
        self.texts = {PACKAGE: "", **{f"{PACKAGE}.{name}": text for name, text in modules.items()}}

    def find_spec(self, name: str, *_: object) -> importlib.machinery.ModuleSpec | None:
        return importlib.util.spec_from_loader(name, self, is_package=name == PACKAGE) if name in self.texts else None

    def exec_module(self, module: types.ModuleType) -> None:
        exec(compile(self.texts[module.__name__], f"<{module.__name__}>", "exec"), vars(module))


def install(modules: dict[str, str], entry: str) -> types.ModuleType:
    sys.meta_path.insert(0, TextImporter(modules))
    return importlib.import_module(f"{PACKAGE}.{entry}")
