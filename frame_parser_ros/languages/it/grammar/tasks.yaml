# One frame each, beginning with its verb as an infinitive, which takes the form that the utterance calls for.
task:
  - 12x $go
  - 6x $turn
  - 5x $follow
  - 6x $guide
  - 9x $pick
  - 17x $bring
  - 8x $put
  - 2.5x $release
  - 7x $closure
  - 8x $switch
  - 3x $attach
  - 9x $find
  - 5x $inspect
  - 2.5x $look
  - 3x $wait
  - 11x $tell
how: "[Manner $manner]"
softly: ( | | | | | | | | | | | | | | | | | | | | | | | | un attimo | subito | pure | per favore | anche | di nuovo | un momento | ora | gentilmente)
# Verbs that only lead up to another, and take its form.
going: "{(andare | andare | andare | andare | venire | passare | correre)}"
doing: "{fare}"

follow:
  - 4x <Cotheme.follow {(seguire | seguire | seguire | seguire | seguire | inseguire | pedinare)} [Cotheme ($person | $person | $person | me | il* =kind (M (cane | gatto | carrello) | F (macchina | linea)) ^)] $following>
  - 4x <Cotheme.follow {seguire} [Cotheme ($to_me | $to_me | $them)] $following>
  - 2x <Cotheme.follow {(venire | venire | andare | camminare)} [Cotheme (con | con | =link (insieme a | dietro a | dietro di | appresso a)) (me | me | me | noi | $bare_person)] ( | | [Goal $to_place])>
  - 0.6x <Cotheme.follow {(venire | stare | andare)} [Cotheme $dative] (dietro | dietro | appresso)>
  - frozen <Cotheme.follow {tallonare} [Cotheme $bare_person]>
following: ( | | | | [Goal $to_place] | [Goal $to_place] | $how | [Manner da vicino] | [Source da $area] [Goal (a | =link (fino a)) $place] | [Path (lungo | per) $area])
guide_verb: accompagnare | accompagnare | accompagnare | accompagnare | portare | portare | portare | guidare | guidare | condurre | scortare | riaccompagnare | riportare
guide:
  - 6x <Cotheme.guide {$guide_verb} [Cotheme $bare_person] [Goal ($to_place | $to_place | $to_place | $to_place | da $bare_person | $yonder)]>
  - 4x <Cotheme.guide {$guide_verb} [Cotheme $to_me] $softly [Goal ($to_place | $to_place | $to_place | da $bare_person)]>
  - 1.2x <Cotheme.guide {(accompagnare | guidare | scortare | condurre)} [Cotheme $them] [Goal $to_place]> | <Cotheme.guide {accompagnare} [Cotheme ($bare_person | $to_me)]>
  - 1.5x <Cotheme.guide {$guide_verb} [Cotheme $bare_person] [Source da $area] [Goal (a | =link (fino a)) $place]> | <Cotheme.guide {$guide_verb} [Goal $in_area] [Cotheme $titled]>
  - 0.7x <Cotheme.guide {(mostrare | indicare)} [Cotheme ($to_me | a $bare_person)] la strada [Goal (per | verso) $area]> | <Cotheme.guide {fare} [Cotheme $to_me] strada [Goal (verso | =link (fino a)) $area]> | <Cotheme.guide {fare} strada [Cotheme a $bare_person] [Goal (verso | =link (fino a)) $area]>
  - frozen <Cotheme.guide {ricondurre} [Cotheme $bare_person] [Goal $to_place]>
pick_verb: prendere | prendere | prendere | prendere | prendere | prendere | raccogliere | raccogliere | recuperare | sollevare | ritirare | pigliare | prelevare | riprendere
pick:
  - 7x <Taking {$pick_verb} $softly [Theme ($thing | $thing | $thing | $thing | $thing | $thing | $thing | $this)]>
  - 5x <Taking {($pick_verb | $pick_verb | $pick_verb | (togliere | togliere | levare | rimuovere | estrarre))} [Theme $bare_thing] [Source ($origin | $origin | $origin | $origin | da (=kind terra | $bare_person))]>
  - 1x <Taking {$pick_verb} [Theme $it] ([Source $origin] |)> | <Taking {(prendere | togliere)} [Source da il* ($holder | $surface)] [Theme $bare_thing]>
  - 1.2x <Taking {tirare} (su | fuori) [Theme $bare_thing] ([Source $origin] |)> | <Taking ({portare} via | {(togliere | prendere)} (su | |)) [Theme $bare_thing] ([Source $origin] |)>
  - 1.3x <Manipulation {(tenere | reggere | impugnare | stringere | toccare | afferrare | afferrare)} [Entity ($bare_thing | $thing | $bare_thing | $it)]> | <Taking {afferrare} [Theme $thing] ([Source $origin] |)> | <Manipulation {(tenere | reggere | afferrare)} [Entity $bare_thing]>
  - frozen <Taking {(agguantare | acchiappare)} [Theme $bare_thing] ([Source $origin] |)>
