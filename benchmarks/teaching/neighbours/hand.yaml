version: 1
unsupported: |
  - {give} me a hand
