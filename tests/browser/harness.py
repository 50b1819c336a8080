"""A real server, and people who use it through Chromium."""

import copy
import os
import random
import re
import shutil
import socket
import subprocess
import sys
import time
import urllib.request
from pathlib import Path

import pytest
from playwright.sync_api import expect

ROOT = Path(__file__).parents[2]
AXE = ROOT / "node_modules" / "axe-core" / "axe.min.js"
# In seconds. A loaded machine is slow, and only a failing test waits this long.
PATIENCE = int(os.environ.get("ISSEN_PATIENCE", 180))
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking"]
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
SIDEWAYS = {"width": 740, "height": 360}
# A script taps faster than a person can mean to, so the page is told that its taps are far apart.
UNHURRIED = """{
    const { get } = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp");
    Object.defineProperty(Event.prototype, "timeStamp", { get() { return get.call(this) * 1e3; } });
}"""
OUT_OF_SIGHT = """all => all.filter(each => {
    const { x, top, bottom, width } = each.getBoundingClientRect();
    const seen = y => each.contains(document.elementFromPoint(x + width / 2, y));
    return top < 0 || !seen((top + bottom) / 2) || !seen(bottom - 2);
}).map(each => each.textContent)"""

expect.set_options(timeout=PATIENCE * 1000)


def launch_chromium(playwright):
    """`ISSEN_CHROMIUM`, one on PATH, or Playwright's own. The bare shell is a third quicker."""
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    on_path = map(shutil.which, names)
    path = os.environ.get("ISSEN_CHROMIUM") or next(filter(None, on_path), None)
    if path is None and not Path(playwright.chromium.executable_path).exists():
        pytest.skip("no Chromium: install it, or run `playwright install chromium`")
    return playwright.chromium.launch(executable_path=path, args=QUIET)


class Server:
    """`issen serve` on a free port. It keeps its port and database across restarts."""

    def __init__(self, folder, *arguments):
        with socket.socket() as probe:
            probe.bind(("127.0.0.1", 0))
            self.port = probe.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        self.database = f"sqlite:///{Path(folder) / 'issen.db'}"
        self.output = Path(folder) / "server.log"
        self.arguments = [str(argument) for argument in arguments]

    def start(self):
        command = [sys.executable, "-m", "issen", "serve", "--port", str(self.port)]
        with self.output.open("a") as output:
            self.process = subprocess.Popen(
                [*command, "--db", self.database, *self.arguments], stdout=output, stderr=output
            )
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        deadline = time.monotonic() + PATIENCE
        while self.process.poll() is None and time.monotonic() < deadline:
            try:
                direct.open(f"{self.url}/healthz", timeout=PATIENCE).close()
                return self
            except OSError:
                time.sleep(0.1)
        self.stop()
        raise RuntimeError(f"the server did not start:\n{self.output.read_text()}")

    def stop(self):
        self.process.terminate()
        self.process.wait(PATIENCE)

    __enter__ = start

    def __exit__(self, *_):
        self.stop()


def at_random(seed=0):
    """A way to choose actions, for `play_to_end`."""
    dice = random.Random(seed)
    return lambda table: dice.choice(open_actions(table))


def open_actions(table):
    return [action for action in table["scene"]["actions"] if not action.get("blocked")]


