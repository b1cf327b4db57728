# Model-written and model-labelled. No sentence is in examples/cleaning.yaml.
version: 1
unsupported: |
  - paint the counter
  - repair the sink with a wrench
  - break the window
  - iron my shirts
  - tile the floor
  - wipe the table tomorrow morning
  - mop the floor if it is dirty
  - clean the oven when I leave
not_commands: |
  - she wiped the table yesterday
  - I am cleaning the kitchen
  - we mopped the floor last night
  - he never scrubs the bathtub
