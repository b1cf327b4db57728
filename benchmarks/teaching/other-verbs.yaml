# Model-written and model-labelled. No sentence is in examples/cleaning.yaml.
version: 1
frames:
  - name: Cleaning
    examples: |
      - {dust} [the shelf](Surface)
      - {sweep} [the floor](Surface) [with a broom](Instrument)
      - {wash} [the dishes](Surface)
      - please {polish} [the mirror](Surface)
      - {vacuum} [the carpet](Surface)
      - {rinse} [the sink](Surface)
