# Talk on topics that talk.yaml lacks. Model-written, never trained on, and not read by whoever writes the grammar.
post_and_parcels: |
  a che punto è la mia spedizione
  il corriere lascia sempre i pacchi al tabaccaio
  quanto costa spedire due chili in Canada
  qual è il cap di Viterbo
  risulta consegnato ma io non ho visto nessuno
  segui la spedizione con il codice di tracciamento
  il postino ormai passa a giorni alterni
  per quanti giorni resta in giacenza una raccomandata
  cambia l'indirizzo di consegna
  la cartolina ci ha messo un mese
  l'ufficio postale chiude all'una e trentacinque
  che francobollo ci vuole per la Francia
  è bloccato in dogana da lunedì
  la postina porta le lettere in motorino
  la scatola è arrivata tutta ammaccata
  il mittente va scritto dietro
  apri un reclamo per il pacco smarrito
  nessuno scrive più lettere a mano
  mamma mi manda il pacco da giù con i taralli
  serve la delega per ritirarla
  riprogramma la consegna per venerdì
  nella buca trovo solo pubblicità
  con ricevuta di ritorno quanto si spende
  il fattorino suona e scappa
  cerca il punto di ritiro più comodo sulla mappa
  si mandano ancora i telegrammi
  mio nonno collezionava francobolli
  hanno sbagliato il numero civico
  quel plico gira per l'Italia da dieci giorni
  c'era scritto fragile grosso così
horoscope_and_luck: |
  cosa dice l'oroscopo del Sagittario
  di che segno sei
  Giove porta fortuna ai nati in marzo
  come si calcola l'ascendente
  io a queste cose non ci credo
  il Leone va d'accordo con la Bilancia
  ho sognato che mi cadevano i denti
  dammi tre numeri da giocare al lotto
  Venere lascia il tuo segno a metà mese
  venerdì diciassette io non parto
  è testarda come tutti i Toro
  la cartomante gira le carte e sospira
  quando c'è la prossima luna piena
  tocchiamo ferro
  aprire l'ombrello in casa porta sfortuna
  sarà colpa di Mercurio retrogrado
  mia zia toglie il malocchio con l'olio
  è uscito il ventotto sulla ruota di Bari
  per i Pesci si apre un periodo favorevole
  che numero fa il gatto nella smorfia
  ha la linea della vita lunghissima
  Nina guarda l'oroscopo prima ancora del caffè
  sette anni di guai per uno specchio
  in amore le stelle consigliano prudenza
  ho trovato un quadrifoglio
  che animale sono nello zodiaco cinese
  lui mette il cornetto rosso in ogni tasca
  si vede che era destino
  mi fischiano le orecchie qualcuno mi pensa
  cerca l'affinità tra Vergine e Acquario
bureaucracy: |
  come si rinnova la carta d'identità
  lo spid non mi funziona mai
  quando scade il settecentotrenta
  ci vuole una marca da bollo da sedici euro
  l'impiegata ti manda da uno sportello all'altro
  prendi appuntamento online all'anagrafe
  che documenti servono per l'isee
  la pratica è ferma da sei mesi
  il patronato segue tutto gratis
  basta un'autocertificazione
  ho diritto all'esenzione dal ticket
  l'Inps apre le domande a febbraio
  mancava un timbro e ho dovuto rifare tutto
  scarica il modulo per il cambio di residenza
  le spese mediche si portano in detrazione
  mi è arrivata una cartella del duemiladiciotto
  il notaio si prende una bella fetta
  firmi qui e qui in stampatello
  chi deve pagare l'imu
  hanno scritto male il cognome sul codice fiscale
  la domanda va presentata entro il trentuno
  per la cittadinanza aspetta da quattro anni
  trova il modello per la disdetta del contratto d'affitto
  al catasto risulta ancora a nome di mio padre
  faremo ricorso al giudice di pace
  il portale dà errore da stamattina
  in questo paese si annega nelle scartoffie
  le hanno riconosciuto l'accompagnamento
  il commercialista mette tutto in regola lui
  avevo il numero novantasei e servivano il dodici
