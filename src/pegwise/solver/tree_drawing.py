"""A tree for people to read: as indented text, or as a graph in Graphviz's language."""

from collections.abc import Iterator
from itertools import count
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pegwise.solver.tree import Tree


def as_text(tree: "Tree", clue: str = "", depth: int = 0) -> Iterator[str]:
    """A line for each guess, after the clue that leads to it."""
    yield f"{'  ' * depth}{clue}{tree.guess}"
    for (exact, misplaced), branch in sorted(tree.next.items()):
        yield from as_text(branch, f"{exact},{misplaced}: ", depth + 1)


def as_dot(tree: "Tree") -> Iterator[str]:
    yield "digraph strategy {"
    yield "  rankdir=LR;"
    yield '  node [shape=box, fontname="monospace"];'
    yield from _nodes(tree, 0, count(1))
    yield "}"


def _nodes(tree: "Tree", number: int, numbers: Iterator[int]) -> Iterator[str]:
    yield f'  n{number} [label="{tree.guess}"];'
    for (exact, misplaced), branch in sorted(tree.next.items()):
        child = next(numbers)
        yield f'  n{number} -> n{child} [label="{exact},{misplaced}"];'
        yield from _nodes(branch, child, numbers)
