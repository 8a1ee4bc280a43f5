"""Makes a check and spends on it through AT-SPI alone. `it/desktop.rs` runs it on a bus of its own."""

import contextlib
import subprocess
import sys
import time

import pyatspi
from gi.repository import GLib

PATIENCE = 120
STATUS = "dbus-send --session --print-reply --dest=org.a11y.Bus /org/a11y/bus org.freedesktop.DBus.Properties.Set"


def wait_for(what, find):
    started = time.monotonic()
    while time.monotonic() - started < PATIENCE:
        while GLib.MainContext.default().iteration(False):
            pass
        # A node may go while it is being read.
        with contextlib.suppress(GLib.Error):
            if found := find():
                return found
        time.sleep(0.3)
    sys.exit(f"never found {what} among {[(node.getRoleName(), node.name) for node in nodes()]}")


def nodes(node=None):
    if node is None:
        node = pyatspi.Registry.getDesktop(0)
    node.clear_cache()
    yield node
    for child in node:
        if child is not None:
            yield from nodes(child)


def named(start, role=None):
    def fits(node):
        return node.name.startswith(start) and role in (None, node.getRole())

    # A node with no children is false, so it is found inside a list.
    return wait_for(start, lambda: [node for node in nodes() if fits(node)])[0]


def press(name, role=pyatspi.ROLE_PUSH_BUTTON):
    assert named(name, role).queryAction().doAction(0)


def throw():
    """The arrows on a card have names that start with Throw too."""
    button = wait_for("Throw", lambda: [node for node in nodes() if node.name == "Throw"])[0]
    assert button.queryAction().doAction(0)


def make_a_check_and_spend():
    named("Pipfall", pyatspi.ROLE_FRAME)
    named("Play as Ana")

    stat = named("Stat", pyatspi.ROLE_SPIN_BUTTON)
    stat.queryValue().currentValue = 4
    wait_for("the new value", lambda: stat.queryValue().currentValue == 4)

    throw()
    named("Ana · Surviving Midnight: Failure")
    press("Spend 2 Luck")
    named("Ana · Surviving Midnight: Success")


def look_around():
    press("Odds", pyatspi.ROLE_TOGGLE_BUTTON)
    named("Chart of the chance")
    named("Throw Ana · Surviving Midnight again", pyatspi.ROLE_PUSH_BUTTON)

    press("Next check")
    # Only a window that has the keyboard can have a focus.
    subprocess.run(["xdotool", "search", "--name", "^Pipfall$", "windowfocus"], check=True)
    assert named("Label", pyatspi.ROLE_ENTRY).queryComponent().grabFocus()
    wait_for("the focus", lambda: named("Label", pyatspi.ROLE_ENTRY).getState().contains(pyatspi.STATE_FOCUSED))


def play_from_a_card():
    press("Change game")
    press("Infinite Frontiers", None)
    press("Add sample characters")
    for control in ("Wits 3", "Piloting 1", "Harder"):
        press(control, None)
    wait_for("the chance", lambda: any(node.name.endswith("% to get 3 successes") for node in nodes()))
    throw()
    named("The Scout · Infinite Frontiers: ")


def hear_a_result_once_beside_the_stage():
    press("Stream", pyatspi.ROLE_TOGGLE_BUTTON)
    press("Open the stage")
    named("Pipfall stage", pyatspi.ROLE_FRAME)
    named("Close the stage")
    wait_for("one announcement", lambda: sum(" — [" in node.name for node in nodes()) == 1)


def main():
    for switch in ("IsEnabled", "ScreenReaderEnabled"):
        arguments = ["string:org.a11y.Status", f"string:{switch}", "variant:boolean:true"]
        subprocess.run([*STATUS.split(), *arguments], check=True, stdout=subprocess.DEVNULL)
    with subprocess.Popen([sys.argv[1], "midnight", "as=Ana", "stat=0", sys.argv[2], "--seed", "1"]) as table:
        try:
            make_a_check_and_spend()
            look_around()
            play_from_a_card()
            hear_a_result_once_beside_the_stage()
        finally:
            table.kill()


if __name__ == "__main__":
    main()
