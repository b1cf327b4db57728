"""FrameNet's frames and roles under our names, which are HuRIC 2.1's where it has them."""

from typing import NamedTuple


class Counterpart(NamedTuple):
    """Our frame, the roles to keep as FrameNet's name to ours, and the verbs that mean it (none: all)."""

    frame: str
    roles: dict[str, str]
    verbs: frozenset[str]


def _as(frame: str, roles: str, verbs: str = "") -> Counterpart:
    names = [role.split(">") for role in roles.split()]
    return Counterpart(frame, {pair[0]: pair[-1] for pair in names}, frozenset(verbs.split()))


# The first role listed is the one that a command cannot do without. "A>B" renames A to B.
COUNTERPARTS = {
    "Arriving": _as("Arriving", "Goal Path Source Manner", "approach enter reach visit"),
    "Attaching": _as("Attaching", "Item Goal"),
    "Being_in_category": _as("Being_in_category", "Category Item"),
    "Being_located": _as("Being_located", "Location Theme"),
    "Bringing": _as("Bringing", "Theme Goal Source Manner"),
    "Change_direction": _as("Change_direction", "Direction Angle Speed"),
    "Change_operational_state": _as("Change_operational_state", "Device"),
    "Closure": _as("Closure", "Containing_object Container_portal"),
    "Cotheme": _as("Cotheme", "Cotheme Goal Source Path Area Manner Speed"),
    "Giving": _as("Giving", "Theme Recipient", "give hand pass donate gift"),
    "Halt": _as("Halt", ""),
    "Inspecting": _as("Inspecting", "Ground Unwanted_entity Desired_state_of_affairs>Desired_state"),
    "Locating": _as("Locating", "Sought_entity Location>Ground Ground"),
    "Manipulation": _as("Manipulation", "Entity", "clasp clutch grasp grip hold"),
    "Motion": _as("Motion", "Goal Source Path Direction Distance Area Manner"),
    "Perception_active": _as("Perception_active", "Phenomenon Direction"),
    "Placing": _as("Placing", "Theme Goal"),
    "Releasing": _as("Releasing", "Theme"),
    "Removing": _as("Taking", "Theme Source", "extract pluck remove snatch take withdraw"),
    "Scrutiny": _as("Locating", "Phenomenon>Sought_entity Ground Manner", "look search scour comb scout rummage"),
    "Seeking": _as("Locating", "Sought_entity Ground Manner", "seek hunt forage"),
    "Taking": _as("Taking", "Theme Source"),
    "Telling": _as("Telling", "Addressee Message Topic"),
    "Waiting": _as("Waiting", "Salient_entity Duration Place"),
}
