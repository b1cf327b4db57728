version: 1
frame_id: map
entities:
- id: study
  names: [study]
  pose: {x: -2.0, y: 6.0, z: 0.0, yaw: 3.0}
- id: room_1
  names: [lounge]
  pose: {x: 1.5, y: 0.0, z: 0.0, yaw: 0.0}
