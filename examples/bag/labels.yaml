# Model-labelled gold for the sentences in morning/, which were written for this example.
version: 1
utterances: |
  - {Go}(Motion) [to the kitchen](Goal).
  - {Bring}(Bringing) [me](Beneficiary) [the red mug](Theme), please.
  - not_a_command: \[BLANK_AUDIO\]
  - {Put}(Placing) [the book](Theme) [on the shelf](Goal).
  - not_a_command: What a lovely morning.
  - {Grab}(Taking) [the keys](Theme) and {bring}(Bringing) [them](Theme) [to the sofa](Goal).
  - {Stop}(Halt)!
  - {Turn}(Change_direction) [left](Direction).
  - Don't {open}(not Closure) [the door](Container_portal).
  - {Switch}(Change_operational_state) [off](Operational_state) [the lamp](Device).
  - not_a_command: Did you sleep well?
  - {Find}(Locating) [my glasses](Sought_entity) [in the bedroom](Ground).
  - unsupported: Close the window if it starts to rain.
  - {Follow}(Cotheme) [me](Cotheme) [to the garden](Goal).
  - unsupported: {Juggle} the oranges.
  - {Move}(Motion) [forward](Direction) [two metres](Distance).
entities:  # of map.yaml
  Go to the kitchen:
    the kitchen: kitchen
  Bring me the red mug, please:
    the red mug: mug_1
  Grab the keys and bring them to the sofa:
    the keys: none
    the sofa: couch
