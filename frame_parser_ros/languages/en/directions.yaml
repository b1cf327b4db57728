# "Back up" is backward, "around to the right" is right, and "straight left" is left.
words:
  left: left leftward leftwards counterclockwise counter-clockwise anticlockwise anti-clockwise counter anti
  right: right rightward rightwards clockwise
  around: around round about
  backward: backward backwards back backup reverse behind retreat
  forward: forward forwards ahead straight onward onwards front advance
  up: up upward upwards upstairs
  down: down downward downwards downstairs
# "Right ahead", "right around".
idle: ^right\b
