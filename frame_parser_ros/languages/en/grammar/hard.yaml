# Kinds of sentence that a model of the rest of the grammar gets wrong, or is unsure of. The later stages see more of them.
plain_thing: the $adjective? $item ^ | the $item ^ | my $item ^ | the $items ^
plain_task: <Motion {(go | come | drive)} [Goal to $area]> | <Motion {leave} [Source the =kind (room | kitchen | building)]> | <Taking {(take | pick up | grab)} [Theme $plain_thing]> |
  <Closure.open {open} [Container_portal the $portal]> | <Closure.close {(close | shut)} [Container_portal the $portal]> | <Bringing {bring} [Beneficiary me] [Theme $plain_thing]> |
  <Change_operational_state.switch_on {(switch | turn)} [Operational_state on] [Device the $device]> | <Change_operational_state.switch_off {(switch | turn)} [Operational_state off] [Device the $device]>
verbal_noun=kind: (bus | tram | door | next) stop | (drop | pick up | charging | check out | help | turn | wash) (box | point | desk | area | table) | (stop | call | start) button | (bottle | can) opener
hard:
  - 3x before (you | you | ING) $plain_task EARLY $plain_task | $plain_task (after you | after ING) EARLY $plain_task | after you $plain_task $plain_task | $plain_task before you $plain_task
  - 2x $ask (<Releasing {(let go of | release | drop)} [Theme ($plain_thing | the =kind (handle | rail | rope))]> | <Manipulation {(hold on to | hold | grip)} [Entity $plain_thing]> | <Motion {(stop by | swing by)} [Goal $area]>)
  - 1.5x $ask (<Motion {go} [Goal to the $verbal_noun]> | <Motion {(go | drive | walk)} [Goal to the $verbal_noun]> | <Locating {find} [Sought_entity the $verbal_noun]> | <Waiting {wait} [Place (at | by) the $verbal_noun]>)
  - 1x (wait | hang on | oh wait | hold on) $plain_task | $plain_task and (don't forget (it |) | be quick | be careful | that's all | hurry)
  - 3x $ask (<Bringing {(bring | take | deliver)} [Theme $plain_thing] [Beneficiary to $name]> <Bringing {and} [Theme $plain_thing] [Beneficiary to $name]> |
    <Placing {(put | place)} [Theme $plain_thing] [Goal (on the $surface | in the $holder)]> <Placing {and} [Theme $plain_thing] [Goal (on the $surface | in the $holder)]> |
    <Bringing {(bring | take)} [Theme $plain_thing] [Beneficiary to $name =next and $name]> | <Telling/greet {greet} [Addressee $name =next and $name]>)
  - 2x $ask <Telling {tell} [Addressee ($name | $title $surname | the $human)] [Message ((that | that |) (lunch | dinner | the meeting | the taxi | bingo | the $human) (is | starts | comes | will be here) ~$later | never mind | not to worry | thank you | to wait ~$limit)]>
  - 1.5x $ask (<Unknown_task/charge {(charge | recharge)} [Theme (my | the | $name 's) =kind (phone | tablet | laptop | wheelchair | scooter | hearing aid)]> | <Unknown_task {$chore} [Theme $items]> | <Unknown_task {$chore} [Theme $item]>)
  - 1.5x $ask (<Taking {(pick up | take)} [Theme $plain_thing]> | <Bringing {bring} [Beneficiary me] [Theme ($plain_thing | a $item ^)]>) =except (=none ((that | which) is not | that isn't) (the $colour (=kind one | $item) | $name 's) | =none (but not | not) a $adjective =kind one)
  - 2x $ask <Placing {(put | place)} [Theme $plain_thing] [Goal (between the $item ^ and the $item | in the $adjective? =kind (pan | pot | bowl | cup | box) ^ (on the $surface | in the $holder))]>
  - 1.5x $ask <Motion {(go | walk | head)} (back | | |) [Goal to the $adjective? ($surface | $holder) ^ (with the $adjective? ($item | $device) | =link where the ($item | $device) is)]>
  - 1.5x $ask (<Taking {(pick up | take)} [Theme the =attribute (second | third | first) $item ^ =attribute (from the (left | right | top | bottom))]> | <Bringing {bring} [Beneficiary me] [Theme (a =attribute few | =attribute several) $items]> | <Bringing {bring} [Beneficiary me] [Theme =other (half | most of | a third of) the $item]>)
  - 2x $ask <Cotheme.guide {(take | take | bring | walk)} [Cotheme $title $surname] [Goal to $area]> | $ask <Cotheme.guide {take} [Cotheme $name]> | $ask <Locating {find} [Sought_entity $name]> and $with_them
  - 1.5x $hail? $midway $closing
  - 1x $ask <Unknown_task/set {turn} [Theme the ($device | =kind heating)] [Direction (up | down)] $level> | $hail? <Telling/describe [Message {is} the ($device | $portal) $state]>
  - 1.5x $ask <Bringing {fetch} [Theme $one_thing] [Source from $numbered]> and $with_it | $ask <Taking {(retrieve | collect | obtain)} [Theme $one_thing] [Source from $spot]> and $with_it | $ask <Bringing {(retrieve | collect | get)} [Theme $one_thing] [Beneficiary for me] [Source from $spot]>
  - 2x <Closure.open {open} [Containing_object (the |) $openable]> (and | | |) <Placing {(put | place)} [Theme $one_thing] [Goal $support]> (and | then | |) <Closure.close {(close | shut)} [Containing_object (the |) $openable]>
  - 2x $ask $go_there (and | and | then) $ask $task $then $task
  - 1.5x TALK (can i help (you |) | (thanks | thank you) for (your | the) help | (that | it) (doesn't | didn't | does) help | i can't help it | (do you | does she) need (any |) help | let me help you | (i | he | she) (have fallen | has fallen | fell) (asleep | in love | behind) (again | twice today | |) |
    i (can't | cannot) (wait | remember) | (i'm | i am) (fine | tired | bored | okay now | having a (nap | rest | good day)) | (prices | leaves | temperatures) have fallen | (i | she) fell (last year | once | years ago) | i don't need help | the film was about a (fire | heart attack))
  - 0.7x $hail? (can you | please | | |) <Unknown_task/adjust [Manner {(slow down | speed up)}]> $closing | $hail? <Unknown_task/adjust [Manner (not so | not that | too) {(fast | slow | hard)}]> $closing
  - 0.7x (would you mind | do you mind | start | keep) ING $any_verb $closing
  - 0.8x $ask (<Motion {$stride} ([Direction $way] $how [Distance $length] | $how [Direction $way] [Distance $length])> | <Motion $how {$stride} [Direction $way] ([Distance $length] |)> | <Change_direction {turn} [Direction $side] [Speed slowly] [Angle $angle]>)
