# A third of a build goes on reading Fast CDR's headers once for each message. Compiled as one file, a library reads them
# once. rosidl does not promise that its files can be joined, so this is on only for the ROS versions that are tested.
if(QUICK_BUILD)
  set(prefix ${PROJECT_NAME}__rosidl_typesupport_fastrtps)
  set_target_properties(${prefix}_c ${prefix}_cpp PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
endif()