books: |
  chi ha scritto Il deserto dei Tartari
  sto leggendo un giallo svedese
  il romanzo si apre con un funerale
  non riesco ad andare oltre il terzo capitolo
  consigliami un'autrice simile alla Ferrante
  mia moglie prende tre libri a settimana in biblioteca
  quanti canti ha il Purgatorio
  Virgilio guida Dante attraverso l'inferno
  l'ho divorato in due sere
  è già uscito in edizione tascabile
  cerca nel catalogo i titoli di Calvino
  la carta ha un altro profumo rispetto all'ebook
  chi ha vinto lo Strega l'anno scorso
  Renzo va a Milano e si mette nei guai
  i libri prestati non tornano mai
  è scritto troppo in piccolo
  rinnova il prestito per altri quindici giorni
  Camilleri all'inizio è difficile poi ci fai l'orecchio
  l'autore lascia il finale in sospeso
  da ragazzo leggevo solo Tex
  al gruppo di lettura non è piaciuto a nessuno
  metti un segnalibro digitale a questo capitolo
  che mattone ottocento pagine
  di chi è quella poesia sulla nebbia
  lei guarda sempre l'ultima pagina per prima
  ho una copia con la dedica
  la storia gira tutta intorno a un testamento
  le biografie mi appassionano più dei romanzi
  in che ordine si legge la trilogia
  Pinocchio non è mica solo per bambini
cars_and_driving: |
  la macchina è dal meccanico
  quanto costa il gasolio oggi
  mio figlio guida come un matto
  da quando sono obbligatorie le gomme invernali
  ho preso una multa con l'autovelox
  la Panda non ti lascia mai a piedi
  conviene passare all'ibrida
  ogni tanto si accende la spia dell'olio
  mi hanno rigato la fiancata
  quello gira senza mettere la freccia
  ha passato l'esame di guida al terzo tentativo
  in centro non si trova parcheggio
  quanti punti ho sulla patente
  fa venti chilometri con un litro
  l'assicurazione è salita ancora
  cerca annunci di utilitarie usate
  col cambio automatico non mi ci trovo
  alla rotonda chi ha la precedenza
  Sandro porta l'auto all'autolavaggio ogni sabato
  la frizione è da rifare
  ha duecentomila chilometri e va ancora benissimo
  di notte non guido più
  il bagagliaio si apre col piede
  siamo stati due ore in coda al casello
  che autonomia ha un'elettrica
  il carrozziere me la ridà lunedì
  col freddo il motore non si mette in moto
  ho fatto il pieno ieri
  lui prende le curve troppo larghe
  sognavo un'Alfa rossa
weddings_and_ceremonies: |
  si sposano a settembre in comune
  il padre porta la sposa all'altare
  quanto si mette nella busta
  eravamo centottanta invitati
  viva gli sposi
  chi fa da testimone
  il bouquet l'ha preso la cugina
  i confetti devono essere dispari
  al battesimo ha pianto tutto il tempo
  lo sposo taglia la torta con la sciabola
  le partecipazioni sono già partite
  siamo stati a tavola sette ore
  vuoi tu prendere come tua legittima sposa la qui presente
  a maggio festeggiano le nozze d'oro
  il paggetto porta le fedi sul cuscino
  le bomboniere finiscono sempre in un cassetto
  mi ha chiesto di farle da madrina
  la mamma apre le danze con lo zio
  sposa bagnata sposa fortunata
  cercano ancora la sala per il ricevimento
  per la cresima gli regaliamo un orologio
  il fotografo li segue fin dal mattino
  hanno fatto una cosa intima
  ci hanno messi al tavolo dei parenti noiosi
  cosa si scrive sul biglietto per una prima comunione
  il discorso del fratello ha commosso tutti
  lei è arrivata con quaranta minuti di ritardo
  vengono anche gli zii dall'Australia
  l'addio al celibato meglio non raccontarlo
  avevamo il riso fin dentro le scarpe
