"""`dataclasses.replace` at a tenth of its cost. A parse makes dozens of copies, which were a tenth of its time."""

from typing import TYPE_CHECKING

__all__ = ["replace"]

if TYPE_CHECKING:
    from dataclasses import replace
else:

    def replace(value, /, **changes):
        """Only for plain values, with no `__post_init__` and nothing cached."""
        copy = object.__new__(type(value))
        copy.__dict__.update(value.__dict__, **changes)
        return copy
