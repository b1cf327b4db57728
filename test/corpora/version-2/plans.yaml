version: 2
utterances: |
  - {open}(Closure:open) [the <north>(attribute) <hatch>(kind)](Container_portal) <the minute <Kim>(name) <buzzes>(state)>(when)
  - {tot up}(/count) [the <crates>(kind)](Message)
  - {swab}(/clean) [the deck](Theme)
