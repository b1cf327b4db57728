# One frame each, beginning with its verb in the plain form. Most verbs are FrameNet's lexical units for the frame.
task:
  - 12x $go
  - 6x $turn
  - 5x $follow
  - 6x $guide
  - 9x $pick
  - 15x $bring
  - 7x $put
  - 2.5x $release
  - 7x $closure
  - 8x $switch
  - 3.5x $attach
  - 9x $find
  - 5x $inspect
  - 2.5x $look
  - 3x $wait
  - 14x $tell
how: "[Manner $manner]"

follow:
  - 7x <Cotheme.follow {(follow | follow | follow | follow | trail | tail | shadow | pursue | track | chase | trail after | follow after | trail behind | keep pace with)} [Cotheme $anyone] ( | | | [Goal (to | to | into | toward | =link (all the way to)) $place] | $how | [Source from $place] [Goal to $place] | [Goal to $place] [Source (=link starting |) from $place] | [Path around $area])>
  - 1x <Cotheme.follow {(follow | follow | trail | pursue | shadow)} [Cotheme $bare_person] [Source from $place] [Goal to $place]>
  - 3x <Cotheme.follow {(come | go | come along | go along | tag along | walk | stay | keep up)} [Cotheme with $anyone] ( | | [Goal to $place])>
  - <Cotheme.follow {(walk | go | stay | come | keep)} [Cotheme (behind | after) $anyone]>
  - frozen <Cotheme.follow {stick} [Cotheme (with | close to) $anyone]>
guide_verb: guide | guide | lead | lead | escort | escort | accompany | take | take | walk | show | usher | conduct | direct | bring |
  take | guide | (transport | convey | steer | move | chaperone | navigate | assist)
guided: $title $surname | me | us | $them | $bare_person | $bare_person | $bare_person | $name | $name | $person
guide:
  - 8x <Cotheme.guide {$guide_verb} [Cotheme $guided] [Goal (to | to | to | to | =link (over to | back to) | into | toward) $place]>
  - 4x <Cotheme.guide {$guide_verb} [Cotheme $bare_person] ([Source from $place] [Goal to $place] | [Source from $place] [Goal (to | toward) $place] | [Goal to $place] [Source (=link starting | |) from $place])>
  - 1.5x <Cotheme.guide {(guide | lead | escort | accompany | usher)} [Cotheme ($guided | them)] ( | [Goal (=kind (back | out | outside | home | there) | to $place)])>
  - <Cotheme.guide {show} [Cotheme $guided] the way [Goal (to $place | =kind out)]> | <Cotheme.guide {help} [Cotheme ($guided | me)] (get | get | find the way | to get | walk | go |) [Goal (to | =link (back to)) $place]>
  - 0.3x <Cotheme.guide {show} [Cotheme $guided] [Goal =none where $area =none is]> | <Bringing {walk} [Theme $one_thing] [Goal (to | =link (over to)) $place]>
  - frozen <Cotheme.guide {shepherd} [Cotheme $guided] [Goal to $place]>
pick:
  - 6x <Taking {(take | take | grab | grab | get | pick up | pick up | pick up | collect | lift | pick | catch | seize | select | obtain | acquire | gather | secure | procure)} [Theme $object]>
  - 5x <Taking {(take | take | grab | get | pick up | pick up | pick up | remove | collect | lift | pick | retrieve | obtain | acquire | pull | take out | procure)} [Theme ($bare_thing | $bare_thing | $thing | $it)] [Source $origin]>
  - 1.5x <Taking {(pick | lift)} [Theme ($it | $one_thing)] (back | | | |) up ([Source $origin] | |)> | <Taking {(take | get | pull)} [Theme ($it | $one_thing)] (back | | |) out> | <Taking {(remove | take out)} [Theme $object]>
  - 0.3x <Taking {(take | get | remove)} [Theme (the | that | the $adjective | a) =kind (picture | photo | photograph | painting) ^] [Source $origin]>
  - 2x <Manipulation {(grasp | grasp | grip | hold | hold | clutch | hold on to | take hold of | touch)} [Entity $object]>
  - frozen <Taking {(snatch | scoop up)} [Theme $bare_thing] ([Source $origin] |)>
