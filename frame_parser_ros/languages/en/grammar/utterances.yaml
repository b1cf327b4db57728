# Whole utterances: how tasks are asked for, joined, forbidden, put off, and merely talked about.
utterance:
  - 23x $request
  - 16x $sequence
  - 10x $directions
  - 6x $reordered
  - 2.5x $fronted
  - 5x $indirect
  - 8x $prohibition
  - 3.5x $stopping
  - 1.2x $distress
  - 8x $deferred
  - 6.5x $restricted
  - 11x $unknown_request
  - 2.5x $fact
  - 1.2x $incomplete
  - 1.2x $retraction
  - 9x TALK $talk
  - 2x TALK $fragment
  - 1.3x TALK $to_a_person

hail: robot | hey robot | ok | okay | hey | hi robot | now | so | alright | excuse me | hello | right | $name | listen | well | yes | no | oh | sorry | thanks |
  and | and then | then | okay so | kay | yeah | okay now | next | finally | great
ask:
  - 22x ()
  - 6x please
  - 0.3x (can | could) (someone | somebody | anyone) (please | |)
  - 7x (can | could | would | will) YOU (please | | | | kindly | just)
  - 2x i (want | need | would like) YOU to | i'd like YOU to | (you (should | must | need to | have to | can) | kindly | just | try to | go ahead and | be sure to | make sure you | time to | proceed to | let's | go ahead and | your task is to)
  - 2.5x why don't YOU | why not | don't forget to | do not forget to | remember to | (won't | can't | couldn't) YOU | don't hesitate to | never forget to
  - 1.5x (would you mind | do you mind | how about | start | keep) ING | (do you think you could | i was wondering if you could | is it possible to | are you able to | if you don't mind | if you can | it would be great if you could | do me a favour and)
  - frozen 0.5x (be a dear and | would you be so kind as to | i'd appreciate it if you could)
opening:
  - 12x $hail? $ask
  - $reason $ask
reason: i'm (hungry | thirsty | cold | tired | busy | leaving | not feeling well) | it's (dark | cold | hot | late | too loud | noisy) (in here |) | i can't (see | reach it | sleep) |
  i don't (feel well | have time) | we have guests | that's (fine | not right) | good (morning | job) | no problem | i (lost | forgot | can't find) my $item | $name (has a question | needs help | is waiting)
closing:
  - 18x ()
  - 5x please | please | thanks | thank you | robot | now | right now | for me | please robot | right away
  - 0.8x if you (can | don't mind | would) | if possible | will you | okay | as soon as (you can | possible) | because (i'm (tired | cold | busy) | i need it | it's late) | thank you very much | thanks for watching | bye
request:
  - 20x $opening $task $closing
  - 0.8x $opening go (and | | |) ($pick | $bring | $find | $inspect | $tell | $closure | $switch | $follow) $closing
  - 0.4x let's $go | $hail? <Locating [Ground in $area] (please | try to |) {(find | locate)} [Sought_entity $sought]>

then: and | and | and | and then | then | then | | | after that | and after that | next | and also | afterwards | and finally | and please | then | and | (subsequently | and subsequently | thereafter | and afterward | following that | and proceed to | then proceed to)
held: "[Theme (it | it | it | them)]"
with_it:
  - 4x <Bringing {(bring | bring | bring | take | carry | deliver | deliver | move | transport | convey)} $held ([Goal to $place] | [Goal to $place] | [Goal =kind (here | back)] | (back | over | |) [Beneficiary to (me | me | $person)] | [Beneficiary to $person])>
  - 3x <Placing {(put | put | place | place | set | deposit | position)} $held [Goal $support]> | <Releasing {(leave | drop)} $held [Goal $support]>
  - 2x <Giving {(give | give | hand | pass | present)} $held (over | | |) [Recipient to $anyone]>
  - 0.6x <Inspecting {(inspect | check)} [Ground it]> | <Closure.open {open} [Containing_object it]> | <Taking {pick} $held up> | <Taking {(grab | take)} $held>
with_them:
  - 3x <Cotheme.follow {(follow | follow | trail | pursue | shadow | follow behind)} [Cotheme $them] ([Goal to $place] |)> | <Cotheme.follow {follow} [Cotheme $them] ([Goal to $place] |)> | <Cotheme.follow {go} [Cotheme with $them]>
  - 3x <Cotheme.guide {($guide_verb | bring | take)} [Cotheme $them] [Goal (to $place | to $place | to $place | toward $place | =kind back)]>
  - 5x <Telling {tell} [Addressee $them] [Message ($saying | $news)]> | <Telling {say} [Message $saying]> | <Telling/answer {$answer_verb} ([Message (a | his | her | their | the) $query] | [Message a $query] |)> | $tell
  - <Locating {(find | locate | look for)} [Sought_entity $them] [Ground in $area]>
  - <Giving {(give | hand)} [Recipient $them] [Theme $bare_thing]>
meet:
  - 4x <Locating {(find | find | locate | $meet_verb | $meet_verb)} [Sought_entity $bare_person] ([Ground (at | in | near | by) $place] | $ground |)>
  - <Locating {(look | search)} [Sought_entity for $bare_person] ($ground |)>
  - <Motion {(go | navigate | walk)} [Goal to $person]>
  - 2.5x $greet
grab_it: <Taking {(get | get | take | grab | pick up | retrieve | collect | obtain | seize | fetch | fetch)} $held> | <Taking {(get | take | fetch)} $held> | <Manipulation {grasp} [Entity it]> | <Taking {pick} $held up>
go_there: <Motion {$go_verb} [Goal to $place]> | <Motion {$go_verb} [Goal to $place]> | $go
sequence:
  - 6x $opening $task $then $task $closing
  - 1.5x $opening $task ($then |) $task $then $task
  - 0.3x $task $then $task $then $task $then $task ($then $task |)
  - 5x $opening $go_there ($then | $then | $then | to | and (when you get there | once there)) $task $closing
  - 4x $opening ($pick | $pick | $find) $then $with_it $closing
  - 2.5x $ask $go_there ($then |) ($pick | $find) $then $with_it | $ask $pick ($then |) $go_there $then $with_it
  - 2x $ask ($go_there $then | |) $find $then $grab_it and $with_it
  - 1.5x <Closure.open {open} $shuttable> $onward ($put | $put | $pick) ($onward <Closure.close {(close | shut)} [Container_portal (the =kind door | it | the $openable)]> |) | $put $onward ($closure | $switch | $wait | $pick)
  - 4x $ask (go | | | |) $meet $then $with_them ($then $go_there | | | | | |)
  - 2x $ask $go_there ($then |) $meet $then $with_them
  - $ask $go_there and (<Closure.open {open} [Container_portal it]> | <Closure.close {close} [Container_portal it]> | <Change_operational_state.switch_off {(turn | switch)} [Device it] [Operational_state off]> | <Change_operational_state.switch_on {(turn | switch)} [Device it] [Operational_state on]> | <Waiting {wait} [Place =kind there]>)
  - first $task (then | and then | second) $task | $task and (can | could) YOU (also |) $task
  - 2.5x $opening $shared $closing
  - 1.2x $ask ($pick | $find | $go_there $then $find) (then | afterwards | subsequently | finally | and then) ING $with_it | $ask $meet (then | afterwards | subsequently |) ING $with_them
  - 1.2x $ask $go_there (to | to | in order to | so as to) ($shared | $find | $pick | $greet) ($then ($with_it | $with_them) |)
  - 1.2x $fact_clause $ask ($with_it | $task) | $ask ($bring | $find | $guide) $fact_clause
  - 0.5x i (need | would like | want) ~$bare_thing (can | could) YOU ($with_it | <Bringing {(get | bring)} [Beneficiary me] [Theme =kind (some | one)]>)
  - frozen 0.5x $task (followed by ING | and while you're at it | and last of all) $task
shared:
  - 2x <Locating {(find | locate | meet)}> and (<Cotheme.follow {follow} [Cotheme+Sought_entity $bare_person]> | <Cotheme.guide {(guide | escort | lead)} [Cotheme+Sought_entity $bare_person] [Goal to $place]> | <Telling/greet {greet} [Addressee+Sought_entity $bare_person]>)
  - 2x <Locating {(find | locate | seek out | look for | pinpoint)}> and (<Taking {(grab | take | pick up | retrieve | collect | obtain | grasp)} [Theme+Sought_entity $thing]> | <Bringing {(bring | fetch)} ([Beneficiary me] |) [Theme+Sought_entity $thing]> | <Inspecting {(inspect | check)} [Ground+Sought_entity $thing]> | <Closure.open {open} [Containing_object+Sought_entity the $openable]>)
  - 1.5x <Taking {(grab | take | pick up | seize | retrieve)}> and (<Giving {(hand | give)} [Theme+Theme ($one_thing | it)] [Recipient to $anyone]> | <Bringing {(bring | carry | deliver)} [Theme+Theme $bare_thing] [Goal to $place]> | <Placing {(put | place)} [Theme+Theme $bare_thing] [Goal $support]> | <Inspecting {(inspect | examine)} [Ground+Theme $bare_thing]>)
  - <Closure.open {open}> and (then |) (<Closure.close {(close | shut)} [Container_portal+Container_portal the $portal]> | <Inspecting {(inspect | check)} [Ground+Containing_object the $openable]>)
  - 0.5x <Inspecting {(check | inspect)}> and <Closure.close {close} [Container_portal+Ground the $portal]> | <Attaching.attach {(connect | plug in)}> and <Change_operational_state.switch_on {(turn | switch)} [Operational_state on] [Device+Item the $device]>
reordered:
  - 4x $hail? before (you | you | ING) $task (please | first | | | |) EARLY $task
  - 4x $ask $task (after you | after you | after ING | but first | but before that | only after you) EARLY $task
  - 3x $ask $task before (you | you | ING) $task
  - 3x $hail? after (you | you | ING) $task (please | | |) $task
  - 0.5x $task and before (you | ING) $task EARLY $task | before you $task EARLY $task and EARLY $task | $meet and $with_them after ING EARLY $task
  - 4x $ask ($bring | $put | $guide | $follow | $say) $earlier EARLY $first_step
  - 1.5x $ask ($bring | $put) after ING EARLY $go_there (and ING | to) EARLY ($find_it | $find_it and EARLY $grab_it | $grab_it)
  - 2.5x (after ING | upon ING | once you have PAST | having PAST | after you have PAST | begin by ING | start by ING) ($go_there | $meet | $pick | $find) (then | | |) ($task | $with_it | $with_them)
  - 0.6x (to | in order to) ($bring | $guide | $follow | $put) (first | you must first | please first) EARLY $first_step
  - frozen prior to ING $task EARLY $task
earlier: after ING | after ING | after ING | after you | after first ING | by first ING | once you have PAST | once you've PAST | having first PAST | after having PAST | but first
find_it: <Locating {(find | locate)} [Sought_entity ($it | $them)] ($ground |)>
first_step: $find_it | <Taking {(get | take | retrieve | collect | obtain | pick up | fetch | acquire)} $held [Source $origin]> | $go_there | $pick |
  <Locating {$meet_verb} [Sought_entity $them] [Ground (at | in) $place]> | <Telling/greet {(greet | salute | welcome)} [Addressee $them ($person_at |)]>
fronted:
  - 3x <Cotheme.guide [Source (=link starting | | |) from $place] (please | | |) {$guide_verb} [Cotheme $bare_person] [Goal to $place]> | <Cotheme.follow [Source (=link starting | | |) from $place] {(follow | trail)} [Cotheme $bare_person] [Goal to $place]>
  - 3x <Bringing [Source from $spot] (please | | |) {(bring | fetch | get)} [Beneficiary me] [Theme $bare_thing]> | <Taking [Source from $spot] {(take | get | pick up | retrieve | grab)} [Theme $bare_thing]> ($then $with_it |)
  - 2x <Placing [Goal (on the $surface | in the $holder | onto the $surface)] {(put | place | set | deposit)} [Theme $bare_thing]> ($earlier EARLY $first_step | |)
  - 2x <Locating [Ground (in | within | at) $area] (please | | |) {(find | locate | look for | $meet_verb)} [Sought_entity $sought]> ($then ($with_it | $with_them | $grab_it and $with_it) |)
  - 2x <Telling [Addressee to $person] {(say | tell | state)} [Message $saying]> | <Cotheme.guide [Goal to $area] {(guide | lead | escort)} [Cotheme $bare_person] ([Source from $place] |)> | <Bringing [Beneficiary to $person] {(bring | deliver)} [Theme $bare_thing] ([Source $origin] |)>

indirect:
  - 4x $hail? <Bringing ((can | could | may) (i | we) (please | |) {(have | get)} | (i | we) {(need | want | would like)} | i'd {(like | love)} | i could {use}) ([Theme $thing] | [Theme $bare_thing] | [Theme $bare_thing] [Source $origin])> $closing
  - 8x $hail? $question (please | robot | tell me | let me know | | | | | | | | |)
  - 1x <Bringing [Theme (my | my | the | a | some) $adjective? ($item | $items)] {please}>
  - 1.5x $hail? <Locating {where} (is | are | 's | can i find | did i leave) [Sought_entity ($the $item | (my | the) $items | $name)] ($ground | |)> | $ask help me <Locating {find} [Sought_entity $bare_thing]>
  - 0.8x INEXPRESSIBLE (i (need | want | would like) | i'd like | can i (have | get) | where is) $abstract
  - (i want to | i'd like to | i need to | do you) (<Telling/describe {know} [Message $inquiry]> | <Telling/count {know} [Message $tally]>)
  - 0.8x <Change_operational_state.switch_on [Device (=kind lights | the $device | $device)] [Operational_state {on}]> please | <Change_operational_state.switch_off [Device (=kind lights | the $device | $device)] [Operational_state {off}]> (please |)
  - 0.4x <Bringing i {(want | need)} [Theme $bare_thing] (brought | taken | moved | delivered) [Goal to $place]> | <Cotheme.guide [Cotheme $name] needs to be {(taken | escorted | guided)} [Goal to $place]>
  - frozen 0.5x <Bringing (might i {have} | i'm {after}) [Theme $bare_thing]>

dont:
  - 10x (please | | | |) (don't | don't | don't | do not | do not | never) (ever | | | | | | | |)
  - 4x you (must not | mustn't | shouldn't | should not | may not | are not allowed to | should never | don't need to | don't have to | cannot | can't) | i (don't | do not) (want | need) you to |
    (there's | there is |) no need to | (can | could | would) you (please |) not | (try | remember | be sure | be careful | i told you | i asked you) not to | make sure you (don't | never) | let's not
  - 2x (avoid | refrain from | don't bother | no | no more | don't even think about) ING | i'd rather you didn't | don't you dare | don't try to | under no circumstances | whatever you do don't | i didn't ask you to | better not | don't go and
  - frozen 0.5x on no account | you are forbidden to | i'd prefer you not to
forbidden: $task | $task | $task | $task | $task | $task | $task | $unknown | $short
prohibition:
  - 10x $hail? $dont NOT $forbidden (please | yet | again | anymore | | | | | | | |)
  - 4x $dont NOT $forbidden (just | but | instead | only | | | please | rather) $task (instead | | | |)
  - 3x $ask $task (but | and | but please |) (don't | do not | never) NOT $forbidden
  - 1.5x $dont NOT $forbidden (or | or | and don't | and | nor | and never) NOT $forbidden
  - 1.5x $ask $task (without | instead of | rather than) ING NOT $task | instead of ING NOT $task $task
  - 0.6x $ask NOT <Motion {(stay | keep)} [Goal =link (out of | away from) $place]> | $ask NOT <Manipulation {leave} [Entity $bare_thing] alone>
  - 1.5x $hail? $dont NOT <Halt {(stop | stop | stop | halt)}> ( | | | now | yet | here | there | ING ~$task | moving)
short: <Motion {(move | go | leave)}> | <Manipulation {touch} [Entity ($it | anything | $bare_thing)]> | <Releasing {drop} [Theme it]> | <Waiting {wait}>

halt:
  - 8x <Halt {stop}> ( | | | | now | it | that | right now | right there | there | here | moving | everything | immediately | at once | what you're doing | doing that | talking | for a moment | the robot | the task)
  - 5x <Halt {(stop | stop | stop | quit | cease)}> ING ~$task
  - 4x <Halt {(halt | freeze | abort | cancel | pause | stand still | hold still | stay still | hold it | brake | whoa)}> (now | | | |) | <Halt {(cancel | abort)}> (that | it | everything | the (task | command | mission) | my last (command | request)) |
    (that's |) <Halt {enough}> | emergency <Halt {stop}> | come to a <Halt {(stop | halt)}>
  - <Halt {stop}> (stop | stop stop | i said stop)
  - frozen <Halt {(halt | discontinue)}> (everything | what you are doing | all movement)
stopping:
  - 8x ($hail | no no | wait | oh no | careful | watch out | no | | | | | | |) (please | can YOU | could YOU please | you need to | i want YOU to | i said | just | | | | | | | |) $halt $closing
  - 2x $halt $then $task | $halt (you're going the wrong way | that's the wrong $item | it's dangerous | $dont NOT $task)
  - 2x $ask $task (and | and then | then) <Halt {stop}> (there | | |)
  - 0.4x $halt and $unknown | <Halt {stop}> $condition
trouble: i (have | 've | just |) (fallen | fell) (over | down | out of bed | and i can't get up | in the bathroom | |) | i (can't | cannot) (breathe | get up | move | feel my (legs | arm)) |
  (i'm | i am | he's | she is | $name is | someone is) (choking | bleeding | having a (heart attack | stroke | fit) | going to faint | not breathing | unconscious | in (so much |) pain | badly hurt | trapped | on the floor and can't get up) |
  my (chest | head | heart) (really |) hurts (badly | so much |) | i have (chest pain | a pain in my chest) | ($name | my $relative | she | he) (has fallen | collapsed | fell down the stairs | won't wake up | passed out) |
  i think i (broke | have broken) my (hip | leg | arm) | (there's a fire | it's an emergency)
distress:
  - 4x (please | oh | robot | somebody | someone | | | |) <Halt/help {help}> (me | me | | please) ($trouble | $trouble |)
  - 4x (oh | please | robot | oh god | | | |) <Halt/help {$trouble}> (get (somebody | someone | help) | please | call (someone | for help) | quick | | | | |)
  - 1.5x (please | quick | | |) <Halt/help (get | call for | i need | fetch | send for | we need) {help}> (quickly | now | $trouble | |) | <Halt/help {emergency}>

fact_clause:
  - 6x <Being_located [Theme ($the $adjective? $item | the $device | $name | the $surface | it)] {(is | is | is | 's)} [Location $where]>
  - 2x <Being_located [Theme ((the | my) $items | they | you)] {are} [Location $where]>
  - 2x <Being_located ({(there is | there's)} [Theme (a | some) $adjective? $item] | {there are} [Theme (some | $few | many) $items]) [Location $where]>
  - frozen 0.5x <Being_located [Theme the $item] {(lies | sits | stands)} [Location $where]>
fact:
  - 3x (by the way | remember | note that | robot | | | | | |) $fact_clause
  - 1.5x <Being_in_category [Item (=kind (this | this | that | here) | this =kind room | it)] {is} [Category ((a | the | my) ($room | $surface | $item | $holder) ^ ( | | | with a $item) | $name 's (room | $item))]>
incomplete:
  - $ask (<Bringing {(bring | fetch | carry)} ([Beneficiary me] |)> | <Taking {(take | grab | pick up | get)}> | <Motion {(go | move)}> (to | to the | |) | <Placing {(put | place)} ([Theme $bare_thing] |)> |
    <Closure.open {open}> (the |) | <Closure.close {close}> | <Locating {find}> (the |) | <Change_direction {turn}> | <Cotheme.follow {follow}> | <Cotheme.guide {guide}> | <Giving {give} [Recipient me]> | <Telling {say}> | <Placing {(put | place)} [Theme $one_thing]> |
    <Change_operational_state.switch_on {(turn | switch)} [Operational_state on]> | <Change_operational_state.switch_off {(turn | switch)} [Operational_state off]> (the |) | <Inspecting {(check | inspect)}>)

# Said between a slip and what was meant, and before an alternative that is not wanted.
repair: no | no | no | no wait | sorry | i mean | no i mean | actually | no sorry | or rather | wait no | make that | i meant | oh no | no actually | scratch that
rejection: not | not | not | and not | but not | instead of | rather than
retraction:
  - 3x $ask ~$task (no | no wait | actually no | scratch that | no sorry | i mean | wait no | no actually | on second thought) $task (instead | | |)
  - (open $repair <Closure.close {close} $shuttable> | close $repair <Closure.open {open} $shuttable> | turn on $repair <Change_operational_state.switch_off {turn} [Operational_state off] $appliance>)
  - 0.7x TALK ~$task (no never mind | actually never mind | no forget it | actually don't | no wait don't)

someone: he | she | they | we | i | i | $name | my $relative | the $human | somebody | the (dog | cat) | nobody
one_other: he | she | $name | my $relative | the $human | the (robot | dog | bus | train)
back_then: yesterday | last (night | week | year) | this morning | earlier | already | again | an hour ago | on sunday | | | | | |
talk:
  - 7x $hail? $someone (just | already | never | finally | | | | |) PAST ~$any_task $back_then
  - 2x $one_other (always | usually | never | often | |) THIRD ~$any_task | ($one_other is | they are | we were | $name was) ING ~$any_task
  - 5x (ok | okay | sure | alright | | | |) ((i am | i'm) (now | | |) ING | (i will | i'll | i am going to | i'm about to | i can | i cannot | i couldn't | i was unable to | sorry i can't | let me | i have to | i'm trying to) | ING | i have PAST) ~$any_task (now | for you | | |)
  - 1.5x (should i | shall i | do you want me to | would you like me to | what should i | where should i) ~$any_task
  - 1.5x i understood $frame_name because of (take | go | bring | open | turn | find | put | stop | follow | tell) (and (to | from | me | on) |) | i (heard no command in that | am not sure (though i think i heard $frame_name because of go |) | was told not to (open | go | touch) | do not know how to $chore)
  - 3x ($one_other (said | told me to | asked me to | wants to | likes to | forgot to | will | is going to | didn't | can't | used to) | (did you | did $name | why did you | who wants to | how do i | have you tried to | when did she | i forgot to | we used to | i didn't | it's hard to)) ~$any_task
  - 5x $chat ($chat | | |)
  - 3x $idiom
  - 1.5x (do you (have | like | own | want | need) | have you got | would you like | did you get) (~$bare_thing | any (pets | friends | hobbies | plans | kids)) | (i | we) (have | had | bought | like | lost | broke) ~$bare_thing
  - frozen 1x (i dreamt that i | apparently $name | in the film he) PAST ~$any_task
# Answers and follow-ups, which mean something only in a conversation.
fragment:
  - 6x (no | and | actually | | | | | |) ($where | $support | to $place | to $person | from $place | $beside) (please | instead | too | | | | | |)
  - 6x (no | and | and also | actually | also | | | | |) ($thing | $area | $place | $person | the ($adjective | $colour | $superlative) =kind one | the =kind one $where | the =attribute other =kind one | $colour | $name 's) (too | as well | instead | | | | | |)
  - 1.5x $number | $length | $angle | (a bit | a little |) (more | further | less) | (do (that | it) |) (again | once more | one more time) | =count both (of them |) | =count all of them | either | any (one |) | $code
endearment: $name | $title $surname | dear | love | darling | sweetheart | $title $surname
to_a_person:
  - 4x (now | okay | come on | can you | let's | please | $title $surname | | | | |) ((open | close | shut) your (mouth | eyes) | (lift | raise | bend | move | lower | stretch) your (leg | legs | knees | feet | chin) | (give me | show me) your (hand | arm | tongue | foot) | (take | swallow) your (pills | tablets | medicine | medication | inhaler) |
    (put on | take off) your ($garment | shoes | slippers | glasses) | (put | take) your ($garment | shoes | socks) (on | off) | (drink | eat | finish) your (tea | soup | lunch | water) | (hold | take) my (hand | arm) | take a (deep breath | sip | bite) | (brush | comb) your (teeth | hair) |
    (roll | turn) (over | onto your (side | back)) | (lie | sit) (down | back | up) | lean (forward | on me) | put your (arm | arms | feet) (up | around me | through here) | hold on to (me | the rail) | breathe (in | out) | get (into | out of) bed) ($endearment | for me | please | | |)
  - 1x (time for your | here are your | here's your) (pills | tea | bath | tablets) ($endearment |) | (let's | we'll) get you (dressed | up | to bed | washed) | come on $endearment
any_task: $task | $task | $task | $task | $task | $task | $task | $unknown | <Halt {stop}> ( | ~$where | smoking | working)
frame_name: bringing | motion | taking | placing | closure | locating | halt | telling | cotheme | change operational state
chat: hello | hi there | good (morning | night | evening | job) | how are you (today | doing |) | thank you (very much | so much | |) | thanks (a lot |) | (thanks | thank you) for (watching | listening | your help) | bye (bye |) | goodbye |
  see you (later | next time | tomorrow) | you | yeah | yes | no | okay | hmm | uh huh | oh | wow | sorry | never mind | please | robot | hey robot | well done | that's (great | funny | too bad | interesting | right) | i (love | like | hate) (you | this song | mondays | $item) |
  (please |) (like and |) subscribe (to my channel |) | don't forget to (like and |) subscribe | subtitles by the community | music | applause | silence | the end | to be continued | what a (day | mess | lovely morning) | i don't (know | think so | care) | $reason |
  the (weather | film | food | game | traffic) (is | was) (nice | awful | great | terrible) (today |) | you're (welcome | so slow | a good robot) | nice to meet you | are you (okay | there | kidding) | why | what | oh my god | don't worry (about it |) | la la la | testing one two three
idiom: (call it a (day | night) | keep your (chin up | eyes open) | cut (me some slack | to the chase) | pull yourself together | get a grip | take (a hike | heart) | push your luck | follow your (heart | dreams) | put yourself in my shoes | hang in there | give it a rest | turn over a new leaf | take (care | it easy | your time | my word for it | a guess) | give me a break | go figure | come on | get (real | over it | well soon | a life) | bring it on | hold your horses | look who's talking | go ahead | there you go | here we go | long time no see | get out of here) |
  (that | this | it | the (song | news | smell | story | trip | game | job)) ((brings | brought) (good luck | me joy | tears to my eyes | people together) | (takes | took) (ages | forever | me back | a lot of time | courage) | turns me off | turned out (fine | well) | (gives | gave) me (a headache | hope | the creeps) | (goes | went) (well | on and on | without saying) | opened my eyes | (drives | drove) me crazy | never stops | puts me to sleep | moved me) |
  $someone (took up | gave up | picked up | got into | went in for) (yoga | knitting | running | spanish | the violin | golf | painting) | $someone (found | finds) (it | that | the $item) (boring | funny | hard | expensive) | i (follow | watch) (the news | football | her on instagram) |
  (prices | sales | things | temperatures) (are going | went | keep going) (up | down) | the (shop | bank | museum) (opens | closes | is open) (at $small | on sundays | late) | the bus stop is (far | closed | new) | the rain (has stopped | won't stop) | i can't stop (laughing | thinking about it) | time (flies | will tell) | what goes around comes around