class Visitor:
    """One person's browser, with its own cookies. A phone taps wherever a desktop clicks."""

    def __init__(self, browser, url, phone=False, motion=False, hurried=False):
        self.context = browser.new_context(
            base_url=url,
            reduced_motion="no-preference" if motion else "reduce",
            **(PHONE if phone else DESKTOP),
        )
        self.context.set_default_timeout(PATIENCE * 1000)
        if not hurried:
            self.context.add_init_script(UNHURRIED)
        self.phone = phone
        self.errors = []
        self.tolerated = []
        self._open_page()

    def another_tab(self):
        """The same person in a second tab, whose errors count as this one's."""
        tab = copy.copy(self)
        tab._open_page()
        return tab

    def _open_page(self):
        self.page = self.context.new_page()
        self.page.on("pageerror", lambda error: self.errors.append(error.stack or str(error)))
        self.page.on("console", self._heard)

    def _heard(self, message):
        if message.type == "error":
            self.errors.append(f"{message.text} ({message.location['url']})")

    def tolerate(self, pattern):
        """Chromium logs every failed request, so a test that provokes one names it here."""
        self.tolerated.append(re.compile(pattern))

    def close(self):
        """Returns the console errors that were not expected."""
        errors = [e for e in self.errors if not any(p.search(e) for p in self.tolerated)]
        self.context.close()
        return errors

    def api(self, path, body=None):
        """A GET, or with a body a POST, with this browser's cookie."""
        method = "GET" if body is None else "POST"
        response = self.context.request.fetch(path, method=method, data=body)
        assert response.ok, f"{method} {path}: {response.status} {response.text()}"
        return response.json()

    def open_table(self, game, seats=("me", "random"), **fields):
        """Skips the forms. `fields` are those of `POST /api/tables`. Returns the table's path."""
        if self.api("/api/me")["player"] is None:
            self.api("/api/players", {})
        table = self.api("/api/tables", {"game": game, "seats": list(seats), **fields})
        self.go(f"/tables/{table['id']}")
        return f"/tables/{table['id']}"

    def go(self, path):
        self.page.goto(path)
        self.page.locator("#page > *:not(noscript)").wait_for()
        # A form is built anew once its editors have arrived.
        expect(self.page.locator(".options-form[aria-busy]")).to_have_count(0)

    def press(self, locator):
        locator.tap() if self.phone else locator.click()

    def double_tap(self, locator, between):
        """Two taps on one spot, 0.2 s apart by their own clock, however long `between()` takes.

        So the server is as fast as can be, even on a loaded machine. It needs `hurried=True`.
        """
        locator.scroll_into_view_if_needed()
        box, start = locator.bounding_box(), time.time()
        spot = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        device = self.context.new_cdp_session(self.page)

        def tap(at):
            for down, timestamp in ((True, at), (False, at + 0.03)):
                if self.phone:
                    kind = "touchStart" if down else "touchEnd"
                    event = {"type": kind, "touchPoints": [spot] * down, "timestamp": timestamp}
                    device.send("Input.dispatchTouchEvent", event)
                else:
                    kind = "mousePressed" if down else "mouseReleased"
                    event = {"type": kind, "button": "left", "clickCount": 1, **spot}
                    device.send("Input.dispatchMouseEvent", event | {"timestamp": timestamp})

        tap(start)
        between()
        self.page.evaluate(
            "() => { window.tapped = new Promise(done => addEventListener('click', done, true)) }"
        )
        tap(start + 0.2)
        self.page.evaluate("tapped.then(() => new Promise(done => setTimeout(done)))")
        expect(self.page.locator('.table[data-state="busy"]')).to_have_count(0)
        # Whatever the test taps next is a tap of its own.
        self.page.keyboard.press("Shift")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=isinstance(name, str))

    def place(self, place):
        return self.page.locator(f'[data-place="{place}"]').first

    def table(self):
        """The table on screen, as the server has it now, with its scene."""
        shown = self.page.locator(".table").evaluate("table => ({...table.dataset})")
        seat = "" if shown["seat"] == "null" else f"&seat={shown['seat']}"
        table_id = self.page.url.rpartition("/")[2]
        return self.api(f"/api/tables/{table_id}?screen=1&since={shown['version']}{seat}")

    def wait_for_turn(self):
        """Waits until there is a move to make, or the game is over. It lifts any cover."""
        cover = ".table.covered > .handover button"
        settled = '.table:is([data-state="ready"], [data-state="finished"]):not(.covered)'
        while True:
            self.page.locator(f"{settled}, {cover}").wait_for()
            if self.page.locator(cover).count():
                self.press(self.page.locator(cover))
                self.page.locator(cover).wait_for(state="detached")
                continue
            table = self.table()
            if not table["log"] and (table["moves"] or table["result"]):
                return table

    def do(self, action):
        """Makes one of the scene's actions by its clicks, and waits until it has been played."""
        root = self.page.locator(".table")
        before = root.evaluate("table => ({...table.dataset})")
        unchanged = f'.table[data-version="{before["version"]}"][data-seat="{before["seat"]}"]'
        selected = root.locator(".is-selected[data-place]").evaluate_all(
            "places => places.map(place => place.dataset.place)"
        )
        clicks = action["clicks"]
        begun = sorted(selected) == sorted(clicks[: len(selected)])
        for place in clicks[len(selected) if begun else 0 :]:
            self.press(self.place(place))
        moves = ";".join(action["moves"])
        choice = self.page.locator(f'{unchanged}[data-state="ready"] [data-moves="{moves}"]').first
        if not clicks or choice.count():
            self.press(choice)
        self.page.locator(unchanged).wait_for(state="detached")

    def play(self, *moves):
        """Plays moves by their text, each when its turn comes."""
        for move in moves:
            actions = [a for a in open_actions(self.wait_for_turn()) if a["moves"] == [move]]
            assert actions, f"the scene has no action for {move!r}"
            self.do(actions[0])

    def play_to_end(self, choose=None, most=2000):
        """Plays by real clicks, with `choose(table)` picking actions. Returns the result."""
        choose = choose or at_random()
        for _ in range(most):
            table = self.wait_for_turn()
            if table["result"]:
                expect(self.page.locator(".result")).to_be_visible()
                return table["result"]
            self.do(choose(table))
        raise AssertionError(f"the game is still going after {most} actions")

    def assert_fits(self):
        """Nothing makes the page scroll sideways."""
        width = self.page.evaluate("document.documentElement.scrollWidth")
        assert width <= self.page.viewport_size["width"]

    def assert_in_sight(self, locator):
        """Each is whole on the screen, with nothing over its middle or its lower edge."""
        expect(locator.first).to_be_visible()
        self.page.evaluate("new Promise(done => requestAnimationFrame(() => setTimeout(done)))")
        hidden = locator.evaluate_all(OUT_OF_SIGHT)
        assert not hidden, f"out of sight: {hidden}"

    def assert_accessible(self):
        """axe-core finds nothing serious on the page as it is."""
        if not AXE.exists():
            pytest.skip("no axe-core: run `npm install`")
        self.page.evaluate(AXE.read_text(encoding="utf-8"))
        found = self.page.evaluate("axe.run({resultTypes: ['violations']})")["violations"]
        serious = [
            f"{fault['id']}: {node['html'][:160]} {node['failureSummary']}"
            for fault in found
            if fault["impact"] in ("serious", "critical")
            for node in fault["nodes"][:3]
        ]
        assert not serious, "\n".join(serious)