carry_verb: bring | bring | bring | take | take | take | carry | carry | deliver | move | move | transport | transfer | haul | get | return | relocate | run | convey
bring:
  - 7x <Bringing {$carry_verb} [Theme $object] [Goal (to $place | to $place | $destination)] ( | | | | | | | | | | $route | [Source from $spot])>
  - 2.5x <Bringing {($carry_verb | fetch)} [Theme $bare_thing] [Source $origin] ([Goal to $place] | [Goal to $place] | [Beneficiary to $anyone])>
  - 6x <Bringing {(bring | bring | bring | fetch | get | get | grab)} [Beneficiary $recipient] ([Theme $thing] | [Theme $thing] | [Theme $bare_thing] [Source $origin])>
  - 3x <Bringing {(bring | bring | bring | take | carry | deliver | deliver | transport | convey)} [Theme $object] (over | back | | | |) [Beneficiary to $anyone]>
  - 1.5x <Bringing {(fetch | get | bring | retrieve | grab | collect | obtain | procure | pick up)} [Theme $bare_thing] ([Source $origin] |) [Beneficiary for (me | me | us | $name)]>
  - 1.5x <Bringing {(fetch | fetch | bring | bring over | deliver)} ([Theme $thing] | [Theme $bare_thing] [Source $origin])>
  - 0.6x <Bringing {(bring | deliver | carry | take)} ([Beneficiary to $anyone] [Theme $thing] | [Goal to $area] [Theme $thing] | [Theme $thing] [Goal to $place] $how)>
  - 3x <Giving {(give | give | hand | pass)} [Recipient $recipient] ([Theme $thing] | [Theme $thing] | [Theme $bare_thing] [Source $origin])>
  - 2.5x <Giving {(give | give | hand | pass | offer | hand over | serve | present)} [Theme $object] (over | | | |) [Recipient to $anyone]>
  - 0.5x <Giving {(provide | supply | present | furnish)} [Recipient $recipient] [Theme =none with $bare_thing] ([Source $origin] |)> | <Bringing {(bring | take)} [Beneficiary ($name | $title $surname)] [Theme =none (her | his) ($items | $item)]>
  - 1.2x <Bringing {(bring | take | deliver)} [Theme $one_thing] [Beneficiary to $bare_person]> <Bringing {and} [Theme $one_thing] [Beneficiary to $bare_person]> |
    <Bringing {(bring | take | carry)} [Theme $one_thing] [Goal to $area]> <Bringing {and} [Theme $one_thing] [Goal to $area]> |
    <Giving {give} [Theme $one_thing] [Recipient to $name]> <Bringing {and} [Theme $one_thing] [Beneficiary to $name]> |
    <Giving {give} [Recipient $name] [Theme $one_thing]> <Bringing {and} [Beneficiary $name] [Theme $one_thing]> | <Bringing {bring} [Beneficiary $name =next and $name] [Theme $one_thing]>
  - frozen <Bringing {(ferry | wheel | cart)} [Theme $bare_thing] [Goal to $place]>
put:
  - 9x <Placing {(put | put | put | put | place | place | set | lay | stack | store | stow | load | position | hang | stick | deposit | insert | put | place | place | put back | situate)} [Theme $object] [Goal $support] ($how | | | | | | | | |)>
  - 0.4x <Placing {(put | place)} [Theme $one_thing] [Goal (on the $surface | in the $holder)]> <Placing {and} [Theme $one_thing] [Goal (on the $surface | in the $holder)]> | <Placing {(put | place)} [Goal $support]> | <Placing {put in} [Theme $one_thing]> | <Placing {(put | place | set)} [Theme $one_thing] [Goal =kind (in | inside | inside)]>
  - <Placing {(put | set | lay) down} [Theme $bare_thing] [Goal $support]> | <Placing {(put | set)} [Theme ($it | $bare_thing)] (down | away) [Goal (on the $surface | in the $holder)]>
  - 0.6x <Placing {(put | place)} [Theme $bare_thing] [Source $origin] [Goal $support]> | <Placing {(throw | toss | throw away | dispose of | discard)} [Theme $object] (away | | | |) [Goal (in | into) the =kind (bin | trash | garbage | trash can)]>
  - frozen <Placing {(stash | tuck | rest)} [Theme $bare_thing] [Goal $support]>
