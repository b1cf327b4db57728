# Every key, line and mark of version 1.
version: 1
frames:
  - name: Baking
    action: bake
    new: true
    roles: [Plate]
    examples: |
      - {bake} [the ^cake for Zoë](Food) [on the tray](Plate)  # a note
      - don't {warm}(not) [it](Food) {up}
      ? {roast} [the nuts](Food)
utterances: |
  # a comment
  - {flip}(Closure:open) [it](Container_portal) after you {go}(early Motion) [home](Goal)
  - {find}(Locating) and follow [Kim](Sought_entity)
  + find and {follow}(Cotheme) [Kim](Cotheme)
  - {take}(Taking) [it](Theme) {along}(+)
  - not_a_command: room \#3 is\u00a0\[shut\]
  - unsupported: go home later
unsupported: |
  - {juggle} the oranges
not_commands: |
  - the floor is lava
