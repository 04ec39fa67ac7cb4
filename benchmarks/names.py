"""What the name check refuses, queues and accepts: `uv run python -m benchmarks.names [--release COMMIT]`."""

import argparse
import hashlib
import os
import subprocess
import sys
import tempfile
from importlib import import_module
from pathlib import Path
from random import Random
from string import ascii_uppercase

from pegwise.server.words import screening

SETS = Path(__file__).with_name("name_sets")
# Faker's locales. The lists were tuned on the first group.
TUNED = ("fr_FR", "fr_BE", "fr_CA", "fr_CH", "en", "en_GB", "en_IE", "en_NZ", "en_US")
HELD_OUT = ("fr_DZ", "en_IN", "en_KE", "en_NG", "en_PK", "en_TH")
LONGEST_NICKNAME = 20
# Chosen before the rules for other scripts were written: 36 languages in 18 scripts.
WORLD = (
    *("ar_AA", "az_AZ", "bg_BG", "bn_BD", "cs_CZ", "de_DE", "el_GR", "es_CA", "es_ES", "fa_IR", "fi_FI", "gu_IN"),
    *("he_IL", "hi_IN", "hu_HU", "hy_AM", "is_IS", "ja_JP", "ka_GE", "ko_KR", "lt_LT", "mk_MK", "mr_IN", "ne_NP"),
    *("or_IN", "pl_PL", "ro_RO", "ru_RU", "si_LK", "ta_IN", "th_TH", "tr_TR", "uk_UA", "vi_VN", "yo_NG", "zh_CN"),
)


def names_of(locales, kinds=("first_names", "last_names")):
    providers = [import_module(f"faker.providers.person.{locale}").Provider for locale in locales]
    names = {name for provider in providers for kind in kinds for name in getattr(provider, kind)}
    return {name for name in names if 3 <= len(name) <= LONGEST_NICKNAME}


def written(kind, held_out=None):
    """The names of `name_sets/` in both languages: all, or one half."""
    lines = (line for path in SETS.glob(f"{kind}-*.txt") for line in path.read_text("utf-8").splitlines())
    names = {line for line in lines if not line.startswith("#")}
    return {name for name in names if held_out in (None, hashlib.sha256(name.encode()).digest()[0] % 2 == 1)}


def verdict(name, personal):
    host = screening.HostWords()
    # The first release has one check for every kind of name, and queues nothing.
    if not hasattr(screening, "screen"):
        return "refused" if screening.broken_rule(name, host) else "accepted"
    finding = screening.screen(name, host, personal=personal and len(name) <= LONGEST_NICKNAME)
    return "accepted" if finding is None else "refused" if finding.sure else "queued"


def verdicts(names, personal=True):
    found = {"refused": [], "queued": [], "accepted": []}
    for name in sorted(names):
        found[verdict(name, personal)].append(name)
    return found


def refused(names):
    return verdicts(names)["refused"]


def written_samples():
    for half in ("tuning", "held out"):
        for kind in ("groups", "nicknames", "stop"):
            yield f"{kind}, {half}", written(kind, half == "held out")


def real_samples():
    random = Random(1)
    first, last = (sorted(names_of(TUNED + HELD_OUT, [kind])) for kind in ("first_names", "last_names"))
    endings = {"a last name": last, "an initial": ascii_uppercase, "a number": range(100)}
    yield "real names, tuning", names_of(TUNED)
    yield "real names, held out", names_of(HELD_OUT) - names_of(TUNED)
    for label, choices in endings.items():
        names = {f"{random.choice(first)} {random.choice(choices)}" for _ in range(20_000)}
        yield f"a first name and {label}", names


def measure(only, listing):
    for label, names in (*written_samples(), *real_samples()):
        if only not in label:
            continue
        found = verdicts(names, personal=not label.startswith("groups"))
        print(f"{label}: {len(names)} names;", ", ".join(f"{len(found[key])} {key}" for key in found))
        right = "refused" if label.startswith("stop") else "accepted"
        for key in found:
            if listing and key != right and found[key]:
                print(f"   {key}:", " | ".join(found[key]))


def measure_release(commit, only, listing):
    """The same names through that commit's code."""
    with tempfile.TemporaryDirectory() as folder:
        archive = subprocess.run(["git", "archive", commit, "src"], check=True, capture_output=True).stdout
        subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
        command = [sys.executable, "-m", "benchmarks.names", "--only", only, *["--list"] * listing]
        subprocess.run(command, env=os.environ | {"PYTHONPATH": f"{folder}/src"}, check=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--release", metavar="COMMIT", help="measure that commit's check instead")
    parser.add_argument("--only", default="", metavar="TEXT", help="only the sets whose label holds this")
    parser.add_argument("--list", action="store_true", help="list the names that did not go as labelled")
    options = parser.parse_args()
    if options.release:
        measure_release(options.release, options.only, options.list)
    else:
        measure(options.only, options.list)