release:
  - 4x <Releasing {(release | drop | let go of | put down | set down)} [Theme ($bare_thing | $bare_thing | $it)]>
  - 2x <Releasing {(leave | drop | drop off)} [Theme ($bare_thing | $it)] [Goal $support]>
  - 1.5x <Releasing {let} [Theme ($it | $bare_thing)] go> | <Releasing {(put | set)} [Theme ($it | $bare_thing)] down> | <Releasing {let go}>
  - frozen <Releasing {release} your grip on [Theme $bare_thing]>
shuttable:
  - 5x [Container_portal $the $adjective? $portal ^ ( | | | | $in_room | $sideways | $beside | =next and the $portal)]
  - 4x [Containing_object ($the $adjective? $openable ^ ( | | | | $in_room | on the $surface) | the =kind ($room $openable) | the $described =kind ((cabinet | microwave | fridge | safe) door) ^ $placed?)]
  - 0.5x [Container_portal (it | them | all the =kind (windows | doors) | (the | your) =kind gripper)]
closure:
  - 6x <Closure.open {(open | open | open | open | open | open up | unzip | unscrew)} $shuttable ( | | | | | | [Degree (a little | halfway | all the way | a bit)] | for (me | $name | $title $surname | the $human))>
  - 6x <Closure.close {(close | close | close | shut | shut | close up | seal)} $shuttable ( | | | | | | [Degree (completely | halfway | all the way)] | behind you)>
  - 0.6x <Closure.open [Degree (half | partly | fully | slightly)] {open} $shuttable> | <Closure.close [Degree (half | partly | fully | completely)] {(close | shut)} $shuttable> | <Closure.open {open} $shuttable [Degree (to | by |) $tens percent]>
  - <Closure.open {(raise | pull up)} [Container_portal the =kind (blinds | shutters)]> | <Closure.close {(lower | draw | pull down)} [Container_portal the =kind (blinds | shutters | curtains)]>
  - 0.6x <Closure.open {(push | pull | slide)} $shuttable open> | <Closure.close {(push | pull | slide)} $shuttable (shut | closed)>
  - frozen <Closure.open {(swing | crack)} $shuttable open> | <Closure.close {swing} $shuttable shut>
appliance: "[Device ($the $adjective? $device ^ | the $device ^ | the $device ^ | the $device ^ (in the $room | on the $surface | $thing_detail | =next and the $device) | (all the =kind lights | $device | it | them))]"
switch_verb: turn | turn | turn | switch | switch | power
switch:
  - 5x <Change_operational_state.switch_on {$switch_verb} ([Operational_state on] $appliance | [Operational_state on] $appliance | $appliance (back | | |) [Operational_state on])>
  - 5x <Change_operational_state.switch_off {($switch_verb | $switch_verb | shut)} ([Operational_state off] $appliance | [Operational_state off] $appliance | $appliance [Operational_state off])>
  - 2x <Change_operational_state.switch_on ({(start | activate | start up | boot up | enable | power up | run)} $appliance | {put} $appliance [Operational_state on] | {put} [Operational_state on] [Device the $device])>
  - 1.5x <Change_operational_state.switch_off {stop} [Device (the | the | that) $device ^ ( | | | in the $room)]>
  - 3x <Change_operational_state.switch_off ({(stop | stop | stop | deactivate | kill | disable | shut down | power down | cut)} [Device (the | the | that | my) $device] | {(turn | put)} [Operational_state out] [Device the =kind (light | lights | lamp)])>
  - 0.5x <Change_operational_state.switch_on {$switch_verb} $appliance [Operational_state on]> (and then | and | then) <Change_operational_state.switch_off [Operational_state {off}]> (again | |) |
    <Change_operational_state.switch_off {$switch_verb} $appliance [Operational_state off]> (and then | and | and back) <Change_operational_state.switch_on [Operational_state {on}]> (again | |) |
    <Change_operational_state.switch_on {turn} [Device the $device] [Operational_state on]> and <Change_operational_state.switch_off [Device the $device] [Operational_state {off}]>
  - frozen <Change_operational_state.switch_on {(flick | flip)} $appliance [Operational_state on]> | <Change_operational_state.switch_off {(flick | flip)} [Operational_state off] $appliance>
