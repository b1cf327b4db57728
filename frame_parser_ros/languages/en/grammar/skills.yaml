# Tasks that no frame expresses: the plan's catalogue of further skills, and any other verb with the general roles.
picture=none: picture | picture | photo | photo | (photograph | image | snapshot | pic | shot)
photograph:
  - 6x <Unknown_task/photograph {(take | take | take | take | snap | send | send | get | capture | (give | sent | grab))} (me | | | | | | | |) (a | a | a | another | an | one more | a quick |) $picture ( | | | [Theme =none of ($thing | $place | $person | me | =kind that | it | this =kind room | =kind what (is | 's) $near you | your =kind (view | surroundings))] | [Theme =none of ($one_thing | $place)] | ([Direction ($side | $compass)] | now | for me | and send it (to me |)))>
  - <Unknown_task/photograph {photograph} [Theme ($thing | $place)]> | <Unknown_task/photograph {photograph} [Theme $one_thing]>
utensil=instrument: (with | with | =link using | =link (with the help of)) (the | a | your | the $adjective) (=kind (knife | knife | sponge | cloth | gripper | mop | brush | tongs) | $item)
in_appliance=place: (in | in | inside | at) the =kind (microwave | oven | fridge | refrigerator | sink | freezer | microwave)
handled: "[Theme ($thing | $thing | $one_thing | $one_thing | $it)]"
level: "[Extent to ($number | $tens | twenty (one | two) | eighteen) (degrees | percent | degrees celsius |)]"
dial=property: volume | volume | brightness | temperature | speed
catalogue:
  - 7x $photograph
  - 2x <Unknown_task/charge {(charge | charge | recharge | dock)} ( | | yourself | up | your (battery | batteries) | [Theme (my | the) =kind (phone | tablet | laptop | wheelchair)])>
  - 3x <Unknown_task/call {(call | call | call | phone | ring | page | summon | contact | ring for | call for)} [Recipient ($bare_person | my $relative | (the | a) =person (nurse | doctor | carer) | =person (reception | security | maintenance | =none an ambulance | =none the police))]>
  - 2.5x <Unknown_task/set {(set | set | change | adjust | turn | put)} [Theme (the $device ^ $in_room? | the $dial ^ ( | | of the $device | on the $device | in the $room))] $level>
  - 2.5x <Unknown_task/set {turn} ([Direction (up | down)] [Theme the ($dial | $dial | $device) ^] | [Theme (the $dial | the $device | it)] [Direction (up | down)]) ( | | | [Extent (a bit | a little | by $tens percent)] | $level)> |
    <Unknown_task/set {(increase | decrease | raise | lower | reduce)} [Theme the $dial ^ ( | | of the $device)] ( | | $level | [Extent by $small (degrees | percent)])> | <Unknown_task/set {(dim | brighten)} [Theme the =kind (lights | lamp | screen) ^ $in_room?] ( | | $level)>
  - 4x <Unknown_task/clean {(clean | clean | clean | wash | wash | rinse | wipe | mop | vacuum | sweep | dust | scrub | rinse off | wash off | clean up | wipe down | tidy | tidy up | hoover)} ($handled | [Theme $place]) ( | | | | $utensil | $in_appliance | off)>
  - 4x <Unknown_task/cut {(cut | cut | slice | slice | slice | chop | cut up | slice up | dice)} $handled ( | | | | $utensil | [Manner (into (pieces | slices | $few pieces) | in half)] | up | [Manner into slices] $utensil)>
  - 2x <Unknown_task/heat {(heat | heat up | warm | warm up | microwave | cook | reheat)} $handled ( | | $in_appliance | $in_appliance | up) $lasting?>
  - 1.5x <Unknown_task/cool {(cool | chill | chill | cool down | refrigerate)} $handled ( | | $in_appliance | $in_appliance | down) $lasting?>
  - 2x <Unknown_task/pour {pour} ([Recipient $recipient] | | |) [Theme (some | the | a =kind (glass | cup) ^ of) =kind (water | milk | tea | wine | cereal | coffee | juice)] ([Goal (into | in) the =kind (glass | bowl | cup | sink)] | [Source from the =kind (jug | bottle)] [Goal into the $item] |)>
  - 1.5x <Unknown_task/push {(push | push | press | shove | nudge)} [Theme ($one_thing | the $adjective? =kind (button | cart | chair | trolley))] ( | | [Goal $destination] | [Direction $way] ([Extent $length] |))>
  - 1.2x <Unknown_task/pull {(pull | pull | drag | tug | tow)} [Theme (the $adjective? =kind (handle | cart | chair | trolley | rope | lever | cord))] ( | | [Goal $destination] | [Direction $way] ([Extent $length] |))>
  - 1.2x <Unknown_task/wave {wave} ( | (hello | goodbye) | (hello | goodbye | your hand | | |) [Recipient (to | at) $anyone])>
midway:
  - <Unknown_task/resume {(carry on | continue | resume | keep going | go on | proceed | carry on | keep on)} ( | | | | now | then | with (it | that | the task) | where you left off | what you were doing)>
  - <Unknown_task/adjust (a bit | a little | much | | | |) [Manner {(slower | faster | quicker | quieter | louder)}]> | <Unknown_task/adjust [Manner {(slow down | speed up | hurry up)}] (a bit | a little | | |)> |
    <Unknown_task/adjust {(go | drive | move | be | speak)} (a bit | | |) [Manner (slower | faster | more (slowly | carefully | quietly))]> | <Unknown_task/adjust [Manner (not so {(fast | quickly | hard)} | more {(slowly | gently)})]>

chore: polish | dry | iron | fold | empty | fill | refill | fry | boil | bake | peel | stir | mix | grill | toast | brew | prepare | make | fix |
  repair | paint | build | assemble | install | replace | change | sharpen | feed | brush | sort | organise | arrange | wrap | weigh | measure |
  label | print | copy | shred | sign | stamp | buy | order | sell | pay for | break | smash | burn | throw | kick | hit | tear | crush | shake |
  squeeze | eat | drink | taste | smell | read | write on | draw | disinfect | sterilise | inject | lock | unlock | reset | update | weld | glue |
  sew | trim | hide | steal | destroy | flush | defrost | decorate | recycle | unpack | clear | spray | bend | flip | blend | grind | calibrate |
  tighten | inflate | drain | melt | soak | season | knock on | water | pack | unload | tag | test | sand | drill | screw | tape | seal off | mark |
  record | film | guard | monitor | patrol | map | cover | uncover | shuffle | deal | tilt | roll up | straighten | stretch | wind | dip | spread |
  scoop | pump | oil | wax | rake | plant | dig up | sprinkle | hose down | top up | swap | split | log | ship | restock | audit
abstract: (a | a | some | the | my | a good | a new | the best | a cheap) (recipe | advice | idea | suggestion | reason | loan | refund | discount | deal | reservation | ride | flight | hotel | restaurant |
  insurance | job | directions | route | forecast | score | review | definition | information | estimate | quote | rate | password | appointment | reminder | payment | money | salary | tax | benefits | rewards | points | credit limit | vacation days | calories | traffic | mileage | application | status |
  news | headlines | email | emails | podcast | tickets | train | taxi | event | update | history | price | account) ^
  ( | | | (for | about | on) ($item | $name | tonight | next week | paris | my car | the city | work) | in (london | town | my area | chicago))
record: (my | my | the) (list | shopping list | calendar | schedule | playlist | account | savings | contacts | reminders | budget | inbox | plan | subscription | website | app)
setting: (the | your | my) (settings | voice | mode | channel | station | song | ringtone | wallpaper | address | name | units | accent)
content: (my | the | some | the next | the last | my favourite | a | that) (song | playlist | podcast | episode | album | audiobook | radio station | photos | messages | inbox | tweets | notes | contacts | events | meeting | reminder | order | game | channel | video | article | bookmarks)
service: (spotify | youtube | facebook | twitter | the browser | google | netflix | the app | the calculator | maps | instagram | amazon | the internet | the homepage)
business: (a | the nearest | a good | the best | a nearby | some) (restaurant | pizza place | cinema | gas station | train station | shops | atm | concert | taxi | cab | takeaway | hotel | bar | mechanic | plumber) (near me | in town | around here | tonight | |)
online: <Unknown_task {(open | start | bring up | pull up | go to | put on | show me | find | look for | get | close | check | skip | shuffle | turn on | turn off | move to | go back to | pick | select | search for | remove)}> ($content | $content | $service) ( | | on $service | by $name | from (yesterday | last week)) |
  <Unknown_task {(find | find me | locate | get me | look for | search for | show me | order | look up)}> $business | <Unknown_task {(follow | find | look up | add | tag)}> $name on $service |
  <Unknown_task {(turn | switch | put)}> (on | off) (shuffle | repeat | notifications | subtitles | airplane mode | bluetooth | do not disturb) | <Unknown_task {(check | find out | look up | see | get me)}> (the (weather | traffic | score | time of the next train | stock price) | if (it will rain | i have new mail | the trains are running) | what is on (tv | my calendar))
any_verb:
  - 12x <Unknown_task {$chore} ($handled | $handled | $handled | [Theme $place]) ( | | | | | | | $utensil | for me | $how | [Goal (to | into | onto) $place] | [Source $origin] | [Recipient (for | to) $bare_person])>
  - 0.7x <Unknown_task {$chore} [Recipient me] [Theme $bare_thing]>
  - 2x <Unknown_task {(text | email | wake | wake up | hug | bathe | dress | shave | feed | teach | entertain | hit | pay | massage | tickle | vaccinate | thank | interview)} [Recipient $anyone]>
  - 2x <Unknown_task {(dance | sing | jump | fly | swim | sleep | whistle | climb | sit | kneel | clap | exercise | knock | meditate | beep | bow | patrol | explore | reboot)} ( | | for me | =place $where)>
unknown:
  - 16x $catalogue
  - 12x $any_verb
  - 1.5x <Unknown_task {(play | sing)} [Theme (some | a | the) =kind (music | song | piano | game | jazz)]> | <Unknown_task {(do | finish)} [Theme (the =kind (dishes | laundry | ironing | shopping) | my =kind (homework | taxes))]> |
    <Unknown_task {(make | mow | trim | walk)} [Theme the =kind (bed | lawn | dog)]> | <Unknown_task {(make | prepare)} ([Recipient me] |) [Theme (=kind (dinner | breakfast | coffee) | (a | some) =kind (sandwich | tea | omelette))]>
  - 2.5x INEXPRESSIBLE (<Unknown_task {take}> (a (shower | nap | break | message | note | seat | bath | walk | chance) | (my | his | her) (temperature | pulse | blood pressure)) |
    <Unknown_task {set}> (the table | (a timer | an alarm) for $duration) | <Unknown_task {turn}> the page | <Unknown_task {(book | schedule | cancel | reserve)}> (a | my | the) (table | flight | meeting | taxi | room | appointment | order) |
    <Unknown_task {give}> ~$recipient a (hug | massage | bath | haircut | shave | ride | high five | hand | hand | lift | call | minute) | <Unknown_task {open}> (a bank account | an account | a ticket) | <Unknown_task {(write | send)}> (a | an) (email | letter | message | poem) (to $name |) |
    i <Unknown_task {need}> the (toilet | bathroom | loo) | <Unknown_task {let}> (the (dog | cat) | $name) (in | out) | <Unknown_task {go}> (shopping | swimming | to sleep | on holiday | jogging) | <Unknown_task {(put | add)}> $item (on | to) (my | the) (list | calendar | bill) | <Unknown_task {(lift | raise | lower | move)}> your (arm | head | hand))
  - 6x INEXPRESSIBLE (<Unknown_task {(give | get | find | bring | show | fetch | send | pull up | look up | look for | search for | check | open | bring up)}> (me | | ) $abstract |
    <Unknown_task {(put | add | move | place | transfer)}> ($abstract | $item | $name) (on | to | in | into) $record | <Unknown_task {(take | remove | get | delete | drop | clear | clean)}> ($abstract | $item | $name) (off | from | out of) $record |
    <Unknown_task {(switch | change | turn | set | go back to | open | close | check | start | select | use | go to | turn off | turn on | clean)}> ($setting | $record))
  - 5x INEXPRESSIBLE $online
  - frozen <Unknown_task {(varnish | marinate | bleach | laminate | dismantle | knead | prune)} [Theme $bare_thing]>
unknown_request:
  - 9x $opening $unknown $closing
  - 4x $ask ($go_there | $task) $then $unknown
  - 1.5x $ask $unknown $then $task | $ask $go_there ($pick and $unknown | to $unknown) | $task (after ING EARLY | before ING) $unknown
  - 1.2x $hail? $ask $photograph $closing | ($turn | $go) $onward $photograph | $hail? <Unknown_task/photograph (another | | |) {(picture | photo)}> (please |)
  - 0.9x $hail? (please | you can | can you | | | |) $midway $closing
  - 0.5x $ask go (and | and |) $catalogue | =instrument (=link (use | using | with) the =kind (knife | sponge | cloth) =none (to |)) ($catalogue | $catalogue | $any_verb)
  - 0.3x (i | we) <Unknown_task/call {need} [Recipient (a | the) =person (nurse | doctor | carer)]> | <Unknown_task/call {get} (me |) [Recipient (a | the) =person (nurse | doctor)]>
