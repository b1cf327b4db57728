# Whole utterances: how tasks are asked for, joined, forbidden, put off, and merely talked about.
utterance:
  - 24x $request
  - 19x $sequence
  - 6x $reordered
  - 7x $indirect
  - 11x $prohibition
  - 4.5x $stopping
  - 8x $deferred
  - 7x $unknown_request
  - 3.5x $fact
  - 1.2x $incomplete
  - 1.5x $retraction
  - 11x TALK $talk

hail: robot | hey robot | ok | okay | hey | hi robot | now | so | alright | excuse me | hello | right | $name | listen | well | yes | no | oh | sorry | thanks
ask:
  - 22x ()
  - 6x please
  - 7x (can | could | would | will) YOU (please | | | | kindly | just)
  - 2x i (want | need | would like) YOU to | i'd like YOU to | (you (should | must | need to | have to | can) | kindly | just | try to | go ahead and | be sure to | make sure you | time to)
  - 2.5x why don't YOU | why not | don't forget to | do not forget to | remember to | (won't | can't | couldn't) YOU | don't hesitate to | never forget to
  - 1.5x (would you mind | do you mind | how about | start | keep) ING | (do you think you could | i was wondering if you could | is it possible to | are you able to | if you don't mind | if you can | it would be great if you could | do me a favour and)
  - frozen 0.5x (be a dear and | would you be so kind as to | i'd appreciate it if you could)
opening:
  - 12x $hail? $ask
  - $reason $ask
reason: i'm (hungry | thirsty | cold | tired | busy | leaving | not feeling well) | it's (dark | cold | hot | late | too loud | noisy) (in here |) | i can't (see | reach it | get up | sleep) |
  i don't (feel well | have time) | we have guests | that's (fine | not right) | good (morning | job) | no problem | i (lost | forgot | can't find) my $item | $name (has a question | needs help | is waiting)
closing:
  - 18x ()
  - 5x please | please | thanks | thank you | robot | now | right now | for me | please robot | right away
  - 0.8x if you (can | don't mind | would) | if possible | will you | okay | as soon as (you can | possible) | because (i'm (tired | cold | busy) | i need it | it's late) | thank you very much | thanks for watching | bye
request:
  - 20x $opening $task $closing
  - 0.8x $opening go (and | | |) ($pick | $bring | $find | $inspect | $tell | $closure | $switch | $follow) $closing
  - 0.4x let's $go | $hail? <Locating [Ground in $area] (please | try to |) {(find | locate)} [Sought_entity $sought]>

then: and | and | and | and then | then | then | | | after that | and after that | next | and also | afterwards | and finally | and please
held: "[Theme (it | it | it | them)]"
with_it:
  - 4x <Bringing {(bring | bring | take | carry | deliver | move)} $held ([Goal to $place] | [Goal to $place] | [Goal (here | back)] | (back | over | |) [Beneficiary to (me | me | $person)])>
  - 3x <Placing {(put | put | place | set)} $held [Goal $support]> | <Releasing {(leave | drop)} $held [Goal $support]>
  - 2x <Giving {(give | give | hand | pass)} $held (over | | |) [Recipient to $anyone]>
  - 0.6x <Inspecting {(inspect | check)} [Ground it]> | <Closure.open {open} [Containing_object it]> | <Taking {pick} $held up> | <Taking {(grab | take)} $held>
with_them:
  - 3x <Cotheme.follow {follow} [Cotheme $them] ([Goal to $place] |)> | <Cotheme.follow {go} [Cotheme with $them]>
  - 3x <Cotheme.guide {($guide_verb | bring | take)} [Cotheme (him | her | them | them)] [Goal (to $place | to $place | to $place | back)]>
  - 5x <Telling {tell} [Addressee $them] [Message ($saying | $news)]> | <Telling {say} [Message $saying]> | <Telling {answer} ([Message (a | his | her | their | the) question] | [Message a question] |)> | $tell
  - <Giving {(give | hand)} [Recipient $them] [Theme $bare_thing]>
meet:
  - 4x <Locating {(find | find | locate | meet | meet)} [Sought_entity $bare_person] ([Ground (at | in | near | by) $place] | $ground |)>
  - <Locating {(look | search)} [Sought_entity for $bare_person] ($ground |)>
  - <Motion {(go | navigate | walk)} [Goal to $person]>
go_there: <Motion {$go_verb} [Goal to $place]> | <Motion {$go_verb} [Goal to $place]> | $go
sequence:
  - 6x $opening $task $then $task $closing
  - 1.5x $opening $task ($then |) $task $then $task
  - 0.3x $task $then $task $then $task $then $task ($then $task |)
  - 5x $opening $go_there ($then | $then | $then | to | and (when you get there | once there)) $task $closing
  - 4x $opening ($pick | $pick | $find) $then $with_it $closing
  - 2.5x $ask $go_there ($then |) ($pick | $find) $then $with_it | $ask $pick ($then |) $go_there $then $with_it
  - 4x $ask (go | | | |) $meet $then $with_them ($then $go_there | | | | | |)
  - 2x $ask $go_there ($then |) $meet $then $with_them
  - $ask $go_there and (<Closure.open {open} [Container_portal it]> | <Closure.close {close} [Container_portal it]> | <Change_operational_state.switch_off {(turn | switch)} [Device it] [Operational_state off]> | <Change_operational_state.switch_on {(turn | switch)} [Device it] [Operational_state on]> | <Waiting {wait} [Place there]>)
  - first $task (then | and then | second) $task | $task and (can | could) YOU (also |) $task
  - 2.5x $opening $shared $closing
  - 1.2x $fact_clause $ask ($with_it | $task) | $ask ($bring | $find | $guide) $fact_clause
  - 0.5x i (need | would like | want) ~$bare_thing (can | could) YOU ($with_it | <Bringing {(get | bring)} [Beneficiary me] [Theme (some | one)]>)
  - frozen 0.5x $task (followed by ING | and while you're at it | and last of all) $task
shared:
  - 2x <Locating {(find | locate | meet)}> and (<Cotheme.follow {follow} [Cotheme+Sought_entity $bare_person]> | <Cotheme.guide {(guide | escort | lead)} [Cotheme+Sought_entity $bare_person] [Goal to $place]> | <Telling {greet} [Addressee+Sought_entity $bare_person]>)
  - 2x <Locating {(find | locate)}> and (<Taking {(grab | take | pick up)} [Theme+Sought_entity $thing]> | <Bringing {(bring | fetch)} ([Beneficiary me] |) [Theme+Sought_entity $thing]> | <Inspecting {(inspect | check)} [Ground+Sought_entity $thing]> | <Closure.open {open} [Containing_object+Sought_entity the $openable]>)
  - 1.5x <Taking {(grab | take | pick up)}> and (<Bringing {(bring | carry | deliver)} [Theme+Theme $bare_thing] [Goal to $place]> | <Placing {(put | place)} [Theme+Theme $bare_thing] [Goal $support]> | <Inspecting {(inspect | examine)} [Ground+Theme $bare_thing]>)
  - <Closure.open {open}> and (then |) (<Closure.close {(close | shut)} [Container_portal+Container_portal the $portal]> | <Inspecting {(inspect | check)} [Ground+Containing_object the $openable]>)
  - 0.5x <Inspecting {(check | inspect)}> and <Closure.close {close} [Container_portal+Ground the $portal]> | <Attaching.attach {(connect | plug in)}> and <Change_operational_state.switch_on {(turn | switch)} [Operational_state on] [Device+Item the $device]>
reordered:
  - 4x $hail? before (you | you | ING) $task (please | first | | | |) EARLY $task
  - 4x $ask $task (after you | after you | after ING | but first | but before that | only after you) EARLY $task
  - 3x $ask $task before (you | you | ING) $task
  - 3x $hail? after (you | you | ING) $task (please | | |) $task
  - 0.5x $task and before (you | ING) $task EARLY $task | before you $task EARLY $task and EARLY $task | $meet and $with_them after ING EARLY $task
  - frozen prior to ING $task EARLY $task

indirect:
  - 4x $hail? <Bringing ((can | could | may) (i | we) (please | |) {(have | get)} | (i | we) {(need | want | would like)} | i'd {(like | love)} | i could {use}) ([Theme $thing] | [Theme $bare_thing] | [Theme $bare_thing] [Source $origin])> $closing
  - 8x $hail? $question (please | robot | | | | | |)
  - 1.5x $hail? <Locating {where} (is | are | 's | can i find | did i leave) [Sought_entity ($the $item | (my | the) $items | $name)] ($ground | |)> | $ask help me <Locating {find} [Sought_entity $bare_thing]>
  - 0.8x INEXPRESSIBLE (i (need | want | would like) | i'd like | can i (have | get) | where is) $abstract
  - <Telling (i want to | i'd like to | i need to | do you) {know} [Message $query]>
  - 0.8x <Change_operational_state.switch_on [Device (lights | the $device | $device)] [Operational_state {on}]> please | <Change_operational_state.switch_off [Device (lights | the $device | $device)] [Operational_state {off}]> (please |)
  - 0.4x <Bringing i {(want | need)} [Theme $bare_thing] (brought | taken | moved | delivered) [Goal to $place]> | <Cotheme.guide [Cotheme $name] needs to be {(taken | escorted | guided)} [Goal to $place]>
  - frozen 0.5x <Bringing (might i {have} | i'm {after}) [Theme $bare_thing]>
question:
  - 4x <Telling [Message {how many} $counted ^ ((are | are there | are $pose | do you see | can you see | are left) $where | $where are ($pose | $humans | male | female))]>
  - 4x <Telling [Message {(what | what | which)} (is | 's | are) the $few? $superlative ($generic | $generics | $item) ^ ($where | $where | from the $holder)]>
  - 1.5x <Telling [Message {(what | which)} ($few? $generics ^ $where are | $generic ^ $where is | is the $generic ^ $where that is) the $superlative]>
  - 3x <Telling [Message {what} ((is | 's) the (name | pose | gender | age) ^ of $person | (is | 's) the number ^ of $counted $where | (pose | gender) ^ is $person | (colour | size) ^ is $thing)]>
  - 2x <Telling [Message {(what | who)} ^ (is | 's | do you see) $where]> | <Telling [Message {what} ((time | day) ^ is it | (is | 's) (the (time | date) | your name))]>
  - <Telling [Message {is} ($checked ($state | $where) | there (a $item | anyone) ^ $where | $person a $human (or a $human |))]>
  - 0.5x <Telling [Message (on the $surface | in the $room | of the $counted $where) ({how many} are ($pose | there | $humans) | {(what | which)} (is | are) the $few? $superlative $generics)]>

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
  - 0.6x $ask NOT <Motion {(stay | keep)} [Goal (out of | away from) $place]> | $ask NOT <Manipulation {leave} [Entity $bare_thing] alone>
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
  - 0.4x $halt and $unknown | INEXPRESSIBLE <Halt {stop}> $condition

event: ~$checked is (not | | | |) ($state | ~$where) | ($name | someone | the $human | my $relative) (arrives | leaves | calls | wakes up | comes home | is there | asks | knocks | gets here | is asleep) |
  it (rains | gets dark | is (cold | hot | late | empty | ready) | rings | beeps) | i (leave | say so | call you | get back | tell you | say stop | am gone | finish | wave) | there (is | 's | are) (a $item | anyone | no $items | nobody) ~$where |
  the $device (stops | finishes | beeps | starts) | (dinner | the meeting | the film) (is over | starts | ends) | the battery is (low | full)
your_event: you (see | find | hear | notice | can't find) (~$bare_thing | ~$bare_person) | you (are done | have finished | get to ~$area | reach ~$place | are in ~$area)
condition:
  - 8x (if | if | if | when | when | once | unless | as soon as | whenever | in case | only if | provided | until | while | as long as) ($event | $event | $event | $your_event)
  - (after | before) $event
  - frozen 0.5x (assuming | on condition that | the moment) $event
later:
  - 4x in $duration | in $duration | after $duration | $duration from now
  - 4x (at | at | by | around) ($small (o'clock | pm | am | thirty |) | noon | midnight | 7:30 | half past $small | sunset | bedtime) | tomorrow (morning | at $small | | |) | tonight | later (on | today | |) |
    (this | in the) (evening | afternoon | morning) | (on | next | every) (monday | tuesday | friday | saturday | sunday) | every (day | morning | hour | night | $few minutes) | next (week | time) | (after | before) (lunch | dinner | the meeting | breakfast)
timed: $go | $turn | $follow | $guide | $pick | $bring | $put | $closure | $closure | $switch | $switch | $attach | $find | $inspect
deferred:
  - 4x INEXPRESSIBLE $hail? $condition (then | please | | | |) $ask $task
  - 4x INEXPRESSIBLE $opening $timed $condition
  - 4x INEXPRESSIBLE $opening ($timed | $timed | $timed | $tell) $later $closing
  - 2x INEXPRESSIBLE $later $ask $task
  - 2x INEXPRESSIBLE $task $then ($condition $task | $timed $condition | $timed $later | $later $task) | INEXPRESSIBLE $inspect and if (so | not | it is) $task
  - 0.7x INEXPRESSIBLE $ask (<Waiting {wait}> (here |) (until | till) $event | $switch for $duration | $timed (or else | otherwise) $task)
unknown_request:
  - 5x $opening $unknown $closing
  - 4x $ask ($go_there | $task) $then $unknown
  - 1.5x $ask $unknown $then $task | $ask $go_there ($pick and $unknown | to $unknown) | $task (after | before) ING $unknown

fact_clause:
  - 6x <Being_located [Theme ($the $adjective? $item | the $device | $name | the $surface | it)] {(is | is | is | 's)} [Location $where]>
  - 2x <Being_located [Theme ((the | my) $items | they | you)] {are} [Location $where]>
  - 2x <Being_located ({(there is | there's)} [Theme (a | some) $adjective? $item] | {there are} [Theme (some | $few | many) $items]) [Location $where]>
  - frozen 0.5x <Being_located [Theme the $item] {(lies | sits | stands)} [Location $where]>
fact:
  - 3x (by the way | remember | note that | robot | | | | | |) $fact_clause
  - <Being_in_category [Item (this | this | that | this room | it)] {is} [Category ((a | the | my) ($room | $surface | $item | $holder) ^ ( | | | with a $item) | $name 's (room | $item))]>
incomplete:
  - $ask (<Bringing {(bring | fetch | carry)} ([Beneficiary me] |)> | <Taking {(take | grab | pick up | get)}> | <Motion {(go | move)}> (to | to the | |) | <Placing {(put | place)} ([Theme $bare_thing] |)> |
    <Closure.open {open}> (the |) | <Closure.close {close}> | <Locating {find}> (the |) | <Change_direction {turn}> | <Cotheme.follow {follow}> | <Cotheme.guide {guide}> | <Giving {give} [Recipient me]> | <Telling {say}> |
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
  - 0.7x ~$bare_thing | ~$area | $name | $number
  - frozen 1x (i dreamt that i | apparently $name | in the film he) PAST ~$any_task
any_task: $task | $task | $task | $task | $task | $task | $task | $unknown | <Halt {stop}> ( | ~$where | smoking | working)
frame_name: bringing | motion | taking | placing | closure | locating | halt | telling | cotheme | change operational state
chat: hello | hi there | good (morning | night | evening | job) | how are you (today | doing |) | thank you (very much | so much | |) | thanks (a lot |) | (thanks | thank you) for (watching | listening | your help) | bye (bye |) | goodbye |
  see you (later | next time | tomorrow) | you | yeah | yes | no | okay | hmm | uh huh | oh | wow | sorry | never mind | please | robot | hey robot | well done | that's (great | funny | too bad | interesting | right) | i (love | like | hate) (you | this song | mondays | $item) |
  (please |) (like and |) subscribe (to my channel |) | don't forget to (like and |) subscribe | subtitles by the community | music | applause | silence | the end | to be continued | what a (day | mess | lovely morning) | i don't (know | think so | care) | $reason |
  the (weather | film | food | game | traffic) (is | was) (nice | awful | great | terrible) (today |) | you're (welcome | so slow | a good robot) | nice to meet you | are you (okay | there | kidding) | why | what | oh my god | don't worry (about it |) | la la la | testing one two three
idiom: (take (care | it easy | your time | my word for it | a guess) | give me a break | go figure | come on | get (real | over it | well soon | a life) | bring it on | hold your horses | look who's talking | go ahead | there you go | here we go | long time no see | get out of here) |
  (that | this | it | the (song | news | smell | story | trip | game | job)) ((brings | brought) (good luck | me joy | tears to my eyes | people together) | (takes | took) (ages | forever | me back | a lot of time | courage) | turns me off | turned out (fine | well) | (gives | gave) me (a headache | hope | the creeps) | (goes | went) (well | on and on | without saying) | opened my eyes | (drives | drove) me crazy | never stops | puts me to sleep | moved me) |
  $someone (took up | gave up | picked up | got into | went in for) (yoga | knitting | running | spanish | the violin | golf | painting) | $someone (found | finds) (it | that | the $item) (boring | funny | hard | expensive) | i (follow | watch) (the news | football | her on instagram) |
  (prices | sales | things | temperatures) (are going | went | keep going) (up | down) | the (shop | bank | museum) (opens | closes | is open) (at $small | on sundays | late) | the bus stop is (far | closed | new) | the rain (has stopped | won't stop) | i can't stop (laughing | thinking about it) | time (flies | will tell) | what goes around comes around
