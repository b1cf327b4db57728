# Some of the things that the example bag speaks of.
version: 1
frame_id: map
entities:
  - {id: kitchen, type: room, pose: {x: 1.0, y: 4.0}}
  - {id: bedroom, type: room, pose: {x: 7.0, y: 4.0}}
  - {id: couch, type: sofa, pose: {x: 5.0, y: 0.5, yaw: 1.57}}
  - {id: shelf, type: shelf, location: bedroom}
  - {id: mug_1, type: mug, attributes: [red], location: kitchen}
  - {id: mug_2, type: mug, attributes: [blue], location: shelf}
  - {id: lamp_1, type: lamp, location: kitchen}
  - {id: lamp_2, type: lamp, location: bedroom}
