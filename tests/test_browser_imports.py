import re
from graphlib import TopologicalSorter
from pathlib import Path

import issen

WEB = Path(issen.__file__).parent / "web"
IMPORT = re.compile(r'^(?:import|export)\s(?:[^;]*?from )?"(\.[^"]+)";', re.MULTILINE)


def test_no_module_of_the_client_imports_itself_by_way_of_others():
    graph = {
        file.resolve(): {
            (file.parent / name).resolve() for name in IMPORT.findall(file.read_text("utf-8"))
        }
        for file in WEB.rglob("*.js")
    }
    assert (WEB / "js" / "shell" / "router.js").resolve() in graph[
        (WEB / "js" / "app.js").resolve()
    ]
    assert set(TopologicalSorter(graph).static_order()) == set(graph)
