# Phrases for things, places and people, with the part of each word.
the: the | the | the | the | the | the | the | the | the | my | that | this | your | our | $name 's | the $human 's
described: $adjective? | $adjective? | $adjective? | $adjective? | $adjective? | $adjective | $adjective? | $adjective ($adjective | | | =attribute and $colour)
near=link:
  - 8x near | next to | next to | by | beside | behind | in front of | in front of | close to | under | opposite | above | on top of | below
  - 4x (to | to | to | on | at) the (left | right) of | (left | right) of | (just | directly) (behind | above | to the (left | right) of)
  - 2x closest to | nearest | nearest to | across from | underneath | beneath | against | adjacent to | alongside | over | in the vicinity of | in back of
located=none: that is | that's | which is | located | that's located | sitting | placed | lying | that was | i left | resting | situated |
  positioned | that is sitting | found | present | that you see | kept | hanging | laying
sideways=attribute: (on | to | on | at) (the | the | your) (left | right | far (left | right)) (side | | | |) | (on | to | to) (the | your) (left | right) | to (the | your) (left | right) | (in | in | at | near) the (middle | corner | back | front | (left | right | far) corner) |
  (furthest | farthest | closest) (to the (left | right) | away | back) | (ahead | straight ahead | on the end | over there)
region=kind: side | side | end | edge | corner | middle | center | centre | front | back | top | part | bottom
region_of: the (=attribute (left | right | other | far | front | opposite | back | near | back left | front right) |) $region ^ of
landmark:
  - 8x the $described ($surface | $holder | $device | $portal | $item | $item)
  - you | the =kind (wall | wall | window | mirror | toilet | room) | the $items | $region_of the ($surface | $holder) | $surface | $item | $holder
spot:
  - 5x the $described $surface ^ $placed?
  - 3x the $described $holder ^ $placed?
  - $the $adjective? $surface ^ | the =kind ($room (table | shelf | cabinet | sink)) ^ | ($surface | $holder) ^ $placed?
  - 0.8x $region_of the $adjective? ($surface | $surface | $holder) $placed?
