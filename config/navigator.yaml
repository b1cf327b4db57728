# The navigator's defaults, described in docs/nav2.md. Your own file needs only what differs:
#   ros2 launch frame_parser_ros nav2.launch.py params_file:=my_robot.yaml
/**:
  ros__parameters:
    language: ""
    semantic_map: ""
    remember_places: true
    state_dir: ""
    parser_node: frame_parser
    robot_base_frame: base_link
    dock_id: home_dock
    max_distance: 2.0
    drive_speed: 0.15
    short_distance: 0.25
    short_angle: 0.26
    answer_timeout: 5.0
    silence_timeout: 30.0
    confirm_within: 15.0
    resume_within: 120.0
