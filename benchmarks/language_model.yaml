# The prompt of language_model.py. No example is a sentence that is scored.
instructions: |
  You turn a command for a robot into its plan: calls in the order of doing them, joined by "; ". Write only the plan.
  Actions: go, turn, photograph, find, pick, place, bring, follow, guide, greet, tell, answer, count, describe, stop.
  Arguments: object, person, source, destination, place, direction, amount, content.
  Use the command's own words for things, people and places. If it is no command, write unclear().
examples:
  roll ahead about seven and a half feet: go(direction="forward", amount="7.5 feet")
  Fetch a stapler from the workbench and hand it to me: >-
    pick(object="stapler", source="workbench"); bring(object="stapler", person="me")
  okay now swing eighty degrees to your left: turn(direction="left", amount="80 degrees")
  Go to the garage, then find the person who is kneeling and follow them to the porch: >-
    go(destination="garage"); find(person="kneeling person"); follow(person="kneeling person", destination="porch")
  Tell me how many bottles are on the windowsill: count(object="bottles", place="windowsill")
  um take a picture for me please: photograph()
  Escort Priya from the lobby to the lift: guide(person="Priya", source="lobby", destination="lift")
  Say what time it is to the person who is clapping in the canteen: >-
    tell(person="clapping person", place="canteen", content="what time it is")
  back up one point two meters: go(direction="backward", amount="1.2 meters")
  Tell me which is the longest tool on the trolley: describe(object="longest tool", place="trolley")
  Look for a sponge in the laundry, then grab it and put it on the dresser: >-
    find(object="sponge", place="laundry"); pick(object="sponge"); place(object="sponge", destination="dresser")
  Meet Omar in the library and answer his question: find(person="Omar", place="library"); answer(person="Omar")
  would you turn so you face west: turn(direction="west")
  Introduce yourself to Greta in the studio and lead her to the stairs: >-
    greet(person="Greta", place="studio"); guide(person="Greta", destination="stairs")
  lovely weather today: unclear()
  Let me know the name of the person at the gate: describe(object="person", place="gate", content="name")
  Follow the man in a green cap at the reception: follow(person="man in a green cap", place="reception")
  turn right seventy degrees then move forward eleven feet and send a photo: >-
    turn(direction="right", amount="70 degrees"); go(direction="forward", amount="11 feet"); photograph()
  Deliver a biscuit to Tomas in the attic, after getting it from the pantry: >-
    pick(object="biscuit", source="pantry"); bring(object="biscuit", person="Tomas", destination="attic")
  What number of people in the workshop have purple scarves on?: count(object="people with purple scarves", place="workshop")
  Meet Ines at the piano, then look for her in the garden: >-
    find(person="Ines", place="piano"); find(person="Ines", place="garden")
  Say hello to the woman in a grey coat in the cellar and tell her your age: >-
    greet(person="woman in a grey coat", place="cellar"); tell(person="woman in a grey coat", content="your age")
  Answer the question of the person who is nodding in the gym: answer(person="nodding person", place="gym")
  Tell the height of the person at the fountain to the person at the bench: >-
    describe(object="person", place="fountain", content="height"); go(destination="bench")
  Bring me a torch from the wardrobe: bring(object="torch", source="wardrobe", person="me")
  uh go six and a half feet straight on: go(direction="forward", amount="6.5 feet")
