# What is true in the flat, and no map says. flat.py's `Facts` says what each key means.
mug: {litres: 0.4, kilograms: 0.3, width: 0.09}
book: {litres: 0.9, kilograms: 0.6, width: 0.03}
apple: {litres: 0.25, kilograms: 0.18, width: 0.08}
banana: {litres: 0.15, kilograms: 0.12, width: 0.04}
melon: {litres: 2.0, kilograms: 1.5, width: 0.16}
red_bottle: {litres: 1.0, kilograms: 1.0, width: 0.08}
blue_bottle: {litres: 0.5, kilograms: 0.5, width: 0.06}
sponge: {litres: 0.2, kilograms: 0.02, width: 0.03}
owner: {speaks: true}
