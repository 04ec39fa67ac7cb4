"""How many real names the word check refuses: `uv run python -m benchmarks.names`."""

import time
from importlib import import_module
from random import Random
from string import ascii_uppercase

from pegwise.server.words.screening import HostWords, broken_rule

# The first group was used to adjust the lists. The second never was.
TUNED = ("fr_FR", "fr_BE", "fr_CA", "fr_CH", "en", "en_GB", "en_IE", "en_NZ", "en_US")
HELD_OUT = ("fr_DZ", "en_IN", "en_KE", "en_NG", "en_PK", "en_TH")


def names_of(locales, kinds=("first_names", "last_names")):
    providers = [import_module(f"faker.providers.person.{locale}").Provider for locale in locales]
    names = {name for provider in providers for kind in kinds for name in getattr(provider, kind)}
    return {name for name in names if 3 <= len(name) <= 20}


def refused(names):
    return sorted(name for name in names if broken_rule(name, HostWords()))


def samples():
    random = Random(1)
    first, last = (sorted(names_of(TUNED + HELD_OUT, [kind])) for kind in ("first_names", "last_names"))
    endings = {"a last name": last, "an initial": ascii_uppercase, "a number": range(100)}
    yield "tuned on", names_of(TUNED)
    yield "held out", names_of(HELD_OUT) - names_of(TUNED)
    for label, choices in endings.items():
        names = {f"{random.choice(first)} {random.choice(choices)}" for _ in range(20_000)}
        yield f"a first name and {label}", names


if __name__ == "__main__":
    for label, names in samples():
        started = time.process_time()
        found = refused(names)
        each = 1000 * (time.process_time() - started) / len(names)
        share = len(found) / len(names)
        print(f"{label}: {len(found)} of {len(names)} refused ({share:.3%}), {each:.2f} ms each")
        print("  ", ", ".join(found))
