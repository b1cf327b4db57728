# Whole utterances: how tasks are asked for, joined, forbidden, put off, and merely talked about.
utterance:
  - 34x $request
  - 16x $sequence
  - 3x $directions
  - 3x $reordered
  - 2x $fronted
  - 5x $indirect
  - 8x $prohibition
  - 3x $stopping
  - 1.2x $distress
  - 9x $deferred
  - 6.5x $restricted
  - 13x $unknown_request
  - 3x $fact
  - 1.2x $incomplete
  - 1.2x $retraction
  - 10x TALK $talk
  - 2x TALK $fragment
  - 1.5x TALK $to_a_person
# The robot recipe's rule of this name, for a stage that Italian does not have.
hard: $reordered | $restricted | $prohibition

hail: robot | robot | ehi robot | hey robot | ok | ehi | ciao robot | ora | adesso | allora | senti | ascolta | scusa | scusami | mi scusi | senta | buongiorno | $name | bene | va bene | sì | no | oh | dai | su | grazie |
  e | e poi | poi | e adesso | ok adesso | dunque | perfetto | intanto | robot ascolta | senti un po' | ecco | quindi | caro
please: per favore | per favore | per favore | per piacere | per cortesia | gentilmente | cortesemente | ti prego
modal: puoi | puoi | puoi | puoi | potresti | potresti | potresti | può | potrebbe | devi | dovresti | vuoi | vorresti | potete | riesci a | sai
ask:
  - 24x ()
  - 5x $please
  - 9x ($please | | | | | |) (HOIST | |) $modal ($please | | | | | | |) INF
  - 3.5x ($please | | |) PRES | ($please | | |) COND | ($please | |) LEI | ($please | |) LEI
  - 1.5x LEI | $please LEI
  - 1x VOI | INF | $please INF | YOU | ora YOU
  - 2.5x (ti (dispiace | dispiacerebbe | spiace | va di | chiedo di | prego di | ho detto di) | le (dispiace | dispiacerebbe) | la prego di | prova a | cerca di | vedi di | bisogna | bisognerebbe | è ora di | c' è da | occorre | saresti così gentile da | fammi il (favore | piacere) di | mi fai il (favore | piacere) di | è possibile | sarebbe possibile | riusciresti a | comincia a | inizia a | continua a | aiutami a | mi aiuti a) INF
  - 1.3x (voglio | vorrei | ho bisogno | mi serve | è meglio) che (YOU LEI | PRES | PRES) | (perché non | non è che | che ne dici se | già che ci sei | se puoi | se non ti dispiace | fammi un favore | quando puoi) PRES
  - 1.5x (ricordati di | ricorda di | non dimenticare di | non dimenticarti di | non scordarti di | non potresti | non è che (potresti | puoi) | non esitare a) INF
  - frozen 0.5x (avresti la cortesia di | ti sarei grato se potessi | abbi la bontà di) INF
opening:
  - 12x $hail? $ask
  - $reason $ask
reason: (vorrei | voglio | devo) (fare (una doccia | il bagno | colazione | una telefonata) | riposare | lavorare | cucinare | bere qualcosa | ascoltare la musica) | ho (fame | sete | freddo | caldo | sonno | da fare | le mani occupate) | sono (stanco | stanca | occupato | in ritardo) | (fa | c' è) (freddo | caldo | buio | troppo rumore | corrente) (qui | qui dentro | |) | è (tardi | buio) | non (ci vedo | ci arrivo | riesco a dormire | ho tempo | sento niente) |
  (arrivano | abbiamo) ospiti | sto uscendo | vado a (letto | dormire) | voglio (leggere | dormire | guardare la tv) | ho (perso | dimenticato) il* $item | non trovo il* $item | $name (aspetta | ha bisogno) | nessun problema | che (caldo | freddo | buio)
closing:
  - 18x ()
  - 5x $please | $please | $please | grazie | grazie | robot | subito | adesso | per me | per favore robot | grazie mille | ora | dai
  - 1x se (puoi | non ti dispiace | possibile) | appena puoi | quando puoi | va bene | il prima possibile | (perché | che | che) (ho (freddo | caldo | sete | fame) | sono (stanco | stanca) | mi serve | è tardi | fa (freddo | caldo) | non ci vedo | devo (uscire | lavorare) | voglio (dormire | leggere | guardare la tv) | $reason) | (così | in modo che) (posso | possa) (leggere | dormire | passare) | sii gentile | un attimo
errand_task: $pick | $pick | $bring | $find | $find | $inspect | $inspect | $tell | $closure | $switch | $put
request:
  - 20x $opening $task $closing
  - 1.6x $opening ~$going a INF $errand_task $closing
  - 0.5x $hail? (HOIST (vai | vai | andresti | puoi andare) a INF | (vai | puoi andare) a INF) <Bringing {prendere} [Beneficiary $to_me] ([Theme $thing] | [Theme $bare_thing] [Source $origin])> $closing | <Bringing [Beneficiary mi] vai a INF {prendere} [Theme $thing]> | va' <Bringing [Beneficiary mi] a INF {prendere} [Theme $thing]>
  - 0.3x $hail? <Motion {(andare | tornare)} +te +ne [Goal $to_place]> | $hail? <Cotheme.guide {aiutare} [Cotheme $to_me] a (arrivare | andare | tornare) [Goal $to_place]>
  - 0.2x NOI $go | NOI <Motion {andare} [Goal $to_place]>

then: (e | e | e | e | e | e | e poi | e poi | poi | poi | | | | dopo | quindi | e dopo | dopodiché | e infine | e quindi | e per favore | e successivamente | poi per favore) (SAME | SAME | SAME | SAME | SAME |)
held: "[Theme $it]"
with_it:
  - 3x <Bringing {$carry_verb} $held [Goal ($to_place | $to_place | $to_place | =kind (qui | qua) | su $spot)]> | <Bringing {(portare | portare | consegnare)} $held [Beneficiary (a | a | a | da) $anyone]>
  - 3x <Bringing {(portare | portare | riportare)} [Beneficiary $dative_before] $held (qui | qua | | | | |)>
  - 4x <Placing {$put_verb} $held [Goal $support]> | <Placing {$put_verb} $held [Goal $support]> | <Releasing {lasciare} $held [Goal $support]> | <Placing {buttare} $held [Goal in il* $holder]>
  - 2x <Giving {$give_verb} ($held [Recipient a $anyone] | [Recipient $dative_before] $held)>
  - 0.6x <Inspecting {controllare} [Ground $it]> | <Closure.open {aprire} [Containing_object $it]> | <Taking {(prendere | raccogliere)} $held>
work_it: <Closure.open {aprire} [Container_portal $it]> | <Closure.close {(chiudere | chiudere | richiudere)} [Container_portal $it]> | <Change_operational_state.switch_off {spegnere} [Device $it]> | <Change_operational_state.switch_on {accendere} [Device $it]>
with_them:
  - 2.5x <Cotheme.follow {seguire} [Cotheme $them] ([Goal $to_place] |)>
  - 4x <Cotheme.guide {$guide_verb} [Cotheme $them] [Goal ($to_place | $to_place | $to_place | =kind qui | da me)]>
  - 4x <Telling {$tell_verb} [Addressee $to_them] [Message ($news | $news | $saying)]> | <Telling/greet {salutare} [Addressee $them]> | <Telling {$tell_verb} [Addressee $to_them] [Message $news]> | <Telling/ask {chiedere} [Addressee $to_them] [Message (se (vuole ~$one_thing | ha bisogno di qualcosa | sta bene) | come (sta | si chiama) | cosa vuole)]>
  - 1.5x <Giving {(dare | consegnare | offrire)} [Recipient $to_them] [Theme $bare_thing]> | <Bringing {portare} [Beneficiary $to_them] [Theme $bare_thing]>
meet:
  - 4x <Locating {(cercare | trovare | trovare | incontrare)} [Sought_entity $bare_person] ([Ground $person_at] |)>
  - 2x <Motion {andare} [Goal da $person]> | <Arriving {raggiungere} [Goal $person]>
  - 1.5x $greet
seek: <Locating {$find_verb} [Sought_entity $one_thing] ($ground | |)>
grab_it: <Taking {(prendere | prendere | raccogliere | recuperare)} $held>
go_there: <Motion $go_verb [Goal $to_place]> | <Motion {andare} [Goal $to_place]> | $go
sequence:
  - 6x $opening $task $then $task $closing
  - 1.2x $opening $task $then $task $then $task
  - 0.2x $task $then $task $then $task $then $task
  - 6x $opening $go_there ($then | $then | $then | $then | a INF | per INF) ($task | $errand_task) $closing
  - 5x $opening ($pick | $pick | $pick | $seek) $then $with_it $closing
  - 3x $ask $go_there ($then | $then | SAME | a INF) ($pick | $pick | $seek) $then $with_it | $ask $pick ($then | SAME) $go_there $then $with_it | $ask ~$going a INF ($pick | $seek) e $with_it
  - 1.2x $ask ($go_there $then | |) $seek $then $grab_it e SAME $with_it
  - 1.5x $ask <Closure.open {aprire} [Containing_object il* $openable]> $then ($put | $pick) ($then <Closure.close {(chiudere | richiudere)} [Container_portal ($it | il* $openable)]> |) | $ask ($put | $closure | $switch | $go_there) $then ($wait $then | |) $work_it
  - 4x $ask ($go_there $then | | |) $meet $then $with_them ($then $go_there | | | | | |)
  - 0.8x prima $task (poi | e poi | e dopo) $task | $task e poi $ask $task
  - 1x $opening $shared $closing
  - 2x $fact_clause $ask ($with_it | $with_it | $task) | $ask ($bring | $seek | $seek | $pick) ($whereabouts | $whereabouts | $fact_clause)
  - 0.4x (mi serve | ho bisogno di | vorrei) ~$one_thing $ask <Bringing {portare} [Beneficiary =person +me] $held>
  - frozen 0.5x $task (e già che ci sei | e per finire | e subito dopo) $task
shared:
  - <Locating {(trovare | cercare)}> e SAME (<Cotheme.follow {seguire} [Cotheme+Sought_entity $bare_person]> | <Taking {(prendere | raccogliere)} [Theme+Sought_entity $thing]> | <Bringing {portare} [Beneficiary $to_me] [Theme+Sought_entity $thing]>)
  - <Taking {prendere}> e SAME <Bringing {portare} [Theme+Theme $bare_thing] [Goal $to_place]>
  - <Closure.open {aprire}> e SAME <Closure.close {(chiudere | richiudere)} [Container_portal+Container_portal il* $portal]> | <Change_operational_state.switch_on {accendere}> e SAME <Change_operational_state.switch_off {spegnere} [Device+Device il* $device]>
reordered:
  - 4x $hail? prima di INF $task EARLY $task
  - 4x $ask $task (dopo (aver | aver | avere | essere) PAST | dopo aver PAST | ma prima | prima però | ma solo dopo aver PAST) EARLY $task
  - 3x $ask $task prima di INF $task
  - 3x $hail? (dopo (aver | aver | essere) | dopo che hai | una volta) PAST $task $task
  - frozen non prima di aver PAST $task $task
fronted:
  - 2x <Taking [Source da $spot] {prendere} [Theme $bare_thing]> ($then $with_it |) | <Bringing [Source da $place] {portare} [Beneficiary $to_me] [Theme $bare_thing]>
  - 1.5x <Placing [Goal (su il* $surface | in il* $holder)] {(mettere | posare)} (+ci |) [Theme $bare_thing]> | <Locating [Ground $in_area] {(cercare | trovare)} [Sought_entity ($bare_thing | $bare_person)]>
  - 1x <Bringing [Beneficiary a $bare_person] {portare} [Theme $bare_thing]>
  # The thing before or after the clause, and again as a pronoun.
  - 2.5x $hail? (PRES | PRES | COND | HOIST puoi INF |) (<Bringing {(portare | prendere)} [Beneficiary =person +me] (+lo | +la) [Theme (il* | un*) $item $described]> | <Giving {(passare | dare)} [Recipient =person +me] (+lo | +la) [Theme il* $item $described]> |
    <Change_operational_state.switch_off {spegnere} (+me | |) (+lo | +la) [Device il* $device]> | <Closure.close {chiudere} (+me | |) +la [Container_portal il* $portal]>) |
    (me | |) l' (PRES | COND) (<Change_operational_state.switch_on {accendere} [Device il* $device]> | <Closure.open {aprire} [Container_portal il* $portal]>)
  - 3x <Bringing [Theme il* $item $described] (me (lo | la) (PRES | COND | puoi INF) {portare} | {portare} +me (+lo | +la))> | <Bringing [Theme il* $item $described] {portare} (+lo | +la) ([Goal $to_place] | [Beneficiary a $bare_person])> |
    <Placing [Theme il* ($item | $items) $described] {mettere} (+lo | +la | +li | +le) [Goal $support]> | <Closure.close [Container_portal il* $portal] {chiudere} +la> | <Change_operational_state.switch_off [Device il* $device] {spegnere} (+la | +lo)>

indirect:
  - 5x $hail? <Bringing ({(vorrei | vorrei | vorrei | voglio | gradirei | desidero | vorremmo)} | (posso | potrei | possiamo | potremmo | si può) INF {avere} | [Beneficiary (mi | mi | mi | ci)] {(serve | serve | servono | servirebbe | servirebbero | occorre)}) ([Theme $thing] | [Theme $bare_thing] | [Theme $bare_thing] [Source $origin])> $closing
  - 1.2x $hail? <Bringing (ho | avrei | abbiamo) {(bisogno | bisogno | voglia)} [Theme =none di $bare_thing]> $closing
  - 5x $hail? (sai | mi sai dire | | | | | | |) $question (per favore | robot | | | | | | | |)
  - 0.8x <Bringing [Theme (un* | il* | il* mio*) $item $adjective?] per {(favore | piacere)}>
  - 1.5x $hail? <Locating ({dov'} è | {dove} (è | sono | si trova | ho (messo | lasciato) | sta | è finito)) [Sought_entity ($the ($item | $items) | $name)]>
  - 0.9x INEXPRESSIBLE (vorrei | voglio | mi serve | ho bisogno di | posso avere | dove trovo) $abstract
  - 0.7x (vorrei | voglio | devo) (<Telling/describe INF {sapere} [Message $inquiry]> | <Telling/count INF {sapere} [Message $tally]>)
  - 0.4x <Change_operational_state.switch_on [Device =kind (luce | luci)] [Operational_state {(accesa | accese)}]> $please | <Change_operational_state.switch_off [Device =kind (luce | luci)] [Operational_state {(spenta | spente)}]> $please
  - 0.4x <Cotheme.guide [Cotheme $bare_person] (va | deve essere) {(accompagnato | accompagnata)} [Goal $to_place]> | <Bringing [Theme $one_thing] (va | vanno) {(portato | portata | portati)} [Goal $to_place]>
  - frozen 0.5x <Bringing (mi {piacerebbe} | {bramo}) [Theme $bare_thing]>

dont:
  - 11x ($please | | | | |) non (HOIST | |) INF
  - 2.5x ($please | | |) non (LEI | LEI | VOI)
  - 4.5x (non (HOIST |) (devi | devi | dovresti | deve | devi mai | devi assolutamente) | non (c' è bisogno di | serve | occorre | bisogna | è il caso di | provare a | ti azzardare a | stare a | andare a | ti ho chiesto di) | (puoi | potresti) non | (cerca | ricordati | ti prego | ti ho detto | vedi | ti chiedo) di non | (attento | stai attento | fai attenzione) a non | meglio non | mai) INF
  - 2x (evita di | evita di | puoi evitare di | è vietato | vietato | guai a | ti proibisco di | lascia stare di | mi raccomando non) INF | non (voglio | serve | c' è bisogno) che (YOU LEI | PRES) | (preferisco | è meglio) che non PRES | (guai a te se | guai se | non ti dico cosa succede se) PRES
  - frozen 0.5x (per nessun motivo devi | astieniti da il | guardati bene da il) INF
forbidden: $task | $task | $task | $task | $task | $task | $task | $unknown | $short
prohibition:
  - 10x $hail? $dont NOT $forbidden (per favore | ancora | più | mai | mi raccomando | | | | | | | |)
  - 4x $dont NOT $forbidden (ma | invece | piuttosto | | | | e) $task (invece | | | | |)
  - 3x $ask $task (ma | ma | e | però |) non (HOIST | |) INF NOT $forbidden
  - 1.5x $dont NOT $forbidden (e non | e non | né | o | e nemmeno | e neanche) INF NOT $forbidden
  - 1.5x $ask $task (senza | invece di | anziché) INF NOT $task | (invece di | anziché) INF NOT $task $task
  - 0.7x $ask NOT <Motion {(stare | restare)} [Goal =link (lontano da | fuori da | a la larga da) $place]> | $ask NOT <Manipulation {lasciare} (stare | perdere) [Entity $bare_thing]>
  - 1.2x $hail? non (HOIST |) INF NOT (<Halt {fermare} [Theme $self]> ( | | ora | qui | ancora) | <Halt {smettere}> ( | di INF ~$task))
short: <Motion ({muovere} [Theme $self] | {(andare | uscire | entrare)})> | <Manipulation {toccare} [Entity ($it | =kind (niente | nulla) | $bare_thing)]> | <Releasing {(lasciare | mollare)} [Theme $it]> | <Waiting {aspettare}>

halt:
  - 7x <Halt {(fermare | fermare | fermare | fermare | bloccare | arrestare)} [Theme $self]> ( | | | | subito | ora | adesso | lì | qui | immediatamente | un attimo | dove sei)
  - 5x <Halt {(stop | stop | alt | fermo | fermo | ferma | basta | basta | frena | annulla | pausa)}> ( | | | | subito | lì | così | tutto | stop) | (stai | stai | resta | rimani | stia | state) <Halt {(fermo | ferma | immobile)}>
  - 4x <Halt {(smettere | smettere | smettere | finire)}> (+la | |) di INF ~$task | <Halt {(smettere | finire | piantare)}> +la | <Halt {basta}> INF ~$task
  - 1.5x <Halt {(annullare | interrompere | fermare | sospendere)}> (tutto | il (comando | compito | lavoro) | l' (operazione | ultimo comando) | quello che stai facendo) | <Halt {(arresto | stop)}> (d' | di) emergenza
  - frozen <Halt {cessare}> (tutto | ogni movimento)
stopping:
  - 8x ($hail | no no | aspetta | oddio | attento | attenzione | no | | | | | | |) ($please | HOIST puoi INF | puoi INF | devi INF | ho detto | LEI | VOI | | | | | | | | |) $halt $closing
  - 2x $halt $then $task | $halt (stai sbagliando (strada |) | è pericoloso | non è quello | $dont NOT $task)
  - 1.5x $ask $task (e | e poi | poi) SAME <Halt {fermare} [Theme $self]> (lì | | |)
  - 0.4x $halt e $unknown | <Halt {fermare} [Theme $self]> $condition
trouble: sono (caduto | caduta | scivolato | scivolata) (per terra | da il letto | in bagno | da le scale | e non riesco a alzarmi | |) | non (riesco a (respirare | alzarmi | muovermi) | respiro | mi sento le gambe) | (sto | mi sento) (male | malissimo | svenire) |
  (sto | $name sta) (soffocando | sanguinando | male | morendo) | (ho | $name ha) (un infarto | un dolore a il petto | battuto la testa) | mi fa (molto |) male il (petto | cuore) | mi sono (fatto male | fatta male | rotto una gamba | rotta il femore) |
  ($name | mio* $relative | $titled) (è (caduta | caduto | svenuta | svenuto) | non respira | non si sveglia | si sente male) | (c' è un incendio | a il fuoco | è un' emergenza)
distress:
  - 4x (oddio | robot | per favore | presto | | | | |) <Halt/help {(aiuto | aiuto | aiuto | soccorso | aiutami | aiutatemi)}> (aiuto | per favore | | | |) ($trouble | $trouble |)
  - 4x (oddio | robot | ahi | | | |) <Halt/help {$trouble}> (chiama qualcuno | aiuto | presto | fai venire qualcuno | | | | |)
  - 1.5x (presto | | |) <Halt/help (chiama | chiamate | cerca | ho bisogno di | mi serve | serve) {aiuto}> (subito | $trouble | |) | <Halt/help qualcuno mi {aiuti}> | <Halt/help {emergenza}>

whereabouts: <Being_located ({(è | è | sono | sta)} | si {(trova | trovano)} | (dovrebbe | dovrebbero | deve) INF {(essere | essere | stare)} | credo (che |) {sia}) [Location $where]>
fact_clause:
  - 6x <Being_located [Theme ($the ($item | $item | $items | $device | $surface) $adjective? | $name)] ({*è} | {*è} | {*è} | si {*trova} | {*sta}) [Location $where]>
  - 3x <Being_located (c' {è} [Theme (un* | un* | il*) ($item | $item | $surface | $device) $adjective?] | ci {sono} [Theme (=none di il* | $few | molto* | il*) $items $adjective?]) [Location $where]>
  - 1x <Being_located [Location (su il* $surface | $in_area)] (c' {è} [Theme un* $item $adjective?] | ci {sono} [Theme ($few | =none di il*) $items])>
  - frozen 0.5x <Being_located [Theme il* $item] {giace} [Location $where]>
fact:
  - 3x (guarda che | ricorda che | robot | sappi che | | | | | | |) $fact_clause
  - 1.5x <Being_in_category [Item (=kind (questo | questa | questa | quello | quella | qui) | questa =kind stanza)] {è} [Category ((un* | il* | il* | il* mio*) ($room | $room | $surface | $item | $holder) $adjective? ( | | | | con un* $item | $owner))]>
incomplete:
  - $ask (<Bringing {portare} ([Beneficiary $to_me] |)> | <Taking {prendere}> | <Motion {andare}> (in | a | verso | in il |) | <Placing {mettere} ([Theme $one_thing] | [Theme $it] |)> | <Closure.open {aprire}> (il |) | <Closure.close {chiudere}> | <Locating {cercare}> (il |) |
    <Change_direction {girare}> | <Cotheme.follow {seguire}> | <Giving {dare} [Recipient $to_me]> | <Telling {dire} [Addressee a $name]> | <Placing {mettere} [Theme $one_thing]> | <Change_operational_state.switch_on {accendere}> | <Change_operational_state.switch_off {spegnere}> | <Inspecting {controllare}>)

# Said between a slip and what was meant, and before an alternative that is not wanted.
repair: no | no | anzi | anzi | anzi no | no aspetta | scusa | cioè | no scusa | volevo dire | o meglio | no anzi | no volevo dire | ah no | cioè no | pardon | mi correggo | ho sbagliato | intendevo
rejection: non | non | non | e non | ma non | invece di | anziché | a il posto di
retraction:
  - 3x $ask ~$task (no | anzi | anzi | anzi no | no aspetta | no scusa | cioè no | ho sbagliato | no anzi | ci ho ripensato) $task (invece | | | |)
  - (apri $repair <Closure.close {chiudere} $shuttable> | chiudi $repair <Closure.open {aprire} $shuttable> | accendi $repair <Change_operational_state.switch_off {spegnere} $appliance> | spegni $repair <Change_operational_state.switch_on {accendere} $appliance>)
  - 0.9x TALK ~$task (anzi no | no lascia (stare | perdere) | anzi lascia stare | no non importa | anzi niente | no niente | come non detto)

one_other: lui | lei | mio* $relative | mio* $relative | il* $human | il* $human | $titled | il (cane | gatto | treno | vicino) | nessuno | chi | la gente
back_then: ieri | ieri sera | stamattina | l' anno scorso | la settimana scorsa | prima | un' ora fa | domenica | da giovane | una volta | | | | | |
habit: sempre | spesso | di solito | ogni (giorno | mattina | sera) | a volte | non
talk:
  - 7x $hail? $back_then (ho | ho | io ho | abbiamo | ($one_other | $name | $name) ha | hanno | sono | ($one_other | $name) è | siamo | hai | non ho | avevo | mi ha | l' ho) (già | appena | | | | |) PAST ~$any_task $back_then
  - 3.5x ($one_other | $one_other | $one_other $habit | $name $habit | $habit $one_other) THIRD ~$any_task | $back_then ($one_other | $name |) IMPF ~$any_task | (sto | sto | sta | ($one_other | $name) sta | stiamo | stavo | stanno) ING ~$any_task
  - 5x (ok | va bene | certo | adesso | ora | domani | dopo | io | poi | più tardi | | | | |) (FIRST | FIRST | FIRST | FUT | (devo | dovrei | posso | non posso | non riesco a | non so | provo a | sto per | vado a | dobbiamo | mi tocca | preferisco | ho dimenticato di) INF) ~$any_task (io | da solo | | | | |)
  - 1x (vuoi che | ti va se) FIRST ~$any_task | (dove | cosa | quando) devo INF ~$any_task
  - 1x ho capito (bringing | motion | taking | placing | closure | locating) (per | da le parole) (porta | vai | prendi | apri | metti) | non (ho capito (il comando | bene |) | sono sicuro | so INF ~$doing questo)
  - 3x (($one_other | $name) (ha detto di | mi ha chiesto di | vuole | ama | si è dimenticato di | non sa | non vuole | deve | doveva | va a) | (come si fa a | chi vuole | hai provato a | è difficile | mi piace | mi piaceva | è bello | odio | sarebbe stato meglio | avresti dovuto | che fatica)) INF ~$any_task | (perché | quando | dove | chi) (hai | ha | avete) PAST ~$any_task
  - 4x $chat ($chat | | |)
  - 2.5x $idiom
  - 1.5x (hai | ti piace | vuoi | hai mai visto | ho | avevo | mi piace | ho (comprato | perso | rotto) | abbiamo | quanto costa | che bello* | è rimasto) ~$bare_thing | ~$checked (*è | era | non è | sembra) ($state | $adjective)
  - frozen 1x (ho sognato che | pare che $name | in il film lui) IMPF ~$any_task
# Answers and follow-ups, which mean something only in a conversation.
fragment:
  - 6x (no | e | anzi | | | | | |) ($where | $support | $to_place | a $person | da $place | $beside) (per favore | invece | | | | | | |)
  - 6x (no | e | e anche | anzi | anche | | | | |) ($thing | $area | $place | $person | $that_one | $that_one | $that_one | $colour | $owner) (invece | | | | | |)
  - 1.5x $number | $length | $angle | (ancora un po' | un altro po' | di più | di meno) | (ancora | di nuovo | un' altra volta | rifallo | fallo (di nuovo | ancora)) | =count (entrambi | entrambe | tutti | tutte e due) | uno qualsiasi | $code | $clock | $half_day
endearment: $name | =name (signora | signor) $surname | =name signora $surname | signora | cara | caro | tesoro | nonna | nonno | amore
to_a_person:
  - 4x (ora | su | dai | coraggio | da brava | =name (signora | signor) $surname | | | |) (LEI | LEI | LEI | | deve INF) ~$care ($endearment | $endearment | per favore |)
  - 1x (è l' ora di | ecco) (le (sue |) (pastiglie | medicine | gocce) | il (suo |) (tè | bagno)) ($endearment |) | (adesso | ora) (ci vestiamo | ci laviamo | andiamo a letto | facciamo il bagno) ($endearment |) | (si accomodi | stia (comoda | tranquilla) | venga con me) $endearment | $endearment (vieni | venite) a (tavola | mangiare | cena)
care: "{(aprire | chiudere)} (la bocca | gli occhi) | {(alzare | piegare | muovere | stendere)} (la gamba | le gambe | le braccia | il ginocchio | i piedi | il mento) | {dare} +mi (la mano | il braccio) | {prendere} (le (sue | tue) (pastiglie | medicine | gocce) | la (sua | tua) (pastiglia | medicina)) |
  {(mettere | togliere)} +ti (il golfino | le scarpe | le ciabatte | la giacca | il pigiama | gli occhiali) | {(mangiare | finire)} (la minestra | tutto | il pranzo) | {fare} un (bel |) respiro | {(lavare | pettinare)} +ti (i denti | i capelli | le mani) |
  {girare} +ti su (il fianco | la schiena) | {(sdraiare | appoggiare | tenere)} +ti (a me | su il letto | a il corrimano) | {tirare} fuori la lingua | {respirare} (piano | a fondo)"
any_task: $task | $task | $task | $task | $task | $task | $task | $unknown | <Halt {fermare} [Theme $self]> ( | ~$where)
chat: ciao | salve | (buongiorno | buonasera | buonanotte) (a tutti |) | come (stai | va) (oggi |) | grazie (mille | tante | di tutto | |) | grazie per (la visione | l' attenzione | l' aiuto) | arrivederci | a (dopo | domani | presto) | ci vediamo | sì | no | ok | va bene | mah | boh | eh | oh | ah ecco | scusa | non importa |
  per favore | robot | ehi robot | bravo | ben fatto | che (bello | peccato | noia | giornata | disastro | meraviglia) | ti voglio bene | iscriviti a il canale | sottotitoli (a cura di la comunità | e revisione a cura di $name) | musica | applausi | fine | (grazie per | sei stato di grande | mi è stato di | non mi serve | che bell') aiuto | non (lo so | credo | mi interessa | ti preoccupare | fa niente) | $reason |
  (il (tempo | film | cibo | traffico) | la partita) (è | era) (bello | terribile | ottimo) (oggi |) | prego | figurati | sei (lento | bravo | simpatico) | piacere | ci sei | mi senti | perché | cosa | mamma mia | la la la | prova prova uno due tre | davvero | hai ragione | meno male
idiom: (prendila (con (calma | filosofia) | come viene) | prendi (fiato | esempio da $name | o lascia) | porta pazienza | dacci un taglio | datti una (mossa | calmata) | dammi (retta | tregua | di il tu) | vai (a quel paese | tranquillo | a capire | con dio) | mettiti (in i miei panni | comodo | l' anima in pace) | mettici una pietra sopra |
  apri (gli occhi | la mente | le orecchie) | chiudi (un occhio | il becco) | gira a la larga | volta pagina | segui (il tuo (cuore | istinto) | i tuoi sogni | il mio consiglio) | lascia (stare | perdere | fare | che sia) | lasciami in pace | tieni (duro | presente | a mente) | guarda (un po' | caso | che roba | chi si vede) | cerca di capire | vieni a il (dunque | sodo) | tira a campare | ma vai | ma dai | fai (tu | con calma | come vuoi)) |
  (questo | la (canzone | notizia | storia | cosa | vita) | il (lavoro | viaggio | gatto nero)) (porta (fortuna | sfortuna | bene | via tempo) | prende (tempo | una brutta piega) | mi (dà (fastidio | i brividi | speranza) | mette (ansia | allegria) | apre il cuore | fa girare la testa) | va (bene | avanti | a gonfie vele | per le lunghe) | non si ferma mai | lascia il segno) |
  il (negozio | museo | bar | supermercato) (apre | chiude) ($clock | la domenica | tardi) | i prezzi (salgono | vanno su) | la fermata è lontana | ha smesso di piovere | il tempo (vola | passa) | mi gira la testa da il ridere | $one_other (prende in giro | dà ragione a | va d' accordo con) $name
