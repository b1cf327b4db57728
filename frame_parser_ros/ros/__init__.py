"""ROS 2 nodes and message conversion: the only rclpy."""
