# What governs a task from outside its frame: conditions, times, counts, exceptions, places, and words that no plan holds.
happening=state: arriva | arriva | esce | chiama | si sveglia | torna | bussa | entra | ha finito | si siede | lo chiede | si alza | se ne va | rientra | suona
somebody: $name | $name | qualcuno | il* $human | mio* $relative | $titled
change:
  - 5x $somebody $happening | $happening $somebody | =state (arrivano | escono | entrano) il* $humans
  - 3x =state (esco | torno | te lo dico (io |) | ti chiamo | dico (stop | basta) | finisco | ho finito | arrivo | ti dico di fermarti | me ne vado) | =state (arriviamo | siamo) $in_area
  - 2.5x il* ($device | $device | $item) =state (finisce | ha finito | suona | bolle | si (ferma | spegne | accende | raffredda)) | =state (finisce | suona) (il* $device | il =kind (campanello | telefono | film | timer)) | la =kind batteria è =state (scarica | carica)
  - 3x =state (vedi | trovi | senti | incontri) (~$one_thing | ~$bare_person) | =state (hai finito | hai fatto | finisci | ti fermi) | =state (arrivi | sei | entri) ~$in_area
standing:
  - 6x ~$checked (=state non | | | |) *è (ancora | | | |) ($state | $state | $state | =state ~$where) | è =state (aperta | accesa | chiuso | pronto | vuoto) il* ($portal | $device | $holder)
  - 2x =state (piove | piova | (fa | faccia) (freddo | caldo | buio) | è (buio | tardi) | c' è (il sole | vento) | dorme | serve) | (=state non | | |) è =state (aperta | aperto | vuota | pieno | accesa | spento | pronto | libera)
  - 2x (=state non | |) c' è (un* $item | qualcuno | nessuno | $name | il* $item) (=state ~$where | =state ~$where |) | =state (non (trovi | vedi)) (~$one_thing | ~$bare_person) | $somebody =state (dorme | non risponde | ha (fame | sete | freddo) | sta dormendo | vuole)
event: $change | $standing
condition:
  - 6x =if (=none (se | se | se | se | se | se | se | solo se | ma solo se | a meno che non | a meno che | in il caso (in cui |) | qualora | purché | a patto che | se per caso | in il caso in cui) $event)
  - 4.5x =when (=none (quando | quando | quando | quando | appena | appena | non appena | dopo che | una volta che | solo quando) ($change | $change | $standing))
  - 0.9x =other ((mentre | ogni volta che | prima che | tutte le volte che | anche se) $event)
  - frozen 0.5x =if (=none (a condizione che | sempre che) $event) | =when (=none (in il momento in cui) $event)
# Without its "non", "finché" before a state means "while".
limit:
  - 5x =until (=none (finché non | finché non | finché non | fino a quando non | fino a che non | fin quando non) ($change | $change | ~$checked *è $state))
  - 2x =until (=none (finché | fino a quando | fino a che) $change) | =until (=none fino =state ($clock | a il mio ritorno | a nuovo ordine | a l' arrivo di $name))
  - 0.6x =other (finché (piove | puoi | fa caldo | ~$checked *è $state))
hour: due | tre | quattro | cinque | sei | sette | otto | nove | dieci | undici | dodici | quindici | sedici | diciotto | diciannove | venti | ventuno | ventidue | 7 | 8 | 9 | 15 | 18 | 20
clock: a le $hour | a le $hour (e (mezza | mezzo | trenta | un quarto | venti | dieci | quarantacinque) | meno (un quarto | dieci) | in punto) ($half_day | |) | a le $hour $half_day | a (mezzogiorno | mezzanotte | l' una) | a le (7:30 | 18:00 | 9:15 | 20.30 | 14:45)
half_day: di (sera | mattina | pomeriggio | notte | stasera) | di il (mattino | pomeriggio) | di la (sera | mattina)
later=time:
  - 4x (tra | fra | tra | fra | dopo | tra circa) $duration
  - 4x $clock | $clock | $clock | verso le $hour | (stasera | oggi pomeriggio) a le $hour
  - 2x domani (mattina | sera | $clock | | |) | stasera | stanotte | più tardi | oggi pomeriggio | domattina | (lunedì | martedì | venerdì | sabato | domenica) (prossimo |) | ogni (giorno | mattina | ora | sera | $plenty minuti) | tutti i giorni | (dopo | prima di | a l' ora di) (pranzo | cena) | entro le $hour | a il tramonto
lasting=duration: per $duration
times=repeat: (per | | | |) $plenty volte | $plenty volte | $plenty volte (di seguito | di fila) | altre $plenty volte
but=none: tranne | tranne | tranne | eccetto | a parte | ma non | ma non | meno | salvo | fuorché | tranne che | a eccezione di | (escluso | esclusa | esclusi | escluse) | però non
exception=except: $but $excepted (=next e $excepted | | | | | | |)
excepted: quello* $nameless $adjective | quello* $nameless $adjective | =kind quello* $nameless ($where | $owner) | $the ($item | $items) $described | il* ($item | $items) $owner
avoided=avoid: =none (senza passare (per | da | attraverso) | senza passare (per | da) | evitando | evitando di passare (per | da) | ma evita | e evita | ma non passare (per | da) | senza attraversare | senza entrare in | stando (lontano | a la larga) da | non passando per)
  ($area | $area | $area | il* =kind (M (tappeto | corridoio) | FP scale) ^ $adjective?) | =none (senza passare | senza entrare) in $room | =none (senza (usare | prendere) | ma non (usare | prendere)) (l' =kind ascensore | le =kind scale)
venue=place: $in_area | $in_area | $in_area | (a | =link (vicino a)) il* ($surface | $portal)
qualifier=other:
  - 3x solo (con | in presenza di) il* $human | come (piace a me | ti ho (mostrato | detto) | l' altra volta | ieri | fa $name | a il solito | sempre | d' accordo | previsto)
  - 3x in ordine (alfabetico | inverso | di (grandezza | arrivo)) | secondo (la (lista | tabella) | il programma | le istruzioni) | a seconda di (il tempo | chi c' è) | da parte di $name | a testa in giù | uno (a la volta | per uno) | a il contrario | dov' era | a il suo posto
  - 2x ovunque tranne che $where | con il permesso di $name | sotto sorveglianza | a giorni alterni | entro $duration | non oltre le $hour | (o | oppure | o altrimenti) ~$task | senza (fare rumore | farlo cadere | svegliare $name | rovesciarlo)
  - 1x (più | meno) (lontano | in alto | forte) di (prima | il solito) | il doppio | a il massimo $plenty | il più (lontano | possibile) | avanti e indietro | in (cerchio | tondo) | a zig zag | a chiave

timed: $go | $turn | $follow | $guide | $pick | $bring | $bring | $bring | $put | $closure | $closure | $switch | $switch | $attach | $find | $inspect | $catalogue | $catalogue | $any_verb | $say
otherwise=if: =none (altrimenti | altrimenti | se no | sennò | in caso contrario)
deferred:
  - 5x $hail? $condition (allora | | | | | |) $ask ($task | $timed) ($then $task | | | | |)
  - 0.6x $ask ($bring | $pick) =if (=none se (=state non | | |) è =state (maturo | matura | pulito | pronta | caldo | pieno | libera | fresco))
  - 4x $opening $timed $condition ($then $task | | | | | | |)
  - 4x $opening ($timed | $timed | $timed | $timed | $task $then $timed) $later $closing
  - 3x $later $ask $timed ($then $task | | | | |)
  - 2.5x $task (e | e poi | poi) ($condition $task | $timed $condition | $later $task) | ($inspect | $find) e =if (=none (se (sì | no | lo è | è così) | in (tal | quel) caso)) ($task | $with_it | $work_it)
  - 1.2x =if (=none se $event) ($timed | $with_it) $otherwise ($timed | $task) | $timed =if (=none se $event) $otherwise $timed
  - 2x =if (=none se il* ($portal | $device | $openable) *è $state) $work_it | =if (=none se =state (vedi | trovi) (un* | il*) $item) $with_it | =when (=none (quando | appena) ($somebody $happening | $happening $somebody)) $with_them | $inspect e =if (=none se è =state (aperta | aperto | accesa | acceso | spenta | chiusa)) $work_it
  - 3.5x $ask (<Waiting {(aspettare | aspettare | restare)} ($wait_place | $wait_place |)> | $follow | $follow | <Motion $stride [Direction $way]> | <Change_direction {girare} [Direction $side]> | <Manipulation {(tenere | reggere)} [Entity ($one_thing | $it)]> | $catalogue) $limit ($then $task | | | | |)
  - 0.4x $ask <Waiting {(aspettare | attendere)} ($wait_place | |)> =until (=none che (=state (arrivi | torni | esca | finisca) $somebody | $somebody =state (arrivi | abbia finito | si svegli)))
  - 1x $ask ($switch | $follow | $closure | <Motion $stride [Direction $way]>) $lasting
restricted:
  - 0.4x $ask ($go | $turn | $closure) $then ($turn | $go) =repeat (=none (e ripeti (il tutto | tutto |)) $plenty volte)
  - 3x $ask ($go | $turn | $turn | $catalogue | $any_verb | $switch | $closure | $shared) $times ($then $task | | | |) | $ask <Unknown_task {(bussare | suonare | lampeggiare)}> $times | =repeat (per $plenty volte) ($go | $turn | $closure) | $ask ($go | $turn | $catalogue) $times
  - 4.5x $ask (<Bringing {(portare | prendere)} [Beneficiary $to_me] [Theme $plural_thing] ([Source $origin] | | |)> $exception | <Taking {(prendere | raccogliere | togliere)} [Theme $plural_thing] ([Source $origin] |)> $exception |
    <Bringing {(portare | spostare)} [Theme $plural_thing] ($exception [Goal $to_place] | [Goal $to_place] $exception | [Beneficiary a $bare_person] $exception)> | <Placing {mettere} [Theme $plural_thing] ($exception [Goal $support] | [Goal $support] $exception)> |
    (<Change_operational_state.switch_off {spegnere} [Device (tutte le =kind luci ^ | =kind tutto)]> | <Change_operational_state.switch_on {accendere} [Device tutte le =kind luci ^]>) =except ($but (=kind quella $in_room | il* $device)) |
    (<Closure.close {chiudere} [Container_portal tutte le =kind (porte | finestre) ^]> | <Closure.open {aprire} [Container_portal tutte le =kind (porte | finestre) ^]>) =except ($but (il* $portal $in_room? | =kind quella $in_room)) |
    <Giving {dare} ([Recipient $dative] [Theme $plural_thing] | [Recipient a $bare_person] [Theme $plural_thing] | [Theme $plural_thing] [Recipient a $bare_person])> $exception | <Unknown_task {$chore} [Theme $plural_thing]> $exception |
    <Unknown_task/clean {pulire} [Theme (tutte le =kind stanze ^ | tutta la =kind casa ^)]> =except ($but $area) | <Unknown_task/clean {lavare} [Theme $plural_thing]> $exception | <Telling/greet {salutare} [Addressee =person tutti]> =except ($but $bare_person))
  - 2.8x $ask ($go_there | $go_there | $guide | $bring) $avoided | $ask $go_there $avoided | =avoid (=none (evitando | senza passare per) $area) $go_there
  - 2.5x $hail? $venue ($tell | $count | $describe | $greet | $follow | $switch | $closure | $pick | $catalogue | $question)
  - 0.4x $ask ($closure | $pick) $utensil
  - 3x $opening ($timed | $timed | $bring | $go | $put) $qualifier | $opening $task $qualifier | $opening $timed $qualifier
