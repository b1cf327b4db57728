# Model-written and model-labelled. No sentence is in examples/cleaning.yaml.
version: 1
frames:
  - name: Cleaning
    examples: |
      - {wipe} [the desk](Surface)
      - {mop} [the kitchen](Surface)
      - {clean} [my glasses](Surface)
      - {scrub} [the pan](Surface) [with a brush](Instrument)
      - would you {wipe} [the whiteboard](Surface)
      - please {clean} [the oven](Surface) [with a rag](Instrument)
      - I need you to {mop} [the bathroom floor](Surface)
      - hey robot {scrub} [the toilet](Surface)
      - {wipe} [the shelves](Surface) [with a paper towel](Instrument) please
      - could you please {clean} [the windscreen](Surface)
      - {mop} [the stairs](Surface) [with soap](Instrument)
      - just {wipe} [it](Surface)
      - {clean} [the table in the dining room](Surface)
      - would you mind {wiping} [the stove](Surface)
      - {scrub} [those tiles](Surface) right now
      - don't forget to {mop} [the corridor](Surface)
      - okay now {clean} [the coffee machine](Surface) [with vinegar](Instrument)
      - can you {wipe} [this tray](Surface) for me
      - {clean} [the screen](Surface) [with the blue cloth](Instrument)
      - I'd like you to {scrub} [the shower](Surface)
      - {mop} [the lobby](Surface) thanks
      - {wipe} [the door handles](Surface) [with disinfectant](Instrument)
      - why don't you {clean} [the fridge](Surface)
      - {scrub} [the big pot](Surface)
      - {wipe} [the bench near the window](Surface)
      - {clean} [everything](Surface)
      - {wipe down} [the worktop](Surface)
      - {clean} [the lens](Surface) [using a tissue](Instrument)
      - don't {wipe}(not) [the blackboard](Surface)
      - never {scrub}(not) [the painting](Surface)
      - please do not {mop}(not) [the carpet](Surface)
      - you must not {clean}(not) [my desk](Surface)
utterances: |
  - {go}(Motion) [to the kitchen](Goal) and {wipe}(Cleaning) [the table](Surface)
  - {mop}(Cleaning) [the hall](Surface) then {bring}(Bringing) [me](Beneficiary) [a towel](Theme)
  - {open}(Closure) [the microwave](Containing_object) and {clean}(Cleaning) [it](Surface)
  - {take}(Taking) [the sponge](Theme) and {scrub}(Cleaning) [the plates](Surface)
  - {wipe}(Cleaning) [the mirror](Surface) and {mop}(Cleaning) [the balcony](Surface)
  - {clean}(Cleaning) [the sofa](Surface) but don't {move}(not Bringing) [the cushions](Theme)
  - {bring}(Bringing) [me](Beneficiary) [the mop](Theme)
  - {find}(Locating) [a clean towel](Sought_entity)
