# Phrases for things, places and people, with the part of each word.
the: il* | il* | il* | il* | il* | il* | il* | il* | il* | il* | il* mio* | il* mio* | quel* | questo* | il* (tuo* | suo* | nostro* | =attribute (altro* | nuovo* | vecchio* | primo* | ultimo* | grande*))
described: $adjective? | $adjective? | $adjective? | $adjective? | $adjective? | $adjective | $adjective? | $adjective ($adjective | | | =attribute e $colour)
owner: di ($name | $name | $titled | il* $human | mio* $relative)
near=link:
  - 8x vicino a | vicino a | vicino a | accanto a | accanto a | di fianco a | a fianco (a | di) | dietro | dietro a | davanti a | davanti a | di fronte a | sotto | sotto a | sopra | sopra a | vicino
  - 4x (a | a | a | a la | su la) (destra | sinistra) di
  - 1.2x presso | in i pressi di | in le vicinanze di | contro | affianco a | a lato di | a il di (sopra | sotto) di | più vicino a | in cima a | in fondo a | attaccato a
located=none: che (*è | *è | *è | si *trova | si *trova | *sta | c' è | vedi | trovi | ho (lasciato | messo)) | (*appoggiato | *posto | *situato | *rimasto | *appeso | *posizionato | *presente)
sideways=attribute: (a | a | su la | di | a la tua | su la tua | più a) (destra | sinistra) | in (fondo | alto | basso | mezzo) | in l' angolo | a il centro | per terra | a terra | di (sopra | sotto) | (lì | là) (in fondo | davanti | sopra |) | laggiù
region=kind: M (lato | bordo | centro | centro | angolo | fondo | retro | mezzo) ^ | F (parte | fine | estremità) ^
region_of: il* $region (=attribute (*destro | *sinistro | *opposto) | | |) di
fixture: $surface | $surface | $holder | $device | $portal
landmark:
  - 8x il* ($fixture | $fixture | $item) $described
  - 0.8x (=link di |) te | me | il* =kind (M (muro | specchio | water) | F (parete | colonna | pianta) | FP scale) ^ | $name
in_room: in $room | in il* $room | di il* $room | di il* $room | (in | di) il* $numbered
beside:
  - 6x $near $landmark
  - 0.8x =link (tra | fra) il* ($item | $surface | $holder) e il* ($item | $surface | $holder)
placed:
  - 4x $in_room
  - 3x ($located | | | |) $beside
  - 1.5x $sideways | $sideways | $sideways | $owner | $located (in $room | in il* $room)
spot:
  - 5x $the $surface $described $placed?
  - 3x il* $holder $described $placed?
  - 0.6x $region_of il* ($surface | $surface | $holder) $placed?
area:
  - 7x il* $room
  - 2x il* (mio* | tuo* | suo* | =attribute altro*) =kind (F (camera | stanza) | M (ufficio | studio)) ^ | il* $room ($owner | $adjective | =attribute (di sopra | accanto | in fondo) | a il =kind ((primo | secondo) piano)) | il* $numbered | il* $numbered
place:
  - 8x $area | $area | $area | $spot | $spot | $spot | il* $portal $described $placed? | il* $device $described $placed?
  - 0.6x il* ($item | =kind (M (muro | specchio) | F parete | FP scale) ^) $described $placed? | $region_of il* $room
in_area: in $room | in $room | in $room | in $area | in $area | in $area | in $numbered | in =kind (camera | stanza) ^ (mia | sua | $owner) | a il* =kind (M (bagno | bar | ristorante | ingresso) | F (reception | entrata)) ^
where:
  - 3x (su | su | su | su | su | =link (sopra | sopra a)) $spot
  - 2x (in | in | in | dentro | =link (dentro a | a l' interno di)) il* $holder $described $placed?
  - 3.5x $in_area
  - 3x $near il* $fixture $adjective? $in_room?
  - 0.3x (in | a) $region_of il* $room | (a | per) =kind terra ^
storied=attribute: che (ho (comprato | usato | preso | ordinato) (ieri | prima | stamattina |) | stavo (leggendo | usando) | ti ho (dato | chiesto) | mi ha (dato | prescritto) il dottore | hai (preso | in mano)) | di (ieri | oggi | prima | stamattina)
thing_detail:
  - 4x $where | $where | $where | $beside | (su il* $surface | in il* $holder) $beside
  - 3x $located ($where | $where | $beside)
  - 1.5x con il* =kind (M (coperchio | manico | tappo) | F (etichetta | copertina)) $colour | $sideways | con (dentro | sopra | | |) (il* | un*) $item | $storied | =link senza =kind (zucchero | latte | ghiaccio | coperchio) | con =kind (zucchero | latte | limone | ghiaccio)
portion=kind: M (bicchiere | bicchiere | pacco | pacchetto | pezzo | piatto | barattolo | cartone | rotolo | vasetto | paio | mazzo) ^ | F (tazza | bottiglia | bottiglia | lattina | scatola | fetta | confezione | caraffa | ciotola) ^
portions=kind: MP (bicchieri | pacchi | pezzi | barattoli) ^ | FP (tazze | bottiglie | lattine | scatole | fette | confezioni) ^
stuff: d' =kind acqua | d' =kind acqua | di =kind (acqua | vino | tè | caffè | latte | birra | pane | succo | torta | biscotti | pasta | cereali | olio | carta | fazzoletti | zucchero) | di $items
that_one: quello* $nameless ($adjective | $adjective | $superlative) | =kind quello* $nameless ($where | $owner | $located $where) | il* =attribute altro* $nameless
nameless: M | M | F | F | MP | FP
one_thing:
  - 9x $the $item $described
  - 2.8x (un* | un* | un* | un* | un* | un* =attribute altro* | un* =attribute bello*) $item $adjective?
  - 4x (il* | il* | il* | il* mio* | il* mio* | =none di il* | quel* | questo* | tutto* il* | tutto* il* mio* | $few | $few | $few | $few | il* $few | =attribute (alcuno* | altro*) | =attribute altro* $few | =count (un paio | una dozzina) =none di | =count (uno | una | due) di il* | entrambo* il*) $items $adjective?
  - 1x il* ($generic | $item | $item | $few $generics) $superlative
  - 2x (un* | un* | il*) $portion $stuff $adjective? | (un* | un* | il*) $portion $stuff | $few $portions $stuff | (=none di il* | =attribute (un po') =none di) =kind (F (acqua | frutta | carta) | M (pane | latte | vino | caffè | zucchero | sale | ghiaccio)) ^ $adjective?
  - 1.5x il* ($item | $items) $adjective? $owner | il* ($item | $items) $owner | il* ($item | $items) di il* ($device | $room | $portal | =kind F macchina)
  - 0.9x $item | $items | qualcosa ^ =attribute (da (bere | mangiare | leggere)) | =kind tutto | $that_one | $that_one | =attribute qualche $item
bare_thing:
  - 17x $one_thing
  - 1.4x $one_thing =next (e | e | e | e | e anche | insieme a) $one_thing | (il* | un*) $item =next e (il* | un*) $item
  - 0.25x (il* | un*) $item (il* | un*) $item =next e (il* | un*) $item
  - 0.35x (un* | il*) $item (o | o | =none oppure) (un* | il*) $item | il* $item $colour o (quella | quello |) $colour
thing:
  - 3x $bare_thing
  - $one_thing $thing_detail
# Before a goal, a bare "sul tavolo" is the goal's.
carried:
  - 8x $bare_thing
  - $one_thing $located ($where | $beside) | $one_thing $located (su il* $surface | in il* $holder) | $one_thing ($storied | con il* $item)
plural_thing: (tutto* il* | tutto* il* | tutto* il* | il*) $items | ogni $item | =kind tutto
it=kind: +lo | +lo | +lo | +la | +la | +la | +li | +le
this=kind: questo | quello | questa | quella
them=person: +lo | +lo | +la | +la | +li | +le
to_me=person: +mi | +mi | +mi | +mi | +mi | +mi | +ci
to_them=person: +gli | +gli | +le
dative: $to_me | $to_me | $to_me | $to_me | $to_them
dative_before=person: +me | +me | +me | +gli | +ce
self=person: +ti
bare_person:
  - 5x $name
  - 2.5x $titled
  - 3x (il* | il* | il* | il* | un* | questo* | quel*) $human
  - 3x (il* | il* | un*) $human $pose
  - 0.7x (il* | un*) $human =attribute (*alto | *giovane | *anziano | *nuovo | *biondo)
  - 1.8x mio* $relative | mio* $relative | qualcuno ^ $pose? | il* $humans | il* $humans | =person tutti | il* $human $name
person_at: in $room | in il* $room | (a | vicino a | =link (accanto a | davanti a)) il* ($surface | $portal | $room) | (in | di) il* $numbered | $near (te | me | il* $fixture) | =link (dietro di | davanti a | dietro a) (te | me) | $sideways
person:
  - 3x $bare_person
  - 1.3x $bare_person (=none (che è | che si trova | che sta) | | |) $person_at
anyone: $person | $person | $person | $person | $person | $person | me | lui | lei
toward=link: verso | verso | verso | fino a | fino a | vicino a | vicino a | accanto a | davanti a | dietro | dietro a | di fronte a | a (destra | sinistra) di | vicino | in direzione di | presso | di fianco a | in fondo a
to_place: $in_area | $in_area | $in_area | $in_area | a $place | a il* ($fixture | $numbered | $numbered | $room) | (verso | =link (fino a)) $place | =link (fino in) $room
yonder=kind: qui | qua | lì | là | fuori | di (sopra | sotto | là) | laggiù
destination:
  - 10x $to_place
  - 4x $toward $place
  - 0.8x $yonder | dentro $area | a =kind casa ^ | a il =kind (piano ^ di (sopra | sotto))
origin: da $place | da $spot | da $spot | da $spot | da $area | =link (da (dentro | sopra | sotto) | fuori da) il* ($holder | $surface) $placed?
support:
  - 5x (su | su | su | su | su | =link (sopra | sopra a | sotto)) $spot
  - 4x (in | in | in | in | dentro | =link (dentro a | a l' interno di)) il* $holder $described $placed?
  - 2.5x (su il* $surface | in il* $holder) $beside | $beside | $beside | (su | in) il* $item $placed?
  - 2x $in_area | $in_area | =kind (qui | qua | lì | là | dentro) | (a | per) =kind terra ^ | (su | in | a) $region_of il* $surface | in =kind (frigo | forno | tavola | lavatrice | borsa | freezer | lavastoviglie | tasca) ^
side: (a | a | a | a | a | verso | verso | a la tua | su la | su la tua) (destra | sinistra)
compass: (a | verso | verso | in direzione) (nord | sud | est | ovest | nord | sud | est | ovest | nord est | sud ovest)
way: avanti | avanti | avanti | in avanti | indietro | indietro | a l' indietro | dritto | diritto | sempre dritto | $side | $side | $side | $compass
