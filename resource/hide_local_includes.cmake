# Jazzy's generator exports NumPy's include folder, which CMake refuses when a virtual environment in the source
# folder holds it. Only our own build needs that folder.
set(python_target ${PROJECT_NAME}__rosidl_generator_py)
if(TARGET ${python_target})
  get_target_property(folders ${python_target} INTERFACE_INCLUDE_DIRECTORIES)
  foreach(folder IN LISTS folders)
    cmake_path(IS_PREFIX CMAKE_CURRENT_SOURCE_DIR "${folder}" is_local)
    if(is_local)
      list(REMOVE_ITEM folders "${folder}")
      set_target_properties(${python_target} PROPERTIES INTERFACE_INCLUDE_DIRECTORIES "${folders}")
    endif()
  endforeach()
endif()
