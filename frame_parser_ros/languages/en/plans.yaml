# plan_words.py says what each key means. Patterns see normalised words with a space between them.
parts:
  hour: (?P<hour>\d\d?)
  half_day: (?P<early>am|a m|in the morning|this morning)|(?P<late>pm|p m|in the (?:afternoon|evening)|at night|tonight|this (?:afternoon|evening))

relations:
  left_of: \bleft\b
  right_of: \bright (?:hand )?(?:side )?of\b
  in_front_of: \b(?:front|opposite|across from|before|ahead of)\b
  behind: \b(?:behind|back of|beyond)\b
  under: \b(?:under|underneath|below|beneath)\b
  above: \babove\b|^over$
  between: \bbetween\b
  near: \b(?:next|near|nearest|beside|besides|close|closer|closest|adjacent|alongside|against|vicinity)\b|^(?:right |just |over )?by$
  with: \b(?:with|holding|carrying|containing|contains|has|using|use|where)\b
  in: \b(?:in|into|inside|within)\b|\bout (?:of|from)\b
  on: \b(?:on|onto|atop|upon|top|off)\b
  at: \bat\b
  of: \b(?:of|for)\b
inner_relations: {at: '\bfrom\b', near: '\b(?:to|towards?|facing|around|along|across|past|outside|by)\b'}
ways: through across past around along down up over between outside
plain_links: \b(?:to|towards?|from|face|facing|look at|by way of|via|asked|posed)\b
lacking: without
denying: not no never neither nor isn't aren't doesn't don't wasn't except nothing nobody nowhere none
weighty: half quarter third least most more less fewer than almost every each other same
needless: too also you
caveats: but
distancing: \b(?:far|farther|further|farthest|furthest|away|apart|clear) (?:from|of)\b
alternative: or
joining: and plus
fragment_openings: and also no actually sorry then now oh um uh well
owners: {my: speaker, our: speaker, your: robot, his: "", her: "", their: ""}
kinds: {
  me: speaker, us: speaker, i: speaker, we: speaker, myself: speaker, you: robot, yourself: robot, here: place,
  someone: person, somebody: person, anyone: person, anybody: person, everyone: person, everybody: person, whoever: person,
  who: person, something: thing, anything: thing, everything: thing, whatever: thing, what: thing, stuff: thing}
everything: all every each everything everyone everybody whatever
pair: both
indefinite: a an some any another either someone somebody anyone anybody something anything
definite: the my our your his her their this that these those
pointing: this that these those
plural_pronouns: them they these those both
stand_ins: one ones mine
benefiting: for
inside: in inside within
toward_speaker: here back closer in
bringing_verbs: come bring fetch get hand give pass need want like have use love please retrieve grab serve offer
humans: person man woman boy girl child guy lady guest visitor patient nurse doctor customer individual resident carer kid
  gentleman friend mother father speaker
regions: side end edge corner middle center centre front back top bottom part
whereabouts: location position vicinity
landmarks: table desk shelf couch chair dresser wall stove microwave sideboard
surfaces: table desk shelf counter sofa couch bed chair bench floor tray trolley cart rack stand
singular_rules:
  - ['^(..?|.*(?:ss|(?<!men)us|is)|gas|lens|news|series|scissors|trousers|jeans|pants|shorts|clothes|tongs|pliers|headphones|stairs|upstairs|downstairs|glasses|sunglasses)$', '\1']
  - ['^(cookie|movie|brownie|smoothie|pie|tie|hoodie|veggie|shoe|canoe|quiche|menu)s$', '\1']
  - ['(ss|x|ch|sh|to|go)es$', '\1']
  - ['ies$', y]
  - ['s$', '']

compass: {north: north northward, south: south southward, east: east eastward, west: west westward}
more_directions: {forward: closer further farther nearer, around: opposite other}
off_the_compass: \b(?:north|south)[- ]?(?:east|west)|\bdiagonal
no_way_with_a_goal: back straight right-back up down
vague: \b(?:bit|little|slightly|tad|touch|few|several|some|small|short|tiny|big|while|moment|partly|partially|ways|more|further|couple)\b
levels: {50: '\b(?:half|halfway|half-way)\b', 100: '\b(?:fully|completely|wide|all the way|entirely|max|maximum|full)\b'}
units: {step: step steps pace paces, percent: percent, celsius: degree degrees celsius centigrade}
foreign_units: fahrenheit
paces:
  slower: \b(?:slower|slow down|more slowly|(?:not (?:so|that|as)|too|less) (?:fast|quick|quickly))\b
  faster: \b(?:faster|quicker|speed up|hurry|more quickly|(?:not (?:so|that|as)|too) slow(?:ly)?)\b
  more gently: \b(?:gentler|softer|more gently|(?:not (?:so|that|as)|too) (?:hard|rough|roughly))\b
absolute: to at
switches: {"on": switch_on, "off": switch_off}
pictures: picture pictures photo photos photograph image snapshot pic shot
picturing_verbs: take snap send sent get capture give grab shoot make do need want
settings:
  up: increase raise brighten boost
  down: decrease lower reduce dim
properties: {dim: brightness, brighten: brightness, color: colour, posture: pose, stance: pose, identity: name}

condition_opening: |-
  (?:but )?(?:only )?(?:(?P<negated>unless)|if|in case|provided(?: that)?|providing|as long as|assuming|on condition that
  |when|once|as soon as|after|the moment|until|till|while)\b
otherwise: otherwise|(?:or )?else|if (?:not|it isn't|it is not)
if_so: if (?:so|it is|yes|you do)
all_again: |-
  (?:and )?(?:do|repeat) (?:all )?(?:of )?(?:that|this|it)(?: all)?(?: again)?[ ]
contrast: (?:and |but )?not\b
delay: (?:in|after) (?!.*\b(?:every|ago)\b).*|.* from now
clock: |-
  (?:(?P<tonight>tonight|this evening|this afternoon) )?(?:at|around|at around|at about)
   (?:(?P<minutes_by>\d\d?|half|(?:a )?quarter) (?:minutes )?(?:(?P<past>past|after)|to) )?
  <hour>(?:[:. ](?:0 (?=\d\b))?(?P<minute>\d\d?))?(?: o'clock)?(?: sharp)?(?: (?:<half_day>))?(?: sharp)?
half_day: (?:at |in the )?(?:<half_day>|(?P<morning>morning)|(?P<evening>evening|afternoon|night))
clock_words: [[\b(?:noon|midday)\b, 12 pm], [\bmidnight\b, 12 am], [\b(?:oh|o)\b(?!'), '0']]
night: night
minutes: {half: 30, quarter: 15, a quarter: 15}
sequence_marks: then now afterwards next finally
links: and then but
stand_in_verb: decorate
stand_in_noun: cabinet
