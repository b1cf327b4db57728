"""What the launch files share. Only they import this, since `launch` comes with an official ROS install alone."""

import traceback
from collections.abc import Iterator
from typing import Any

from launch.actions import DeclareLaunchArgument, GroupAction, IncludeLaunchDescription, OpaqueFunction
from launch.launch_description import LaunchDescription
from launch.utilities import normalize_to_list_of_substitutions, perform_substitutions

# Nav2's launch files have arguments of these names too.
_COMMON_NAMES = frozenset({"params_file", "autostart", "use_sim_time"})


def scoped(*actions: Any) -> Any:
    """A launch description that leaves no argument to a later include, and takes none of Nav2's from one before."""
    return LaunchDescription([GroupAction([OpaqueFunction(function=_forget_leftovers), *actions])])


def _forget_leftovers(context: Any) -> None:
    for name in _COMMON_NAMES.difference(_handed_down(context)):
        context.launch_configurations.pop(name, None)


def _handed_down(context: Any) -> Iterator[str]:
    """The arguments that the command line, and the files and includes that lead here, pass on or declare.

    `launch` keeps all arguments in one table and does not note who set one. It visits entities depth first, so those
    that lead here are on the call stack, and an earlier include is not.
    """
    for frame, _ in traceback.walk_stack(None):
        entity = frame.f_locals.get("entity")
        if isinstance(entity, IncludeLaunchDescription):
            for name, _ in entity.launch_arguments:
                yield perform_substitutions(context, normalize_to_list_of_substitutions(name))
        elif isinstance(entity, LaunchDescription):
            yield from (one.name for one in entity.entities if isinstance(one, DeclareLaunchArgument))
