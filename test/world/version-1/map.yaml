version: 1
frame_id: map
entities:
  - {id: kitchen, type: room, pose: {x: 1.0, y: 4.0}}
  - {id: table_1, type: table, location: kitchen, pose: {x: 1.5, y: 3.0, yaw: 1.57}}
  - {id: cup_1, type: cup, attributes: [red], location: table_1}
  - {id: cup_2, type: cup, attributes: [blue]}
  - {id: person_1, type: person, names: [John, the boss]}
