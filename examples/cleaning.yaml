# Teaches a new skill:  frame-parser retrain --examples cleaning.yaml --output cleaning-model
version: 1
frames:
  - name: Cleaning
    action: clean
    examples: |
      - {wipe} [the counter](Surface) [with a cloth](Instrument)
      - please {mop} [the floor](Surface)
      - can you {clean} [the kitchen table](Surface)
      - {scrub} [the sink](Surface) [with the sponge](Instrument)
      - {wipe} [the window](Surface)
      - robot {clean} [the mirror in the bathroom](Surface)
      - {mop} [the hallway](Surface) [with warm water](Instrument)
      - could you {scrub} [the bathtub](Surface) please
not_commands: |
  - the floor is lava
