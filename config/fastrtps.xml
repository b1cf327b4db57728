<?xml version="1.0" encoding="UTF-8"?>
<!-- For Fast DDS 2, in Humble and Jazzy: name this file in FASTRTPS_DEFAULT_PROFILES_FILE.
     A message that is lost, as in a burst, is sent again at the publisher's next heartbeat, and all later ones wait
     for it. The default period of 3 s would hold a stop up for that long. -->
<profiles xmlns="http://www.eprosima.com/XMLSchemas/fastRTPS_Profiles">
  <data_writer profile_name="frame_parser_ros" is_default_profile="true">
    <times>
      <heartbeatPeriod>
        <sec>0</sec>
        <nanosec>50000000</nanosec>
      </heartbeatPeriod>
    </times>
  </data_writer>
</profiles>
