# Driving and turning, alone and as the directions of a route.
go_verb: go | go | go | go | go | move | move | move | head | head | drive | navigate | walk | walk | walk | come | travel | proceed | roll | run | hurry | return | continue
stride: go | go | move | move | move | drive | roll | step | walk | walk | head | proceed | continue | come | (pull | travel | scoot | shift)
roughly: by | for | about | at least | around | approximately | | | | | | | | |
route: "[Path (through | through | through | across | across | past | around | along | =link down | via | =link (by way of) | =link up) (the =kind (room | room | wall | corridor | hallway | doorway) | $area | the $described ($surface | $portal) ^ $placed?)]"
way_there: $route | $route | $route | $route | [Path between the $surface and (the |) ($surface | $holder)]
go:
  - 10x <Motion {$go_verb} [Goal $destination]>
  - 1x <Motion {$go_verb} ($how [Goal $destination] | [Goal $destination] $how | [Source from $place] [Goal to $place])>
  - <Motion {(go | come | move | walk)} [Goal to ($person | me)]> | <Motion {come} [Goal (=kind (here | closer | back | in) | =link over here | to me)]>
  - <Motion {(get | cruise | scoot | advance | relocate | report | dash | wander | step | journey | venture)} [Goal (to | =link (over to) | into) $place]>
  - 0.7x <Motion {(go | move | walk | walk)} [Goal =link ((over | back | up | around | | |) to (face | face | stand facing | stand in front of)) $place]> | <Motion {take} [Path the =kind (lift | elevator | stairs | ramp | corridor)] [Goal to $area]> |
    <Motion {(go | head | return)} (back |) [Goal to (your | the) =kind (dock | base | charger | charging station | starting point)]>
  - 0.6x <Motion {(make | find) your way} [Goal to $place]> | <Motion {(stop by | swing by | pop into)} [Goal $area]>
  - 0.4x <Motion {$go_verb} [Goal to $place] =next (and then) [Goal to $place]> | <Motion {go} [Goal to $area =next and $area]>
  - 5x <Motion {$stride} ([Direction $way] | [Direction $way] [Distance $roughly $length] | [Direction $way] [Distance $roughly $length] | [Distance $roughly $length] [Direction $way]) ($how | | | | | | | |)>
  - 0.9x <Motion {(go | move | drive | proceed)} [Distance $roughly $length] ( | | [Goal $toward $place] | [Direction (closer | further)])> | <Motion {(move | go)} ([Direction up] | |) [Distance (another |) $number (feet | meters)]>
  - 3x <Motion {$stride} [Direction $way] ([Distance $length] | | | | |) ([Goal (to | to | to | $toward) $place] | [Goal to $place] | $way_there ([Goal to $place] |))>
  - 1.5x <Motion {(reverse | back up | back up | backup | advance | retreat | back off)} ([Distance $roughly $length] | [Distance $length] | $how | [Source =link (from | away from) $place] |)>
  - 2.5x <Motion {$stride} ($way_there ([Goal (to | to | $toward) $place] | [Goal to $place] | [Direction $side] |) | $how? [Goal to $place] $route)>
  - 0.6x <Motion {cross} [Path the =kind (room | room | kitchen | hall | street)] ([Goal (to | towards) $place] |)>
  - 1.2x <Motion {take} [Distance (a | one | two | three | a few | a couple | a couple of | several | a small | another) (step | steps)] ([Direction $way] | [Direction $way] | [Direction $way] [Goal (to | towards) $place] | [Goal (to | towards) $place] |)>
  - 0.6x <Motion {(stand | park | position yourself)} [Goal ($near | at) $place]>
  - <Motion {(leave | exit)} [Source $area]> | <Motion {(get | go | move | come)} [Source =link (out of | away from) $place]>
  - 2x <Arriving {(enter | enter | reach | approach | visit)} [Goal ($area | $place)] ( | | | [Path (through | by | via) the $portal])>
  - frozen <Motion {(go | head | move)} on [Goal =link (over to | down to) $place]>
  - frozen <Motion {(glide | slide)} [Distance $length] [Direction $way]>
