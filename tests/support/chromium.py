"""The browser that the tests and the benchmarks drive."""

import shutil

QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
]
DISABLED_FEATURES = [
    # The address bar's menus are web pages, which cost each new window a second of processor time.
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup"),
    # Playwright turns these off, in a list that this one replaces.
    *("AimEnabled", "AvoidCorsURLLoaderRestartOnRedirect", "AvoidUnnecessaryBeforeUnloadCheckSync"),
    *("DestroyProfileOnBrowserClose", "HttpsFirstBalancedModeAutoEnable", "HttpsUpgrades", "LensOverlay"),
    *("MediaRouter", "NetworkTimeServiceQuerying", "OptimizationHints", "PaintHolding", "PreconnectToSearch"),
    "ThirdPartyStoragePartitioning",
]


def launch(playwright, *arguments, whole=False):
    """The Chromium on PATH, else Playwright's own. Its headless shell takes less processor time."""
    names = ("chromium-headless-shell", "chromium", "chromium-browser")[whole:]
    on_path = next(filter(None, map(shutil.which, names)), None)
    disabled = f"--disable-features={','.join(DISABLED_FEATURES)}"
    channel = "chromium" if whole and not on_path else None
    return playwright.chromium.launch(
        executable_path=on_path, channel=channel, args=[*QUIET, disabled, *arguments]
    )
