version: 1
frames:
  - name: Photographing
    action: photo
    examples: |
      - {take} [a photo](Image)
      - please {take} [a photo](Image) [of the door](Subject)
      - can you {take} [a photo](Image) [of me](Subject)
