# Things, places and people of homes, offices, hospitals and warehouses. corpora/grammar.py explains the notation.
item=kind:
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
  - 1.5x potato | lettuce | spatula | ladle | spray bottle | credit card | alarm clock | statue | cd | disc | bat | tennis racket |
    tissue box | soap dispenser | salt shaker | pepper shaker | toilet paper | plunger | watering can | butter knife | wine glass |
    rag | hand towel | key chain | basketball | trophy | figurine | clock | card | frying pan | sauce pan | tea kettle | onion |
    carrot | plum | strawberry | mustard | cola | iced tea | red wine | cornflakes | jello | cleanser | dice | rubik's cube |
    cleaning supply | beverage | utensil | vegetable | pringles | spam | hearing aid | cardigan | tic tacs | salt and pepper |
    bread and butter | cup and saucer | ice pack | paper towel | shovel | cone | helmet | shopping bag | baking tray | dish soap
  - pen | pencil | marker | stapler | folder | binder | envelope | notebook | document | report | contract | parcel |
    badge | keyboard | mouse | cable | headset | printout | ruler | calculator | clipboard | toner | invoice | file
  - bandage | syringe | thermometer | stethoscope | chart | sample | blood sample | specimen | gown | mask | wheelchair |
    walker | crutch | bedpan | oxygen tank | medication | vial | swab | catheter | inhaler | first aid kit | meal tray
  - pallet | crate | carton | tote | package | barrel | drum | scanner | wrench | hammer | screwdriver | drill | tape |
    toolbox | helmet | ladder | trolley | cart | container | spare part | label | order | shipment | sack | roll | gasket
items=kind: keys | glasses | shoes | slippers | socks | clothes | dishes | plates | cups | mugs | bottles | books | papers |
  pills | tablets | gloves | scissors | towels | sheets | boxes | parcels | pallets | tools | screws | bolts | apples |
  grapes | chips | crisps | noodles | biscuits | drinks | snacks | fruits | groceries | flowers | toys | headphones |
  batteries | samples | files | containers | cans | forks | pens | crates | supplies | linens | reading glasses | cereals |
  cleaning supplies | beverages | eggs | oranges | tomatoes | knives | spoons | bowls | chairs | pillows | plants | pencils | cards
generic=kind: object | item | thing | one | article
generics=kind: objects | items | things | ones | articles | stuff | $items
room=kind:
  - 3x kitchen | bedroom | bathroom | living room | dining room | hallway | hall | corridor | garage | garden | study |
    office | basement | attic | laundry room | pantry | balcony | terrace | lounge | entrance | exit | toilet | restroom |
    guest room | patio | cellar | playroom | porch | nursery | yard | den | studio | front door | back door | stairs
  - lobby | reception | meeting room | conference room | break room | cafeteria | mail room | server room | lab |
    workshop | elevator | lift | front desk | canteen | library | car park | second floor | ground floor | main entrance
  - ward | pharmacy | waiting room | operating theatre | nurses station | emergency room | intensive care unit | clinic |
    supply room | radiology department | warehouse | loading dock | loading bay | storeroom | packing station | depot |
    cold store | staging area | charging station | dock | shipping area | assembly line | waiting area | stock room |
    living area | dining area | doorway | alley | opening | day room | pick up point | drop off area | check in desk | washroom
numbered: =kind (room | room | ward | aisle | bay | bed | dock | gate | station | desk | shelf | zone | floor | rack | office | table | locker) ^ $code
code=code: $small | $small | 12 | 101 | 204 | 315 | twenty one | b | c | 4 b | a 3 | number $small | twelve | fourteen | thirty | $small oh $small |
  $small (ten | twelve | fifteen | twenty) | b $small | $small a | twelve b
surface=kind: table | desk | counter | shelf | sofa | couch | bed | chair | armchair | bench | floor | stool | nightstand |
  dresser | bookshelf | bookcase | coffee table | side table | dining table | kitchen table | end table | stove | bar |
  windowsill | worktop | workbench | conveyor | rack | top shelf | cart | trolley | pallet | tray | rug | sideboard |
  mantelpiece | tv stand | coat rack | bedside table | high chair | kitchen counter | stretcher | table | shelf | piano |
  counter top | countertop | night stand | ottoman | arm chair | kitchen island | stove top | burner | storage rack | coatrack |
  book shelf | shelving unit | toilet tank | towel rack | stand | pantry | balcony | seat | ledge | counter | table | desk
