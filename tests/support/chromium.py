"""The browser that the tests and the benchmarks drive."""

import shutil

QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
]


def launch(playwright, *arguments):
    """The Chromium on PATH, else Playwright's own."""
    on_path = shutil.which("chromium") or shutil.which("chromium-browser")
    return playwright.chromium.launch(executable_path=on_path, args=[*QUIET, *arguments])
