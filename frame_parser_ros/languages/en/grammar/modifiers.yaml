# What governs a task from outside its frame: conditions, times, counts, exceptions, places, and words that no plan holds.
happening=state: arrives | leaves | calls | wakes up | comes home | =none is there | asks | knocks | gets here | =none is asleep | =none is awake | comes in | has finished | =none is ready | sits down | says so
event:
  - 5x ~$checked is (=state not | | | |) ($state | $state | =state ~$where)
  - 4x ($name | someone | the $human | my $relative | $title $surname | he | she | nobody) $happening
  - 2x =none it (=state (rains | gets dark) | (is | 's) =state (cold | hot | late | raining | dark | too warm)) | it ((is | 's) =state (empty | ready | open | there | done | full) | =state (rings | beeps))
  - 2x i =state (leave | say so | call you | get back | tell you | say stop | am gone | finish | wave | tell you to stop) | we =state (reach | get to | arrive at) $place | we =state (arrive | get there)
  - 1.5x there (is | 's | are) (a $item | anyone | =state no $items | nobody) =state ~$where
  - 2x the $device =state (stops | finishes | beeps | starts) | (=kind dinner | the =kind (meeting | film)) =state (=none is over | starts | ends) | (the | your) =kind battery is =state (low | full) | the =kind (doorbell | phone | alarm) =state (rings | goes off)
  - 2.5x you =state (see | find | hear | notice | can't find | don't see) (~$one_thing | ~$bare_person) | you =state (are done | have finished | stop | 're finished) | you =state (get to | reach | are in | are at | come to) ~$place
condition:
  - 5x =if (=none (if | if | if | if | if | unless | unless | in case | only if | provided | as long as | provided that | but only if) $event)
  - 4x =when (=none (when | when | when | when | once | as soon as | after) $event)
  - 0.8x =other ((while | whenever | before | every time) $event)
  - frozen 0.5x =if (=none (assuming | on condition that) $event) | =when (=none (the moment) $event)
limit=until: =none (until | until | until | till) ($event | $event | $event | $event | =state $clock)
clock: $small (o'clock | pm | am | thirty | fifteen | p m | forty five | in the (morning | evening) | thirty pm |) | $small (pm | am | o'clock |) | (noon | midnight) | (7:30 | 18:00 | 9:15 am) | (half | quarter | ten) past $small | quarter to $small | (eleven | twelve) (o'clock | pm |)
later=time:
  - 4x in $duration | in $duration | after $duration | $duration from now | in about $duration
  - 4x (at | at | at | at | around) $clock
  - 2x (at | by) (sunset | bedtime) | by $clock | tomorrow (morning | at $small | | |) | tonight (at $small |) | later (on | today | |) |
    (this | in the) (evening | afternoon | morning) | (on | next | every) (monday | tuesday | friday | saturday | sunday) | every (day | morning | hour | night | $few minutes) | next (week | time) | (after | before) (lunch | dinner | the meeting | breakfast)
lasting=duration: for $duration
times=repeat: twice | twice | $few times | $few times | $small times | ten times | $few more times | $few times in a row
all_again=repeat: =none (and |) =none (do | repeat) =none (that | this | it | all that) $times
but=none: except | except | except for | but not | but not | apart from | other than | but | excluding | save for | not
exception=except: $but $excepted (=next and $excepted | | | | | | |)
excepted: the $adjective =kind (one | ones) | the $adjective =kind (one | ones) | the =kind (one | ones) $where | $the $described ($item | $items) | $name 's | =kind those $where | =kind mine
avoided=avoid: =none (without (going | passing | driving | cutting) through | avoiding | and avoid | but avoid | but (don't | do not) (go | drive | pass) through | without (entering | crossing) | (but | and) (stay | keep) (out of | away from) | not through | but not (through | via) | staying clear of | bypassing) ($area | $area | the $adjective? =kind (carpet | stairs | floor | lift)) |
  =none (without (going | passing) through | avoiding) $area | =none (without (using | taking) | but don't (use | take)) the =kind (lift | stairs | elevator | ramp)
venue=place: (in | in | in | inside | within | at) $area | (in | in | inside | within) the $room | (at | at | by | near) the ($surface | $holder | $portal | $room)
qualifier=other:
  - 3x only with the $human (present | there | watching | around) | the way (i | $name | she) (like it | showed you | did) | like (last time | yesterday | $name does | before) | as (usual | before | planned | agreed | discussed | instructed)
  - 3x in (reverse | alphabetical | any | the usual) order | according to the (chart | list | schedule | label | plan) | depending on (the weather | who is there | the time) | on behalf of $name | upside down | one (by one | at a time) | the wrong way round
  - 2x anywhere but $where | with (permission | supervision | $name 's (help | permission | approval)) | under supervision | at the same time as $name | every other (time | one) | on alternate days | first thing | within $duration | no later than $clock | (or else | or) ~$task
  - 1x (further | faster | more | less | higher) than (before | usual | last time | $name) | (half | twice) as (far | much | fast) | up to $few of them | at most | as (far | many | much) as (you can | possible) | back and forth | in a (circle | square | zigzag)

timed: $go | $turn | $follow | $guide | $pick | $bring | $bring | $put | $closure | $closure | $switch | $switch | $attach | $find | $inspect | $catalogue | $any_verb
otherwise=if: =none (otherwise | otherwise | if not | else)
deferred:
  - 5x $hail? $condition (then | please | | | |) $ask ($task | $timed) ($then $task | | | | |)
  - 4x $opening $timed $condition ($then $task | | | | | | |)
  - 4x $opening ($timed | $timed | $timed | $timed | $greet | $task $then $timed) $later $closing
  - 2x $later $ask $timed ($then $task | | | | |)
  - 2.5x $task $then ($condition $task | $timed $condition | $later $task) | ($inspect | $find) and =if (=none (if (so | not | it is | it isn't))) ($task | $with_it)
  - 1.3x ($go_there | | |) =if (=none if $event) ($timed | $with_it) $otherwise ($timed | $task) | $timed =if (=none if $event) $otherwise $timed
  - 1x =if (=none if (the $portal | the $openable) is =state (open | closed)) (then | |) (<Closure.close {(close | shut)} [Container_portal it]> | <Closure.open {open} [Container_portal it]>) | =if (=none if you =state (see | find) a $item) $with_it | =when (=none when $name $happening) $with_them
  - 3x $ask (<Waiting {wait} ($wait_place | |)> | $follow | $follow | <Motion {$stride} [Direction $way]> | <Change_direction {turn} [Direction $side]> | <Manipulation {hold} [Entity $object]> | $catalogue) $limit ($then $task | | | |)
  - 0.3x $switch =if (=none while =state (holding | carrying) the $adjective? $item)
  - 1x $ask ($switch | $follow | $closure | <Motion {$stride} [Direction $way]>) $lasting
restricted:
  - 0.5x $ask ($go | $turn | $closure | $switch) ($then ($turn | $go) | $then $turn |) $all_again
  - 3x $ask ($go | $turn | $turn | $catalogue | $any_verb | $switch | $closure | $shared) $times ($then $task | | | |)
  - 4x $ask (<Bringing {(bring | fetch | get)} [Beneficiary $recipient] [Theme $plural_thing]> $exception | <Taking {(pick up | take | collect)} [Theme $plural_thing] ([Source $origin] |)> $exception |
    <Bringing {(bring | take | move)} [Theme $plural_thing] ($exception [Goal to $place] | [Goal to $place] $exception)> | <Placing {put} [Theme $plural_thing] ($exception [Goal $support] | [Goal $support] $exception)> |
    <Change_operational_state.switch_off {(turn | switch)} [Operational_state off] [Device (all the =kind lights | everything | every $device)]> =except ($but the (=kind one $in_room | $device)) |
    <Closure.close {(close | shut)} [Container_portal (all the =kind (doors | windows) | every $portal)]> =except ($but the ($portal | =kind one $in_room)) |
    <Giving {give} [Recipient $recipient] [Theme $plural_thing]> $exception | <Unknown_task {$chore} [Theme $plural_thing]> $exception | <Unknown_task/clean {clean} [Theme (all the =kind rooms | every =kind room)]> =except ($but $area) |
    <Telling/greet {greet} [Addressee everyone]> =except ($but $name))
  - 2.5x $ask ($go_there | $go_there | $guide | $bring) $avoided | $ask $go_there $avoided | =avoid (=none (avoiding | without going through) $area) $go_there
  - 6x $hail? $venue (please | | | | |) ($tell | $tell | $count | $describe | $greet $then $with_them | $follow | $switch | $closure | $pick | $catalogue | $question | $shared)
  - 1x =place (on $spot) ($count | $describe | $question | $pick) | $ask ($closure | $pick | $attach) $utensil
  - 3.5x $opening ($timed | $timed | $bring | $go) $qualifier | $opening $task $qualifier | $qualifier $timed
