# Things, places and people of homes, offices, hospitals and warehouses. corpora/grammar.py explains the notation.
item:
  - 4x mug | cup | glass | plate | bowl | fork | spoon | knife | bottle | can | jar | pan | pot | kettle | tray | napkin |
    dish | teapot | jug | lid | sponge | towel | soap | shampoo | toothbrush | toothpaste | comb | razor | tissue | cloth |
    book | magazine | newspaper | letter | phone | mobile | remote | remote control | charger | laptop | tablet | wallet |
    purse | bag | backpack | umbrella | coat | jacket | hat | scarf | shirt | sweater | sock | shoe | pillow | cushion |
    blanket | toy | ball | teddy bear | candle | vase | plant | picture | watch | ring | key | torch | battery | box |
    basket | bucket | broom | mop | hairbrush | walking stick | cell phone | coffee mug | water bottle | tea cup | guitar
  - 2x apple | banana | orange | pear | peach | melon | lemon | tomato | egg | sandwich | cookie | cracker | snack | drink |
    beer | soda | coke | juice | milk | water | tea | coffee | wine | bread | cheese | butter | cereal | pasta | rice |
    sugar | salt | chocolate | yogurt | ketchup | fruit | food | candy | tuna | orange juice | energy drink | soup |
    breakfast | lunch | laundry | trash | rubbish | mail | medicine | cleaning stuff | cutlery | tableware | sausage
  - pen | pencil | marker | stapler | folder | binder | envelope | notebook | document | report | contract | parcel |
    badge | keyboard | mouse | cable | headset | printout | ruler | calculator | clipboard | toner | invoice | file
  - bandage | syringe | thermometer | stethoscope | chart | sample | blood sample | specimen | gown | mask | wheelchair |
    walker | crutch | bedpan | oxygen tank | medication | vial | swab | catheter | inhaler | first aid kit | meal tray
  - pallet | crate | carton | tote | package | barrel | drum | scanner | wrench | hammer | screwdriver | drill | tape |
    toolbox | helmet | ladder | trolley | cart | container | spare part | label | order | shipment | sack | roll | gasket
items: keys | glasses | shoes | slippers | socks | clothes | dishes | plates | cups | mugs | bottles | books | papers |
  pills | tablets | gloves | scissors | towels | sheets | boxes | parcels | pallets | tools | screws | bolts | apples |
  grapes | chips | crisps | noodles | biscuits | drinks | snacks | fruits | groceries | flowers | toys | headphones |
  batteries | samples | files | containers | cans | forks | pens | crates | supplies | linens | reading glasses | cereals
generic: object | item | thing | one | article
generics: objects | items | things | ones | articles | stuff | $items
room:
  - 3x kitchen | bedroom | bathroom | living room | dining room | hallway | hall | corridor | garage | garden | study |
    office | basement | attic | laundry room | pantry | balcony | terrace | lounge | entrance | exit | toilet | restroom |
    guest room | patio | cellar | playroom | porch | nursery | yard | den | studio | front door | back door | stairs
  - lobby | reception | meeting room | conference room | break room | cafeteria | mail room | server room | lab |
    workshop | elevator | lift | front desk | canteen | library | car park | second floor | ground floor | main entrance
  - ward | pharmacy | waiting room | operating theatre | nurses station | emergency room | intensive care unit | clinic |
    supply room | radiology department | warehouse | loading dock | loading bay | storeroom | packing station | depot |
    cold store | staging area | charging station | dock | shipping area | assembly line | waiting area | stock room
numbered: (room | ward | aisle | bay | bed | dock | gate | station | desk | shelf | zone | floor | rack | office) ^
  ($small | $small | 12 | 101 | 204 | 315 | twenty one | b | c | 4 b | a 3 | number $small)
surface: table | desk | counter | shelf | sofa | couch | bed | chair | armchair | bench | floor | stool | nightstand |
  dresser | bookshelf | bookcase | coffee table | side table | dining table | kitchen table | end table | stove | bar |
  windowsill | worktop | workbench | conveyor | rack | top shelf | cart | trolley | pallet | tray | rug | sideboard |
  mantelpiece | tv stand | coat rack | bedside table | high chair | kitchen counter | stretcher | table | shelf | piano
holder: fridge | freezer | cupboard | cabinet | drawer | wardrobe | closet | sink | dishwasher | oven | microwave | bin |
  trash can | washing machine | dryer | basket | box | bag | locker | safe | bathtub | shower | crate | tote | toolbox |
  filing cabinet | medicine cabinet | refrigerator | fireplace | hamper | mailbox | storage bin | kitchen drawer | bowl
