"""Breakthrough on a real table."""

from issen.core.components.parts import Board, Components, Counter, Section, Space
from issen.core.screen.scene import Layout

_HOME_RANKS = {"1": 0, "2": 0, "7": 1, "8": 1}


def components(layout: Layout) -> Components:
    spaces = {
        cell["id"]: Space(seat=_HOME_RANKS.get(cell["id"][1:]), shaded=cell["kind"] == "dark")
        for cell in layout["cells"]
    }
    turn = [
        "Move one piece one rank forward. You may not pass.",
        "Straight ahead, the square must be empty.",
        "Diagonally, it may be empty or hold an enemy, which is captured.",
    ]
    return Components(
        board=Board(layout, spaces),
        counters=[
            Counter(name, 16, seat, f"stone-{seat}.svg")
            for seat, name in enumerate(("White", "Black"))
        ],
        reference=[
            Section("Set-up", ["White fills ranks 1 and 2, and moves first. Black fills 7 and 8."]),
            Section("Your turn", turn),
            Section("To win", ["Reach the far rank, or take the last enemy piece."]),
        ],
        colours=("#857a62", "#46506a"),
    )