neighbours_and_condominium: |
  quelli di sopra camminano coi tacchi a mezzanotte
  l'assemblea è in seconda convocazione
  qualcuno lascia sempre il portone aperto
  l'amministratore non si fa mai trovare
  le spese si dividono per millesimi
  al terzo piano è arrivata una coppia giovane
  la portinaia pulisce le scale il lunedì
  hanno bocciato il rifacimento della facciata
  il dirimpettaio mette la moto nel mio posto
  sono due anni che non paga le quote
  quando accendono il riscaldamento centralizzato
  la signora accanto mi prende la posta quando sono via
  scuote la tovaglia sul mio balcone
  il regolamento vieta di stendere sulla strada
  abitiamo sullo stesso pianerottolo da trent'anni
  quello del quinto guarda tutti dallo spioncino
  io ho dato la delega al ragioniere
  chi sta al pianterreno paga l'ascensore
  il ragazzo di sotto studia la batteria
  sono finiti dall'avvocato per una siepe
  nessuno fa la differenziata come si deve
  la vicina ci porta le uova ogni tanto
  l'attico è sfitto da un pezzo
  sul citofono c'è ancora il vecchio nome
  varie ed eventuali e lì si litiga
  il custode chiude il cancello alle dieci in punto
  si sente tutto con queste pareti
  sono persone squisite mai un rumore
  la luce delle scale si spegne troppo presto
  ne hanno fatto un bed and breakfast
pets: |
  il mio gatto dorme diciotto ore al giorno
  Fido porta la pallina a chiunque passi
  i cani possono mangiare l'anguria
  l'abbiamo presa al canile
  la micia apre le porte con la zampa
  di che razza è
  non morde vuole solo giocare
  il cucciolo mi segue dappertutto
  quanto vive un criceto
  il veterinario dice che è sovrappeso
  perde pelo da tutte le parti
  mio padre porta fuori il cane alle sei
  il pappagallo imita il telefono
  perché i gatti fanno le fusa
  ha fatto cinque gattini
  la tartaruga va in letargo a novembre
  si nasconde sotto il letto quando tuona
  Briciola cerca sempre il posto più caldo
  le crocchette nuove non le vuole
  ha il microchip e tutti i vaccini
  il pesce rosso gira in tondo tutto il giorno
  avevamo un pastore tedesco intelligentissimo
  dà la zampa solo se hai un biscotto
  trovami un nome per una coniglietta
  mi ha rosicchiato due paia di ciabatte
  il canarino non canta più da quando è solo
  fa le feste anche ai ladri
  il gatto si pulisce per ore
  chi ve lo tiene quando partite
  ma quanto sei bello tu con quel musetto
vegetable_garden: |
  quando si piantano i pomodori
  le lumache mi hanno mangiato tutta l'insalata
  il basilico vuole sole e poca acqua
  Tonino mette l'aglio con la luna calante
  quest'anno le olive sono poche
  il fico dà frutti due volte l'anno
  perché ingialliscono le foglie del limone
  le rose si potano a febbraio
  il girasole segue la luce
  ho zucchine da regalare a mezzo paese
  la talea ha preso bene
  mio cognato taglia l'erba ogni domenica all'alba
  la terra qui è troppo argillosa
  cerca un rimedio naturale contro gli afidi
  la vendemmia comincia a metà settembre
  non ho proprio il pollice verde
  il tulipano si chiude di sera
  come concime uso solo letame
  la gelata ha bruciato i germogli
  il glicine viene su che è una meraviglia
  che fiori resistono all'ombra
  il contadino gira la terra prima dell'inverno
  l'orto vuole l'uomo morto
  l'orchidea è rifiorita dopo due anni
  le api vanno matte per la lavanda
  i semi me li ha dati un amico calabrese
  la menta invade tutto
  lei porta dentro i gerani ai primi freddi
  quel ciliegio l'ha innestato mio padre
  le fave sono quasi pronte