portal: door | window | gate | front door | back door | garage door | curtains | blinds | shutters | hatch | windows |
  doors | $room door | $room window | fridge door | sliding door | skylight | lid | barrier | valve | door | curtain
openable: fridge | freezer | cupboard | cabinet | drawer | wardrobe | closet | dishwasher | oven | microwave | box | jar |
  bottle | can | bag | locker | safe | crate | suitcase | case | toolbox | laptop | package | container | top drawer | bin
device:
  - 2x light | lights | lamp | tv | television | radio | fan | heater | $room light | $room lights | music
  - 3x heating | air conditioning | oven | stove | kettle | microwave | dishwasher | washing machine | dryer | computer |
    pc | laptop | printer | projector | monitor | screen | coffee machine | stereo | speaker | tap | shower | boiler |
    vacuum cleaner | toaster | blender | freezer | fridge | conveyor | conveyor belt | pump | compressor | generator |
    ventilator | humidifier | camera | scanner | alarm | router | desk lamp | sprinklers | engine | machine | gas | iron |
    motor | copier | extractor fan | water | power | air purifier | forklift | grill | thermostat
socket: charger | dock | docking station | socket | outlet | power supply | network | wifi | router | computer | laptop |
  cart | trolley | trailer | wall | hook | pump | monitor | printer | port | base | rail | tv | mains | internet | battery
pluggable: cable | plug | charger | hose | cart | trailer | trolley | cord | lead | sensor | strap | label | tube | $device
name: alex | sam | kim | john | mary | anna | peter | maria | david | sarah | james | emma | michael | linda | robert |
  susan | tom | lucy | paul | nina | omar | priya | chen | sofia | ahmed | yuki | carlos | olga | ben | kate | george |
  helen | jack | grace | mark | bill | rose | charlie | casey | riley | jesse | skyler | dana | francis | lee | pat |
  jordan | taylor | morgan | robin | angel | blake | quinn | avery | logan | harper | noah | ava | liam | mia | ivan |
  mum | dad | grandma | grandpa | doctor patel | mrs jones | mr smith | nurse kelly | professor rossi | miss clark
title: mr | mrs | miss | doctor | mister | nurse
human: person | person | person | man | woman | boy | girl | child | guy | lady | guest | visitor | patient | nurse |
  doctor | customer | manager | driver | operator | courier | technician | kid | gentleman | worker | male | female
humans: people | persons | men | women | boys | girls | children | guests | visitors | patients | workers | kids | adults
relative: friend | mother | father | sister | brother | wife | husband | son | daughter | aunt | uncle | boss |
  colleague | neighbour | cousin | grandmother | roommate | assistant
pose: sitting | standing | lying down | waving | pointing | seated | sitting down | sleeping | waiting | lying | talking |
  (raising | lifting | waving) (their | his | her | the) (left | right |) (arm | hand) | pointing (left | to the right) |
  wearing (a | the) $colour (shirt | hat | coat | jacket) | holding a $item
colour: red | blue | green | black | white | yellow | grey | brown | pink | purple
adjective: $colour | $colour | big | small | large | little | empty | full | clean | dirty | new | old | heavy | tall |
  wooden | plastic | metal | other | spare | open | closed | broken | cold | hot | round | first | last | left | right
superlative: biggest | smallest | largest | heaviest | lightest | thinnest | tallest | nearest | closest | tiniest |
  longest | widest | leftmost | rightmost | left most | right most | most (heavy | slim | distant) | skinniest | oldest
small: one | two | three | four | five | six | seven | eight | nine | ten | 1 | 2 | 3 | 4 | 5 | 7 | 10
few: two | three | three | four | five | 2 | 3
number:
  - 4x $small
  - 3x twelve | fifteen | twenty | thirty | forty five | fifty | sixty | ninety | a hundred | twenty five | 15 | 20 | 30 | 50 | 100
  - 2x 0.5 | 1.5 | 2.5 | 0.25 | 3.2 | (zero | one | two | three |) point (five | two | seven five) | (one | two | three) and a half
length_unit: metres | meters | meters | m | metre | meter | centimetres | centimeters | cm | feet | foot | inches | yards | steps | mm
length: $number $length_unit ^ | $number $length_unit ^ | $number $length_unit ^ | (half a | a | one | another) (metre | meter | foot | step) ^ | a (bit | little)
angle:
  - 5x (ninety | 90 | forty five | 45 | thirty | 30 | 180 | one hundred and eighty | a hundred eighty | 360 | sixty | ten | 15 | 120) degrees
  - (a quarter | half a | a full | a half) (turn | circle) | $number (radians | degrees)
