"""FrameNet's frames and roles under our names, which are HuRIC 2.1's where it has them."""

from typing import NamedTuple

from ..semantics.inventory import FRAMES


class Counterpart(NamedTuple):
    """Our frame, and the roles to keep as FrameNet's name to ours."""

    frame: str
    roles: dict[str, str]


COUNTERPARTS = {
    theirs: Counterpart(ours, {role.split(">")[0]: role.split(">")[-1] for role in roles})
    for ours, frame in FRAMES.items()
    for theirs, roles in frame.framenet.items()
}
