"""Reading rosbag2 recordings, with no ROS install."""
