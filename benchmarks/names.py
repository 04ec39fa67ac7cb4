"""What the name check refuses, queues and accepts: `uv run python -m benchmarks.names`."""

import argparse
import hashlib
import tempfile
from collections import defaultdict
from importlib import import_module
from pathlib import Path
from random import Random
from string import ascii_uppercase
from unittest import mock

from pegwise.server.names import screening
from pegwise.server.startup import load_django

SETS = Path(__file__).with_name("name_sets")
# Faker's locales. The lists were tuned on the first group.
TUNED = ("fr_FR", "fr_BE", "fr_CA", "fr_CH", "en", "en_GB", "en_IE", "en_NZ", "en_US")
HELD_OUT = ("fr_DZ", "en_IN", "en_KE", "en_NG", "en_PK", "en_TH")
LONGEST_NICKNAME = 20
# Chosen before the rules for other scripts were written: 36 languages in 17 scripts.
WORLD = """ar_AA az_AZ bg_BG bn_BD cs_CZ de_DE el_GR es_CA es_ES fa_IR fi_FI gu_IN he_IL hi_IN hu_HU hy_AM
    is_IS ja_JP ka_GE ko_KR lt_LT mk_MK mr_IN ne_NP or_IN pl_PL ro_RO ru_RU si_LK ta_IN th_TH tr_TR uk_UA
    vi_VN yo_NG zh_CN"""


def names_of(locales, kinds=("first_names", "last_names"), shortest=3):
    providers = [import_module(f"faker.providers.person.{locale}").Provider for locale in locales]
    names = {name for provider in providers for kind in kinds for name in getattr(provider, kind)}
    return {name for name in names if shortest <= len(name) <= LONGEST_NICKNAME}


def written(kind, held_out=None):
    """The names of `name_sets/` in both languages: all, or one half."""
    lines = (line for path in SETS.glob(f"{kind}-*.txt") for line in path.read_text("utf-8").splitlines())
    names = {line for line in lines if not line.startswith("#")}
    return {name for name in names if held_out in (None, hashlib.sha256(name.encode()).digest()[0] % 2 == 1)}


def verdict(name, personal):
    host = screening.HostWords()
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


def world_names():
    """By locale, its first names."""
    return {locale: names_of([locale], ["first_names"], shortest=1) for locale in WORLD.split()}


def as_nicknames(names):
    """The whole check: the names that each rule refuses, and those that are queued or accepted."""
    from pegwise.server.infra.http.problems import ProblemError
    from pegwise.server.names.checks import check_name

    found = defaultdict(list)
    with mock.patch("pegwise.server.names.checks.host_words", screening.HostWords):
        for name in sorted(names):
            try:
                found["queued" if check_name(name, "nickname").doubtful else "accepted"].append(name)
            except ProblemError as refusal:
                found[refusal.details["rule"]].append(name)
    return found


def measure(only, listing):
    for label, names in (*written_samples(), *real_samples()):
        if only in label:
            right = "refused" if label.startswith("stop") else "accepted"
            report(label, verdicts(names, personal=not label.startswith("groups")), listing and right)
    if only in "world":
        with tempfile.TemporaryDirectory() as folder:
            load_django(Path(folder))
        report("world", as_nicknames(set().union(*world_names().values())), listing and "accepted")


def report(label, found, unless):
    """It lists the names of every verdict but `unless`, if that is given."""
    counts = ", ".join(f"{len(names)} {key}" for key, names in found.items())
    print(f"{label}: {sum(map(len, found.values()))} names; {counts}")
    for key, names in found.items():
        if unless and key != unless and names:
            print(f"   {key}:", " | ".join(names))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", default="", metavar="TEXT", help="only the sets whose label holds this")
    parser.add_argument("--list", action="store_true", help="list the names that did not go as labelled")
    options = parser.parse_args()
    measure(options.only, options.list)
