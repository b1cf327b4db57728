<?xml version="1.0" encoding="UTF-8"?>
<!-- For Fast DDS 3, in Kilted and later: name this file in FASTDDS_DEFAULT_PROFILES_FILE.
     A message that is lost, as in a burst, is sent again at the publisher's next heartbeat, and all later ones wait
     for it. The default period of 3 s would hold a stop up for that long. -->
<profiles xmlns="http://www.eprosima.com">
  <data_writer profile_name="frame_parser_ros" is_default_profile="true">
    <times>
      <heartbeat_period>
        <sec>0</sec>
        <nanosec>50000000</nanosec>
      </heartbeat_period>
    </times>
  </data_writer>
</profiles>
