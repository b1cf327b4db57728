# One frame each, beginning with its verb in the plain form. Most verbs are FrameNet's lexical units for the frame.
task:
  - 12x $go
  - 4x $turn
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
  - 11x $tell
how: "[Manner $manner]"

go_verb: go | go | go | go | move | move | head | drive | navigate | walk | come | travel | proceed | roll | run | hurry | return
go:
  - 10x <Motion {$go_verb} [Goal $destination]>
  - 1x <Motion {$go_verb} ($how [Goal $destination] | [Goal $destination] $how | [Source from $place] [Goal to $place])>
  - <Motion {(go | come | move | walk)} [Goal to ($person | me)]> | <Motion {come} [Goal (here | over here | closer | back | to me | in)]>
  - <Motion {(get | cruise | scoot | advance | relocate | report | dash | wander | step)} [Goal (to | over to | into) $place]>
  - 0.6x <Motion {(make | find) your way} [Goal to $place]> | <Motion {(stop by | swing by | pop into)} [Goal $area]>
  - 0.4x <Motion {$go_verb} [Goal to $place] and then [Goal to $place]>
  - 4x <Motion {(go | move | move | drive | roll | step | walk)} ([Direction $way] | [Direction $way] [Distance (by | for | about | | |) $length] | [Distance $length] [Direction $way]) $how?>
  - 1.5x <Motion {(reverse | back up | advance | retreat | back off)} ([Distance (by | for | | |) $length] | [Distance $length] | $how |)>
  - <Motion {(go | move | drive | walk)} [Path (along | through | past | across | down | around) (the (wall | corridor | hallway) | $area)] ([Goal to $place] |)>
  - <Motion {(leave | exit)} [Source $area]> | <Motion {(get | go | move | come)} [Source (out of $area | away from $place)]>
  - 2.5x <Arriving {(enter | enter | reach | approach | visit)} [Goal ($area | $place)] ( | | | [Path (through | by | via) the $portal])>
  - frozen <Motion {(go | head | move)} on [Goal (over to | down to) $place]>
  - frozen <Motion {(glide | slide)} [Distance $length] [Direction $way]>
turn_verb: turn | turn | turn | rotate | spin | veer | swing | pivot
turn:
  - 4x <Change_direction {$turn_verb} [Direction ($side | $side | around | round | clockwise | counterclockwise | anticlockwise)] ( | | | | [Speed slowly])>
  - 3x <Change_direction {$turn_verb} [Direction ($side | clockwise | counter clockwise | around)] [Angle (by | by | about | |) $angle]>
  - 2x <Change_direction {$turn_verb} [Angle (by | |) $angle] ([Direction ($side | clockwise | anticlockwise)] |)>
  - <Change_direction {(turn | rotate)} [Goal (towards | to face | toward) ($place | me)]> | <Change_direction {(make | take)} a [Direction (left | right)] (turn |)>
  - frozen <Change_direction {bear} [Direction $side] ([Angle by $angle] |)>
follow:
  - 7x <Cotheme.follow {(follow | follow | follow | follow | trail | tail | shadow | pursue | track | chase)} [Cotheme $anyone] ( | | | [Goal (to | into) $place] | $how | [Source from $place] [Goal to $place] | [Path around $area])>
  - 3x <Cotheme.follow {(come | go | come along | go along | tag along | walk | stay | keep up)} [Cotheme with $anyone] ( | | [Goal to $place])>
  - <Cotheme.follow {(walk | go | stay | come | keep)} [Cotheme (behind | after) $anyone]>
  - frozen <Cotheme.follow {stick} [Cotheme (with | close to) $anyone]>