plugged: "[Item (the $pluggable | $the $pluggable | yourself | it | the $item)]"
attach:
  - 4x <Attaching.attach {(attach | attach | connect | connect | hook | fasten | hitch | link | hook up | tie | clip)} $plugged [Goal to (the | your | my) $socket]>
  - 2x <Attaching.attach ({(connect | dock)} [Goal to the $socket] | {(plug in | connect | attach)} $plugged | {plug} $plugged (in | [Goal into the $socket]))>
  - 5x <Attaching.detach {(detach | disconnect | disconnect | unplug | unhook | untie | unfasten)} ($plugged [Goal from the $socket] | $plugged | [Goal from the $socket])>
  - frozen <Attaching.attach {(strap | couple)} $plugged [Goal to the $socket]> | <Attaching.detach {(uncouple | unclip)} $plugged [Goal from the $socket]>
sought: $bare_thing | $bare_thing | $bare_thing | $bare_person | $bare_person | ($it | $them | the $room | $thing)
meet_verb: meet | meet | meet | meet up with | meet with | encounter | rendezvous with | join
ground: "[Ground $where]"
find:
  - 8x <Locating {(find | find | find | locate | locate | track down | spot | seek | seek out | discover | pinpoint | detect)} [Sought_entity $sought] ($ground | $ground | | | [Ground from $place])>
  - 5x <Locating {(look | look | search | search | hunt | seek | look around)} [Sought_entity for $sought] ($ground |)>
  - <Locating {(search | scour | comb)} [Ground ($area | the $holder)] [Sought_entity for $sought]> | <Locating {look} $ground [Sought_entity for $sought]>
  - 0.7x <Locating {find} (me | us) [Sought_entity $bare_thing]> | <Locating {find} [Sought_entity $bare_thing] for me>
  - 2x <Locating {$meet_verb} [Sought_entity ($name | $bare_person)] ([Ground (at | in | by | near) $place] | $ground |)>
  - frozen <Locating {(scout | rummage)} around [Sought_entity for $bare_thing] ($ground |)>
state=state: on | off | open | closed | empty | full | ready | clean | locked | running | working | hot | broken | done | plugged in | okay
checked: the ($device | $portal | $holder | $item) ^ $in_room? | my $item | $name | it
inspect:
  - 5x <Inspecting {(inspect | inspect | check | check | examine | check on | scan | check out | look over | double-check)} [Ground ($thing | $place | $checked)]>
  - <Inspecting {(check | inspect | examine)} [Ground $place] [Unwanted_entity for =kind (leaks | damage | dirt | cracks | spills | intruders | $items)]>
  - 5x <Inspecting {(check | check | see | verify | find out | check to see)} (if | if | whether | whether) [Ground $checked] is (still | | |) ([Desired_state $state] | [Desired_state $where] | (turned | switched) [Desired_state (on | off)])>
  - 1.5x <Inspecting {(check | see)} (if | whether) [Ground (there is | there's | there are) (a $item | any $items | anyone | someone) $where]>
  - 0.6x <Inspecting {(check | verify | confirm)} that [Ground $checked] is [Desired_state ($state | $where)]>
  - frozen <Inspecting {(survey | review)} [Ground $place]>
look:
  - 5x <Perception_active {(look | look | look | glance | gaze | stare | take a look | have a look)} [Phenomenon (at | at | at | towards) ($thing | $place | $anyone)]>
  - 2x <Perception_active {(watch | watch | observe | keep an eye on | view)} [Phenomenon ($bare_thing | $place | $anyone)]>
  - 2x <Perception_active {look} [Direction ($side | up | down | around | ahead | behind you | $compass)]>
  - 1.5x <Perception_active {look} [Direction (up | up | down | left | right)] [Phenomenon (at | at | to | towards | =link (to face)) $place]> | <Perception_active {look} (back | |) [Phenomenon (at | at | =link (above | under | behind)) $place]>
  - frozen <Perception_active {(peer | peek)} [Phenomenon at ($thing | $place)]>
wait_place: "[Place (=kind (here | there | outside) | =none right here | (at | by | near | outside) $place | in $area)]"
wait:
  - 6x <Waiting {wait} ([Duration (for |) $duration] | [Duration (for |) $duration] | $wait_place | $wait_place [Duration for $duration] | [Salient_entity for $anyone] $wait_place? |)>
  - 2x <Waiting {(stay | remain)} $wait_place ([Duration for $duration] |)> | <Waiting {(hold on | hang on | stand by)} ([Duration (for |) $duration] |)> | <Waiting {pause} [Duration for $duration]>
  - frozen <Waiting {hang around} $wait_place [Duration for $duration]>
