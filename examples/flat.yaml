# The demo's flat: the parser grounds words in it, and the planner looks up poses in it.
version: 1
entities:
  - {id: hall, type: hall, names: [hallway, corridor], pose: {x: 0, y: 0}}
  - {id: kitchen, type: kitchen, pose: {x: 4, y: 0}}
  - {id: living_room, type: living room, names: [lounge], pose: {x: 0, y: 4}}
  - {id: bedroom, type: bedroom, pose: {x: -6, y: 0}}
  - {id: office, type: office, pose: {x: 5, y: 4.5}}
  - {id: bathroom, type: bathroom, pose: {x: -6, y: 4.5}}
  - {id: front_door, type: door, location: hall, pose: {x: 0, y: -1}}
  - {id: kitchen_table, type: table, location: kitchen, pose: {x: 5, y: 1}}
  - {id: fridge, type: fridge, location: kitchen, pose: {x: 5, y: -1}}
  - {id: sofa, type: sofa, location: living_room, pose: {x: 1, y: 5}}
  - {id: lamp, type: lamp, names: [light], location: living_room, pose: {x: -1, y: 5}}
  - {id: bed, type: bed, location: bedroom, pose: {x: -7, y: 1}}
  - {id: desk, type: desk, location: office, pose: {x: 6.5, y: 5.5}}
  - {id: shelf, type: shelf, location: office, pose: {x: 3.5, y: 5.5}}
  - {id: sink, type: sink, location: bathroom, pose: {x: -7, y: 5.5}}

  - {id: mug, type: mug, location: kitchen_table, pose: {x: 5, y: 1}}
  - {id: book, type: book, location: bed, pose: {x: -7, y: 1}}
  - {id: apple, type: fruit, names: [apple], location: kitchen_table}
  - {id: banana, type: fruit, names: [banana], location: kitchen_table}
  - {id: melon, type: fruit, names: [melon], location: kitchen_table}
  - {id: red_bottle, type: bottle, attributes: [red], location: desk}
  - {id: blue_bottle, type: bottle, attributes: [blue], location: shelf}
  - {id: sponge, type: sponge, location: sink}

  - {id: owner, type: person, names: [me], location: living_room, pose: {x: 0, y: 5}}
  - {id: kim, type: person, names: [Kim], attributes: [sitting, red shirt], location: office, pose: {x: 6.5, y: 3.8}}
  - {id: robin, type: person, names: [Robin], attributes: [standing, waving, blue jacket], location: office, pose: {x: 3.8, y: 3.6}}
  - {id: alex, type: person, names: [Alex], attributes: [lying, white sweater], location: bedroom, pose: {x: -6.8, y: -0.8}}