carry_verb: portare | portare | portare | portare | portare | portare | riportare | trasportare | spostare | spostare | consegnare | trasferire | muovere
fetch_verb: portare | portare | portare | portare | portare | prendere | prendere | riportare | recuperare | procurare
give_verb: dare | dare | dare | passare | passare | passare | consegnare | porgere | offrire | servire | restituire | ridare | allungare
bring:
  - 7x <Bringing {$carry_verb} $softly [Theme $carried] [Goal ($to_place | $to_place | $destination | $support | su $spot)]>
  - 1.2x <Bringing {$carry_verb} [Theme ($it | $it | $this)] [Goal ($to_place | $destination | $support)]>
  - 2x <Bringing {$carry_verb} [Theme $bare_thing] [Source da $place] ([Goal a $place] | [Goal a $place] | [Goal $in_area] | [Beneficiary a $bare_person])>
  - 8x <Bringing {$fetch_verb} [Beneficiary $dative] $softly ([Theme $thing] | [Theme $thing] | [Theme $thing] | [Theme $bare_thing] [Source $origin])>
  - 1x <Bringing {portare} [Beneficiary $to_me] ((qui | qua) [Theme $thing] | [Theme $one_thing] (qui | qua))> | <Bringing {portare} [Beneficiary $to_me] [Theme $one_thing] [Goal in =kind (camera | stanza | ufficio) ^]>
  - 1.5x <Bringing {$fetch_verb} [Beneficiary $dative_before] ([Theme $it] | [Theme $it] | [Theme $it] (qui | qua) | +ne [Theme (=count (uno | una | due | tre) | un =attribute altro)])>
  - 4x <Bringing {(portare | portare | portare | riportare | consegnare)} ([Theme $carried] | [Theme $carried] | [Theme $carried] | [Theme $carried] | [Theme $it]) [Beneficiary (a | a | a | a | a | da) $anyone]>
  - 1.5x <Bringing {(portare | portare | consegnare)} [Beneficiary a $bare_person] [Theme $thing]> | <Bringing {(portare | riportare)} [Goal ($in_area | =kind (qui | qua | fuori | di (sopra | sotto | là)))] [Theme $thing]>
  - 1.2x <Bringing {(prendere | portare | recuperare)} [Theme $bare_thing] ([Source $origin] | |) [Beneficiary per (me | me | noi | $bare_person)]> | <Bringing {portare} [Theme $bare_thing] ([Source $origin] |)>
  - 4x <Giving {$give_verb} [Recipient $dative] $softly ([Theme $thing] | [Theme $thing] | [Theme $thing] | [Theme $bare_thing] [Source $origin])>
  - 3x <Giving {$give_verb} ([Theme $carried] [Recipient a $anyone] | [Theme $carried] [Recipient a $anyone] | [Recipient a $bare_person] [Theme $thing] | [Theme $it] [Recipient a $anyone] | [Recipient $dative_before] [Theme $it])>
  - 0.6x <Bringing {portare} [Theme $one_thing] [Beneficiary a $bare_person]> <Bringing {e} [Theme $one_thing] [Beneficiary a $bare_person]> | <Bringing {portare} [Theme $one_thing] [Goal in $room]> <Bringing {e} [Theme $one_thing] [Goal in $room]>
  - frozen <Bringing {recapitare} [Theme $bare_thing] [Goal $to_place]>
put_verb: mettere | mettere | mettere | mettere | mettere | mettere | posare | posare | appoggiare | appoggiare | poggiare | riporre | rimettere | sistemare | posizionare | collocare | infilare | inserire | depositare | appendere | caricare | piazzare
put:
  - 9x <Placing {$put_verb} $softly [Theme $carried] ($how | | | | | | | | | | | | | |) [Goal $support]>
  - 2x <Placing {$put_verb} [Theme ($it | $it | $it | $this)] [Goal $support]>
  - 0.8x <Placing {$put_verb} [Goal (su il* $surface | in il* $holder | =kind (qui | lì))] [Theme $one_thing]> | <Placing {mettere} [Goal =kind +ci] (dentro | sopra | |) [Theme $one_thing]>
  - 0.4x <Placing {mettere} [Theme $one_thing] [Goal (su il* $surface | in il* $holder)]> <Placing {e} [Theme $one_thing] [Goal (su il* $surface | in il* $holder)]>
  - 1x <Placing {(buttare | buttare | gettare)} (via | | |) [Theme ($bare_thing | $bare_thing | $it)] ([Goal in il* =kind (M (cestino | bidone | secchio) | F (spazzatura | pattumiera | immondizia)) ^] | [Goal in il* $holder] |)>
  - 0.4x <Placing {(mettere | rimettere)} (via | a posto) [Theme $bare_thing] ([Goal in il* $holder] |)>
  - frozen <Placing {(adagiare | ficcare)} [Theme $bare_thing] [Goal $support]>