seaside_and_mountains: |
  l'acqua stamattina era una tavola
  il sentiero porta al rifugio in due ore
  un ombrellone e due lettini trenta euro
  mia figlia prende il sole dalla mattina alla sera
  preferisci la sabbia o gli scogli
  la seggiovia apre a dicembre
  abbiamo visto due stambecchi
  c'erano le meduse e nessuno faceva il bagno
  il bagnino mette la bandiera rossa per niente
  in quota si dorme con la coperta anche a luglio
  andiamo a Cesenatico da una vita
  cocco bello cocco fresco
  quanto dislivello c'è fino alla cima
  Ettore va a funghi e non dice mai dove
  mi sono spellata tutta la schiena
  la caletta si raggiunge solo in barca
  le Dolomiti al tramonto diventano rosa
  il maestro di sci guida i bambini in fila indiana
  non ho mai imparato a nuotare
  in campeggio ci ha piovuto in tenda
  il piccolo cerca conchiglie per ore
  la discesa è peggio della salita
  alla malga fanno un formaggio speciale
  lì si tocca per cento metri
  lo stabilimento chiude a fine settembre
  la neve era tutta artificiale
  la marea si porta via i castelli di sabbia
  gli scarponi nuovi erano durissimi
  a giugno la spiaggia è tutta per noi
  lassù c'è un silenzio che non ti immagini
clothes_and_fashion: |
  quel colore ti sta benissimo
  che taglia porti
  quest'anno va di moda il verde
  mio marito mette la cravatta solo ai funerali
  queste scarpe calzano strette
  la sarta mi fa l'orlo per sabato
  è pura lana o misto
  Gianna porta i tacchi anche al mercato
  il blu col marrone ci sta
  l'ho pagato la metà ai saldi
  la gonna si chiude di lato
  non ho niente da mettermi
  una quarantaquattro italiana a cosa corrisponde in America
  il maglione si è infeltrito
  le righe ingrassano
  lei segue tutte le sfilate
  questo cappotto ha trent'anni e sembra nuovo
  i ragazzi girano coi jeans strappati
  dove l'hai trovata quella borsa
  il lino si stropiccia solo a guardarlo
  mi tira un po' sulle spalle
  cerca idee per abbinare una giacca di velluto
  si veste sempre di nero
  il camerino è occupato
  un foulard dà subito un tocco in più
  hai la maglia al rovescio
  come si fa il nodo al papillon
  con la frangia sembri più giovane
  la modella apre la sfilata in abito bianco
  io bado alla comodità
art_and_museums: |
  chi ha dipinto la Primavera
  gli Uffizi chiudono il lunedì
  l'arte moderna io non la capisco
  la Gioconda ti segue con lo sguardo
  quanto costa l'ingresso a Pompei
  Caravaggio prende i modelli dalla strada
  questo lo sapevo fare anch'io
  l'affresco è appena stato restaurato
  dove si trovano i bronzi di Riace
  la prima domenica del mese si entra gratis
  Fontana taglia la tela ed è un capolavoro
  che differenza c'è tra romanico e gotico
  dal vero è molto più piccolo
  la mostra porta a Torino sessanta opere di Monet
  da pensionato si è dato all'acquerello
  il marmo sembra stoffa
  cerca informazioni su Artemisia Gentileschi
  si è scoperto che era un falso
  l'audioguida era noiosissima
  il pittore mette se stesso in un angolo del quadro
  in quanti anni è stata dipinta la Sistina
  i mosaici di Monreale lasciano senza fiato
  l'hanno battuto all'asta per tre milioni
  la Biennale apre a maggio
  dopo dieci sale di madonne non ne potevo più
  quel rosso accende tutta la composizione
  è del Bernini o del Borromini
  la figura a sinistra guarda verso lo spettatore
  a disegno ero bravina
  al museo egizio i bambini impazziscono per le mummie
