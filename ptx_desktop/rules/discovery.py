"""Finds the classes that a package defines, so that no list of them has to be kept."""

from functools import cache
from importlib import import_module
from pkgutil import walk_packages
from types import ModuleType
from typing import TypeVar

T = TypeVar("T")


@cache
def import_all(package: str) -> tuple[ModuleType, ...]:
    """Every module in a package, in alphabetical order."""
    names = [module.name for module in walk_packages(import_module(package).__path__, f"{package}.")]
    return tuple(map(import_module, sorted(names)))


def defined_in(package: str, base: type[T]) -> list[type[T]]:
    """The subclasses of `base`, module by module and in the order of the source."""
    return [
        value
        for module in import_all(package)
        for value in vars(module).values()
        if isinstance(value, type) and value.__module__ == module.__name__ and base in value.__mro__
    ]
