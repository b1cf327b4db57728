# Driving and turning, alone and as the directions of a route.
go_verb: "{andare} | {andare} | {andare} | {andare} | {andare} | {andare} | {andare} | {(tornare | tornare | ritornare)} | {(venire | venire | correre | camminare | procedere | passare)} |
  {(spostare | spostare | muovere | muovere)} [Theme $self] | {(dirigere | dirigere | recare | recare | portare | avviare)} [Theme $self]"
stride: "{andare} | {andare} | {andare} | {andare} | {(muovere | spostare)} [Theme $self] | {(muovere | spostare)} [Theme $self] | {(procedere | proseguire | camminare | venire | continuare | tornare)}"
by: di | di | di | di | per | per | di circa | per circa | di quasi | | |
speed: "[Speed $pace]"
route: "[Path (attraverso | lungo | lungo | =link (passando (per | da) | intorno a | oltre)) (il* =kind (M (corridoio | muro) | F (parete | stanza)) ^ | $area | il* ($surface | $portal))]"
go:
  - 12x <Motion $go_verb $softly [Goal $destination]>
  - 1.3x <Motion $go_verb ($speed [Goal $destination] | [Goal $destination] $speed | [Source da $area] [Goal a $area])>
  - 2.2x <Motion {(andare | andare | tornare | correre)} [Goal (da | da | da | verso | =link (vicino a | incontro a)) $person]> | <Motion {(venire | venire | venire | tornare)} $softly [Goal (=kind (qui | qua) | =kind (qui | qua) | da me | (=none qui) da me | verso di me | =link (vicino a) me | =kind (più vicino))]>
  - 1.2x <Motion {avvicinare} [Theme $self] ([Goal a ($place | $place | $bare_person | me)] | [Goal a $place] | [Distance (di |) $length] [Goal a $place])> | <Motion {allontanare} [Theme $self] [Source da ($place | me)] ([Distance di $length] | | |)>
  - 1x <Motion {(tornare | andare | ritornare | rientrare)} [Goal a (il* | il* tuo*) =kind (F (base | postazione | (stazione | base) ^ di ricarica) | M (posto | punto ^ di partenza))]> | <Motion {(salire | scendere)} [Goal ($in_area | a il =kind ((primo | secondo | terzo) piano | piano ^ (terra | di (sopra | sotto))))]> |
    <Motion {(mettere | posizionare | parcheggiare | piazzare)} [Theme $self] [Goal $near ($place | $place | me)]>
  - 0.3x <Motion {andare} [Goal $in_area] =next (e poi) [Goal $in_area]> | <Motion {andare} [Goal in $room =next e in $room]>
  - 6x <Motion $stride ([Direction $way] | [Direction $way] [Distance $by $length] | [Direction $way] [Distance $by $length] | [Distance $by $length] [Direction $way] | [Direction $way] $speed ([Distance $by $length] |) | $speed [Direction $way] ([Distance $by $length] |))>
  - 2x <Motion {(avanzare | avanzare | indietreggiare | indietreggiare | arretrare | retrocedere)} ([Distance $by $length] | [Distance $by $length] | [Distance $by $length] | $speed | [Goal $toward $place] |)> | <Motion {fare} [Direction (retromarcia | marcia indietro)] ([Distance (per | di) $length] |)>
  - 1.5x <Motion $stride [Direction $way] ([Distance $by $length] | | | |) [Goal (verso | =link (fino a)) $place]> | <Motion $stride [Distance $by $length] ([Goal verso $place] |)>
  - 1.5x <Motion {fare} [Distance ((un | un altro | qualche) passo ^ | ($plenty | un paio di) (passi | metri) ^ | (un | mezzo) metro ^)] [Direction $way]>
  - 1.8x <Motion ($stride | {andare}) ($route ([Goal =link (fino a) $place] | |) | [Goal $to_place] $route | [Goal $to_place] $route)> | <Motion {(attraversare | percorrere)} [Path $area] ([Goal =link (fino a) $place] | |)>
  - 1x <Motion {uscire} [Source (da | =link (fuori da)) $area]> | <Motion ({lasciare} [Source il* $room] | {andare} via [Source da $area])>
  - 2.5x <Arriving {(entrare | entrare | entrare | rientrare)} [Goal ($in_area | $in_area | dentro $area)] ( | | | | [Path (da | attraverso) il* $portal])> | <Arriving {raggiungere} ([Goal ($place | $place | $person)] | [Goal $to_me] | +mi [Goal $in_area])> | <Arriving {arrivare} [Goal (a | =link (fino a)) $place]>
  - frozen <Motion ({incamminare} [Theme $self] | {filare}) [Goal $to_place]>
turn_verb: "{girare} | {girare} | {girare} | {girare} | {ruotare} | {ruotare} | {(svoltare | voltare | sterzare | curvare)} | {(girare | girare | voltare)} [Theme $self]"
spin: $side | $side | $side | $side | $side | in senso (orario | antiorario)
turn:
  - 5x <Change_direction $turn_verb ([Direction $spin] | [Direction $spin] | [Direction $spin] | [Direction $spin] $speed | $speed [Direction $spin] | [Angle (un po' | leggermente | di poco | un pochino)] [Direction $side])>
  - 3x <Change_direction $turn_verb [Direction $spin] [Angle $by $angle]>
  - 3x <Change_direction $turn_verb [Angle $by $angle] ([Direction $spin] | [Direction $spin] |)>
  - 2x <Change_direction ({(girare | voltare | rivolgere | orientare)} [Theme $self] | {(ruotare | girare)}) ([Goal verso ($place | $place | $bare_person | di me)] | [Goal verso $place] | [Direction $compass])>
  - 1x <Change_direction {(girare | voltare)} [Theme $self] ([Direction (indietro | da l' altra parte)] |)> | <Change_direction {(girare | ruotare)} [Direction su te stesso]> |
    <Change_direction {fare} ([Direction (dietrofront | inversione)] | [Angle (mezzo | un quarto di | un) giro ^] [Direction ($spin | $spin | su te stesso)])>
  - frozen <Change_direction {(virare | piegare)} [Direction $side] ([Angle di $angle] |)>
# Without a verb, the direction stands for it.
bare_move: <Motion [Direction {(avanti | indietro | dritto)}] [Distance (di | per |) $length]> | <Motion [Distance $length] [Direction (in | |) {(avanti | indietro)}]> |
  <Change_direction [Angle $angle] [Direction a {(destra | sinistra)}]> | <Change_direction [Direction a {(destra | sinistra)}] [Angle di $angle]>
leg:
  - 8x $go
  - 8x $turn
  - 1x <Change_direction {girare} [Direction $side]> =place (a il* $portal) | =place ((a | =link (davanti a)) il* $fixture) <Change_direction {girare} [Direction $side]>
  - 1.2x <Motion $stride [Direction (avanti | dritto)]> =until (=none (finché non | fino a quando non | fino a che non) =state (arrivi a | vedi | raggiungi | trovi | sei davanti a) $place)
directions:
  - 6x $ask $leg $then $leg
  - 3x $ask $leg $then $leg $then ($leg | $pick | $find | $photograph)
  - 0.5x $leg $then <Motion {fermare} [Theme $self] [Goal $near $place]>
  - 1.5x $hail? (ancora | | | | |) $bare_move $closing | $leg (e poi | poi) ($bare_move | <Change_direction [Direction a {(destra | sinistra)}]>)