time_unit: seconds | minutes | minutes | hours | secs | mins
duration:
  - 4x $number $time_unit
  - 2x (a | one) (second | minute | moment) | (an | half an) hour | a (few | couple of) $time_unit | a while | half a minute
  - 0.4x $small minutes ^ and (thirty | ten | 15) seconds | a minute ^ and a half
manner: slowly | quickly | carefully | quietly | gently | fast | very slowly | slowly

# Phrases.
the: the | the | the | the | the | the | my | that | this | your | our | $name 's
near: near | next to | by | beside | behind | in front of | close to | under | (to | on | at) the (left | right) of | opposite | above | on top of | below
spot:
  - 5x the $surface ^ $in_room?
  - 3x the $holder ^ $in_room?
  - $the $adjective? $surface ^ | the $room (table | shelf | cabinet | sink) ^
area:
  - 7x the $room ^
  - (my | $name 's | your | the) (room | office | desk | bedroom | bed) ^ | $numbered
place: $area | $area | $area | $spot | $spot | the $portal ^ | the $device ^
in_room: in the $room | in the $room | of the $room | in $numbered
where:
  - 3x on the $surface ^ $in_room?
  - 2x (in | in | inside) the $holder ^ $in_room?
  - 3x (in | in | in | at) $area
  - 3x ($near | at) the ($surface | $holder | $device | $portal) ^ $in_room?
thing_detail:
  - 4x on the $surface $in_room? | in the $holder | $near the ($item | $surface | $holder) | $near the $item (on the $surface | in the $holder)
  - 1.5x (that is | that's | which is | located | that's located | sitting | placed | lying | that was | i left) $where
  - with the $colour (lid | label | cover | handle) | on the (left | right) | (furthest | farthest) to the (left | right)
bare_thing:
  - 9x $the $adjective? $item ^
  - 2x (a | a | an | some | another | one) $adjective? $item ^
  - 3x (the | the | my | some | those | these | all the | $few) $adjective? $items ^
  - 2x the $few? $superlative ($generic | $generics | $item) ^
  - 0.6x a (glass | cup | bottle | can | box | pack | bag) ^ of (water | tea | coffee | milk | juice | beer | $items)
  - 0.8x the ($item | $items) ^ and (the |) ($item | $items)
  - 0.5x $item ^ | $items ^ | something ^ to (drink | eat | read) | the $generics ^ | everything
thing:
  - 4x $bare_thing
  - $bare_thing $thing_detail
  - 0.4x the $generic ^ $thing_detail | (whatever | what) ^ is $where
it: it | it | it | them | that | this
object: $thing | $thing | $thing | $thing | $thing | $thing | $thing | $it
bare_person:
  - 5x $name
  - 0.4x $title $name
  - 4x (the | the | a | this | that) $human ^
  - 2x (the | a) $human ^ (who is | who's | that is | | |) $pose | (the | a) (waving | standing | sitting | tall | young | old) $human ^
  - 1.5x (my | our) $relative ^ | someone ^ | somebody ^ | the $humans ^ | everyone ^ | the $human ^ (with | in) the $colour (shirt | hat | coat)
person:
  - 3x $bare_person
  - $bare_person (at the $surface | in the $room | in the $room | (at | by | near) the ($holder | $portal) | in $numbered)
them: him | her | them
anyone: me | me | me | us | $them | $person | $person | $person
recipient: me | me | me | me | us | $them | $name | the $human
destination:
  - 10x to $place
  - 2x (into | in | inside) $area
  - 2x (over to | back to | up to | down to | towards | toward | near | next to | in front of | close to | behind | out to) $place
  - here | there | over there | over here | back here | outside | upstairs | downstairs | home
origin: from $place | from $spot | from $spot | (out of | from inside) the $holder ^ | (off | off of | from under) the $surface ^
support: (on | on | onto | on top of | under | back on | down on) the $surface ^ $in_room? | (in | in | into | inside | back in) the $holder ^ $in_room? |
  (on the $surface ^ | in $area | $near the ($item | $surface) ^ | here | there | (on | in) it | in the (middle | corner) ^ of the $surface)
way: forward | forwards | backward | backwards | back | ahead | straight | straight ahead | straight on | $side | $side
side: left | right | to the left | to the right | to your left | to your right
