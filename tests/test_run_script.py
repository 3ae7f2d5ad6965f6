"""packaging/run.py, in a copy of the project's folder, with a stand-in for pip."""

import platform
import re
import runpy
import shutil
import subprocess
import venv
from importlib import metadata
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent


class Checkout:
    def __init__(self, folder):
        (folder / "packaging").mkdir()
        for name in ("packaging/run.py", "requirements.lock", "pyproject.toml"):
            shutil.copy(ROOT / name, folder / name)
        self.script = runpy.run_path(str(folder / "packaging" / "run.py"))
        self.installs, self.pip_fails = 0, False

    def run(self, command, real=subprocess.run, **options):
        if "install" not in command:
            return real(command, **options)
        if self.pip_fails:
            raise subprocess.CalledProcessError(1, "pip")
        self.installs += 1
        return None

    def play(self):
        return self.script["main"]([])


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    checkout, create = Checkout(tmp_path), venv.create
    monkeypatch.setattr(subprocess, "run", checkout.run)
    monkeypatch.setattr(subprocess, "call", lambda command: 0)
    monkeypatch.setattr(venv, "create", lambda to, with_pip, **options: create(to, **options))
    # The script then needs to fetch no pip of its own.
    monkeypatch.setitem(checkout.script["main"].__globals__, "find_spec", lambda name: name)
    return checkout


def upgrade_python(script):
    """The environment's Python is the system's, so it is now not the one that made it."""
    settings = script["VENV"] / "pyvenv.cfg"
    older = re.sub("(?m)^version.*", "version = 3.10.4", settings.read_text(encoding="utf-8"))
    settings.write_text(older, encoding="utf-8")


def remove_python(script):
    script["PYTHON"].unlink()


def break_python(script):
    remove_python(script)
    script["PYTHON"].write_text("not a program")


@pytest.mark.parametrize("change", [upgrade_python, remove_python, break_python])
def test_the_environment_is_made_once_and_again_when_its_python_changes(checkout, change):
    for _ in range(2):
        checkout.play()
    assert checkout.installs == 1
    (stale := checkout.script["VENV"] / "installed[test]").touch()
    change(checkout.script)
    for _ in range(2):
        checkout.play()
    assert checkout.installs == 2
    assert not stale.exists()


@pytest.mark.parametrize(
    ("facts", "cause"),
    [
        ({"libc_ver": ("glibc", "2.31")}, "glibc 2.34 or later on x86_64, and this has 2.31"),
        ({"libc_ver": ("glibc", "2.9")}, "glibc 2.34"),
        ({"machine": "aarch64"}, "glibc 2.39 or later on aarch64, and this has 2.34"),
        ({"libc_ver": ("", "")}, "another C library"),
        ({"machine": "riscv64"}, "this one is riscv64"),
        ({"system": "Darwin", "mac_ver": ("13.6.1",)}, "macOS 14 or later, and this is 13.6.1"),
        ({"system": "FreeBSD"}, "this is FreeBSD"),
        ({"python_version": "3.16.0"}, "Python 3.15 or earlier"),
        ({}, "PyPI"),
        ({"system": "Darwin", "mac_ver": ("14.0",)}, "PyPI"),
        ({"system": "Darwin", "mac_ver": ("10.16",)}, "PyPI"),
        ({"system": "Windows", "machine": "ARM64", "libc_ver": ("", "")}, "PyPI"),
    ],
)
def test_the_network_is_blamed_only_where_pyside_has_a_wheel(checkout, monkeypatch, facts, cause):
    usual = {"system": "Linux", "machine": "x86_64", "libc_ver": ("glibc", "2.34"), "mac_ver": [""]}
    for name, value in (usual | facts).items():
        monkeypatch.setattr(platform, name, lambda value=value: value)
    checkout.pip_fails = True
    with pytest.raises(SystemExit, match=cause) as refusal:
        checkout.play()
    assert ("PyPI" in str(refusal.value)) == (cause == "PyPI")


def test_the_minimums_are_those_of_the_installed_wheel_and_of_the_readme(checkout):
    script, wheel = checkout.script, metadata.distribution("PySide6-Essentials")
    tags = [f"manylinux_{least}_{machine}" for machine, least in script["LEAST_GLIBC"].items()]
    tags += [f"macosx_{script['LEAST_MACOS']}_0", "-win_"]
    assert any(tag.replace(".", "_") in wheel.read_text("WHEEL") for tag in tags)
    major, minor = script["numbers"](script["NEWEST_PYTHON"])
    assert f"<{major}.{minor + 1}" in wheel.metadata["Requires-Python"]
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    needs = [f"glibc {least}" for least in script["LEAST_GLIBC"].values()]
    needs += [f"macOS {script['LEAST_MACOS']}", f"to {script['NEWEST_PYTHON']}"]
    assert [need for need in needs if need not in readme] == []
