"""Shortcuts, as different keyboards report them."""

import re
from importlib.resources import files

import pytest

CTRL, CMD, SHIFT, ALT = ({f"{name}Key": True} for name in ("ctrl", "meta", "shift", "alt"))
PRESSES = {
    "plain": ("e", "KeyE", {}, "e"),
    "Caps Lock": ("E", "KeyE", {}, "e"),
    "Ctrl+Z with Caps Lock": ("Z", "KeyZ", CTRL, "undo"),
    "Cmd+Z": ("z", "KeyZ", CMD, "undo"),
    "Cmd+Shift+Z, which macOS reports in lower case": ("z", "KeyZ", CMD | SHIFT, "redo"),
    "Ctrl+Shift+Z": ("Z", "KeyZ", CTRL | SHIFT, "redo"),
    "Ctrl+Y": ("y", "KeyY", CTRL, "redo"),
    "the browser's own Ctrl+R": ("r", "KeyR", CTRL, ""),
    "the browser's own Ctrl+0": ("0", "Digit0", CTRL, ""),
    "Alt+E, for a menu": ("e", "KeyE", ALT, ""),
    "AZERTY Ctrl+Z": ("z", "KeyW", CTRL, "undo"),
    "AZERTY Ctrl+W": ("w", "KeyZ", CTRL, ""),
    "AZERTY 2": ("é", "Digit2", {}, "2"),
    "AZERTY minus": ("-", "Digit6", {}, "-"),
    "AZERTY comma": (",", "KeyM", {}, ","),
    "QWERTZ Ctrl+Z": ("z", "KeyY", CTRL, "undo"),
    "QWERTZ slash": ("/", "Digit7", SHIFT, "/"),
    "Turkish F, whose ğ is no E": ("ğ", "KeyE", {}, "ğ"),
    "Cyrillic": ("у", "KeyE", {}, "e"),
    "Cyrillic Ctrl+Z": ("я", "KeyZ", CTRL, "undo"),
    "Thai vowel sign": ("ี", "KeyU", {}, "u"),
    "Polish AltGr+Z on Windows": ("ż", "KeyZ", CTRL | ALT, ""),
    "AltGr+E on Linux": ("€", "KeyE", {"modifierAltGraph": True}, ""),
    "Brazilian AltGr slash": ("/", "KeyQ", CTRL | ALT, "/"),
    "an input method at rest": ("Process", "KeyE", {"keyCode": 229}, "e"),
    "an input method's Enter": ("Enter", "Enter", {"isComposing": True}, ""),
    "an input method's Esc": ("Escape", "Escape", {"isComposing": True}, ""),
}


@pytest.mark.browser
def test_a_press_means_the_same_on_every_keyboard(player):
    player.page.goto(player.server.address)
    meanings = player.page.evaluate(
        """async (presses) => {
          const { shortcutOf } = await import("/static/js/shortcuts.js");
          const press = ([key, code, rest]) => new KeyboardEvent("keydown", { key, code, ...rest });
          return presses.map(press).map(shortcutOf);
        }""",
        [list(press) for press in PRESSES.values()],
    )
    assert dict(zip(PRESSES, meanings, strict=True)) == {name: press[-1] for name, press in PRESSES.items()}


def test_no_other_script_reads_a_key_for_itself():
    reads_a_key = re.compile(r"\bevent\.(key|code|keyCode)\b|\(\{[^}]*\bkey\b[^}]*\}\) =>")
    scripts = [(script, script.read_text()) for script in (files("umbra.web") / "static/js").rglob("*.js")]
    readers = [
        script.name
        for script, text in scripts
        if re.search('"key(down|up)"', text) and reads_a_key.search(text)
    ]
    assert readers == []