holder=kind: fridge | freezer | cupboard | cabinet | drawer | wardrobe | closet | sink | dishwasher | oven | microwave | bin |
  trash can | washing machine | dryer | basket | box | bag | locker | safe | bathtub | shower | crate | tote | toolbox |
  filing cabinet | medicine cabinet | refrigerator | fireplace | hamper | mailbox | storage bin | kitchen drawer | bowl |
  garbage can | waste basket | trash bin | tub | sink | pan | pot | cup | mug | basin | recycling bin | microwave oven | toilet
portal=kind: door | window | gate | front door | back door | garage door | curtains | blinds | shutters | hatch | windows |
  doors | $room door | $room window | fridge door | sliding door | skylight | lid | barrier | valve | door | curtain
openable=kind: fridge | freezer | cupboard | cabinet | drawer | wardrobe | closet | dishwasher | oven | microwave | box | jar |
  bottle | can | bag | locker | safe | crate | suitcase | case | toolbox | laptop | package | container | top drawer | bin
device=kind:
  - 2x light | lights | lamp | tv | television | radio | fan | heater | $room light | $room lights | music
  - 3x heating | air conditioning | oven | stove | kettle | microwave | dishwasher | washing machine | dryer | computer |
    pc | laptop | printer | projector | monitor | screen | coffee machine | stereo | speaker | tap | shower | boiler |
    vacuum cleaner | toaster | blender | freezer | fridge | conveyor | conveyor belt | pump | compressor | generator |
    ventilator | humidifier | camera | scanner | alarm | router | desk lamp | sprinklers | engine | machine | gas | iron |
    motor | copier | extractor fan | water | power | air purifier | forklift | grill | thermostat
socket=kind: charger | dock | docking station | socket | outlet | power supply | network | wifi | router | computer | laptop |
  cart | trolley | trailer | wall | hook | pump | monitor | printer | port | base | rail | tv | mains | internet | battery
pluggable=kind: cable | plug | charger | hose | cart | trailer | trolley | cord | lead | sensor | strap | label | tube | $device
name=name: alex | sam | kim | john | mary | anna | peter | maria | david | sarah | james | emma | michael | linda | robert |
  susan | tom | lucy | paul | nina | omar | priya | chen | sofia | ahmed | yuki | carlos | olga | ben | kate | george |
  helen | jack | grace | mark | bill | rose | charlie | casey | riley | jesse | skyler | dana | francis | lee | pat |
  jordan | taylor | morgan | robin | angel | blake | quinn | avery | logan | harper | noah | ava | liam | mia | ivan |
  hans | ingrid | pablo | amir | fatima | wei | hiro | leila | marco | greta | tariq | zoe | oscar | ida | raj | nadia | sven | amara |
  kofi | elena | bruno | yusuf | noor | dmitri | chloe | arjun | mei | otto | iris | felix | lars | imran | tess | hugo | april | austin |
  mum | dad | grandma | grandpa | doctor patel | mrs jones | mr smith | nurse kelly | professor rossi | miss clark
title=name: mr | mrs | mr | mrs | miss | ms | doctor | mister | nurse
surname=name: $name | $name | weber | novak | garcia | nguyen | adeyemi | kowalski | brown | tanaka | ferrari | murphy | singh | schmidt | cohen | baker | petrov
human=person: person | person | person | person | man | woman | boy | girl | child | guy | lady | guest | visitor | patient | nurse |
  doctor | customer | manager | driver | operator | courier | technician | kid | gentleman | worker | male | female | individual |
  individual | resident | occupant | human | carer | student | receptionist | host
humans=person: people | people | persons | men | women | boys | girls | children | guests | visitors | patients | workers | kids | adults |
  individuals | individuals | occupants | residents | folks | humans
relative=person: friend | mother | father | sister | brother | wife | husband | son | daughter | aunt | uncle | boss |
  colleague | neighbour | cousin | grandmother | roommate | assistant
posture=attribute: sitting | standing | lying down | waving | pointing | seated | sitting down | sleeping | waiting | lying | talking |
  reclining | upright | kneeling | crouching | smiling | gesturing | resting | standing up | on their feet | reading | recumbent
