# Things, places and people of homes, offices, hospitals and warehouses. corpora/grammar.py explains the notation.
# Words are written apart, as the network sees them: "su il" is "sul". Each noun marks its own head.
item=kind:
  - 6x M (libro | bicchiere | piatto | cucchiaio | coltello | barattolo | vassoio | tovagliolo | coperchio | asciugamano | sapone | shampoo | spazzolino | dentifricio | pettine | rasoio |
    fazzoletto | panno | straccio | giornale | telefono | cellulare | telecomando | caricabatterie | computer | portatile | tablet | portafoglio | zaino | ombrello | cappotto | cappello | maglione |
    cuscino | giocattolo | pallone | vaso | quadro | orologio | anello | cestino | secchio | bastone | pacco | pacchetto | cartone | contenitore | tegame | bollitore | mestolo | cavatappi | accendino |
    quaderno | pennarello | documento | fascicolo | raccoglitore | foglio | cavo | mouse | badge | termometro | cerotto | farmaco | campione | camice | deambulatore | carrello | martello | cacciavite | trapano |
    nastro | casco | bancale | scatolone | sacco | sacchetto | pigiama | golfino | plaid | peluche | disco | posacenere | menù | conto | detersivo | smartphone | phon | lenzuolo | cucchiaino | portachiavi | accappatoio |
    estintore | scialle | referto | registro | timbro | bullone | tappo | imbuto | scolapasta | tagliere | mattarello | apribottiglie | strofinaccio | deodorante | profumo | rossetto | specchietto | inalatore | catetere | lenzuolino |
    dizionario | calendario | album | biglietto | passaporto | modulo | contratto | evidenziatore | righello | adattatore | altoparlante | microfono | guinzaglio | annaffiatoio | rastrello | pennello | secchiello | gomitolo | termos | dolce) ^
  - 6x F (tazza | tazzina | forchetta | bottiglia | lattina | padella | pentola | ciotola | scodella | caraffa | brocca | teiera | spugna | rivista | lettera | borsa | borsetta | giacca | sciarpa | camicia | maglia |
    scarpa | coperta | palla | candela | pianta | chiave | torcia | batteria | scatola | cesta | scopa | spazzola | chitarra | penna | matita | cartella | busta | agenda | tastiera | fattura | siringa | benda |
    mascherina | stampella | provetta | medicina | pastiglia | cassa | cassetta | scala | pinza | valigia | tovaglia | sveglia | statua | moka | caffettiera | saponetta | vestaglia | dentiera | cornice | posta | bambola | cintura | cravatta | felpa | sedia |
    teglia | saliera | zuccheriera | grattugia | cannuccia | spillatrice | gomma | calcolatrice | ricetta | ricevuta | tessera | cartolina | mappa | lampadina | prolunga | corda | maniglia | vite | paletta | molletta | crema | pomata | flebo | garza | lavagna | collana | trapunta | federa | etichetta | tanica) ^
  - 2x M (pane | latte | caffè | tè | vino | succo | formaggio | burro | riso | zucchero | sale | olio | cioccolato | yogurt | panino | biscotto | limone | pomodoro | uovo | melone | gelato | cibo | pranzo | tonno | prosciutto | miele | cornetto | cappuccino | sciroppo | bucato | spumante | brodo | risotto | arrosto | salame | pepe | aceto | budino | tramezzino | ananas) ^
  - 2x F (mela | banana | arancia | pera | pesca | birra | acqua | bibita | aranciata | pasta | frutta | torta | pizza | zuppa | minestra | insalata | marmellata | maionese | patata | cipolla | carota | camomilla | tisana | colazione | cena | spazzatura | biancheria | farina | coca | merenda) ^
  - 1.5x M (succo ^ (d' arancia | di frutta) | cucchiaio ^ da cucina | bicchiere ^ da vino | ferro ^ da stiro | spazzolino ^ da denti | apparecchio ^ acustico | sacco ^ a pelo | kit ^ di pronto soccorso | vino ^ rosso | pezzo ^ di ricambio | sale ^ e pepe | nastro ^ adesivo) |
    F (carta ^ (igienica | di credito | d' identità) | tazza ^ da (tè | caffè) | sedia ^ a rotelle | macchina ^ fotografica | chiave ^ inglese | cartella ^ clinica | borsa ^ di (la spesa | l' acqua calda) | coca ^ cola | acqua ^ (minerale | frizzante) | racchetta ^ da tennis | cassetta ^ di gli attrezzi)
items=kind:
  - 4x MP (libri | bicchieri | piatti | cucchiai | coltelli | occhiali | vestiti | panni | calzini | pantaloni | guanti | giornali | documenti | fogli | pacchi | cuscini | asciugamani | giocattoli | fiori | biscotti | cereali | farmaci | medicinali |
    fazzoletti | tovaglioli | barattoli | vassoi | panini | pomodori | limoni | caffè | soldi | attrezzi | rifiuti | scatoloni | bancali | campioni | cavi | quaderni | pennarelli | bagagli | cornetti | succhi | bulloni | cucchiaini | ombrelli | zaini | sacchi | cestini | vasi | cerotti | telefoni | tavoli) ^ | MP occhiali ^ da (sole | vista)
  - 4x FP (tazze | bottiglie | forchette | posate | chiavi | scarpe | ciabatte | pantofole | calze | forbici | mele | banane | arance | pere | uova | birre | bibite | lattine | scatole | casse | penne | matite | lettere | buste | riviste | pastiglie | pillole |
    medicine | compresse | gocce | coperte | lenzuola | sedie | piante | valigie | cuffie | caramelle | patatine | stoviglie | pentole | viti | stampelle | provette | magliette | candele | camicie | borse | tazzine | cartelle | ciotole | carote | patate | fragole | foto | batterie | siringhe) ^
generic=kind: M (oggetto | oggetto | articolo | prodotto) ^ | F cosa ^
generics=kind: MP (oggetti | oggetti | articoli | prodotti) ^ | FP cose ^ | $items
room=kind:
  - 5x F (cucina | cucina | camera | sala | stanza | cantina | soffitta | mansarda | lavanderia | dispensa | terrazza | veranda | cameretta | biblioteca | mensa | reception | hall | palestra | farmacia | infermeria | officina | segreteria | portineria | taverna | entrata | uscita | aula | toilette) ^
  - 5x M (bagno | bagno | soggiorno | salotto | salone | corridoio | ingresso | garage | giardino | studio | ufficio | ripostiglio | sgabuzzino | balcone | terrazzo | cortile | atrio | laboratorio | magazzino | deposito | reparto | ambulatorio | archivio | bar | ristorante | parcheggio | ascensore | tinello | spogliatoio | refettorio) ^
  - 3x F (camera ^ da letto | camera ^ da letto | sala ^ da pranzo | sala ^ da pranzo | camera ^ di gli ospiti | stanza ^ da (bagno | letto) | sala ^ (riunioni | conferenze | d' attesa | d' aspetto | operatoria | comune | giochi | colazioni | tv) | zona ^ (di carico | giorno | spedizioni) | area ^ (relax | di carico | imballaggio) | (stazione | base) ^ di ricarica | cella ^ frigorifera) |
    M (pronto ^ soccorso | piano ^ terra | punto ^ di (ritiro | partenza) | (primo | secondo | terzo) piano ^ | ingresso ^ principale | locale ^ caldaia)
numbered: =kind (F (stanza | stanza | camera | camera | sala | corsia | aula | postazione | zona | baia) | M (tavolo | letto | scaffale | ufficio | reparto | settore | binario | armadietto | piano | box)) ^ $code
code=code: $small | $small | 12 | 101 | 204 | 315 | 27 | ventuno | b | c | 4 b | a 3 | numero ($small | dodici | 15) | dodici | quattordici | trenta | centodue | duecentocinque | trecentoventi | diciotto | $small zero $small | b $small | dodici b | ventitré | sedici | centouno | quindici | sette | trentadue | undici
surface=kind:
  - 5x M (tavolo | tavolo | tavolo | tavolino | bancone | banco | divano | letto | comodino | scaffale | ripiano | pavimento | mobile | davanzale | sgabello | tappeto | sofà | sedile | comò | carrello | vassoio | piano | fornello | camino) ^
  - 3x F (scrivania | scrivania | mensola | sedia | poltrona | panca | panchina | credenza | libreria | tavola | cassettiera | consolle) ^
  - M (tavolo ^ da (pranzo | lavoro) | piano ^ (cottura | di lavoro) | tavolino ^ da caffè | banco ^ di lavoro | nastro ^ trasportatore | asse ^ da stiro)
holder=kind:
  - 5x M (frigo | frigorifero | congelatore | freezer | armadio | armadietto | cassetto | lavandino | lavello | forno | microonde | cestino | bidone | cesto | secchio | baule | guardaroba | contenitore | zaino | sacchetto | pensile | lavabo | water) ^
  - 3x F (credenza | lavastoviglie | lavatrice | scatola | borsa | pattumiera | spazzatura | cesta | vasca | doccia | cassaforte | valigia | scarpiera | cassa | dispensa | ciotola) ^
  - 0.7x M (forno ^ a microonde | cesto ^ di la biancheria | (bidone | cestino) ^ di la spazzatura) | F vasca ^ da bagno
portal=kind:
  - 5x F (porta | porta | porta | finestra | finestra | tenda | tapparella | serranda | persiana | anta | portafinestra | saracinesca) ^ | M (cancello | portone | sportello | finestrino | lucernario) ^
  - 2x FP (finestre | porte | tende | tapparelle | persiane | serrande | imposte | veneziane) ^ | F porta ^ (d' ingresso | di casa | principale | di servizio)
shade=kind: FP (tapparelle | serrande | persiane | veneziane | tende) ^ | F (tapparella | serranda | saracinesca) ^
openable=kind: M (frigo | frigorifero | freezer | armadio | armadietto | cassetto | forno | microonde | barattolo | pacco | baule | contenitore | libro | mobile | ripostiglio) ^ |
  F (credenza | lavastoviglie | lavatrice | scatola | bottiglia | borsa | valigia | cassaforte | dispensa | lattina | busta) ^
device=kind:
  - 4x F (luce | luce | luce | lampada | tv | televisione | radio | musica | stufa) ^ | FP (luci | luci | lampade) ^ | M (televisore | ventilatore | riscaldamento | condizionatore | computer) ^
  - 4x M (forno | fornello | bollitore | microonde | pc | portatile | proiettore | monitor | schermo | stereo | aspirapolvere | tostapane | frullatore | frigo | compressore | generatore | allarme | router | motore | termostato | scaldabagno | boiler | termosifone | climatizzatore | lampadario | telefono | cellulare | umidificatore | nastro | registratore) ^ |
    F (lavatrice | lavastoviglie | asciugatrice | stampante | caldaia | pompa | telecamera | sveglia | cappa | ventola | fotocopiatrice | macchina | irrigazione | piastra | abat-jour | tivù | candela) ^
  - F ((macchina | macchinetta) ^ di il caffè | aria ^ condizionata | lampada ^ da (tavolo | terra)) | M (nastro ^ trasportatore | ferro ^ da stiro | lettore ^ (cd | dvd) | impianto ^ (stereo | di irrigazione))
flowing=kind: M (rubinetto | rubinetto | gas) ^ | F (acqua | doccia) ^
socket=kind: F (presa | presa | corrente | rete | base | spina | tv | ciabatta | parete) ^ | M (caricatore | computer | router | wifi | muro | carrello | rimorchio | proiettore) ^ | F (base | stazione) ^ di ricarica
pluggable=kind: M (cavo | caricatore | caricabatterie | tubo | carrello | rimorchio | filo | sensore | vassoio | guinzaglio) ^ | F (spina | prolunga | etichetta | cinghia | chiavetta) ^ | $device
name=name: (marco | luca | giulia | anna | maria | paolo | giovanni | francesca | sara | andrea | matteo | chiara | giuseppe | laura | elena | antonio | roberto | alessandro | valentina | davide | simone | federica | stefano | lucia | carlo | franco |
  teresa | rosa | mario | luigi | gianni | pietro | sofia | martina | giorgio | silvia | angela | michele | daniele | irene | beatrice | salvatore | carmela | ernesto | ada | nina | john | michael | alex | sam | kim | ahmed | olga | marta | enzo | gina | bruno | vittorio | ilaria |
  gino | rita | carla | luisa | roberta | assunta | maria (grazia | teresa) | gian luca | fabio | nicola | emma | aldo | piera | tommaso | lorenzo | monica | patrizia | renato | ugo | adele | filippo | greta | omar) ^
surname=name: (rossi | bianchi | ferrari | esposito | romano | colombo | ricci | marino | greco | conti | gallo | de luca | mancini | costa | giordano | rizzo | lombardi | moretti | barbieri | fontana | russo | verdi | neri | weber | smith | caruso | ferri | galli | leone) ^ | $name
titled: il* =name (M (signor | signor | dottor | professor | ingegner | avvocato) | F (signora | signora | signora | dottoressa | signorina | professoressa)) $surname
human=person: F (persona | persona | persona | donna | ragazza | bambina | signora | infermiera | dottoressa | paziente | cliente | cameriera | nonna | mamma | segretaria | badante) ^ |
  M (uomo | uomo | ragazzo | bambino | signore | ospite | visitatore | paziente | infermiere | medico | dottore | cliente | cameriere | corriere | tecnico | postino | nonno | operatore | direttore | anziano | collega | portiere | cuoco | autista | responsabile | fisioterapista | magazziniere) ^
humans=person: FP (persone | persone | persone | donne | ragazze | bambine | signore | infermiere) ^ | MP (uomini | ragazzi | bambini | ospiti | clienti | pazienti | visitatori | operai | colleghi | anziani | signori | adulti) ^
relative=person: M (padre | fratello | marito | figlio | zio | nipote | cugino | nonno) ^ | F (madre | sorella | moglie | figlia | zia | nipote | cugina | nonna) ^
posture=attribute: (*seduto | *seduto | in piedi | in piedi | *sdraiato | *disteso | *addormentato | che (saluta | dorme | aspetta | parla | legge | cammina | indica (a destra | a sinistra)) | che sta (salutando | aspettando | dormendo))
gesture=attribute: che (alza | solleva | agita) (la mano | il braccio) (destro | sinistro | destra | sinistra | |) | con (la mano alzata | il braccio alzato)
garment=kind: F (maglia | maglietta | camicia | giacca | felpa | gonna | sciarpa | divisa | cravatta) ^ | M (cappello | cappotto | maglione | vestito | camice | grembiule | berretto) ^ | MP (occhiali | pantaloni | jeans) ^
dressed: =wearing (che indossa | che porta | che ha) (il* | un*) $garment $colour? | con (il* | il* | un*) $garment ($colour | $colour |) | =wearing (*vestito di | *vestito di | in) =attribute (rosso | nero | bianco | blu | verde | giallo)
pose: $posture | $posture | $gesture | $dressed | $dressed | =link (che tiene | con in mano) un* $item
colour=attribute: (*rosso | *rosso | blu | blu | *verde | *nero | *bianco | *giallo | *grigio | *marrone | rosa | viola | *arancione | *azzurro | *celeste | beige | *dorato | *scuro | *chiaro | blu scuro | verde chiaro)
adjective=attribute: ($colour | $colour | $colour | $colour | $colour | $colour | *grande | *grande | *piccolo | *piccolo | *vuoto | *pieno | *pulito | *sporco | *nuovo | *vecchio | *pesante | *leggero | *alto | *basso | *lungo | *corto | *rotondo | *quadrato | *caldo | *freddo | *fresco |
  *bagnato | *asciutto | *rotto | *usato | *aperto | *chiuso | *grosso | *trasparente | *maturo | *preferito | di (vetro | legno | plastica | carta | metallo | lana | pelle | ceramica) | a (righe | fiori | quadri))
superlative=attribute: più (*grande | *grande | *piccolo | *piccolo | *pesante | *leggero | *vicino | *alto | *lontano | *sottile | *grosso | *lungo | *recente)
small: uno | due | tre | quattro | cinque | sei | sette | otto | nove | dieci | 1 | 2 | 3 | 4 | 5 | 7 | 10
plenty: due | due | tre | tre | quattro | cinque | sei | otto | dieci | 2 | 3 | 4 | 5 | 10
few=count: $plenty | $plenty | $plenty | $plenty | due | (dodici | venti | sette | quindici | nove | ventitré | trenta | undici | cento)
tens: dieci | venti | trenta | quaranta | cinquanta | sessanta | settanta | ottanta | 20 | 30 | 50 | 75 | venticinque
number:
  - 4x $plenty
  - 3x $tens | $tens | dodici | quindici | quarantacinque | novanta | cento | 15 | 100 | centoventi | trentacinque | duecento
  - 1.2x 0,5 | 1,5 | 2,5 | 3.2 | (zero | uno | due) virgola (cinque | due | otto)
length:
  - 6x $number (metri | metri | metri | metri | centimetri | centimetri | cm | m | passi | millimetri) ^
  - 4x (un | un | mezzo | un altro | 1) metro ^ | un passo ^ | (un | un | $plenty) (metro | metri) ^ e (mezzo | mezzo | $tens) | (un paio di | una decina di | altri $plenty | qualche) (metri | centimetri | passi) ^
  - 1.5x un po' | un pochino | poco | un altro po'
angle:
  - 6x (novanta | 90 | novanta | quarantacinque | 45 | trenta | 30 | 180 | centottanta | 360 | trecentosessanta | sessanta | 15 | 120 | $number | altri $tens) gradi ^
  - (un quarto di | mezzo | un) giro ^
duration:
  - 4x $number (secondi | minuti | minuti | minuti | ore) ^
  - 2.5x un (secondo | minuto | minuto | attimo | momento) ^ | (un' | mezz' | mezz') ora ^ | un quarto d' ora ^ | (un paio di | una decina di) (minuti | secondi | ore) ^ | qualche (minuto | secondo) ^ | un (minuto | po') | un minuto ^ e mezzo
pace: lentamente | lentamente | velocemente | piano | piano piano | rapidamente | in fretta | di corsa | adagio | molto (lentamente | velocemente | piano) | veloce
manner: $pace | con (attenzione | cura | calma | cautela | delicatezza) | delicatamente | attentamente | in silenzio | bene | dolcemente
