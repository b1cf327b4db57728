"""The QoS of commands, for those who publish them and those who subscribe."""

from rclpy.qos import DurabilityPolicy, QoSProfile, ReliabilityPolicy

# Volatile, because a restarted planner would carry out a latched command again.
COMMAND_QOS = QoSProfile(depth=1000, reliability=ReliabilityPolicy.RELIABLE, durability=DurabilityPolicy.VOLATILE)
