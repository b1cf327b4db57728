# Teaches a new skill in Italian:  frame-parser retrain --language it --examples polishing-it.yaml --output polishing-model
version: 1
frames:
  - name: Polishing
    action: polish
    examples: |
      - {lucida} [il ^tavolo](Surface) [con il ^panno](Instrument)
      - per favore {igienizza} [la ^maniglia](Surface)
      - puoi {lucidare} [le ^scarpe](Surface)
      - {igienizza} [il ^lavandino](Surface) [con la ^spugna](Instrument)
      - {lustra} [lo ^specchio](Surface)
      - robot {lucida} [il ^pavimento del corridoio](Surface)
      - {lustra} [le ^posate](Surface) [con uno ^straccio](Instrument)
      - potresti {igienizzare} [il ^carrello](Surface) per favore
not_commands: |
  - il pavimento è lucido
