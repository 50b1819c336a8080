from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.harness import ROOT, Server, Visitor, launch_chromium

TOYS = ("auction", "noughts", "outpost", "tourney")


def pytest_collection_modifyitems(items):
    for item in items:
        if Path(__file__).parent in item.path.parents:
            item.add_marker(pytest.mark.browser)


# Playwright keeps an event loop running, which would break later tests that start their own.
@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        chromium = launch_chromium(playwright)
        yield chromium
        chromium.close()


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    toys = [part for toy in TOYS for part in ("--game", ROOT / "tests" / "toys" / f"{toy}.py")]
    with Server(tmp_path_factory.mktemp("server"), *toys) as running:
        yield running


@pytest.fixture
def visit(browser, server):
    """Makes visitors: `visit(phone=False, motion=False)`. A console error fails the test."""
    visitors = []

    def make(url=server.url, **kind):
        visitors.append(Visitor(browser, url, **kind))
        return visitors[-1]

    yield make
    errors = [error for visitor in visitors for error in visitor.close()]
    assert not errors, "\n".join(errors)


@pytest.fixture
def player(visit):
    return visit()
