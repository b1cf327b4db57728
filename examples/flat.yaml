# The demo's flat: the parser grounds words in it, and the planner looks up poses in it.
version: 1
entities:
  - {id: hall, type: hall, names: [hallway, corridor], pose: {x: 0, y: 0}}
  - {id: kitchen, type: kitchen, pose: {x: 4, y: 0}}
  - {id: living_room, type: living room, names: [lounge], pose: {x: 0, y: 4}}
  - {id: bedroom, type: bedroom, pose: {x: -6, y: 0}}
  - {id: front_door, type: door, location: hall, pose: {x: 0, y: -1}}
  - {id: kitchen_table, type: table, location: kitchen, pose: {x: 5, y: 1}}
  - {id: fridge, type: fridge, location: kitchen, pose: {x: 5, y: -1}}
  - {id: sofa, type: sofa, location: living_room, pose: {x: 1, y: 5}}
  - {id: lamp, type: lamp, names: [light], location: living_room, pose: {x: -1, y: 5}}
  - {id: bed, type: bed, location: bedroom, pose: {x: -7, y: 1}}
  - {id: mug, type: mug, location: kitchen_table, pose: {x: 5, y: 1}}
  - {id: book, type: book, location: bed, pose: {x: -7, y: 1}}
  - {id: owner, type: person, names: [me], location: living_room, pose: {x: 0, y: 5}}