guide_verb: guide | guide | lead | lead | escort | escort | accompany | take | take | walk | show | usher | conduct | direct | bring
guided: $title $name | me | us | him | her | $bare_person | $bare_person | $name | $name | $person
guide:
  - 8x <Cotheme.guide {$guide_verb} [Cotheme $guided] [Goal (to | to | to | over to | back to | into) $place]>
  - 2x <Cotheme.guide {$guide_verb} [Cotheme $guided] [Source from $place] [Goal to $place]>
  - 1.5x <Cotheme.guide {(guide | lead | escort | accompany | usher)} [Cotheme ($guided | them)] ( | [Goal (back | out | outside | home | there | to $place)])>
  - <Cotheme.guide {show} [Cotheme $guided] the way [Goal (to $place | out)]> | <Cotheme.guide {help} [Cotheme $guided] (get | find the way) [Goal to $place]>
  - frozen <Cotheme.guide {shepherd} [Cotheme $guided] [Goal to $place]>
pick:
  - 6x <Taking {(take | take | grab | grab | get | pick up | pick up | collect | lift | pick | catch | seize | select)} [Theme $object]>
  - 5x <Taking {(take | take | grab | get | pick up | remove | collect | lift | pick | retrieve)} [Theme ($bare_thing | $bare_thing | $it)] [Source $origin]>
  - <Taking {(pick | lift)} [Theme ($it | $bare_thing)] up ([Source $origin] | |)>
  - 2x <Manipulation {(grasp | grasp | grip | hold | hold | clutch | hold on to | take hold of | touch)} [Entity $object]>
  - frozen <Taking {(snatch | scoop up)} [Theme $bare_thing] ([Source $origin] |)>
carry_verb: bring | bring | bring | take | take | take | carry | carry | deliver | move | move | transport | transfer | haul | get | return | relocate | run
bring:
  - 7x <Bringing {$carry_verb} [Theme $object] [Goal (to $place | to $place | $destination)]>
  - 2.5x <Bringing {($carry_verb | fetch)} [Theme $bare_thing] [Source $origin] ([Goal to $place] | [Goal to $place] | [Beneficiary to $anyone])>
  - 6x <Bringing {(bring | bring | bring | fetch | get | get | grab)} [Beneficiary $recipient] ([Theme $thing] | [Theme $thing] | [Theme $bare_thing] [Source $origin])>
  - 3x <Bringing {(bring | bring | take | carry | deliver)} [Theme $object] (over | back | | | |) [Beneficiary to $anyone]>
  - 1.5x <Bringing {(fetch | get | bring | retrieve | grab)} [Theme $bare_thing] ([Source $origin] |) [Beneficiary for (me | me | us | $name)]>
  - 1.5x <Bringing {(fetch | fetch | bring | bring over | deliver)} ([Theme $thing] | [Theme $bare_thing] [Source $origin])>
  - 0.6x <Bringing {(bring | deliver | carry | take)} ([Beneficiary to $anyone] [Theme $thing] | [Goal to $area] [Theme $thing] | [Theme $thing] [Goal to $place] $how)>
  - 3x <Giving {(give | give | hand | pass)} [Recipient $recipient] ([Theme $thing] | [Theme $thing] | [Theme $bare_thing] [Source $origin])>
  - 2.5x <Giving {(give | give | hand | pass | offer | hand over | serve)} [Theme $object] (over | | | |) [Recipient to $anyone]>
  - frozen <Bringing {(ferry | wheel | cart)} [Theme $bare_thing] [Goal to $place]>
put:
  - 9x <Placing {(put | put | put | put | place | place | set | lay | stack | store | stow | load | position | hang | stick | deposit | insert)} [Theme $object] [Goal $support] $how?>
  - <Placing {(put | set | lay) down} [Theme $bare_thing] [Goal $support]> | <Placing {(put | set)} [Theme ($it | $bare_thing)] (down | away) [Goal (on the $surface | in the $holder)]>
  - 0.6x <Placing {(put | place)} [Theme $bare_thing] [Source $origin] [Goal $support]> | <Placing {(throw | toss)} [Theme $object] [Goal (in | into) the (bin | trash | garbage)]>
  - frozen <Placing {(stash | tuck | rest)} [Theme $bare_thing] [Goal $support]>
