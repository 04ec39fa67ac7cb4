"""Starts WebKit and Firefox from programs that are already installed, with no traffic of their own."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver

TOOLS = Path(__file__).parents[2] / ".tools"

_QUIET_FIREFOX = {
    # The tests' server has an IP address, so whatever the settings below miss finds no host.
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "app.normandy.enabled": False,
    "browser.region.update.enabled": False,
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.systemAddon.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
}


def program(*names):
    """The first that is installed. CI must have them all; elsewhere a missing one skips its tests."""
    folders = os.pathsep.join([*os.get_exec_path(), str(TOOLS / names[0] / "bin")])
    for name in names:
        if found := shutil.which(name, path=folders):
            return found
    stop = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
    return stop(f"{names[0]} is not installed, so what needs it is not tested")


@contextmanager
def firefox(home):
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("-headless")
    options.preferences.update(_QUIET_FIREFOX)
    service = webdriver.FirefoxService(program("geckodriver"), env=_environment(home))
    with webdriver.Firefox(options, service) as driver:
        yield driver


@contextmanager
def webkit(home):
    driver_path = program("WebKitWebDriver")
    with _screen() as display:
        # Its small browser has no updates, statistics or start page to turn off.
        environment = _environment(home) | {
            "DISPLAY": display,
            "GDK_BACKEND": "x11",
            "GSETTINGS_BACKEND": "memory",
            "NO_AT_BRIDGE": "1",
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
        }
        with webdriver.WebKitGTK(service=webdriver.WebKitGTKService(driver_path, env=environment)) as driver:
            yield driver


def _environment(home):
    """Nothing of the user's own: no profile, proxy or desktop session."""
    return {"PATH": os.environ["PATH"], "HOME": str(home), "LANG": "C.UTF-8"}


@contextmanager
def _screen():
    """WebKitGTK has no headless mode. Xvfb picks a free display, and prints its number once it is ready."""
    command = [program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x1024x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()
