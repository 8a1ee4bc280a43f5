"""Tries the Windows zip under Wine: the commands, the server and the window, and its faces beside a Linux build's.

`scripts/windows` runs it with the zip and that build, a display, and a WINEPREFIX of its own.
"""

import json
import os
import shutil
import struct
import subprocess
import sys
import tempfile
import urllib.request
from pathlib import Path
from typing import Any

SEEDS = 1000
POOLS = ["d4", "d6", "d8", "d10", "d12", "d20", "10d6", "d4+d6+d8+d10+d12+d20+d100"]
PATIENCE = 600
GUI, CONSOLE = 2, 3
# As OBS reads a text source's file: others may write to it, but not replace it.
HOLDER = r"""#include <stdio.h>
int main(int count, char **names) {
    if (count != 2 || !fopen(names[1], "rb")) return 1;
    puts("held");
    fflush(stdout);
    return getchar() != EOF;
}"""
# Wine 8 lacks the library from which Rust takes random numbers. This stands in for it here, and is never shipped.
RANDOM_NUMBERS = "LIBRARY bcryptprimitives\nEXPORTS ProcessPrng=advapi32.SystemFunction036\n"


def run(*command: str | Path, status: int = 0) -> str:
    done = subprocess.run(command, check=False, capture_output=True, encoding="utf-8", timeout=PATIENCE)
    if done.returncode != status:
        sys.exit(f"{command} ended with {done.returncode}:\n{done.stdout}{done.stderr}")
    return done.stdout if status == 0 else done.stderr


def check(holds: bool, claim: str) -> None:
    if not holds:
        sys.exit(f"failed: {claim}")
    print(f"ok: {claim}", flush=True)


def on_windows(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


def set_up_wine(work: Path) -> None:
    os.environ.update(WINEDEBUG="-all", WINEDLLOVERRIDES="mscoree,mshtml=", WGPU_BACKEND="vulkan", LC_ALL="C.UTF-8")
    # winit panics on the screen modes that Wine finds on a virtual display.
    for switch in ("UseXRandR", "UseXVidMode"):
        run("wine", "reg", "add", r"HKCU\Software\Wine\X11 Driver", "/v", switch, "/d", "N", "/f")
    run("wineserver", "--wait")
    library = Path(os.environ["WINEPREFIX"], "drive_c/windows/system32/bcryptprimitives.dll")
    if not library.exists():
        (work / "random.def").write_text(RANDOM_NUMBERS)
        run("x86_64-w64-mingw32-gcc", "-shared", "-nostdlib", "-Wl,-e,0", "-o", library, work / "random.def")
    (work / "holder.c").write_text(HOLDER)
    run("x86_64-w64-mingw32-gcc", "-Wall", "-Wextra", "-Werror", "-o", work / "holder.exe", work / "holder.c")


def subsystem(program: Path) -> int:
    image = program.read_bytes()
    (header,) = struct.unpack_from("<I", image, 0x3C)
    return int(struct.unpack_from("<H", image, header + 92)[0])


def try_commands(program: Path, home: Path) -> None:
    shell = program.with_suffix(".com")
    check((subsystem(program), subsystem(shell)) == (GUI, CONSOLE), "a double click on pipfall.exe asks for no console")
    check("from commit" in run("wine", shell, "--version"), "pipfall.com prints, and names the commit")
    check("unknown game" in run("wine", shell, "roll", "nonsense", status=2), "it passes errors and their status on")
    run("wine", shell, "character", "set", "Zoë", "midnight", "agility=3", "luck=2")
    check("Zoë" in run("wine", shell, "roll", "midnight", "as=zoë", "stat=agility", "dc=hard"), "a character throws")
    story, backup = home / "mon récit.md", home / "copie sûre.sqlite"
    run("wine", shell, "journal", "export", "--output", on_windows(story))
    run("wine", shell, "journal", "backup", on_windows(backup))
    run("wine", shell, "journal", "restore", on_windows(backup))
    check("Zoë" in story.read_text(encoding="utf-8"), "paths with spaces and accents take exports and backups")


def try_server(program: Path, home: Path, holder: Path) -> None:
    pipe = subprocess.PIPE
    with subprocess.Popen(["wine", program, "serve", "--listen", "0"], stderr=pipe, text=True) as server:
        try:
            assert server.stderr
            page = next(word for line in server.stderr for word in line.split() if word.startswith("http://127.0.0.1"))
            direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            check(b"<canvas" in direct.open(page, timeout=PATIENCE).read(), "the server gives the overlay")
            total = home / "latest-total.txt"
            with subprocess.Popen(["wine", holder, on_windows(total)], stdin=pipe, stdout=pipe, text=True) as held:
                assert held.stdout
                check(held.stdout.readline().strip() == "held", "another program holds a text file open")
                result = json.load(direct.open(page.replace("/overlay", "/roll") + "&check=3d20", timeout=PATIENCE))
                check(total.read_text() == str(result["sides"][0]["total"]), "a remote check still replaces it")
        finally:
            server.kill()


def throws(*command: str | Path) -> list[dict[str, Any]]:
    return [json.loads(line) for line in run(*command, "--seed", "1", "--json").splitlines()]


def try_window(program: Path, linux: Path, home: Path) -> None:
    picture, phrase = home / "la table.png", "frontiers attribute=4 talent=2 dc=challenging"
    (shown,) = throws("wine", program, phrase, "--roll", "--screenshot", on_windows(picture))
    check(shown["sides"] == throws(linux, "roll", phrase)[0]["sides"], "the window throws, and gets Linux's result")
    kept = Path(sys.argv[1]).with_name("under-wine.png")
    shutil.copy(picture, kept)
    check(kept.stat().st_size > 100_000, f"it draws a detailed picture: {kept}")


def compare_faces(program: Path, linux: Path) -> None:
    for pool in POOLS:
        ours, theirs = (throws(*build, "roll", pool, "--count", str(SEEDS)) for build in ([linux], ["wine", program]))
        same = sum(one["sides"] == other["sides"] for one, other in zip(ours, theirs, strict=True))
        check(same == SEEDS, f"{pool}: the same faces as on Linux for {same} seeds of {len(ours)}")


def main() -> None:
    linux = Path(sys.argv[2])
    with tempfile.TemporaryDirectory() as folder:
        work = Path(folder)
        set_up_wine(work)
        shutil.unpack_archive(sys.argv[1], work / "Jeux de rôle")
        (program,) = work.glob("*/*/pipfall.exe")
        # Each system reads this in its own way, and both find a folder in it.
        home = work / "Données de Zoë"
        os.environ["PIPFALL_HOME"] = str(home)
        try:
            try_commands(program, home)
            try_server(program, home, work / "holder.exe")
            try_window(program, linux, home)
            compare_faces(program, linux)
        finally:
            subprocess.run(["wineserver", "--kill"], check=False)


if __name__ == "__main__":
    main()
