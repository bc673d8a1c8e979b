"""The C API as a header or a binding declares it, and where two such declarations differ.

A type is written as in C, without const or spaces. "?*" is a pointer that does not say what it points to.
"""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple


class Slot(NamedTuple):
    """A result, a parameter or a field. The name is None where there is none to compare."""

    type: str
    name: str | None = None


@dataclass
class Api:
    functions: dict[str, list[Slot]] = field(default_factory=dict)  # The result, then the parameters.
    structs: dict[str, list[Slot]] = field(default_factory=dict)
    constants: dict[str, str] = field(default_factory=dict)


def drift(header: Api, binding: Api, left_out: set[str]) -> dict[str, str]:
    """What is wrong with the binding, by name. It must declare all of the header but the names `left_out`."""
    wanted = header.functions | header.structs | header.constants
    found = binding.functions | binding.structs | binding.constants
    faults = dict.fromkeys((found.keys() | left_out) - wanted.keys(), "is not in the header")
    faults |= dict.fromkeys(wanted.keys() - found.keys() - left_out, "is not in the binding")
    for name in wanted.keys() & found.keys():
        if not agree(wanted[name], found[name]):
            faults[name] = f"is {show(wanted[name])} in the header, but {show(found[name])} in the binding"
    return faults


def agree(wanted, found) -> bool:
    if isinstance(wanted, str) or isinstance(found, str):
        return wanted == found
    return len(wanted) == len(found) and all(map(slots_agree, wanted, found))


def slots_agree(wanted: Slot, found: Slot) -> bool:
    same_type = wanted.type.endswith(found.type[1:]) if found.type.startswith("?") else wanted.type == found.type
    # Names show two integers that have changed places. from_row and fromRow are the same name.
    return same_type and (found.name is None or found.name.lower().replace("_", "") == wanted.name.replace("_", ""))


def show(declaration) -> str:
    if isinstance(declaration, str):
        return declaration
    return "(" + ", ".join(" ".join(filter(None, slot)) for slot in declaration) + ")"
