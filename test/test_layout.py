import ast
from pathlib import Path

import pytest

SOURCE = Path(__file__).parents[1] / "frame_parser_ros"
FLOW = ["semantics", "text", "corpora", "network", "parsing", "evaluation", "training", "ros", "cli"]


def imports(package):
    """Every module that a package's files import, as a list of its parts."""
    for path in (SOURCE / package).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                yield from (alias.name.split(".") for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                base = path.relative_to(SOURCE.parent).parts[: -node.level] if node.level else ()
                yield from ([*base, *filter(None, (node.module or "").split(".")), alias.name] for alias in node.names)


@pytest.mark.parametrize("package", FLOW)
def test_imports_follow_the_flow(package):
    found = list(imports(package))
    assert {parts[1] for parts in found if parts[0] == SOURCE.name}.isdisjoint(FLOW[FLOW.index(package) + 1 :])
    libraries = {parts[0] for parts in found}
    assert "torch" not in libraries or package in ("network", "training")
    assert "rclpy" not in libraries or package == "ros"
