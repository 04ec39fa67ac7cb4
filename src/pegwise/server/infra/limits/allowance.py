from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Allowance:
    """So much within a window, which opens at the first use."""

    name: str
    amount: int
    seconds: int
    # The host can raise these for a network.
    by_address: bool = False