turn_verb: turn | turn | turn | turn | turn | turn | rotate | rotate | spin | (veer | swing | pivot)
facing: "[Goal (=link (to face | to face | to face | towards | toward | to look at | so you are facing | so that you face | to face towards | to) $place | =link (to face) ($place | me))]"
turn:
  - 5x <Change_direction {$turn_verb} (back | | | | | | | | | | | |) [Direction ($side | $side | $side | around | around | (round | clockwise | counterclockwise | anticlockwise | completely around | all the way around | around to the (left | right)))] ( | | | | | | | | | [Speed slowly] | again | [Angle (a bit | slightly | a little)])>
  - 2.5x <Change_direction {($turn_verb | $turn_verb | $turn_verb | (move | move | go))} [Direction ($side | $side | $side | clockwise | counter clockwise | around)] [Angle (by | about | another | | | |) $angle]>
  - 2.5x <Change_direction {($turn_verb | $turn_verb | $turn_verb | (move | move | go))} [Angle (by | another | about | at least | | | |) $angle] ([Direction ($side | $side | $side | clockwise | anticlockwise)] | [Direction $side] | [Direction $side] |)>
  - 2.5x <Change_direction {(turn | turn | rotate)} ([Direction ($side | around)] | [Direction $side] |) $facing>
  - 2x <Change_direction {face} ([Goal (towards | | | | |) ($place | $place | $place | me)] | [Goal $place] | [Direction ($compass | $compass | $side | the (other | opposite) (way | direction))])>
  - 1.2x <Change_direction {(turn | turn | rotate)} (to face | | ) [Direction $compass]> | <Change_direction {turn} [Angle (slightly | a little | a bit)] [Direction $side]>
  - 1.2x <Change_direction {(make | take | hang)} (a | a | another | a sharp) [Direction (left | right)] (turn | |)>
  - 0.6x <Change_direction {(do | make)} (a | another) [Angle ($number | ninety | forty five | $tens) degree] (turn | turn | rotation |) [Direction $side]>
  - frozen <Change_direction {bear} [Direction $side] ([Angle by $angle] |)>

# Without a verb, the direction stands for it.
bare_move: <Motion [Direction {(forward | back | backwards | straight | north | west)}] [Distance $length]> | <Motion [Distance $length] [Direction {(forward | back | backwards | ahead | south | east)}]> |
  <Change_direction [Angle (another | |) $angle] [Direction (to the | to your |) {(left | right)}]> | <Change_direction [Direction {(left | right)}] [Angle $angle]> |
  <Change_direction [Direction to (your | the) (left | right)] {turn} [Angle $angle]>
at_landmark=place: (at | at | at | at | by | near | from | =link (in front of)) (the $adjective? ($surface | $holder | $portal | =kind (wall | corner)) | $region_of the $surface)
on_reaching=when: =none (when | once | after) (you =state (reach | get to | pass | are past | come to) | =state (passing | reaching | past)) the $adjective? ($surface | $holder | $portal)
arrival=until: =none until (you | you | you |) (=state (reach | get to | are at | see | hit | are in front of) | =state (are facing | face)) $place
leg:
  - 8x $go
  - 8x $turn
  - 1x <Change_direction ({turn} | {(hang | take | make)} a) [Direction (left | right)] ($at_landmark | $at_landmark | $on_reaching)> | $at_landmark <Change_direction {turn} [Direction $side]>
  - 1.5x <Motion {$stride} [Direction (forward | forward | straight | ahead)]> ($arrival | |)
  - 0.7x $look | $find
last_leg:
  - 10x $leg
  - 0.7x <Motion {stop} [Goal (at | =link (in front of) | by) $place]> | <Motion {stand} [Goal (at | $near) $place]>
  - 0.6x then <Change_direction [Direction (to the | |) {(left | right)}] ($facing | |)> | then <Motion [Direction {(forward | straight)}] ([Goal to $place] |)>
onward: and | and | and | then | then | and then | | |
purpose:
  - 9x ()
  - 0.8x (so that you are | so you're | to end up | | |) <Change_direction {facing} [Goal $place]> | to <Motion {stand} [Goal $near $place]> | to <Arriving {(reach | get to | arrive at)} [Goal $place]>
  - 0.3x =if (=none while =state (holding | carrying) the $adjective? $item (=none (in your hand) | | |)) | =instrument (with the $item (=none (in hand | in your hand) |))
  - 0.3x to <Locating {find} [Sought_entity $thing]>
laden: =instrument (with the $adjective? $item (=none (in hand | in your hand) |)) | =if ((=none while |) =state (holding | carrying) the $adjective? $item) | <Bringing {(carry | carry | take | bring)} [Theme $one_thing]> and
laden_first: $laden | | | | | | | | | | |
directions:
  - 7x $laden_first $turn $onward ($go | $last_leg) $purpose
  - 1.5x $laden_first <Change_direction {turn}> (and | and | and | then) ($go | $go | <Change_direction {face} [Goal $place]> | <Bringing {(carry | take | bring)} [Theme $one_thing] [Goal to $place]>)
  - 2.5x ($turn $onward |) $go (to <Change_direction {face} [Goal $place]> | to <Change_direction {face} [Goal $place]> | $purpose)
  - 2x $go $onward $last_leg $purpose
  - 1x ($leg $onward |) <Change_direction {turn} [Direction ($side | around)]> to <Motion {(go | walk | head | move | get)} [Goal (to | to | $toward) $place]>
  - 4x $laden_first $leg $onward $leg $onward $last_leg
  - 1.2x $turn $onward $leg $onward $turn $onward $last_leg
  - 1.2x $turn $onward (<Bringing {(carry | take | bring)} [Theme $one_thing] ([Path across the =kind room] | | |) [Goal $destination]> | $pick | $put)
  - 1.5x $ask $bare_move $closing ($onward ($leg | $bare_move | $photograph) | | | | |)
