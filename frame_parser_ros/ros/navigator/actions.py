"""The actions by which Nav2 moves a robot, from Humble on."""

NAVIGATE, SPIN, DRIVE, BACK_UP = "navigate_to_pose", "spin", "drive_on_heading", "backup"
DOCK, UNDOCK, FOLLOW_PATH = "dock_robot", "undock_robot", "follow_path"

# Those that the navigator sends, with their types in nav2_msgs.
TYPES = {
    DOCK: "DockRobot",
    UNDOCK: "UndockRobot",
    NAVIGATE: "NavigateToPose",
    SPIN: "Spin",
    DRIVE: "DriveOnHeading",
    BACK_UP: "BackUp",
}
BLIND = (SPIN, DRIVE, BACK_UP)
# Those that send goals of their own come first, since they would send another in place of a cancelled one.
MOVING = (
    "follow_waypoints",
    "follow_gps_waypoints",
    "navigate_through_poses",
    "follow_object",
    *TYPES,
    "assisted_teleop",
    FOLLOW_PATH,
)
# What a behaviour tree may run on its way to a pose.
WITHIN_A_TRIP = (NAVIGATE, FOLLOW_PATH, "assisted_teleop", *BLIND)


def status_topic(action: str) -> str:
    """Where the server lists its goals."""
    return f"{action}/_action/status"


def cancel_service(action: str) -> str:
    """Where any node may cancel them."""
    return f"{action}/_action/cancel_goal"
