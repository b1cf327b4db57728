"""The names of Nav2's error codes. They come from the installed messages, as the numbers differ between releases."""

from functools import cache
from typing import Any

from .packages import interfaces


def error_name(result: Any) -> str:
    """Such as GOAL_OCCUPIED; nothing if the result has no code, as none has on Humble."""
    if not (code := getattr(result, "error_code", 0)):
        return ""
    # A trip ends with the code of the planner, controller or behaviour that failed, which its own type does not list.
    return _names(type(result)).get(code) or _all_names().get(code, "UNKNOWN")


def _names(result_type: type) -> dict[int, str]:
    constants = ((name, getattr(result_type, name)) for name in dir(result_type) if name.isupper())
    return {code: name for name, code in constants if type(code) is int and not name.endswith("__DEFAULT")}


@cache
def _all_names() -> dict[int, str]:
    kinds = [kind for kind in vars(interfaces("nav2_msgs.action")).values() if hasattr(kind, "Result")]
    return {code: name for kind in kinds for code, name in _names(kind.Result).items()}
