# The one table of frames, actions, slots and roles. inventory.py says what each key means.
slots: object source destination person direction amount content

frames:
  Motion:
    actions: go
    slots: {Goal: destination, Source: source, Direction: direction, Distance: amount}
    subject: Theme
    intransitive: true
    framenet: {Motion: Goal Source Path Direction Distance Area Manner}
  Arriving:
    actions: go
    slots: {Goal: destination, Source: source}
    subject: Theme
    intransitive: true
    framenet: {Arriving: Goal Path Source Manner}
  Change_direction:
    actions: turn
    slots: {Direction: direction, Angle: amount, Goal: destination}
    subject: Theme
    intransitive: true
    framenet: {Change_direction: Direction Angle Speed}
  Cotheme:
    actions: follow guide
    slots: {Cotheme: person, Goal: destination, Source: source}
    subject: Theme
    framenet: {Cotheme: Cotheme Goal Source Path Area Manner Speed}
  Taking:
    actions: pick
    slots: {Theme: object, Source: source}
    framenet: {Removing: Theme Source, Taking: Theme Source}
  Manipulation:
    actions: pick
    slots: {Entity: object}
    framenet: {Manipulation: Entity}
  Bringing:
    actions: bring
    slots: {Theme: object, Goal: destination, Source: source, Beneficiary: person}
    framenet: {Bringing: Theme Goal Source Manner}
  Giving:
    actions: bring
    slots: {Theme: object, Recipient: person, Source: source}
    subject: Donor
    framenet: {Giving: Theme Recipient}
  Placing:
    actions: place
    slots: {Theme: object, Goal: destination, Source: source}
    framenet: {Placing: Theme Goal}
  Releasing:
    actions: release
    slots: {Theme: object, Goal: destination}
    framenet: {Releasing: Theme}
  Closure:
    actions: open close
    slots: {Container_portal: object, Containing_object: object, Degree: amount}
    framenet: {Closure: Containing_object Container_portal}
  Change_operational_state:
    actions: switch_on switch_off
    slots: {Device: object}
    framenet: {Change_operational_state: Device}
  Attaching:
    actions: attach detach
    slots: {Item: object, Goal: destination}
    framenet: {Attaching: Item Goal}
  Locating:
    actions: find
    slots: {Sought_entity: object, Ground: source}
    subject: Perceiver
    intransitive: true
    framenet:
      Locating: Sought_entity Location>Ground Ground
      Scrutiny: Phenomenon>Sought_entity Ground Manner
      Seeking: Sought_entity Ground Manner
  Inspecting:
    actions: inspect
    slots: {Ground: object, Desired_state: content, Unwanted_entity: content}
    subject: Inspector
    framenet: {Inspecting: Ground Unwanted_entity Desired_state_of_affairs>Desired_state}
  Perception_active:
    actions: look
    slots: {Phenomenon: object, Direction: direction}
    subject: Perceiver_agentive
    intransitive: true
    framenet: {Perception_active: Phenomenon Direction}
  Being_located:
    actions: inform
    slots: {Theme: object, Location: destination}
    framenet: {Being_located: Location Theme}
  Being_in_category:
    actions: inform
    slots: {Item: object, Category: content}
    framenet: {Being_in_category: Category Item}
  Halt:
    actions: stop
    subject: Theme
    intransitive: true
    framenet: {Halt: ""}
  Waiting:
    actions: wait
    slots: {Duration: amount, Place: destination, Salient_entity: person}
    subject: Protagonist
    intransitive: true
    framenet: {Waiting: Salient_entity Duration Place}
  Telling:
    actions: tell
    slots: {Message: content, Topic: content, Addressee: person}
    subject: Speaker
    framenet: {Telling: Addressee Message Topic}

# A frame that a user adds gets the slots that FrameNet's commonest roles suggest.
other_frame:
  slots: {Theme: object, Goal: destination, Source: source, Recipient: person, Direction: direction, Extent: amount}

actions:
  go:
    needs: [destination direction amount source Path Area]
    drives: true
    finds_out: true
    intent: {constant: MOVE_TO, required: goal}
  turn: {needs: [direction amount destination], drives: true, finds_out: true}
  follow: {needs: [person]}
  guide:
    needs: [person]
    plan_needs: [destination]
    intent: {constant: GUIDE, required: goal recipient}
  pick:
    needs: [object]
    takes: true
    intent: {constant: GRAB_OBJECT, required: object}
  bring:
    needs: [object]
    plan_needs: [destination person]
    takes: true
    carries: true
    intent: {constant: BRING_OBJECT, required: object recipient, roles: {recipient: person destination}}
  place:
    needs: [object, destination]
    carries: true
    intent: &place {constant: PLACE_OBJECT, required: recipient, roles: {object: object, goal: "", recipient: destination}}
  release: {carries: true, intent: *place}
  open: {needs: [object], works: true, opposite: close}
  close: {needs: [object], works: true, opposite: open}
  switch_on: {needs: [object], works: true, opposite: switch_off}
  switch_off: {needs: [object], works: true, opposite: switch_on}
  attach: {needs: [destination object]}
  detach: {needs: [destination object]}
  find: {needs: [object source], finds_out: true}
  inspect: {needs: [object content], finds_out: true}
  look: {needs: [object direction], finds_out: true}
  tell:
    needs: [content person]
    plan_needs: [content]
    speaks: true
    harmless: true
    intent: {constant: SAY, required: object}
  inform: {needs: [object], harmless: true}
  wait: {harmless: true}
  stop:
    harmless: true
    intent: {constant: STOP_ACTIVITY}
  # Those that only plans have.
  count: &finding_out {needs: [object], harmless: true, speaks: true, asks_about: true, finds_out: true}
  describe: *finding_out
  greet: {harmless: true, speaks: true}
  answer: {harmless: true, speaks: true}
  ask: {needs: [person, content], harmless: true, speaks: true, finds_out: true}
  photograph: {}
  charge: {}
  call: {needs: [person object]}
  set: {needs: [object property, amount direction], works: true}
  clean: {needs: [object place]}
  cut: {needs: [object]}
  heat: {needs: [object]}
  cool: {needs: [object]}
  pour: {needs: [object]}
  push: {needs: [object]}
  pull: {needs: [object]}
  wave: {}
  resume: {}
  adjust: {needs: [manner]}
  help: {harmless: true}
skills:
  Telling: count describe greet answer ask
  Halt: help
  Unknown_task: photograph charge call set clean cut heat cool pour push pull wave resume adjust
always_able: stop help resume adjust inform

intent_roles: {object: object content, goal: destination, recipient: person}

roles:
  measured: {Distance: "", Duration: "", Degree: "", Extent: "", Angle: degree}
  recipients: Beneficiary Recipient
  particles: Operational_state Degree
  concrete: Theme Goal Source Ground Device Container_portal
  worded: Direction Manner Angle Distance Duration Degree Message Cotheme
  quoted: Message Topic Desired_state Category
  of_the_way: Path Area Speed
  plan_fields: {
    Path: via, Area: manner, Manner: manner, Speed: manner, Operational_state: idle, Reason: idle, Agent: idle, Cognizer: idle}
  grammar_rules:
    bare_thing: Theme Sought_entity Entity
    place: Goal Source Ground
    name: Cotheme Recipient Beneficiary
    checked: Device Container_portal Containing_object
    side: Direction
    length: Distance
    duration: Duration
    angle: Angle