release:
  - 4x <Releasing {(lasciare | lasciare | rilasciare | mollare | posare)} [Theme ($one_thing | $one_thing | $it)]>
  - 3x <Releasing {lasciare} [Theme ($bare_thing | $bare_thing | $it)] [Goal $support]>
  - 1.5x <Releasing ({mettere} giù | {lasciare} (andare | cadere)) [Theme $one_thing]> | <Releasing {mettere} [Theme $it] giù> | <Releasing {(lasciare | mollare)} ([Theme $it] andare | la presa)>
  - frozen <Releasing {sganciare} la presa su [Theme $one_thing]>
shuttable:
  - 5x [Container_portal $the $portal $adjective? ( | | | | $in_room | $in_room | $sideways | $beside | =next e il* $portal)]
  - 4x [Containing_object $the $openable $adjective? ( | | | | $in_room | su il* $surface)] | [Container_portal il* =kind (F (porta | anta) | M (sportello | cassetto | coperchio)) ^ di il* $openable]
  - 1.3x [Container_portal ($it | $it | $it | tutte le =kind (finestre | porte) ^ | la =kind pinza)]
ajar: "[Degree (un po' | un pochino | a metà | completamente | di il tutto | leggermente | a il $tens (per cento | percento))]"
closure:
  - 6x <Closure.open {(aprire | aprire | aprire | aprire | aprire | aprire | riaprire | spalancare)} ($shuttable | $softly $shuttable | $softly $shuttable | $shuttable | +mi $shuttable ( | | | per me))>
  - 6x <Closure.close {(chiudere | chiudere | chiudere | chiudere | chiudere | richiudere)} ($shuttable | $softly $shuttable | $shuttable | $shuttable | (+mi | bene) [Container_portal il* $portal])>
  - 1.5x <Closure.open {aprire} ($ajar [Container_portal il* $portal] | [Container_portal il* $portal] $ajar)> | <Closure.close {chiudere} ($ajar [Container_portal il* $portal] | [Container_portal il* $portal] $ajar)>
  - 2x <Closure.open ({(alzare | alzare | sollevare)} | {tirare} su) $ajar? [Container_portal il* $shade $in_room?]> | <Closure.close ({abbassare} | {abbassare} | {tirare} giù) $ajar? [Container_portal il* $shade $in_room?]>
  - 0.4x <Closure.open {(stappare | svitare)} [Containing_object il* =kind (F bottiglia | M (barattolo | vino)) ^]> | <Closure.close {(tappare | sigillare)} [Containing_object il* $openable]>
  - frozen <Closure.open {dischiudere} [Container_portal il* $portal]> | <Closure.close {sbarrare} [Container_portal il* $portal]>
appliance: "[Device ($the $device $adjective? | il* $device | il* $device | il* $device | il* $device ($in_room | $in_room | $thing_detail | =next e il* $device) | il* $device $in_room | (tutte le =kind luci ^ $in_room? | $it | $it))]"
switch:
  - 7x <Change_operational_state.switch_on {(accendere | accendere | accendere | accendere | accendere | riaccendere | attivare | avviare | azionare)} ($appliance | $appliance | $appliance | $softly [Device il* $device $in_room?] | +mi [Device il* $device])>
  - 7x <Change_operational_state.switch_off {(spegnere | spegnere | spegnere | spegnere | spegnere | spegnere | disattivare)} ($appliance | $appliance | $appliance | $softly [Device il* $device $in_room?] | +mi [Device il* $device])>
  - 1.5x <Change_operational_state.switch_off {(fermare | fermare | fermare | arrestare | interrompere)} [Device il* ($device | $device | $device | $flowing) $in_room?]>
  - 1x <Change_operational_state.switch_on (~$doing INF {partire} | {mettere} in (funzione | moto)) [Device il* $device]>
  - 1.2x <Change_operational_state.switch_on {aprire} [Device il* $flowing $in_room?]> | <Change_operational_state.switch_off {chiudere} [Device il* ($flowing | $flowing | =kind F (luce | tv) ^) $in_room?]>
  - frozen <Change_operational_state.switch_on {riattivare} $appliance> | <Change_operational_state.switch_off {disabilitare} $appliance>
