a_little: '(?:just )?(?:a )?(?:little|tiny|wee|small)? ?(?:bit|little|touch|tad|smidge|slightly)(?: more| further)?'
slow: '(?:(?:very|more|a bit|a little|nice and) )?(?:slow|slowly|slower|carefully|gently)(?: down)?'
fast: '(?:(?:very|more|a bit|a little) )?(?:fast|faster|quick|quickly|quicker)|(?:speed|hurry) up'
plain: 'straight|directly'
this_place: '(?:this|here|right here)(?: place| room| spot| here)?'
place_name: |-
  (?!.*\b(?:not|no|wrong|way|end|best|worst|same|problem|time)\b)
  (?:(?:the|my|our|your) |(?=home$|.* 's |(?:room|table|bed|bay|desk|dock|station|office|aisle|shelf|ward|lab) \w))
  (?P<name>\S+(?: \S+){0,5})

unknown_place: I do not know where that is.
several_places: I know of several such places.
only_to_places: I can only go to a place, or face it.
not_that_way: I can only drive forward and backward, and turn left and right.
which_way: I was not told whether it is left or right.
how_far: I was not told how far, in metres or feet.
how_much_turn: I was not told the angle, in degrees.
too_far: I drive {metres:g} metres at most without a place to go to.
too_much_turn: I turn round twice at most.
not_that_manner: I cannot do it {manner}.
too_much_said: That is more than I can keep to.
still_moving: I am still on the move.

lost: I do not know where I am.
no_server: My navigation is not running.
rejected: My navigation turned that down.
unanswered: My navigation did not answer.
aborted: My navigation gave up.
taken_over: Something else cancelled it.
not_stopped: I may still be moving.
not_saved: I could not save that place.
errors:
  COLLISION_AHEAD: Something is in the way.
  TIMEOUT: It took too long.
  TF_ERROR: I do not know where I am.
  DOCK_NOT_IN_DB: I do not know where my dock is.
  FAILED_TO_STAGE: I could not reach my dock.
  FAILED_TO_DETECT_DOCK: I could not see my dock.
  FAILED_TO_CHARGE: The charging did not start.

remembered: I will remember that this is {place}.
