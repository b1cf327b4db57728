"""Lets other threads run while a very large structure is freed."""


class FreedInTurns:
    """Python frees a structure in one go, holding its lock throughout, unless the parts have Python code to run."""

    __slots__ = ()

    def __del__(self) -> None:
        """Entering any function gives a waiting thread its turn."""
