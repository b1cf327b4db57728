number_reader: en
before_digits:
  - ['(?<=[a-z])-', ' ']
  - [second, sec]  # which would become "2nd"
  - ['\b(?:nought|oh) point\b', zero point]
after_digits:
  - ['\bpoint (\d+) (\d+)(?: (\d+))?(?: (\d+))?\b', 'point \1\2\3\4']
  - ['(?<=\d) point (?=\d)', .]
  - ['\bpoint (?=\d)', '0.']
  - ['\b(?:minus|negative) (?=[\d.])', '-']
units:
  meter: m meter meters metre metres
  centimeter: cm centimeter centimeters centimetre centimetres
  millimeter: mm millimeter millimeters millimetre millimetres
  kilometer: km kilometer kilometers kilometre kilometres
  foot: ft foot feet
  inch: inch inches
  yard: yd yard yards
  degree: deg degree degrees
  radian: rad radian radians
  turn: turn turns circle circles rotation rotations revolution revolutions
  second: s sec secs second seconds
  minute: min mins minute minutes
  hour: h hr hrs hour hours
fractions: {half: 0.5, quarter: 0.25, quarters: 0.25, third: 0.3333333333333333, thirds: 0.3333333333333333}
counting: {a: 1, an: 1, full: 1, whole: 1, complete: 1, another: 1, couple: 2}
adding: and
linking: of
half_more: and a half
