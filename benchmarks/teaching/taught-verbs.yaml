# Model-written and model-labelled. No sentence is in examples/cleaning.yaml.
version: 1
frames:
  - name: Cleaning
    examples: |
      - {wipe} [the nightstand](Surface)
      - {mop} [the garage](Surface)
      - {clean} [my keyboard](Surface)
      - {scrub} [the grill](Surface) [with a scourer](Instrument)
      - will you {wipe} [the piano](Surface)
      - please {clean} [the cooker](Surface) [with a towel](Instrument)
      - I want you to {mop} [the bedroom floor](Surface)
      - hi robot {scrub} [the basin](Surface)
      - {wipe} [the chairs](Surface) [with a damp rag](Instrument) please
      - would you kindly {clean} [the aquarium](Surface)
      - {mop} [the porch](Surface) [with bleach](Instrument)
      - now {clean} [them](Surface)
      - {wipe} [the shelf in the pantry](Surface)
      - do you mind {cleaning} [the microwave](Surface)
      - {scrub} [these dishes](Surface) right away
      - remember to {mop} [the landing](Surface)
      - alright {clean} [the washing machine](Surface) [with detergent](Instrument)
      - could you {wipe} [that stool](Surface) for me
      - {clean} [the television](Surface) [with the soft duster](Instrument)
      - you need to {scrub} [the doormat](Surface)
      - {mop} [the terrace](Surface) thank you
      - {wipe} [the light switches](Surface) [with alcohol](Instrument)
      - how about {mopping} [the cellar](Surface)
      - {scrub} [the dirty wok](Surface)
      - {clean} [the rug by the fireplace](Surface)
      - {clean} [something](Surface)
      - {wipe off} [the dashboard](Surface)
      - {scrub} [the wall](Surface) [using a brush](Instrument)
      - don't {clean}(not) [the laptop](Surface)
      - never {mop}(not) [the parquet](Surface)
      - please do not {scrub}(not) [the statue](Surface)
      - you shouldn't {wipe}(not) [my notes](Surface)
utterances: |
  - {go}(Motion) [to the office](Goal) and {clean}(Cleaning) [the desk](Surface)
  - {wipe}(Cleaning) [the tray](Surface) then {bring}(Bringing) [me](Beneficiary) [a fork](Theme)
  - {open}(Closure) [the cupboard](Containing_object) and {wipe}(Cleaning) [it](Surface)
  - {grab}(Taking) [a brush](Theme) and {scrub}(Cleaning) [the steps](Surface)
  - {scrub}(Cleaning) [the shower](Surface) and {mop}(Cleaning) [the lobby](Surface)
  - {mop}(Cleaning) [the study](Surface) but don't {open}(not Closure) [the window](Container_portal)
  - {fetch}(Bringing) [the mop](Theme)
  - {find}(Locating) [a clean plate](Sought_entity)
