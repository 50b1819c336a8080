"""One whole game in the system's Firefox, which is driven through WebDriver BiDi."""

import json
import shutil
import subprocess
import time
from itertools import count

import pytest
from websockets.sync.client import connect

from tests.browser.harness import PATIENCE, open_actions

FIREFOX = shutil.which("firefox-esr") or shutil.which("firefox")
# The server has a number for an address, so Firefox needs no names and can call nobody else.
OFFLINE = 'user_pref("network.dns.disabled", true);\nuser_pref("network.proxy.type", 0);\n'
TABLE = """fetch(`/api${location.pathname}?screen=1`).then(answer => answer.json())"""

pytestmark = pytest.mark.skipif(FIREFOX is None, reason="no Firefox")


def eventually(look, what):
    deadline = time.monotonic() + PATIENCE
    while not (found := look()):
        assert time.monotonic() < deadline, f"waited in vain for {what}"
        time.sleep(0.05)
    return found


class Tab:
    def __init__(self, socket):
        self.socket, self.numbers, self.errors = socket, count(), []
        self.ask("session.new", capabilities={})
        self.ask("session.subscribe", events=["log.entryAdded"])
        self.context = self.ask("browsingContext.create", type="tab")["context"]

    def ask(self, method, **params):
        self.socket.send(json.dumps({"id": next(self.numbers), "method": method, "params": params}))
        while (message := json.loads(self.socket.recv(PATIENCE)))["type"] == "event":
            if message["params"]["level"] == "error":
                self.errors.append(message["params"]["text"])
        assert message["type"] == "success", message
        return message["result"]

    def read(self, expression):
        answer = self.ask(
            "script.evaluate",
            expression=f"(async () => JSON.stringify(await ({expression}) ?? null))()",
            target={"context": self.context},
            awaitPromise=True,
        )
        assert answer["type"] == "success", answer
        return json.loads(answer["result"]["value"])

    def wait_for(self, selector):
        """The element's box, once it is there."""
        box = f"document.querySelector({json.dumps(selector)})?.getBoundingClientRect()"
        return eventually(lambda: (found := self.read(box)) and found["width"] and found, selector)

    def click(self, selector):
        box = self.wait_for(selector)
        x, y = round(box["x"] + box["width"] / 2), round(box["y"] + box["height"] / 2)
        steps = [{"type": "pointerMove", "x": x, "y": y}]
        steps += [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        mouse = {"type": "pointer", "id": "mouse", "actions": steps}
        self.ask("input.performActions", context=self.context, actions=[mouse])


@pytest.fixture
def tab(tmp_path):
    (tmp_path / "user.js").write_text(OFFLINE + 'user_pref("ui.prefersReducedMotion", 1);\n')
    command = [FIREFOX, "--headless", "--no-remote", "--profile", tmp_path]
    process = subprocess.Popen([*command, "--remote-debugging-port=0"], stderr=subprocess.DEVNULL)
    try:
        address = tmp_path / "WebDriverBiDiServer.json"
        written = eventually(lambda: address.exists() and address.read_text(), "Firefox to start")
        url = "ws://{ws_host}:{ws_port}/session".format_map(json.loads(written))
        with connect(url, proxy=None, open_timeout=PATIENCE, max_size=None) as socket:
            yield Tab(socket)
    finally:
        process.terminate()
        process.wait(PATIENCE)


def test_a_game_is_set_up_and_played_to_its_end(tab, server):
    size = {"width": 1280, "height": 1000}
    tab.ask("browsingContext.setViewport", context=tab.context, viewport=size)
    url = f"{server.url}/new/breakthrough?others=me"
    tab.ask("browsingContext.navigate", context=tab.context, url=url, wait="complete")
    tab.click(".start-bar .primary")
    board = tab.wait_for(".board .squares")
    assert board["width"] == pytest.approx(board["height"], rel=0.02) and board["width"] > 400

    def rank(action):
        return int(action["clicks"][0][1:])

    while not (table := tab.read(TABLE))["result"]:
        shown = f'.table[data-version="{table["version"]}"]'
        tab.wait_for(f'{shown}[data-seat="{table["seat"]}"][data-state="ready"]')
        # The first seat runs for the far side, and the second shuffles its back rows.
        for place in max(open_actions(table), key=rank)["clicks"]:
            tab.click(f'[data-place="{place}"]')
        tab.wait_for(f".table:not({shown})")
    tab.wait_for(".result h2")
    assert table["result"]["by"] == "rules"
    assert tab.errors == []
