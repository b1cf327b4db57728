"""Stand-ins for `nav2_msgs` and `tf2_msgs`, with Jazzy's fields. Where the real ones are installed, those are used."""

from importlib.util import find_spec

import message_packages

_TIME, _POSE, _ERROR = "builtin_interfaces/Duration", "geometry_msgs/PoseStamped", "uint16 error_code, string error_msg"
_DRIVE = (
    f"geometry_msgs/Point target, float32 speed, {_TIME} time_allowance, ---, uint16 COLLISION_AHEAD={{}},"
    f"{_TIME} total_elapsed_time, {_ERROR}, ---, float32 distance_traveled"
)
INTERFACES = {
    "tf2_msgs": {"msg/TFMessage.msg": "geometry_msgs/TransformStamped[] transforms"},
    "nav2_msgs": {
        "action/NavigateToPose.action": (
            f"{_POSE} pose, string behavior_tree, ---, {_ERROR}, ---, {_POSE} current_pose, {_TIME} navigation_time,"
            f"{_TIME} estimated_time_remaining, int16 number_of_recoveries, float32 distance_remaining"
        ),
        "action/Spin.action": (
            f"float32 target_yaw, {_TIME} time_allowance, ---, uint16 COLLISION_AHEAD=703, {_TIME} total_elapsed_time,"
            f"{_ERROR}, ---, float32 angular_distance_traveled"
        ),
        "action/DriveOnHeading.action": _DRIVE.format(723),
        "action/BackUp.action": _DRIVE.format(714),
        "action/DockRobot.action": (
            f"bool use_dock_id True, string dock_id, {_POSE} dock_pose, string dock_type,"
            "float32 max_staging_time 1000.0, bool navigate_to_staging_pose True, ---, uint16 DOCK_NOT_IN_DB=901,"
            "bool success True, uint16 error_code, uint16 num_retries, string error_msg, ---,"
            f"uint16 state, {_TIME} docking_time, uint16 num_retries"
        ),
        "action/UndockRobot.action": (
            "string dock_type, float32 max_undocking_time 30.0, ---, uint16 DOCK_NOT_VALID=902,"
            f"uint16 FAILED_TO_CONTROL=905, bool success True, {_ERROR}, ---"
        ),
        # Cut down to its error codes. It has those of ComputePathToPose too, since each action is slow to build.
        "action/FollowPath.action": (
            "---, uint16 FAILED_TO_MAKE_PROGRESS=105, uint16 START_OUTSIDE_MAP=203, uint16 GOAL_OUTSIDE_MAP=204,"
            f"uint16 START_OCCUPIED=205, uint16 GOAL_OCCUPIED=206, uint16 NO_VALID_PATH=208, {_ERROR}, ---"
        ),
    },
}


def build_and_load(cache):
    """See `message_packages.build_and_load`."""
    missing = {
        package: {name: fields.split(",") for name, fields in files.items()}
        for package, files in INTERFACES.items()
        if not find_spec(package)
    }
    return message_packages.build_and_load(cache, missing, ["action_msgs", "geometry_msgs"]) if missing else {}