area:
  - 7x the $room ^
  - 1.3x (my | $name 's | your | the | the $adjective) =kind (room | office | desk | bedroom | bed) ^ | $numbered | $numbered | $room ^
place:
  - 8x $area | $area | $area | $spot | $spot | $spot | the $described $portal ^ $placed? | the $described $device ^ $placed?
  - 0.6x the $described ($item | =kind (wall | object | toilet | mirror)) ^ $placed? | $region_of the =kind (room | hallway | corridor)
in_room: in the $room | in the $room | of the $room | in $numbered
beside:
  - 6x $near $landmark
  - 0.8x =link (between | between | in between) the ($item | $surface | $holder) and (the | the |) ($item | $surface | $holder) | between the =count two $items
  - 0.4x $near $landmark =link and $near $landmark
bearing: (with | with | with | =link (that has | containing | holding)) (the | a) $adjective? ($item | $device) (=none (on it | in it | on top) |) |
  with (the | a) $adjective? ($item | $device) | =link where (=none (there is | you see) a $item | the $item =none (is | was | is located))
storied=attribute: (that | which |) (i | you | $name | the $human | she) (was (reading | using | holding) | bought | brought | prescribed | ordered | just (used | had | saw) | were just at | asked for | got earlier) |
  that is already (there | in there) | from (before | earlier | this morning)
placed:
  - 3x $in_room
  - 3x ($located | | | | |) $beside
  - 2x $sideways | $sideways | $sideways | $bearing
where:
  - 3x (on | on | on | on | on | on | =link (on top of | atop | upon)) $spot
  - 2x (in | in | in | inside | =link (inside of)) the $described $holder ^ $placed?
  - 3x (in | in | in | in | at | within | inside) $area
  - 3x ($near | $near | at) the $adjective? ($surface | $holder | $device | $portal) ^ $in_room?
thing_detail:
  - 4x $where | $where | $beside | $beside (on the $surface | in the $holder)
  - 2x $located ($where | $where | $beside) | (on the $surface | in the $holder) $beside
  - with the $colour =kind (lid | label | cover | handle) | $sideways ($where |) | with (the | a) $adjective? $item (=none (in it | on it | inside) |)
  - 0.6x $storied | $bearing
  - 0.3x =none (that is | which is) $adjective | =link without =kind (sugar | milk | ice | lid) | with =kind (sugar | milk | lemon | ice)
portion=kind: glass | cup | bottle | can | box | pack | bag | slice | slice | piece | head | loaf | roll | bar | pair | set | bowl | stack
one_thing:
  - 9x $the $described $item ^
  - 2.5x (a | a | a | a | an | some | =attribute another | =count one) $adjective? $item ^
  - 3x (the | the | my | some | those | these | all the | all (my | =none of the) | both | =count (one | one | two) =none of the | $few | $few | the $few | =count (a couple of | a dozen | twelve | twenty)) $adjective? $items ^
  - 1.2x the $few? $superlative ($generic | $generics | $item) ^
  - 1.5x (a | the | the) $adjective? $portion ^ of (=kind (water | tea | coffee | milk | juice | beer | bread | soap | lettuce) | $items | $item) |
    (a | the) $adjective? =kind ((apple | tomato | bread | potato | cheese) (slice | piece)) ^ | $few =kind (cups | bottles | slices | boxes) ^ of $item
  - 1x $adjective? $item ^ | $adjective? $item ^ | $items ^ | something ^ =attribute (to (drink | eat | read)) | the $generics ^ | everything | the $adjective =kind one ^ | =none her $items ^
bare_thing:
  - 17x $one_thing
  - 1.1x $one_thing =next (and | and | and | and | and | and also | as well as | plus) $one_thing | the $item ^ =next and $item
  - 0.25x (the | a) $item ^ (the | a) $item =next and (the | a | some) $item | (the | a) $item ^ $where =next and $one_thing
  - 0.35x (=none either | | |) (a | the | some) $item ^ or (a | the | some |) $item | the $colour or the $colour $item ^
thing:
  - 3x $bare_thing
  - $bare_thing $thing_detail
  - 0.2x the $generic ^ $thing_detail | =kind (whatever | what) ^ is $where
plural_thing: (all the | all the | all | the | all my | all =none of the) $items ^ | every $item ^ | everything ^
it: it | it | it | it | it | them | =kind that | =kind this
object: $thing | $thing | $thing | $thing | $thing | $thing | $thing | $it
bare_person:
  - 5x $name
  - 0.6x $title $surname
  - 3x (the | the | the | a | this | that) $human ^
  - 3.5x (the | the | a) $human ^ (=none (who is | who's | that is) | | | |) $pose
  - 1.5x (the | a) =attribute (waving | standing | sitting | tall | young | old | lying | seated | reclining | pointing | elderly | new) $human ^
  - 1.5x (my | our) $relative ^ | (someone | somebody) ^ $pose? | the $humans ^ | everyone ^ | the $human ^ with (the | a) $colour ($garment | $item) | =person whoever ^ (is $pose | =attribute (opens the door | asks for it | comes first))
stationed=none: located | who is | situated | positioned | present | stationed | found | currently | who's
person_at: at the ($surface | $holder | $room) | at the ($surface | $device) | in the $room | in the $room | (inside | within) the $room | (by | near | =link (next to | beside)) the ($holder | $portal | $surface) | in $numbered
person:
  - 3x $bare_person
  - 2x $bare_person ($stationed | | | | |) $person_at
  - 0.15x the $human ^ $person_at (=none (who is) |) $pose
them=person: him | her | them | them
anyone: me | me | me | us | $them | $person | $person | $person | $person
recipient: me | me | me | me | us | $them | $name | $name | $title $surname | the $human
toward=link: over to | back to | up to | down to | towards | toward | towards | near | next to | in front of | close to | behind | out to | closer to |
  to the (left | right) of | across to | back over to | around to | all the way to | back towards | onto
destination:
  - 10x to $place
  - 1.5x (into | into | in | inside | =link (back into)) $area
  - 4x $toward $place
  - =kind (here | there | outside | upstairs | downstairs | home) | =link (over | back) =kind (there | here)
origin: from $place | from $spot | from $spot | from $spot | =link (out of | from inside | out from | from in | from within) the $described $holder ^ $placed? |
  =link (off | off of | from under | from on top of | off of) $spot | (from $spot | =link (from $near) $landmark | from =kind there)
support:
  - 5x (on | on | on | on | onto | =link (on top of | under | back on | down on | on to | atop | upon)) $spot
  - 4x (in | in | in | into | inside | =link (back in | inside of | in to | back into | away in)) the $described $holder ^ $placed?
  - 2.5x (on the $adjective? $surface ^ | in the $holder ^) $beside | $beside ^ (on the $surface | in the $holder) | (on | in) the $adjective? $item ^ $placed?
  - 1.5x in $area | $near the ($item | $surface) ^ | here | =kind there | (on | in | inside) it | =link (in | inside) =kind there | =kind inside | (on | at) $region_of the $surface $placed? | (in | at) $region_of the $surface | (on | in) ($surface | $holder) ^
side: left | right | left | right | to the left | to the right | to your left | to your right
compass: north | south | east | west | north | south | east | west | due (north | south | east | west) | to the (north | south | east | west) | ((north | south) (east | west) | northeast | southwest)
way: forward | forward | forward | forwards | backward | backwards | back | ahead | straight | straight ahead | straight on | $side | $side | $compass
