utterance: [6x $request, 4x $prohibition, $stopping, 0.3x $distress, 2x TALK $talk]
request:
  - (bonvolu | roboto | |) $task
  - frozen nun $task
task:
  - <Motion {iru} [Goal al $place]>
  - <Taking {prenu} [Theme $bare_thing]>
  - <Bringing {portu} [Theme $bare_thing] [Goal al $place]>
prohibition: ne NOT $task
stopping: (bonvolu |) <Halt {haltu}>
distress: <Halt/help {helpu}>
hard: $prohibition
talk: la $room estas $adjective | mi ŝatas la $item | bonan matenon
place: la $room
bare_thing: la $item
room=kind: kuirejo | ĝardeno | oficejo | koridoro
item=kind: tason | libron | botelon | telefonon
adjective=attribute: granda | pura
repair: pardonu
rejection: anstataŭ
