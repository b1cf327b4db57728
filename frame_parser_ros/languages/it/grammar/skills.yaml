# Tasks that no frame expresses: the plan's catalogue of further skills, and any other verb with the general roles.
picture=none: foto | foto | foto | fotografia
photograph:
  - 5x <Unknown_task/photograph {(fare | fare | scattare | scattare | mandare)} (+mi | | | | | |) (una | una | una | un' altra) $picture ( | | [Theme =none (a | di) ($one_thing | $place | $bare_person)] | [Theme =none (a | di) ($one_thing | $place)])>
  - 2x <Unknown_task/photograph {fotografare} [Theme ($thing | $place | $it)]>
utensil=instrument: (con | con | con | =link usando) (il* | un*) (=kind (M (coltello | coltello | panno | straccio | mocio) | F (spugna | scopa | spazzola | pinza) | FP forbici) ^ | $item)
in_appliance=place: (in | in | a) il =kind (microonde | forno | frigo | frigorifero | lavandino | freezer) | in =kind (forno | frigo | padella)
handled: "[Theme ($thing | $one_thing | $one_thing | $one_thing | $it)] | [Theme $one_thing] | [Theme $one_thing] | +mi [Theme $one_thing] | [Theme $thing] | [Theme $one_thing]"
level: "[Extent (a ($tens | ventuno | ventidue | diciotto | diciannove | 21 | 180) (gradi | gradi |) | a il ($tens (per cento | percento) | massimo) | a $small)]"
dial=property: M (volume | volume | volume) ^ | F (temperatura | temperatura | luminosità | velocità) ^
catalogue:
  - 5x $photograph
  - 2.5x <Unknown_task/charge {(ricaricare | ricaricare | caricare)} (+ti | +ti | le (tue |) batterie | [Theme (il* mio* | il*) =kind M (telefono | cellulare | tablet | portatile) ^])> |
    <Unknown_task/charge ({mettere} +ti | {andare}) (in | sotto) {carica}> | <Unknown_task/charge {mettere} (in {carica} [Theme il =kind (telefono | cellulare | tablet)] | [Theme il (mio |) =kind (telefono | cellulare)] in {carica})>
  - 3.5x <Unknown_task/call {(chiamare | chiamare | chiamare | chiamare | contattare)} (+mi | | | | |) [Recipient ($bare_person | mio* $relative | (il* | un*) =person (M (medico | dottore | infermiere | tecnico) | F (infermiera | ambulanza | reception | sicurezza | polizia | manutenzione)) ^)]> | <Unknown_task/call {(telefonare | chiamare)} [Recipient $them]> |
    <Unknown_task/call {telefonare} [Recipient a ($bare_person | mio* $relative)]> | <Unknown_task/call {chiamare} [Recipient $bare_person]>
  - 2.5x <Unknown_task/set {(impostare | impostare | regolare | mettere | portare | settare)} [Theme il* (=kind (M (termostato | forno | riscaldamento | condizionatore | ventilatore) | F (luce | aria ^ condizionata) | FP luci) ^ $in_room? | $dial ( | | di il* $device | $in_room))] $level>
  - 3x <Unknown_task/set {(alzare | abbassare | alzare | abbassare | aumentare | diminuire | ridurre)} ([Theme il* $dial ( | | di il* $device)] ( | | | $level | [Extent di ($plenty gradi | un grado | un po')] | [Extent un po']) | [Extent un po'] [Theme il* $dial (di il* $device |)] | ([Extent un po'] | |) [Theme il* =kind (F (tv | radio | musica | luce | televisione) | M riscaldamento | FP luci) ^ $in_room?])>
  - 4.5x <Unknown_task/clean {(pulire | pulire | pulire | pulire | lavare | lavare | sciacquare | spolverare | spazzare | aspirare | ripulire | riordinare | strofinare)} ($handled | [Theme $place] | [Theme il* =kind (M (pavimento | tavolo) | MP (vetri | piatti | pavimenti)) ^ $in_room?]) ( | | | | | $utensil)> |
    <Unknown_task/clean {(pulire | lavare)} [Theme ($area | $spot)]> | <Unknown_task/clean {(pulire | lavare | spolverare)} $handled> | <Unknown_task/clean {passare} (l' {aspirapolvere} | lo {straccio} | la {scopa}) [Theme ($in_area | su il* $surface)]>
  - 3x <Unknown_task/cut {(tagliare | tagliare | tagliare | affettare | tritare | spezzettare)} $handled ( | | | | $utensil | [Manner (a (fette | pezzi | metà | cubetti) | in ($plenty (pezzi | parti) | due))])>
  - 2.5x <Unknown_task/heat {(scaldare | scaldare | riscaldare | riscaldare | cuocere)} $handled ( | | $in_appliance) $lasting?>
  - 1.3x <Unknown_task/cool {(raffreddare | raffreddare | rinfrescare | refrigerare)} $handled ( | | $in_appliance) $lasting?>
  - 2.2x <Unknown_task/pour {versare} ([Recipient $to_me] | |) [Theme (il* | =none di il* | =attribute (un po') =none di | un =kind bicchiere ^ di) =kind (F (acqua | birra) | M (latte | tè | vino | caffè | succo)) ^] ([Goal in il* =kind (M (bicchiere | lavandino) | F (tazza | ciotola | pentola)) ^] | [Goal in il* $item] | [Recipient a $bare_person] | |)>
  - 1.5x <Unknown_task/push {(spingere | spingere | spingere | premere | schiacciare)} [Theme ($one_thing | il* =kind (M (pulsante | carrello | tasto) | F (sedia | porta)) ^ $adjective?)] ( | | [Goal $destination] | [Direction $way] ([Extent di $length] |))>
  - 1.2x <Unknown_task/pull {(tirare | tirare | tirare | trascinare | trainare)} [Theme il* =kind (M (carrello | cordino | cassetto | tavolo) | F (maniglia | sedia | corda | leva)) ^ $adjective?] ( | | [Goal $destination] | [Direction (indietro | $side)] ([Extent di $length] |))>
  - 1.2x <Unknown_task/wave ({fare} ({ciao} | {ciao} | un {cenno}) (con la mano | con la mano |) | {salutare} con la {mano} | {agitare} la mano) ([Recipient a $bare_person] |)>
midway:
  - <Unknown_task/resume {(continuare | continuare | riprendere | proseguire | ripartire | procedere)} ( | | | pure | pure | ora | da dove eri (rimasto |) | quello che stavi facendo | il lavoro)>
  - <Unknown_task/adjust (un po' | | |) [Manner più {(piano | lento | veloce | lentamente | velocemente | adagio | delicatamente)}]> | <Unknown_task/adjust [Manner {(rallentare | accelerare)}] (un po' | |)> |
    <Unknown_task/adjust {(andare | andare | fare | camminare)} (un po' | | |) [Manner più (piano | lento | veloce | lentamente | in fretta)]> | <Unknown_task/adjust [Manner (non così {(veloce | in fretta | forte)} | {sbrigare} +ti)]>

chore: lucidare | asciugare | stirare | piegare | svuotare | riempire | friggere | bollire | sbucciare | mescolare | tostare | preparare | aggiustare | riparare | verniciare | costruire | montare | smontare | installare | sostituire |
  cambiare | affilare | spazzolare | ordinare | incartare | pesare | misurare | etichettare | stampare | copiare | firmare | timbrare | comprare | vendere | pagare | rompere | bruciare | lanciare | colpire | strappare | agitare |
  spremere | mangiare | assaggiare | annusare | leggere | disegnare | disinfettare | sterilizzare | bloccare | sbloccare | aggiornare | saldare | incollare | cucire | nascondere | rubare | distruggere | scongelare | decorare | decorare |
  riciclare | disimballare | sgombrare | spruzzare | capovolgere | frullare | macinare | calibrare | gonfiare | scolare | sciogliere | condire | innaffiare | annaffiare | imballare | scaricare | testare | forare | avvitare |
  segnare | registrare | filmare | sorvegliare | pattugliare | mappare | coprire | inclinare | arrotolare | raddrizzare | stendere | spalmare | oliare | piantare | potare | scambiare | dividere | spedire | rifornire | apparecchiare | sparecchiare | cucinare | impilare | scansionare
abstract: (un* | un* | il* | il* mio* | un* buono*) (F (ricetta | idea | prenotazione | offerta | informazione | password | notizia | mail | bolletta | previsione | traduzione | strada | risposta | assicurazione | recensione | soluzione | pausa | decisione) |
  M (consiglio | prestito | rimborso | sconto | volo | albergo | ristorante | lavoro | percorso | preventivo | appuntamento | promemoria | bonifico | saldo | treno | taxi | biglietto | prezzo | risultato | meteo | significato | orario | sinonimo | oroscopo | numero | indirizzo))
  ( | | | (per | di | su) ($name | stasera | domani | roma | milano | oggi | la settimana prossima) | in (centro | zona | città | offerta))
record: (la mia | la) (lista | lista di la spesa | agenda | playlist | rubrica | posta | app) | (il mio | il) (calendario | conto | profilo | sito | abbonamento | carrello online) | i (preferiti | contatti | promemoria)
content: (la | una | la prossima | l' ultima | la mia) (canzone | playlist | puntata | mail | notifica | chat | serie) | (il | un | il prossimo | l' ultimo) (podcast | episodio | album | brano | video | messaggio | canale | film | gioco | articolo) | (le | le mie) (notizie | foto | mail | impostazioni) | un po' di (jazz | rock | musica) |
  (=kind musica | la musica | qualcosa | una canzone | i brani | le canzoni) (di $artist | di $artist | classica | rilassante | anni ottanta | per dormire | preferite) | $artist | (la stazione | radio | il programma | il notiziario | l' audiolibro) ($artist | uno | italia | di ieri | preferito)
artist: $surname | $name $surname | $name
service: spotify | youtube | facebook | whatsapp | il browser | google | netflix | l' app | la calcolatrice | le mappe | instagram | amazon | internet | wikipedia
business: (un | un buon | il miglior) (ristorante | cinema | distributore | bancomat | supermercato | hotel | idraulico | meccanico | dentista) (qui vicino | in zona | in centro | aperto | |) | (una | la) (pizzeria | farmacia di turno | trattoria) (qui vicino | più vicina | in zona)
online: <Unknown_task {(aprire | avviare | mettere | mostrare | cercare | trovare | chiudere | controllare | saltare | togliere | scaricare | riprodurre)}> (+mi | | |) ($content | $content | $service) ( | | su $service | di $name | di ieri) |
  (<Unknown_task {(andare | tornare | passare)}> a (la (canzone | traccia | puntata | pagina | stazione) (successiva | precedente | dopo | prima) | il (prossimo | primo) (brano | episodio | capitolo)) | ~$doing INF <Unknown_task {partire}> $content) |
  <Unknown_task {(trovare | cercare | dare | mostrare | prendere | controllare)}> (+mi |) ((un | il prossimo) (treno | volo | autobus | biglietto) per | le indicazioni per | il traffico (per | a) | (gli eventi | i concerti | il tempo) a) (roma | milano | napoli | torino | firenze | casa | il centro | l' aeroporto) (domani | stasera | | |) |
  <Unknown_task {(controllare | aprire | cercare | mostrare | trovare)}> (le (mie |) (email | mail | liste | sveglie | riunioni | notizie | ricette) | i (miei |) (messaggi | appuntamenti | eventi | promemoria | contatti | ordini) | la (posta in arrivo | casella di posta)) ( | di $name | di (oggi | domani) | su $item) |
  <Unknown_task {(trovare | cercare | consigliare | prenotare)}> (+mi |) $business | <Unknown_task {(seguire | cercare | aggiungere | bloccare)}> $name su $service | <Unknown_task {(andare | cercare)}> su $service ($abstract |) |
  <Unknown_task {(attivare | disattivare | mettere | togliere | accendere | spegnere)}> (le notifiche | i sottotitoli | la modalità (aereo | silenziosa) | il bluetooth | la suoneria | la geolocalizzazione) |
  <Unknown_task {(controllare | guardare | vedere | cercare)}> (il (meteo | traffico) | se (domani piove | ho nuove mail | c' è sciopero) | cosa c' è in tv)
any_verb:
  - 12x <Unknown_task {$chore} ($handled | $handled | $handled | [Theme $place]) ( | | | | | | | $utensil | per me | $how | [Goal a $place] | [Source $origin] | [Recipient (per | a) $bare_person])>
  - 0.7x <Unknown_task {$chore} [Recipient $to_me] [Theme $bare_thing]>
  - 2x <Unknown_task {(svegliare | abbracciare | vestire | imboccare | intrattenere | picchiare | massaggiare | vaccinare | ringraziare | intervistare | pettinare | visitare | decorare)} [Recipient ($person | $bare_person | $to_me)]>
  - 2x <Unknown_task {(ballare | cantare | saltare | volare | nuotare | dormire | fischiare | applaudire | bussare | pattugliare | esplorare | lampeggiare | decorare | suonare)} ( | | per me | =place $where)>
unknown:
  - 18x $catalogue
  - 12x $any_verb
  - 1.5x <Unknown_task {(fare | fare | preparare | rifare)} ([Recipient $to_me] |) [Theme (il* | un*) =kind (M (letto | bucato | caffè | tè | panino | pranzo) | F (spesa | cena | lavatrice | camomilla | colazione)) ^]> | <Unknown_task {(suonare | cantare)} [Theme (una =kind canzone | il =kind (piano | campanello))]>
  - 2.5x INEXPRESSIBLE (<Unknown_task {(fare | prendere)}> (una (doccia | pausa | passeggiata) | un (pisolino | appunto | appuntamento) | nota | posto | il (treno | sole) | la (pressione | febbre)) | <Unknown_task {(mettere | impostare | puntare)}> (un timer di $duration | (la | una) sveglia $clock) |
    <Unknown_task {(girare | voltare)}> (pagina | il (sugo | caffè) | un video) | <Unknown_task {(prenotare | disdire | fissare | spostare | annullare)}> (un | il) (volo | appuntamento | taxi | colloquio) | <Unknown_task {(dare | fare)}> +mi (una mano | un (massaggio | passaggio | abbraccio | bacio | consiglio) | compagnia | la barba | il cinque) |
    <Unknown_task {aprire}> un (conto | mutuo | reclamo) | <Unknown_task {(scrivere | mandare | inviare)}> (una (mail | lettera) | un messaggio) (a $name |) | <Unknown_task {fare}> (entrare | uscire) (il (cane | gatto) | $name) | <Unknown_task {dare}> da mangiare a (il (cane | gatto) | i pesci) |
    <Unknown_task {andare}> a (dormire | nuotare | fare la spesa) | <Unknown_task {(alzare | abbassare | muovere)}> (il braccio | la testa | la mano) | <Unknown_task {(lasciare | tenere)}> (il* $portal (*aperto | *chiuso) | il* $device (*acceso | *spento) | (aperta | chiusa | accesa) la (porta | luce | finestra)) | <Unknown_task {portare}> (fuori | a spasso) il cane)
  - 5x INEXPRESSIBLE (<Unknown_task {(dare | trovare | mostrare | cercare | controllare | aprire | mandare | prendere | leggere)}> (+mi | |) $abstract | <Unknown_task {(mettere | aggiungere | spostare | segnare | inserire)}> ($abstract | il* $item | $name) (in | su | a) $record |
    <Unknown_task {(togliere | rimuovere | cancellare | eliminare)}> ($abstract | il* $item | $name) da $record | <Unknown_task {(aprire | chiudere | controllare | cambiare | pulire)}> $record)
  - 5.5x INEXPRESSIBLE $online
  - frozen <Unknown_task {(laccare | marinare | candeggiare | plastificare | impastare | levigare)} [Theme $bare_thing]>
unknown_request:
  - 9x $opening $unknown $closing
  - 3x $ask ($go_there | $task) $then $unknown
  - 1.5x $ask $unknown $then $task | $ask $go_there a INF $unknown | $ask $pick e SAME <Unknown_task {$chore} [Theme $it]> | $ask $pick e SAME (<Unknown_task/clean {(lavare | pulire)} [Theme $it]> | <Unknown_task/heat {scaldare} [Theme $it]> | <Unknown_task/cut {tagliare} [Theme $it]>)
  - 1.2x $hail? ($ask | |) $midway $closing
  - 1x $ask ~$going a INF $catalogue
  - 0.3x (<Unknown_task/call ho {bisogno} [Recipient di (un* | il*) =person (M (medico | dottore) | F infermiera)]> | <Unknown_task/call (mi {serve} | {voglio}) [Recipient (un* | il*) =person (M (medico | dottore) | F infermiera)]>)
