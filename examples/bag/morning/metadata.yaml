rosbag2_bagfile_information:
  compression_format: ''
  compression_mode: ''
  custom_data: null
  duration:
    nanoseconds: 30000000000
  files:
  - duration:
      nanoseconds: 30000000000
    message_count: 32
    path: morning.mcap
    starting_time:
      nanoseconds_since_epoch: 1700000000000000000
  message_count: 32
  relative_file_paths:
  - morning.mcap
  ros_distro: rosbags
  starting_time:
    nanoseconds_since_epoch: 1700000000000000000
  storage_identifier: mcap
  topics_with_message_count:
  - message_count: 16
    topic_metadata:
      name: /transcript
      offered_qos_profiles: ''
      serialization_format: cdr
      type: std_msgs/msg/String
      type_description_hash: 
        RIHS01_df668c740482bbd48fb39d76a70dfd4bd59db1288021743503259e948f6b1a18
  - message_count: 16
    topic_metadata:
      name: /battery_level
      offered_qos_profiles: ''
      serialization_format: cdr
      type: std_msgs/msg/Float32
      type_description_hash: 
        RIHS01_7170d3d8f841f7be3172ce5f4f59f3a4d7f63b0447e8b33327601ad64d83d6e2
  version: 8