release:
  - 4x <Releasing {(release | drop | let go of | put down | set down)} [Theme ($bare_thing | $bare_thing | $it)]>
  - 2x <Releasing {(leave | drop | drop off)} [Theme ($bare_thing | $it)] [Goal $support]>
  - 1.5x <Releasing {let} [Theme ($it | $bare_thing)] go> | <Releasing {(put | set)} [Theme ($it | $bare_thing)] down> | <Releasing {let go}>
  - frozen <Releasing {release} your grip on [Theme $bare_thing]>
shuttable:
  - 5x [Container_portal $the $adjective? $portal ^ ( | | | | $in_room | on the (left | right) | and the $portal)]
  - 4x [Containing_object ($the $adjective? $openable ^ ( | | | | $in_room | on the $surface) | the $room $openable)]
  - 0.5x [Container_portal (it | them | all the (windows | doors))]
closure:
  - 6x <Closure.open {(open | open | open | open | open | open up | unzip | unscrew)} $shuttable ( | | | | | | [Degree (a little | halfway | all the way | a bit)] | for me)>
  - 6x <Closure.close {(close | close | close | shut | shut | close up | seal)} $shuttable ( | | | | | | [Degree (completely | halfway | all the way)] | behind you)>
  - <Closure.open {(raise | pull up)} [Container_portal the (blinds | shutters)]> | <Closure.close {(lower | draw | pull down)} [Container_portal the (blinds | shutters | curtains)]>
  - 0.6x <Closure.open {(push | pull | slide)} $shuttable open> | <Closure.close {(push | pull | slide)} $shuttable (shut | closed)>
  - frozen <Closure.open {(swing | crack)} $shuttable open> | <Closure.close {swing} $shuttable shut>
appliance: "[Device ($the $adjective? $device ^ | the $device ^ | the $device ^ | the $device ^ (in the $room | on the $surface | and the $device) | (all the lights | $device | it | them))]"
switch_verb: turn | turn | turn | switch | switch | power
switch:
  - 5x <Change_operational_state.switch_on {$switch_verb} ([Operational_state on] $appliance | [Operational_state on] $appliance | $appliance (back | | |) [Operational_state on])>
  - 5x <Change_operational_state.switch_off {($switch_verb | $switch_verb | shut)} ([Operational_state off] $appliance | [Operational_state off] $appliance | $appliance [Operational_state off])>
  - 2x <Change_operational_state.switch_on ({(start | activate | start up | boot up | enable | power up | run)} $appliance | {put} $appliance [Operational_state on] | {put} [Operational_state on] [Device the $device])>
  - 1.5x <Change_operational_state.switch_off {stop} [Device (the | the | that) $device ^ ( | | | in the $room)]>
  - 3x <Change_operational_state.switch_off ({(stop | stop | stop | deactivate | kill | disable | shut down | power down | cut)} [Device (the | the | that | my) $device] | {(turn | put)} [Operational_state out] [Device the (light | lights | lamp)])>
  - frozen <Change_operational_state.switch_on {(flick | flip)} $appliance [Operational_state on]> | <Change_operational_state.switch_off {(flick | flip)} [Operational_state off] $appliance>
plugged: "[Item (the $pluggable | $the $pluggable | yourself | it | the $item)]"
attach:
  - 4x <Attaching.attach {(attach | attach | connect | connect | hook | fasten | hitch | link | hook up | tie | clip)} $plugged [Goal to (the | your | my) $socket]>
  - 2x <Attaching.attach ({(connect | dock)} [Goal to the $socket] | {(plug in | connect | attach)} $plugged | {plug} $plugged (in | [Goal into the $socket]))>
  - 5x <Attaching.detach {(detach | disconnect | disconnect | unplug | unhook | untie | unfasten)} ($plugged [Goal from the $socket] | $plugged | [Goal from the $socket])>
  - frozen <Attaching.attach {(strap | couple)} $plugged [Goal to the $socket]> | <Attaching.detach {(uncouple | unclip)} $plugged [Goal from the $socket]>
