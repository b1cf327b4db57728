version: 1
skills:
  - go
  - {action: charge, object: false}
  - {action: water, verbs: [water, irrigate], needs: [object], frame: Filling}
supports: [until, repeat]