gesture=attribute: (raising | raising | lifting | waving | holding up | elevating | extending | stretching out) (their | their | his | her | the | a) (left | right |) (arm | arm | hand | limb) |
  (pointing | pointing | gesturing | signaling | indicating | motioning) (left | right | (to | to | towards) (the | their) (left | right) | leftward | rightwards) |
  (with (their | his | her | a) | whose) (left | right |) (arm | hand) (is |) (raised | up | lifted | elevated | in the air)
garment=kind: shirt | t shirt | t-shirt | hat | coat | jacket | sweater | blouse | dress | scarf | top | uniform | jumper | cap | hoodie | apron
garments=kind: shirts | t shirts | hats | coats | jackets | sweaters | blouses | glasses | trousers | jeans | clothes | tops | clothing | masks
wears=wearing: wearing | wearing | wearing | dressed in | clad in | in | sporting | attired in | donning | clothed in | adorned with | garbed in | outfitted in
dressed: $wears ((a | a | the | an) $colour $garment | (a | the) $garment | $colour $garments | $garments | $colour)
pose: $posture | $posture | $gesture | $gesture | $dressed | $dressed | =link (holding | carrying) a $item
colour=attribute: red | blue | green | black | white | yellow | grey | brown | pink | purple | orange | gray | silver | gold | dark | beige | light blue | dark green
adjective=attribute: $colour | $colour | big | small | large | little | empty | full | clean | dirty | new | old | heavy | tall |
  wooden | plastic | metal | other | spare | open | closed | broken | cold | hot | round | first | last | left | right |
  $colour | long | short | square | glass | clear | tiny | sliced | cooked | chilled | heated | washed | cleaned | rinsed | warm | wet | dry |
  second | third | top | bottom | upper | lower | middle | far | nearest | closest | same | next | striped | shiny | leather | ripe |
  fresh | sharp | soft | main | cardboard | wood | steel | cut | frozen | favourite | nearby | fragile | (second | third) (to | from) (the | the |) (top | bottom | left | right | last) | (left | right) hand | (top | bottom | far | upper) (left | right)
superlative=attribute: biggest | smallest | largest | heaviest | lightest | thinnest | tallest | nearest | closest | tiniest |
  longest | widest | leftmost | rightmost | left most | right most | most (heavy | slim | distant) | skinniest | oldest |
  bulkiest | slimmest | shortest | narrowest | most (massive | slender | sizable | compact | lightweight | voluminous) | least (heavy | bulky) | newest
small: one | two | three | four | five | six | seven | eight | nine | ten | 1 | 2 | 3 | 4 | 5 | 7 | 10
few=count: two | three | three | four | five | 2 | 3
number:
  - 4x $small
  - 3x twelve | fifteen | twenty | thirty | forty five | fifty | sixty | ninety | a hundred | twenty five | 15 | 20 | 30 | 50 | 100
  - 2x 0.5 | 1.5 | 2.5 | 0.25 | 3.2 | (zero | one | two | three |) point (five | two | seven five) | (one | two | three) and a half
length_unit: metres | meters | meters | m | metre | meter | centimetres | centimeters | cm | feet | foot | inches | yards | steps | mm
tens: twenty | thirty | forty | fifty | sixty | seventy | eighty
length: $number $length_unit ^ | $number $length_unit ^ | $number $length_unit ^ | (half a | a | one | another) (metre | meter | foot | step) ^ | a (bit | little | little bit) |
  (another $number | $number more | $number) (feet | feet | foot | meters | steps) ^ | (a few | a couple | a couple of | several | one | two) (steps | feet | paces) ^ |
  $small feet ^ (more | (and |) $small inches | and a half)
angle:
  - 5x (ninety | 90 | forty five | 45 | thirty | 30 | 180 | one hundred and eighty | a hundred eighty | 360 | sixty | ten | 15 | 120 | one eighty | $number | $tens $small | (a | one |) hundred (and |) $tens) (more | | | | | | | |) degrees
  - (a quarter | half a | a full | a half) (turn | circle) | $number (radians | degrees)
time_unit: seconds | minutes | minutes | hours | secs | mins
duration:
  - 4x $number $time_unit
  - 2x (a | one) (second | minute | moment) | (an | half an) hour | a (few | couple of) $time_unit | a while | half a minute
  - 0.4x $small minutes ^ and (thirty | ten | 15) seconds | a minute ^ and a half
manner: slowly | quickly | carefully | quietly | gently | fast | very slowly | slowly | softly | firmly | neatly | cautiously | at full speed | with care |
  (upright | sideways | vertically | face down)