plugged: "[Item ($the $pluggable | il* $pluggable | il* $pluggable | $self | $it | il* $item)]"
attach:
  - 5x <Attaching.attach {(collegare | collegare | attaccare | attaccare | connettere | agganciare | fissare | legare | ricollegare)} $plugged ([Goal a il* $socket] | [Goal a il* $socket] |)>
  - 5x <Attaching.detach {(scollegare | scollegare | staccare | staccare | disconnettere | sganciare | slegare)} $plugged ([Goal da il* $socket] |)>
  - frozen <Attaching.attach {allacciare} $plugged [Goal a il* $socket]> | <Attaching.detach {slacciare} $plugged [Goal da il* $socket]>
sought: $bare_thing | $bare_thing | $bare_thing | $bare_thing | $bare_person | $bare_person | ($it | $them | il* $room | $one_thing $located $where)
ground: "[Ground $where]"
find_verb: cercare | cercare | cercare | cercare | trovare | trovare | trovare | (individuare | localizzare | rintracciare | ritrovare | ricercare)
find:
  - 12x <Locating {$find_verb} [Sought_entity $sought] ($ground | $ground | | |)>
  - 2x <Locating {(cercare | trovare)} (+mi | +mi | per favore | un po') [Sought_entity $bare_thing] ($ground | |)> | <Locating {cercare} [Ground ($in_area | in il* $holder)] [Sought_entity ($bare_thing | $name)]>
  - 0.8x <Locating {(incontrare | incontrare | intercettare)} [Sought_entity $bare_person] ([Ground $person_at] |)>
  - frozen <Locating {scovare} [Sought_entity $bare_thing] ($ground |)>
state=state: (*acceso | *spento | *aperto | *chiuso | *acceso | *spento | *aperto | *chiuso | *vuoto | *pieno | *pronto | *pulito | *libero | *occupato | *caldo | *rotto | *finito | *collegato | in funzione | a posto)
checked: il* ($device | $device | $portal | $portal | $holder | $item) | il* ($device | $portal) $in_room | il* mio* $item | $bare_person
check_verb: controllare | controllare | controllare | verificare | vedere | guardare
inspect:
  - 4x <Inspecting {(controllare | controllare | controllare | controllare | ispezionare | esaminare | verificare | perlustrare | analizzare)} [Ground ($thing | $place | $place | $checked | $it)]>
  - 6x <Inspecting {$check_verb} (un po' | | | | |) se [Ground $checked] [Desired_state (*è | *è | *è | *è ancora) ($state | $state | $state | $where)]>
  - 1x <Inspecting {$check_verb} se [Desired_state è (ancora |) =state (acceso | accesa | aperta | chiuso | pronto | spenta)] [Ground il* ($device | $portal)]> | <Inspecting {$check_verb} se [Ground il* $device] [Desired_state =state (funziona | ha finito | va)]>
  - 2x <Inspecting {$check_verb} se [Ground (c' è (un* $item | qualcuno | il* $item | ancora $item | $name) | ci sono ($items | =none di il* $items)) $where]>
  - 1x <Inspecting ({(controllare | verificare)} | {(assicurare | accertare)} +ti) che [Ground $checked] [Desired_state (sia | sia | siano) ($state | $state | $where)]>
  - frozen <Inspecting {revisionare} [Ground $place]>
look:
  - 5x <Perception_active {(guardare | guardare | guardare | guardare | osservare | fissare | inquadrare)} [Phenomenon ($thing | $place | $person | $to_me | verso $place)]>
  - 2.5x <Perception_active {guardare} [Direction ($side | $side | in (alto | basso | su | giù) | su | giù | avanti | dietro | dietro di te | $compass)]> | <Perception_active {guardare} [Phenomenon (sotto | dietro | dentro | in | su) il* ($surface | $holder)]>
  - 1x <Perception_active {dare} un' occhiata [Phenomenon a $place]> | <Perception_active {tenere} d' occhio [Phenomenon ($one_thing | $bare_person)]> | <Perception_active {guardare} +ti [Direction (intorno | attorno)]>
  - frozen <Perception_active {scrutare} [Phenomenon $place]>
wait_place: "[Place (=kind (qui | qui | qua | lì | là | fuori) | (a | =link (vicino a | davanti a | fuori da)) $place | $in_area)]"
wait:
  - 6x <Waiting {(aspettare | aspettare | aspettare | attendere)} ([Duration (per | |) $duration] | [Duration (per | |) $duration] | $wait_place | $wait_place [Duration (per | per |) $duration] | [Salient_entity ($bare_person | $to_me)] ($wait_place | $wait_place |))>
  - 2x <Waiting {(restare | rimanere | stare)} $wait_place ([Duration per $duration] | |)>
  - frozen <Waiting {sostare} $wait_place [Duration per $duration]>
