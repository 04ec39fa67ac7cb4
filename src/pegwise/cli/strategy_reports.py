"""What `pegwise strategy` prints."""

from pegwise.cli.pegs import Pegs
from pegwise.cli.solver_options import Setup
from pegwise.cli.terminal import bold, can_show, paint
from pegwise.solver import Sample, Strategy

_CHART_WIDTH = 40
_PROOFS = {True: "proven", False: "not proven", None: ""}

Result = Strategy | Sample


def totals(result: Result) -> dict[str, object]:
    return result.to_dict() | {"histogram": result.tries}


def _average(result: Result) -> str:
    return (
        f"{result.mean:.3f} ± {result.error:.3f}" if isinstance(result, Sample) else f"{result.average:.3f}"
    )


def table(results: dict[str, Result]) -> str:
    lines = [("Method", "Total", "Average", "Worst", "First", "")]
    for method, result in results.items():
        proof = "" if isinstance(result, Sample) else _PROOFS[result.proven]
        lines.append((method, f"{result.total:,}", _average(result), str(result.worst), result.first, proof))
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    return "\n".join(
        "  ".join(
            f"{cell:{side}{width}}" for cell, side, width in zip(line, "<>>><<", widths, strict=True)
        ).rstrip()
        for line in lines
    )


def report(strategy: Result, setup: Setup, max_tries: int | None) -> str:
    lines = [
        f"{bold(f'{strategy.total:,}')} tries for {strategy.secrets:,} secrets: "
        f"{_average(strategy)} on average, {strategy.worst} at worst.",
    ]
    if isinstance(strategy, Strategy) and strategy.proven is not None:
        optimal = "optimal" + (f" within {max_tries} tries" if max_tries else "")
        optimal += " for this opening" if setup.first else ""
        optimal += " among consistent guesses" if setup.consistent else ""
        lines.append(
            f"Proven {optimal}." if strategy.proven else f"The best found, but not proven {optimal}."
        )
    lines += [f"First guess  {Pegs.like('', setup).draw(strategy.first)}", ""]
    block, tallest = "█" if can_show("█") else "#", max(strategy.tries.values())
    for tries, secrets in strategy.tries.items():
        bar = block * -(-secrets * _CHART_WIDTH // tallest)
        lines.append(
            f"{tries:>2} {'try  ' if tries == 1 else 'tries'} {secrets:>6,} {paint(bar, '36')}".rstrip()
        )
    return "\n".join(lines)
