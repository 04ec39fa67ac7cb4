"""Both kinds of sheet, opened in a real LibreOffice that is set to each language."""

import shutil
import subprocess

import pytest
from openpyxl import load_workbook

from tests.support.rooms import open_room

NAMES = [
    "007",
    "1-2",
    "1,5",
    "1e5",
    "+33",
    "5/6",
    "5 pm",
    "Mars 3",
    "Vrai",
    "6B Tom",
    "Emma 2",
    "Léa, Tom",
    "李娜",
]
# The separator, the quote, UTF-8, the first line, the language; then whether to look for dates.
CSV_OPTIONS = {"en": "44,34,76,1,,1033,false,true", "fr": "59,34,76,1,,1036,false,true"}


def opened(file, *options):
    """The cells as LibreOffice understood them."""
    profile, saved = file.parent / "profile", file.parent / f"from {file.suffix[1:]}"
    command = ["soffice", "--headless", f"-env:UserInstallation={profile.as_uri()}", *options]
    subprocess.run(
        [*command, "--convert-to", "xlsx", "--outdir", saved, file], check=True, capture_output=True
    )
    return list(load_workbook(saved / f"{file.stem}.xlsx").active.values)


@pytest.mark.skipif(not shutil.which("soffice"), reason="LibreOffice is not installed")
def test_names_and_codes_stay_text_and_figures_numbers(ready_on, tmp_path):
    with ready_on("sqlite") as server:
        host = open_room(server.guest(), rules={"pegs": 4, "colours": 10, "attempts": 10, "repeats": True})
        pupils = [host.admit(server.guest(), name) for name in NAMES]
        host.start(secret="0123")
        server.advance_clock(seconds=3)
        pupils[0].play("1111", "0123")
        host.end()
        pupils[0].player.read(f"/games/{pupils[0].game['id']}/summary")
        for name in ("en.csv", "fr.csv", "en.xlsx", "fr.xlsx"):
            (tmp_path / name).write_bytes(
                host.player.get(f"{host.path}/results{name[2:]}", lang=name[:2]).content
            )

    for language, options in CSV_OPTIONS.items():
        workbook = opened(tmp_path / f"{language}.xlsx", f"--language={language}")
        assert sorted(line[0] for line in workbook[1:]) == sorted(NAMES)
        assert (workbook[1][0], workbook[1][5], *workbook[1][7:9]) == ("007", 324, "1111 0123", "0123")
        from_csv = opened(tmp_path / f"{language}.csv", f"--language={language}", f"--infilter=CSV:{options}")
        assert {"6B Tom", "Emma 2"} <= {line[0] for line in from_csv}
        unmarked = [
            [cell.lstrip("\u200e") if isinstance(cell, str) else cell for cell in line] for line in from_csv
        ]
        assert unmarked == list(map(list, workbook))