sought: $bare_thing | $bare_thing | $bare_thing | $bare_person | $bare_person | ($it | $them | the $room | $thing)
ground: "[Ground $where]"
find:
  - 8x <Locating {(find | find | find | locate | locate | track down | spot | seek)} [Sought_entity $sought] ($ground | $ground | | | [Ground from $place])>
  - 5x <Locating {(look | look | search | search | hunt | seek | look around)} [Sought_entity for $sought] ($ground |)>
  - <Locating {(search | scour | comb)} [Ground ($area | the $holder)] [Sought_entity for $sought]> | <Locating {look} $ground [Sought_entity for $sought]>
  - 0.7x <Locating {find} (me | us) [Sought_entity $bare_thing]> | <Locating {find} [Sought_entity $bare_thing] for me>
  - 2x <Locating {(meet | meet | meet up with)} [Sought_entity ($name | $bare_person)] ([Ground (at | in | by | near) $place] | $ground |)>
  - frozen <Locating {(scout | rummage)} around [Sought_entity for $bare_thing] ($ground |)>
state: on | off | open | closed | empty | full | ready | clean | locked | running | working | hot | broken | done | plugged in | okay
checked: the ($device | $portal | $holder | $item) ^ $in_room? | my $item | $name | it
inspect:
  - 5x <Inspecting {(inspect | inspect | check | check | examine | check on | scan | check out | look over | double-check)} [Ground ($thing | $place | $checked)]>
  - <Inspecting {(check | inspect | examine)} [Ground $place] [Unwanted_entity for (leaks | damage | dirt | cracks | spills | intruders | $items)]>
  - 5x <Inspecting {(check | check | see | verify | find out | check to see)} (if | if | whether | whether) [Ground $checked] is (still | | |) ([Desired_state $state] | [Desired_state $where] | (turned | switched) [Desired_state (on | off)])>
  - 1.5x <Inspecting {(check | see)} (if | whether) [Ground (there is | there's | there are) (a $item | any $items | anyone | someone) $where]>
  - 0.6x <Inspecting {(check | verify | confirm)} that [Ground $checked] is [Desired_state ($state | $where)]>
  - frozen <Inspecting {(survey | review)} [Ground $place]>
look:
  - 5x <Perception_active {(look | look | look | glance | gaze | stare | take a look | have a look)} [Phenomenon (at | at | at | towards) ($thing | $place | $anyone)]>
  - 2x <Perception_active {(watch | watch | observe | keep an eye on | view)} [Phenomenon ($bare_thing | $place | $anyone)]>
  - 2x <Perception_active {look} [Direction ($side | up | down | around | ahead | behind you)]>
  - frozen <Perception_active {(peer | peek)} [Phenomenon at ($thing | $place)]>
wait_place: "[Place (here | there | right here | outside | (at | by | near | outside) $place | in $area)]"
wait:
  - 6x <Waiting {wait} ([Duration (for |) $duration] | [Duration (for |) $duration] | $wait_place | $wait_place [Duration for $duration] | [Salient_entity for $anyone] $wait_place? |)>
  - 2x <Waiting {(stay | remain)} $wait_place ([Duration for $duration] |)> | <Waiting {(hold on | hang on | stand by)} ([Duration (for |) $duration] |)> | <Waiting {pause} [Duration for $duration]>
  - frozen <Waiting {hang around} $wait_place [Duration for $duration]>

saying: a joke | a joke | the time | the date | the day ^ of the (week | month) | what day ^ (it is | is it | is today | tomorrow is) | what time ^ it is |
  something ^ (about (yourself | you) | nice | funny | interesting) | your (name | team's name | team's country | affiliation | battery level) | hello | a story | good morning
news:
  - 3x that ((dinner | lunch | the $item | the meeting | the taxi | the $human) ^ is (ready | here | late | cancelled | $where) | i ^ (am | will be) (late | $where) | the $device ^ is $state)
  - (dinner | lunch | the $item) ^ is (ready | here | $where)
  - 2x (to | to | to | not to) ~$errand
errand: $go | $pick | $closure | $switch | $wait | $follow | $unknown | stop | hurry up
counted: $items | $items | $humans | $humans | $generics | (sitting | standing | waving) $humans
query:
  - 5x how many $counted ^ (are | there are | are there | are $pose | you see | are left |) $where | how many $humans ^ $where are ($pose | $humans | male | female)
  - 3x (what | which) (the $few? $superlative ($generic | $generics) ^ $where (is | are) | (is | are) the $few? $superlative ($generic | $generics) ^ $where | $generics ^ $where are the $superlative | $generic ^ is the $superlative $where)
  - 3x the (name | pose | gender | age | posture | gesture) ^ of $person | the (number | count | total) ^ of $counted $where | the (colour | size | weight | name) ^ of $thing
  - 2x the $few? $superlative ($generic | $generics | $item) ^ $where
  - 2x (what | who) ^ is $where | where $bare_thing is | where $name is | what you (see | found) | (if | whether) $checked is ($state | $where) | (if | whether) $person is (a $human | $pose)
  - the (result | total | answer | number) | how many ^ (there are |) | (what | which | who) ^ (it is | they are) | (his | her | their | the $human 's) (name | pose | gender)
tell:
  - 7x <Telling {(tell | tell | tell | tell | inform)} [Addressee (me | me | me | us)] [Message $query]>
  - 5x <Telling {(tell | tell | tell | inform | remind | notify | warn)} [Addressee $anyone] [Message ($saying | $saying | $news)]>
  - 4x <Telling {(say | say | tell | announce | state)} [Message $saying] ([Addressee to $anyone] |)>
  - 3x <Telling {(say | report | state | list | name | identify | describe | determine | report back | figure out)} ([Addressee to me] | | |) [Message $query]>
  - 2x <Telling {let} [Addressee (me | me | us | $name)] know [Message ($query | $query | $news)]>
  - 1.5x <Telling {(tell | inform)} [Addressee $anyone] [Topic (about | about | of) (yourself | $thing | $query)]> | <Telling {describe} [Topic ($thing | $person | $area)]>
  - 3x <Telling {(count | count | count up | tally)} [Message ((the | all the | the number of) $counted ^ $where | how many $counted ^ are $where | the $counted | them)]>
  - 4x <Telling {(answer | answer | answer | respond to | reply to)} ([Message (a | the | his | her | their | my | any | $name 's | the $human 's) (question | question | questions) ^] ( | | [Addressee (from | for | of | to) $person]) | [Addressee ($person | $them)])>
  - 1.5x <Telling {ask} [Addressee $anyone] [Message (a question | (his | her | their) name | what ^ (they want | day it is) | to ~$errand | if ^ (they need | she wants) (help | $bare_thing))]>
  - <Telling {(greet | welcome | introduce yourself to | speak to | talk to)} [Addressee $person]> | <Telling {introduce} [Topic yourself]> | <Telling {(say | announce)} [Message $news]>
  - frozen <Telling {(reveal | mention | share)} [Message ($saying | $query)] [Addressee to $anyone]>

# Tasks that no frame expresses. Many borrow a verb that we do know.
chore: clean | wash | wipe | mop | vacuum | sweep | dust | scrub | polish | rinse | dry | iron | fold | tidy | tidy up | empty |
  fill | refill | cook | fry | boil | bake | heat | heat up | warm up | chop | slice | peel | stir | mix | pour | cut | grill |
  toast | brew | prepare | make | fix | repair | paint | build | assemble | install | replace | change | sharpen | water |
  feed | brush | sort | organise | arrange | wrap | weigh | measure | label | print | copy | shred | sign | stamp | buy |
  order | sell | pay for | break | smash | burn | throw | kick | hit | tear | crush | shake | squeeze | eat | drink | taste |
  smell | read | write on | draw | photograph | disinfect | sterilise | inject | charge | lock | unlock | dim | adjust |
  reset | update | weld | glue | sew | trim | hide | steal | destroy | flush | defrost | decorate | recycle | unpack |
  clear | spray | bend | flip | blend | grind | calibrate | tighten | inflate | drain | melt | soak | season | knock on
abstract: (a | a | some | the | my | a good | a new | the best | a cheap) (recipe | advice | idea | suggestion | reason | loan | refund | discount | deal | reservation | ride | flight | hotel | restaurant |
  insurance | job | directions | route | forecast | score | review | definition | information | estimate | quote | rate | password | appointment | reminder | payment | money | salary | tax | benefits | rewards | points | credit limit | vacation days | calories | traffic | mileage | application | status) ^
  ( | | | (for | about | on) ($item | $name | tonight | next week | paris | my car | the city | work) | in (london | town | my area | chicago))
record: (my | my | the) (list | shopping list | calendar | schedule | playlist | account | savings | contacts | reminders | budget | inbox | plan | subscription | website | app)
setting: (the | your | my) (settings | voice | mode | channel | station | song | ringtone | wallpaper | address | name | units | brightness | accent)
unknown:
  - 12x <Unknown_task {$chore}> (~$bare_thing | ~$bare_thing | ~$place | ~$place | it | me ~$bare_thing) ( | | | | ~$where | with a $item | for me)
  - <Unknown_task {pour}> (some | the | some of the) (water | milk | tea | wine | cereal | coffee) (into | in) the (glass | bowl | cup | sink)
  - 2x <Unknown_task {(call | phone | text | email | wake | wake up | hug | bathe | dress | shave | feed | teach | entertain | hit | push | pay | massage | tickle | vaccinate)}> ~$anyone
  - 2x <Unknown_task {(dance | sing | jump | fly | swim | sleep | whistle | climb | sit | kneel | clap | wave | sit down | exercise | cook | clean up | knock | meditate)}> ( | for me | ~$where)
  - 2x <Unknown_task {(play | sing)}> (some music | a song | chess | the piano | a game | jazz) | <Unknown_task {(book | schedule | cancel | reserve)}> (a | my | the) (table | flight | meeting | taxi | room | appointment | order) |
    <Unknown_task {(do | finish)}> (the (dishes | laundry | ironing | shopping) | my (homework | taxes)) | <Unknown_task {(make | mow | trim | walk)}> the (bed | lawn | dog) |
    <Unknown_task {(write | send)}> (a | an) (email | letter | message | poem) (to $name |) | <Unknown_task {(make | cook | prepare)}> (me |) (dinner | breakfast | a sandwich | some tea | coffee | an omelette)
  - 2x <Unknown_task {take}> (a (photo | picture | selfie | shower | nap | break | message | note) | (my | his | her) (temperature | pulse | blood pressure)) |
    <Unknown_task {set}> (the table | (a timer | an alarm) for $duration | the $device to $number (degrees | percent |)) |
    <Unknown_task {turn}> ((up | down) the (volume | heating | music | tv | radio) | the (volume | heating | music) (up | down) | the page) |
    <Unknown_task {give}> ~$recipient a (hug | massage | bath | haircut | shave | ride | high five) | <Unknown_task {open}> (a bank account | an account | a ticket) |
    <Unknown_task {go}> (shopping | swimming | to sleep | on holiday | jogging) | <Unknown_task {(put | add)}> $item (on | to) (my | the) (list | calendar | bill)
  - 6x <Unknown_task {(give | get | find | bring | show | fetch | send | pull up | look up | look for | search for | check)}> (me | | ) $abstract |
    <Unknown_task {(put | add | move | place | transfer)}> ($abstract | $item | $name) (on | to | in | into) $record | <Unknown_task {(take | remove | get | delete | drop)}> ($abstract | $item | $name) (off | from | out of) $record |
    <Unknown_task {(switch | change | turn | set | go back to | open | close | check | start | select | use)}> ($setting | $record)
  - frozen <Unknown_task {(varnish | marinate | bleach | laminate | dismantle | knead | prune)}> ~$bare_thing
