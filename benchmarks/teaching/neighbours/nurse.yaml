version: 1
frames:
  - name: Summoning
    action: call
    examples: |
      - I {need} [a nurse](Person)
      - I {need} [the nurse](Person) now
