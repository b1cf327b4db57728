# What people say that is no command to a robot, by topic. Model-written; training draws on all of it.
banking: |
  quanto mi è rimasto sul conto
  fai un bonifico di duecento euro a mia nipote
  è già arrivata la pensione di marzo
  vorrei aprire un conto deposito
  metti cinquanta euro sulla prepagata
  non mi ricordo più il pin del bancomat
  quando scade la prossima rata del mutuo
  porta il limite della carta a millecinquecento
  cos'è questo addebito di nove e novanta
  la banca si prende due euro a ogni prelievo
  qual è il mio iban
  sposta i risparmi sul libretto postale
  conviene di più il tasso fisso o il variabile
  hanno chiuso pure la filiale sotto casa
  paga la bolletta del gas entro venerdì
  gira l'accredito sull'altro conto
  a quanto sta il franco svizzero
  mi hanno clonato la carta due anni fa
  quanto rendono i buoni fruttiferi
  il direttore mi dà sempre del tu
  estratto conto di dicembre
  disdici l'addebito automatico della palestra
  stamattina allo sportello c'era una fila che non ti dico
  con il mio stipendio me lo danno un prestito
  ricarica dieci euro sul mio numero
  com'è andata la borsa ieri
  mio marito lascia tutto fermo sul conto corrente
  l'assegno non è ancora stato incassato
  dividi la spesa della cena fra me e Luca
  cerca i movimenti sopra i cento euro
  serve la firma di tutti e due gli intestatari
  sono andato in rosso anche questo mese
travel_booking: |
  trovami un volo economico per Lisbona
  prenota una doppia a Verona per due notti
  quanto costa il traghetto per Olbia con la macchina
  per andare a Londra ci vuole il passaporto
  vorrei il posto vicino al finestrino
  quanti chili si possono portare in cabina
  annulla la prenotazione di Pasqua
  la colazione è compresa nel prezzo
  cerca un agriturismo dalle parti di Siena
  a che ora apre l'imbarco
  facciamo scalo a Francoforte
  qual è il periodo migliore per il Giappone
  prendi due biglietti in seconda classe per Bologna
  c'è ancora il treno notturno per Vienna
  mia sorella va in crociera ogni settembre
  fammi il check in online
  la camera va lasciata entro le dieci
  ci hanno perso i bagagli a Madrid
  che documenti servono per l'Egitto
  sposta il ritorno a domenica sera
  l'albergo dà proprio sul canale
  mi conviene fare l'assicurazione di viaggio
  solo andata per Catania
  la guida ci porta prima al castello e poi a pranzo
  quante ore di fuso ci sono con Buenos Aires
  io l'aereo non lo prendo manco morto
  si paga la tassa di soggiorno anche per i bambini
  aggiungi un bagaglio da stiva al biglietto
  che recensioni ha quella pensione a Ischia
  abbiamo girato tutta l'Andalusia in dieci giorni
  come si chiede il rimborso per il ritardo
  partiamo da Orio perché costa la metà
calendar: |
  che impegni ho giovedì
  metti in agenda il dentista per il dodici
  sposta la riunione alle quattro e mezza
  quando cade Pasqua l'anno prossimo
  segna il compleanno di Ornella
  sono libero sabato pomeriggio
  cancella la cena con i colleghi
  lasciami libera la mattinata di lunedì
  quanti ne abbiamo oggi
  trova un buco di mezz'ora la settimana prossima
  il due giugno viene di martedì
  fissa un incontro col commercialista
  ho due appuntamenti che si accavallano
  apri il calendario di novembre
  ripeti l'evento ogni quindici giorni
  quest'anno non c'è neanche un ponte
  rimanda tutto a dopo le feste
  a che ora avevo il parrucchiere
  togli la lezione di pianoforte dagli impegni
  accetta l'invito per la videoconferenza
  la visita mi porta via tutto il pomeriggio
  quanto manca a Ferragosto
  prendi nota che il venti sono fuori città
  l'agenda è piena fino a fine mese
  condividi il mio calendario con Sergio
  che giorno era il tre aprile del sessantotto
  facciamo mercoledì allora
  anticipa di un'ora il colloquio
  lei segna ancora tutto sul calendario di Frate Indovino
  il corso va avanti fino a maggio
  quand'è che torna l'ora legale
  inserisci le ferie dal cinque al diciannove agosto
email: |
  ci sono nuove mail
  apri l'ultima mail dell'avvocato
  rispondi che per me va bene
  metti in copia anche la dottoressa Ferri
  inoltra il preventivo al mio indirizzo di lavoro
  cerca nella posta in arrivo la parola fattura
  sarà finita nello spam
  ho dimenticato l'allegato come al solito
  salva come bozza
  oggetto richiesta di informazioni
  svuota la cartella della posta indesiderata
  chi mi ha scritto stanotte
  chiudi la mail con cordiali saluti
  non voglio più ricevere questa newsletter
  il messaggio mi torna sempre indietro
  tutto attaccato chiocciola libero punto it
  segna tutte come già lette
  lui la posta la guarda una volta al mese
  imposta la risposta automatica per le ferie
  gentile professore le scrivo in merito alla tesi
  gira questa mail all'ufficio acquisti
  la casella è quasi piena
  come si recupera un messaggio cancellato
  blocca questo mittente
  quella lì è una truffa si vede dall'indirizzo
  archivia i messaggi dell'anno scorso
  Federica non risponde mai prima di tre giorni
  l'allegato non si apre sarà troppo pesante
  programma l'invio per domattina alle otto
  resto in attesa di un suo cortese riscontro
  cambia la firma in fondo ai messaggi
  te l'ho mandata ieri sera possibile che non ti sia arrivata
recipes: |
  come si fa la pasta alla Norma
  quante uova ci vogliono per il tiramisù
  cercami una ricetta con le zucchine
  nella carbonara la panna non ci va
  mia suocera mette un pizzico di cannella nel ragù
  quanto deve lievitare la focaccia
  con cosa posso sostituire il burro
  si porta a bollore e poi si lascia sobbollire un'oretta
  dammi un'idea per la cena di stasera
  a quanti gradi cuoce la crostata
  il segreto è tutto nel soffritto
  dosi per sei persone
  perché la maionese mi impazzisce sempre
  la nonna chiude i tortellini col mignolo
  che vino si abbina al baccalà
  i ceci vanno ammollati dalla sera prima
  si può congelare la parmigiana
  lui taglia la cipolla senza versare una lacrima
  da noi in Puglia ci mettiamo pure le patate
  un dolce senza glutine facile facile
  che differenza c'è tra farina zero e doppio zero
  il risotto viene meglio col Carnaroli
  passa al prossimo passaggio della ricetta
  io le melanzane le friggo altro che forno
  quante calorie ha una porzione di lasagne
  il cuoco scalda l'olio e ci butta l'aglio in camicia
  salva questa ricetta tra le preferite
  la polenta va girata per quaranta minuti
  il pesto vero si fa col mortaio
  quanto dura il brodo in frigo
  stavolta il pan di Spagna non è cresciuto
  sale e pepe quanto basta
trivia: |
  qual è la capitale della Mongolia
  chi ha inventato il pianoforte
  quanto è profondo il lago di Como
  da dove prende il nome l'America
  in che anno è caduto l'impero romano d'Occidente
  perché la luna gira intorno alla terra
  dove si trova il Madagascar
  quanti cuori ha un polpo
  chi ha portato il pomodoro in Europa
  è più grande la Sicilia o la Sardegna
  quanto ci mette la luce ad arrivare dal sole
  come mai il mare è salato
  quando hanno aperto il canale di Suez
  chi era Anita Garibaldi
  qual è il simbolo chimico del tungsteno
  dove vanno le rondini d'inverno
  quanti abitanti fa il Molise
  è vero che i cammelli hanno l'acqua nella gobba
  chi accende la fiaccola alle Olimpiadi
  come nascono i vulcani
  cerca su Wikipedia la battaglia di Lepanto
  qual è l'osso più piccolo del corpo umano
  i sette re di Roma in ordine
  che lingua si parla in Suriname
  perché gli inglesi guidano a sinistra
  a cosa serve la milza
  chi ha trovato la tomba di Tutankhamon
  quanto vive una tartaruga gigante
  quali regioni attraversa il Po
  che cos'è un buco nero
  chi viene prima Augusto o Tiberio
  quanto pesa la torre Eiffel
music_questions: |
  chi canta questa canzone
  di che anno è Azzurro
  chi ha vinto Sanremo nell'ottantasette
  quando esce il nuovo disco di Elisa
  cerca il testo di quella canzone di Battisti
  Mina prende delle note che nessun'altra
  come si chiamava il batterista dei Pooh
  quante sinfonie ha scritto Brahms
  chi apre il concerto di Vasco
  questo ritornello non mi esce dalla testa
  che genere fanno i Subsonica
  è una cover o l'originale
  mio nipote segue solo i rapper
  di cosa parla la Traviata
  quali sono gli accordi della canzone del sole
  De André era un poeta altro che cantante
  a Capodanno Jovanotti porta il suo spettacolo a Bari
  quante corde ha il mandolino
  chi è primo in classifica questa settimana
  io sono stonata come una campana
  che differenza c'è tra tenore e baritono
  il maestro dà l'attacco e partono gli archi
  i vinili sono tornati di moda
  dov'è nato Puccini
  dal vivo rende molto di più
  il coro non va a tempo
  perché si sono sciolti i Beatles
  suonava la fisarmonica a orecchio
  quel pezzo mi mette una malinconia addosso
  quanto dura l'Aida con gli intervalli
  la colonna sonora è di Morricone vero
  ormai le canzoni sembrano tutte uguali
online_shopping: |
  metti nel carrello virtuale due cartucce per la stampante
  quanto costa una friggitrice ad aria
  cerca su Amazon delle cuffie senza fili
  c'è un codice sconto per il primo acquisto
  voglio fare il reso
  ordina per prezzo crescente
  quando cominciano le offerte del Black Friday
  su quel sito si trova di tutto
  lascia una recensione da quattro stelle
  si può pagare in tre rate
  aggiungilo alla lista dei desideri
  in foto sembrava molto più grande
  vai al pagamento
  il venditore è affidabile secondo le recensioni
  risulta esaurito da una settimana
  confronta i prezzi di questi due aspirapolvere
  mia figlia prende tutto su internet pure il detersivo
  la garanzia vale due anni
  annulla l'ordine di ieri
  metti in vendita la bicicletta su Subito
  esiste anche in bianco
  io i dati della carta non li do a nessuno
  apri la pagina delle promozioni
  rinnova l'abbonamento annuale
  ricondizionato costa cento euro in meno
  a che ora chiude l'asta
  usa il buono regalo
  mi hanno rimborsato senza fare storie
  tieni d'occhio il prezzo di quel tablet online
  preferisco comprare in negozio almeno tocco con mano
  quanti punti fedeltà ho accumulato
  togli il filtro sulla marca
news: |
  quali sono le notizie principali di oggi
  cos'è successo a Bruxelles
  dammi i titoli dei giornali
  ci sono aggiornamenti sullo sciopero
  il Corriere apre con la crisi di governo
  hanno preso quelli della rapina di Padova
  ultime dall'estero
  la polizia cerca ancora un testimone
  hai sentito della frana in Liguria
  chi ha vinto il Nobel per la pace
  la fabbrica chiude e lascia a casa trecento operai
  ma è vera questa notizia o è una bufala
  riassumi l'articolo in due righe
  l'inchiesta va avanti da tre anni
  che si dice dell'inflazione
  il presidente porta la solidarietà del paese agli alluvionati
  solo disgrazie su questi giornali
  cronaca locale di Perugia
  quando è attesa la sentenza
  il ministro gira per le zone colpite
  hanno trovato una nave romana al largo di Trapani
  com'è finito il vertice sul clima
  io il telegiornale non lo seguo più
  la procura apre un fascicolo contro ignoti
  nascono sempre meno bambini dice l'Istat
  di quanto è stata la scossa di ieri nelle Marche
  abbonami alla rassegna stampa del mattino
  ne parlano tutti da giorni
  il caso accende il dibattito sulla sicurezza
  l'hanno smentito dopo due ore
  una buona notizia ogni tanto ci vorrebbe
  era in prima pagina sul Gazzettino
taxi_and_transit: |
  prenota un taxi con l'app per domattina alle sei
  quanto viene una corsa fino a Fiumicino
  a che ora passa il prossimo ventisette
  che autobus porta allo stadio
  il regionale per Pisa è in orario
  da che binario parte
  dove devo cambiare per Cadorna
  la metro chiude a mezzanotte e mezza
  rinnova l'abbonamento mensile del tram
  questo va in centro o torna al deposito
  c'è traffico in tangenziale
  il tassista ha fatto un giro lunghissimo
  annulla la corsa
  Giulia prende la corriera delle sette tutte le mattine
  il biglietto vale novanta minuti
  scusi scende alla prossima
  quanto ci si mette a piedi dalla stazione
  domani i mezzi sono garantiti fino alle nove
  dai cinque stelle all'autista
  ho perso la coincidenza per un soffio
  c'è una navetta per l'ospedale
  i pensionati hanno lo sconto
  il controllore viene sempre quando non hai timbrato
  calcola il percorso senza pedaggi
  il vaporetto era strapieno
  di notte c'è il supplemento
  trova il tragitto con meno cambi
  la funicolare è in manutenzione fino a giugno
  il treno ferma in tutte le stazioni
  accettano il bancomat sui taxi
  mo passa 'sto pullman o no
  la circolare gira tutto intorno alle mura
social_media: |
  metti mi piace all'ultimo post di Chiara
  quanti follower ho adesso
  apri Instagram
  segui il profilo del comune su Facebook
  pubblica buona domenica a tutti
  chi ha visto la mia storia
  esci dal gruppo delle mamme
  quel video gira da una settimana
  non so come si tagga una persona
  mi ha tolto l'amicizia senza motivo
  lascia un commento con un cuoricino
  cosa c'è in tendenza oggi
  silenzia la chat del calcetto
  mia zia mette i buongiornissimi ogni mattina
  rendi privato il mio account
  ha visualizzato e non ha risposto
  cerca Paolo Rinaldi su LinkedIn
  ma cos'è di preciso un influencer
  voglio chiudere il profilo per sempre
  quella ragazza la seguono in due milioni
  condividi il link nel gruppo di famiglia
  stanno tutto il giorno su TikTok
  accetta la richiesta di amicizia
  ho ritrovato una compagna delle elementari su Facebook
  cambia lo stato in non disponibile
  sotto quel post si sono scannati
  iscrivimi a quel canale
  manda dei vocali di sette minuti
  segnala questo commento come offensivo
  fotografa ogni piatto che mangia quello lì
  a che ora comincia la diretta
  con tutti quei filtri non sembra neanche lei
maths: |
  quanto fa diciassette per ventitré
  radice quadrata di centoquarantaquattro
  il venti per cento di ottantacinque
  trova il minimo comune multiplo di sei e quindici
  come si calcola l'area del trapezio
  scrivo quattro e porto due
  quanti grammi sono tre etti e mezzo
  converti settanta miglia in chilometri
  novantuno è un numero primo
  porta la frazione ai minimi termini
  dividi tutto per dodici
  a me viene un risultato diverso
  meno per meno fa più
  metti in ordine crescente sette tre e undici
  due alla decima
  quant'erano cinquantamila lire in euro
  spiegami il teorema di Pitagora
  apri parentesi cinque più tre chiudi parentesi per due
  fai la media tra sei sette e nove
  quanti secondi ci sono in un giorno
  togli l'iva da centoventidue
  la tabellina dell'otto non l'ho mai saputa
  si prende la base e si moltiplica per l'altezza
  arrotonda alla seconda cifra decimale
  cento Fahrenheit quanti gradi sono
  perché non si può dividere per zero
  risolvi tre ics più due uguale undici
  la divisione dà resto uno
  un ettaro quanti metri quadri fa
  come si scrive quarantanove in numeri romani
  qui i conti non tornano
  che probabilità c'è di fare due sei di fila
translation: |
  come si dice forchetta in tedesco
  traduci buon compleanno in polacco
  cosa vuol dire deadline
  come si dice apri la finestra in inglese
  qual è si scrive con l'apostrofo
  dammi un sinonimo di noioso
  cerca sul dizionario la parola effimero
  qual è il passato remoto di cuocere
  come si pronuncia croissant
  in spagnolo burro vuol dire asino
  metti questa frase al plurale
  dove va l'accento su edile
  il contrario di generoso
  prendere è un verbo irregolare
  traducimi in francese dov'è la stazione
  che lingua è questa
  da dove viene la parola ciao
  si dice ho dovuto andare o sono dovuto andare
  in dialetto noi la sedia la chiamiamo carega
  come si coniuga andare al congiuntivo
  l'inglese lo capisco ma non lo parlo
  soqquadro ha due q
  che significa carpe diem
  gira la frase al passivo
  tradotto alla lettera non ha senso
  come ringraziano i giapponesi
  correggi gli errori di grammatica in questo testo
  Olga segue un corso di italiano per stranieri
  una parola che fa rima con tramonto
  qui ci vuole il condizionale
  come si scrive Schumacher
  portare in inglese è bring oppure carry
alarms_and_timers: |
  metti la sveglia alle sei e un quarto
  timer di undici minuti per la pasta
  a che ora è puntata la sveglia
  togli la sveglia del sabato
  quanto manca alla fine del timer
  posticipa di cinque minuti
  imposta un promemoria per il canone
  stamattina non l'ho proprio sentita suonare
  fai partire il cronometro
  cambia la suoneria della sveglia
  porta il timer a venti minuti
  cancella tutti i promemoria
  Gino mette tre sveglie e non si alza lo stesso
  solo nei giorni feriali
  aggiungi altri due minuti
  quante sveglie ho attive
  io mi sveglio da solo alle cinque
  sposta la sveglia mezz'ora più avanti
  il mio orologio va indietro
  conto alla rovescia di trenta secondi
  domani niente sveglia finalmente
  crea un promemoria ricorrente per il primo del mese
  lascia solo la sveglia delle sette
  perché è suonata alle tre di notte
  azzera il cronometro
  programma un pisolino di quaranta minuti
  segna il promemoria come completato
  mio padre dà ancora la carica alla sveglia ogni sera
  vorrei una suoneria più dolce
  se dormo adesso quante ore di sonno faccio
  rinomina il timer in arrosto
  lei la spegne e si gira dall'altra parte
weather: |
  che tempo fa domani a Torino
  pioverà nel fine settimana
  devo portarmi l'ombrello oggi
  danno neve sopra gli ottocento metri
  che afa ragazzi
  lo scirocco porta la sabbia dal deserto
  previsioni per Cagliari
  pare che si stia aprendo un po' il cielo
  viene giù che Dio la manda
  a che ora tramonta il sole
  stanotte va sotto zero
  c'è una nebbia che si taglia col coltello
  quanto soffia la bora a Trieste
  non ci sono più le mezze stagioni
  il tempo si mette al brutto
  fino a quando dura quest'ondata di caldo
  oggi fa un freddo becco
  ieri ha grandinato dieci minuti buoni
  il vento gira a tramontana verso sera
  com'è la qualità dell'aria a Brescia
  che bell'arcobaleno
  l'anticiclone lascia spazio a una perturbazione atlantica
  non piove da due mesi
  massime e minime di giovedì
  a marzo il sole scalda già
  quelli del meteo non ne azzeccano una
  c'è allerta gialla in Toscana
  è l'umidità che ti frega
  le giornate si stanno allungando
  cerca le previsioni a quindici giorni
  lo sento dal ginocchio che cambia il tempo
  sarà mosso il mare domenica
phone_settings: |
  metti la modalità aereo
  apri le impostazioni della privacy
  quanta memoria libera ho sul cellulare
  chiudi tutte le app in background
  ingrandisci i caratteri della tastiera
  qui il telefono non prende
  aggiorna il sistema operativo stanotte
  ho finito i giga
  come si cambia lo sfondo
  vai alla schermata principale
  fai il backup della rubrica
  disinstalla quel giochino
  non mi riconosce più l'impronta
  pulisci la cache del browser
  questo programma gira lentissimo
  la password deve avere almeno otto caratteri
  taglia e incolla il paragrafo in fondo al documento
  scarica l'applicazione della farmacia
  il correttore scrive quello che vuole lui
  metti il tema scuro
  a cosa servono i cookie
  salva il file in pdf
  il mio si spegne da solo quando fa freddo
  torna alla pagina precedente
  mio nipote ci mette un attimo con questi cosi
  cerca aggiornamenti disponibili
  sposta il documento nella cartella condivisa
  voglio passare a un altro operatore
  apri una nuova scheda
  la rotellina gira e non carica niente
  rinomina il contatto in Franca casa
  ma questo cloud dov'è che sta
family: |
  Maria porta sempre i fiori quando viene
  mio figlio vive a Monaco da sei anni
  la piccola ha preso tutto dal padre
  eravamo in sette tra fratelli e sorelle
  come sta tua madre
  domenica vengono tutti a pranzo da noi
  il nonno accompagna i bambini a catechismo
  mia nuora aspetta due gemelli
  con mio cognato non ci parliamo dal duemiladieci
  Tommaso mette i primi dentini
  quanti nipoti ha signora
  i figli so' figli c'è poco da fare
  mia moglie guarda i nipotini tre pomeriggi a settimana
  si chiama come il bisnonno
  a trent'anni sta ancora in casa
  la zia chiama tutte le sere alla stessa ora
  siamo cugini alla lontana
  hanno litigato per l'eredità
  papà non lascia mai parlare nessuno
  com'è cresciuta quella creatura
  mia sorella cerca casa vicino ai suoceri
  i miei erano di Avellino
  Andrea viene a trovarmi un sabato sì e uno no
  ha gli stessi occhi della mamma
  il grande è tranquillo il piccolo è un terremoto
  a Natale saremo in diciotto
  mio fratello porta avanti il negozio di papà
  l'abbiamo tirata su noi quella ragazza
  salutami tanto i tuoi quando li senti
  la mi' figliola s'è trasferita a Prato
  in casa comanda la nonna
  sono diventato zio per la terza volta
health: |
  le analisi sono venute bene
  mio marito prende la pastiglia della pressione da vent'anni
  il colesterolo è sceso un pochino
  ho fatto il vaccino a ottobre
  il cardiologo mi segue da quando ero giovane
  per un'ecografia ci vogliono otto mesi
  da quando cammino dormo meglio
  che differenza c'è tra virus e batteri
  Rosa porta l'apparecchio acustico ma non si vede
  quest'anno gira una brutta influenza dicono
  l'operazione alla cataratta è una sciocchezza
  ha smesso di fumare da un giorno all'altro
  il dottore mi trova in gran forma
  il generico è uguale a quello di marca
  la fisioterapia mi ha rimesso a nuovo
  in quali cibi si trova il ferro
  da piccola ho avuto gli orecchioni
  la dietista mi ha tolto il pane
  il caffè la sera mi toglie il sonno
  lui si controlla la glicemia da solo
  hanno cambiato di nuovo il medico di base
  la tosse ormai è passata del tutto
  quante ore bisognerebbe dormire alla mia età
  la cura dà già i primi risultati
  gli tolgono il gesso martedì
  sono acciacchi dell'età che ci vuoi fare
  l'aria delle terme apre i polmoni
  ho perso tre chili senza accorgermene
  il dentista mi è costato un patrimonio
  lo zenzero fa davvero bene o è una moda
  mia cugina va in ambulatorio per ogni sciocchezza
  l'importante è la salute
football: |
  quanto ha fatto il Napoli
  quello era rigore tutta la vita
  Barella porta palla e apre sulla fascia
  chi gioca in porta stasera
  l'Inter chiude il primo tempo in vantaggio
  quest'anno ci salviamo all'ultima giornata
  mette in mezzo un pallone d'oro
  l'arbitro va a rivedere l'azione al monitor
  a che ora c'è il derby
  con quella difesa non andiamo da nessuna parte
  la Juve cerca un terzino sinistro
  classifica di serie B
  prende il palo a portiere battuto
  io tifo Toro da quando sono nato
  l'allenatore non mangia il panettone
  era in fuorigioco di un metro
  gira di testa e trova l'angolino
  daje Roma
  come Baggio non ne nascono più
  lo hanno pagato quaranta milioni e sta in panchina
  chi è il capocannoniere
  il capitano lascia il campo tra gli applausi
  abbiamo preso gol al novantaquattresimo
  ai rigori è sempre una lotteria
  un lampo di Dybala accende la partita
  mio zio segue il Lecce anche in trasferta
  con chi siamo nel girone
  bastava un pareggio
  l'Atalanta porta a casa tre punti pesanti
  due giornate di squalifica sono troppe
  ma che s'è mangiato
  nell'ottantadue ero in piazza a festeggiare
politics: |
  tanto sono tutti uguali
  il governo mette la fiducia sulla manovra
  quando si vota per le regionali
  promettono e poi non fanno niente
  il sindaco taglia i fondi alla cultura
  io a votare ci vado sempre
  l'opposizione dà battaglia in aula
  quanti sono i senatori adesso
  quel partito prende sì e no il tre per cento
  si va al ballottaggio
  di politica a tavola non si parla
  la premier apre al dialogo con i sindacati
  non hanno raggiunto il quorum
  ha cambiato tre casacche in cinque anni
  chi guida la coalizione
  le pensioni non le devono toccare
  Pertini sì che era un presidente
  il ministro lascia l'incarico dopo le polemiche
  come funziona la legge elettorale
  i sondaggi lasciano il tempo che trovano
  ce lo chiede l'Europa dicono sempre
  la maggioranza cerca i numeri al Senato
  mio padre era democristiano e mia madre comunista
  rifanno le strade solo prima delle elezioni
  l'assessore porta la delibera in consiglio
  secondo te cade prima dell'estate
  è tutto un magna magna
  i giovani non ci credono più
  al comizio c'erano quattro gatti
  chiude la campagna elettorale a Palermo
  destra e sinistra ormai chi le distingue
  alla fine paghiamo sempre noi
work: |
  il capo mi ha dato un'altra grana
  lunedì lavoro da casa
  Silvia segue i clienti esteri
  mi mancano due anni alla pensione
  la riunione poteva essere una mail
  dobbiamo chiudere il bilancio entro il trenta
  gli straordinari non ce li pagano
  ha aperto la partita iva a gennaio
  com'è andato il colloquio
  quello si prende sempre il merito degli altri
  il contratto scade a giugno
  l'azienda cerca due magazzinieri
  stacco alle sei se tutto va bene
  ho ancora dodici giorni di ferie
  porta pazienza è nuovo del mestiere
  la collega è in maternità
  mi hanno messo in cassa integrazione
  vado a lavurà che l'è tardi
  quanto prende un infermiere in Svizzera
  metti a verbale che non sono d'accordo
  l'aumento me lo sogno
  in ufficio tira una brutta aria
  Carlo apre il bar alle cinque ogni santo giorno
  il cliente ha cambiato idea un'altra volta
  ho mandato quaranta curriculum
  ne riparliamo dopo la pausa pranzo
  il progetto va a rilento
  faceva il tornitore alla Breda
  la tredicesima è già bell'e spesa
  lei si porta il lavoro anche a letto
  si è licenziato e ha fatto bene
  giro la questione a chi di dovere
school: |
  domani ho la verifica di storia
  Matteo prende sempre otto in latino
  la maestra dà troppi compiti
  quando cominciano le vacanze di Natale
  alla maturità porta una tesina su Pirandello
  è intelligente ma non si applica
  hanno cambiato tre supplenti in un mese
  che classe fa tua figlia
  il prof mette le note per niente
  mi ha interrogato proprio oggi
  la scuola chiude per il seggio
  vuole fare l'alberghiero
  ai colloqui ho aspettato due ore
  lo zaino pesa più di lui
  in classe non segue e chiacchiera
  le mancano tre esami alla laurea
  ho preso trenta e lode
  la gita quest'anno è a Ravenna
  il bidello apre il cancello alle otto meno cinque
  l'hanno rimandato in fisica
  io ho fatto solo la quinta elementare
  va a ripetizioni due volte a settimana
  alla mensa non mangia niente
  copiava tutto dal compagno di banco
  il test di medicina è durissimo
  Sara viene a studiare da noi il giovedì
  oggi si esce un'ora prima
  i voti ormai si vedono sul registro elettronico
  il tema è andato fuori traccia
  le poesie le imparavamo a memoria
  ha vinto una borsa di studio
  abbiamo fatto filone e ci hanno beccati
gossip: |
  hai saputo della figlia del farmacista
  pare che si siano lasciati
  quella porta zizzania dappertutto
  io non ti ho detto niente eh
  gira voce che vendano la villa
  ma dove li trova tutti quei soldi
  si è rifatta le labbra si vede benissimo
  lui le mette le corna da anni
  li hanno visti insieme alla sagra
  ma va non ci credo
  la Pina guarda tutti dall'alto in basso
  ha vent'anni meno di lui
  che resti tra noi
  si dà tante arie e poi è piena di debiti
  chi te l'ha raccontato
  il geometra va sempre a cena dalla vedova
  lo sa tutto il paese tranne la moglie
  non mi saluta più da quella volta
  io mi faccio i fatti miei però
  Loredana apre bocca solo per criticare
  è tornato dalla madre con la coda tra le gambe
  me l'ha detto la parrucchiera
  guarda caso era in malattia proprio quel giorno
  quei due non me la contano giusta
  sembrava tanto una brava persona
  la cognata le taglia i panni addosso
  dice che ha vinto al gratta e vinci
  e lei come l'ha presa
  sotto sotto c'è qualcosa
  maremma che faccia tosta
  cerca marito da quando la conosco quella
  non è per sparlare ma è proprio tirchio
memories: |
  ai miei tempi si andava a scuola a piedi
  mia madre accendeva la stufa alle cinque
  l'acqua la prendevamo alla fontana
  ti ricordi la Cinquecento di papà
  lasciavamo la chiave nella porta e nessuno rubava
  il primo televisore l'abbiamo visto al bar
  sono partito per il Belgio a diciott'anni
  si ballava sull'aia fino a tardi
  il lattaio ci portava le bottiglie ogni mattina
  con cento lire compravi il gelato
  ho fatto il militare a Cuneo
  quell'odore mi porta indietro di sessant'anni
  eravamo poveri ma allegri
  la nonna metteva il prete nel letto per scaldarlo
  sembra ieri
  qui una volta era tutta campagna
  durante la guerra eravamo sfollati
  mio padre tagliava il pane tenendolo sul petto
  l'ho conosciuta a una festa dell'Unità
  dopo Carosello tutti a nanna
  mi viene in mente la nevicata dell'ottantacinque
  le lenzuola si lavavano con la cenere
  avevo le trecce lunghe fin qui
  per telefonare ci volevano i gettoni
  allora lui apre la porta e mi trova lì tutto bagnato
  com'è che si chiamava quel maestro coi baffi
  giravamo in Vespa senza casco
  facevo la mondina nel Vercellese
  di quella compagnia siamo rimasti in due
  le arance le vedevamo solo a Natale
  a un certo punto mio zio prende il cappello e se ne va
  bei tempi quelli
tv_sound: |
  buonasera e benvenuti a questa nuova puntata
  restate con noi torniamo dopo la pubblicità
  è la sua risposta definitiva
  diamo la linea al nostro inviato
  porta a casa il nuovo divano a metà prezzo
  un bell'applauso per la nostra ospite
  apriamo il telegiornale con la politica
  il televoto è ufficialmente chiuso
  nelle puntate precedenti
  pulisce a fondo e non lascia aloni
  commissario l'alibi non regge
  è un medicinale leggere attentamente il foglio illustrativo
  gira la ruota il nostro campione
  va ora in onda la santa messa
  la leonessa segue il branco da lontano
  offerta valida fino a domenica
  voltiamo pagina e passiamo allo sport
  accendi la tua voglia d'estate
  tu non sei mio padre
  il montepremi sale a centomila euro
  seguiteci anche sui nostri canali social
  programma adatto a un pubblico adulto
  code a tratti tra Firenze sud e Incisa
  la concorrente apre il pacco numero sette
  lasciati conquistare dal gusto
  per oggi è tutto grazie dell'attenzione
  le immagini che state vedendo sono di poco fa
  vieni a scoprire i nostri sconti in tutti i punti vendita
  ci scusiamo per l'interruzione
  sentiamo cosa ne pensa la giuria
  nel programma sono presenti inserimenti di prodotti a fini commerciali
  metti il benessere al primo posto
phone_calls: |
  pronto chi parla
  sì sono io mi dica
  ti sento a scatti
  guarda ti richiamo io dopo cena
  ha sbagliato numero
  no grazie non mi interessa nessuna offerta
  ti passo la mamma
  è caduta la linea
  ti lascio che ho la pentola sul fuoco
  resti in linea un operatore le risponderà a breve
  ti disturbo o puoi parlare
  non è in casa lo trova dopo le sette
  ho visto adesso la chiamata
  lasciate un messaggio dopo il segnale acustico
  ciao ciao ciao un bacio ciao
  chiamavo per quell'annuncio
  ma dove sei che c'è tutto 'sto casino
  ti metto in vivavoce
  è un'ora che ti cerco
  per parlare con l'amministrazione prema due
  noi tutto bene e voi
  adesso chiudo che mi si scarica
  chi vi ha dato il mio numero
  allora restiamo d'accordo così
  ti vengo a prendere io alla stazione
  sto entrando in galleria
  era sempre occupato
  no non dormivo figurati
  il cliente da lei chiamato non è al momento raggiungibile
  uè Gennà tutto a posto
  fatti sentire ogni tanto
  va bene glielo riferisco appena rientra
carers_to_residents: |
  buongiorno signora Elsa ha dormito bene
  adesso le misuro la pressione
  faccia un bel respiro profondo
  le porto io la camomilla più tardi
  apra bene la bocca che guardo la gola
  oggi la trovo proprio bene
  si appoggi pure al mio braccio
  le metto un po' di crema sulle mani
  mastichi piano che non c'è fretta
  oggi pomeriggio viene sua figlia
  chiuda gli occhi che sciacquo lo shampoo
  ancora un cucchiaio e abbiamo finito
  che bel golfino ha stamattina
  sentirà solo un pizzichino
  ora la giriamo sul fianco io e la collega
  preferisce la minestrina o il semolino
  bravissimo signor Aldo così
  si prenda tutto il tempo che vuole
  domani c'è la podologa
  le lascio il campanello qui sul cuscino
  tiri su la manica
  è andata di corpo oggi
  dopo le taglio le unghie
  non si preoccupi ci penso io
  stringa forte la mia mano
  cerchi di riposare un pochino
  alle quattro c'è l'animazione in salone
  si ricorda come mi chiamo
  pieghi il ginocchio piano piano
  l'acqua va bene così o è troppo calda
  torno tra dieci minuti promesso
  si metta comoda che le faccio la piega
idioms: |
  non prendermi in giro
  mettici una pietra sopra
  chiudi un occhio per stavolta
  ognuno porta l'acqua al suo mulino
  stai cercando il pelo nell'uovo
  gira e rigira siamo sempre lì
  taglia corto
  sfondi una porta aperta
  ha preso lucciole per lanterne
  mettiti nei miei panni
  ma va' a quel paese
  non mettere il carro davanti ai buoi
  qui casca l'asino
  prendi il toro per le corna
  quello dà i numeri
  è inutile piangere sul latte versato
  mi si è accesa una lampadina
  non girare il coltello nella piaga
  vieni al dunque
  ha trovato pane per i suoi denti
  prendila con filosofia
  ci metto la mano sul fuoco
  appena può taglia la corda
  è andato tutto a monte
  apri gli occhi quello ti sta fregando
  non ti scaldare per così poco
  lui porta a casa la pagnotta
  siamo alla frutta
  mette sempre i bastoni tra le ruote
  è come cercare un ago in un pagliaio
  così versa benzina sul fuoco
  prendi due piccioni con una fava
proverbs: |
  chi cerca trova
  la notte porta consiglio
  chi va piano va sano e va lontano
  tra moglie e marito non mettere il dito
  chiusa una porta si apre un portone
  chi dorme non piglia pesci
  impara l'arte e mettila da parte
  a caval donato non si guarda in bocca
  tutte le strade portano a Roma
  chi lascia la via vecchia per la nuova sa quel che lascia
  l'appetito vien mangiando
  l'Epifania tutte le feste porta via
  rosso di sera bel tempo si spera
  chi trova un amico trova un tesoro
  il lupo perde il pelo ma non il vizio
  moglie e buoi dei paesi tuoi
  tanto va la gatta al lardo che ci lascia lo zampino
  meglio un uovo oggi che una gallina domani
  ambasciator non porta pena
  i panni sporchi si lavano in famiglia
  tutti i nodi vengono al pettine
  can che abbaia non morde
  marzo pazzerello guarda il sole e prendi l'ombrello
  ogni scarrafone è bello a mamma soja
  l'erba del vicino è sempre più verde
  chi fa da sé fa per tre
  una mela al giorno toglie il medico di torno
  dai tempo al tempo
  paese che vai usanza che trovi
  non c'è due senza tre
  il diavolo fa le pentole ma non i coperchi
  gallina vecchia fa buon brodo
robot_remarks: |
  questo robot è più educato di mio genero
  il robot porta i vassoi al secondo piano ogni giorno
  all'inizio mi faceva un po' impressione
  ha una voce simpatica
  ieri mi ha portato gli occhiali senza sbagliare
  va piano ma arriva
  sembra un aspirapolvere con la testa
  pensa che apre pure le porte
  chissà quanto l'hanno pagato
  la signora Ada lo chiama Peppino
  gira tutto il giorno per i corridoi
  io preferisco le persone
  ogni tanto si incanta davanti all'ascensore
  sei proprio buffo lo sai
  di notte si mette in carica da solo
  mio nipote ne va matto
  non si lamenta mai beato lui
  prende le cose con una delicatezza
  ci ruberanno il lavoro questi affari
  l'hanno costruito a Genova mi pare
  quando parla gli si accendono gli occhi
  gli manca solo di fare il caffè
  l'altro giorno ha seguito il dottore per sbaglio
  ormai è uno di famiglia
  capisce perfino il mio dialetto
  me lo immaginavo più alto
  pulisce meglio di me devo ammetterlo
  che diavoleria
  trova sempre la strada non so come faccia
  quello vecchio faceva molto più rumore
  oggi ti vedo in forma
  se lo vedesse la mia povera mamma
robot_questions: |
  ma tu dormi mai
  chi ti ha costruito
  sei maschio o femmina
  ti piace stare qui con noi
  non ti stanchi a girare tutto il giorno
  quanto pesi
  ce l'hai una fidanzata
  da dove vieni
  secondo te i robot sognano
  ti pagano almeno
  come hai imparato a parlare
  di che materiale sei fatto
  te la prendi se ti do del tu
  hai paura del buio
  qual è il tuo colore preferito
  ma capisce davvero quello che diciamo
  chi ti ha dato questo nome
  ne esistono altri come te
  vai a corrente o a benzina
  ti annoi quando non c'è nessuno
  perché ti hanno fatto con le ruote
  lo senti il solletico
  come ti trovi in Italia
  sei più intelligente di una persona
  per che squadra tieni
  chi lo ripara quando si rompe
  ti capita mai di prendere una cantonata
  lei crede in Dio signor robot
  invecchiate anche voi
  quanto consuma un aggeggio così
  mi vuoi un po' di bene
  non ti gira mai la testa a forza di giravolte
greetings_and_thanks: |
  buongiorno a tutti
  grazie mille
  buonanotte e sogni d'oro
  ciao caro come va
  molto gentile da parte sua
  guarda chi si vede
  piacere di conoscerla
  grazie per avermi portato l'acqua prima
  a domani
  tanti auguri
  non c'è di che
  ben arrivati
  è stato un piacere
  buon appetito
  ci vediamo presto stammi bene
  sei un tesoro
  arrivederci e buona giornata
  quanto tempo che non ci si vede
  ti ringrazio di cuore
  in bocca al lupo
  salve come andiamo
  grazie di essere venuti
  buon anno a lei e famiglia
  non dovevi disturbarti
  vi saluto gente
  ottimo lavoro bravo
  scusate il ritardo
  statte buono
  bentornata ci sei mancata
  grazie ma sono a posto così
  buon proseguimento
  si figuri per così poco
self_talk: |
  adesso mi faccio un caffè
  vado un attimo in bagno
  quasi quasi mi metto a letto
  dopo porto giù io la spazzatura
  domani devo ricordarmi di chiamare Lucia
  ora apro un po' la finestra e mi siedo
  cos'ero venuta a fare qui
  finisco questa riga e poi smetto
  prendo il giornale e me ne vado in terrazza
  stasera mi scaldo gli avanzi
  ah eccoli ce li avevo in testa
  più tardi do una pulita ai vetri
  mi sa che oggi non esco
  spengo tutto io prima di dormire
  vediamo un po' cosa c'è in dispensa
  prima la doccia e poi il resto
  me lo verso da sola il tè
  che sbadato che sono
  faccio due passi finché c'è luce
  i piatti li lavo domattina
  mi taglio una fettina di torta tanto chi mi vede
  uno di questi giorni sistemo la cantina
  chiudo gli occhi cinque minuti
  allora le chiavi le ho il portafoglio pure
  ci vado io così mi sgranchisco
  da lunedì mi metto a dieta
  accendo la radio così mi fa compagnia
  meglio che me lo scriva se no me lo scordo
  lo cerco io con calma dopo pranzo
  mo me faccio 'na pennichella
  devo proprio decidermi a buttare queste carte
  e anche questa è fatta
staff_handover: |
  la notte è stata tranquilla
  la signora della dodici ha mangiato tutto
  chi fa il turno di domenica
  il signor Bruno prende la terapia dopo cena
  ho già segnato tutto in cartella
  il medico passa verso le undici
  Irina porta gli ospiti in palestra alle dieci
  domani arriva un nuovo ingresso
  i parametri erano nella norma
  mi cambi il pomeriggio con la mattina
  la medicazione l'ho rifatta io
  siamo in tre su quaranta ospiti
  la lavanderia consegna il martedì
  la Bianchi va a casa per il fine settimana
  smonto alle due
  i parenti hanno firmato il consenso
  la caposala controlla i registri ogni venerdì
  da oggi è a dieta morbida
  l'ordine dei guanti è già partito
  lui si veste da solo ormai
  la logopedista lo segue da un mese
  vado in pausa dieci minuti
  il corso antincendio è obbligatorio per tutti
  ha chiesto del figlio un paio di volte
  il giro letti lo abbiamo finito
  la tirocinante se la cava bene
  di solito Samir chiude l'infermeria e lascia le chiavi in portineria
  hanno sospeso l'antibiotico
  ho fatto tre notti di fila
  la riunione d'équipe è slittata
  cammina molto meglio col deambulatore nuovo
  per il resto niente da segnalare
table_talk: |
  che buono questo sugo
  io sono pieno come un uovo
  la pasta è un po' indietro di cottura
  Franco mette il formaggio anche sul pesce
  per me basta così
  questo vino va giù che è un piacere
  di nuovo stracchino
  chi l'ha fatta questa torta
  mia moglie il caffè lo prende amaro
  i peperoni mi piacciono ma non li digerisco
  cin cin alla nostra
  la carne si taglia con un grissino
  io la scarpetta la faccio e non mi vergogno
  queste pesche non sanno di niente
  lui lascia sempre la crosta nel piatto
  si mangia meglio qui che al ristorante
  versare il sale porta male
  ne ho già prese due fette
  che profumino
  l'aperitivo apre lo stomaco
  da quando sei vegetariana
  il pane di ieri è quasi più buono
  mangia che sei sciupato
  il giovedì gnocchi non si scappa
  una bella minestra scalda le ossa
  non fate complimenti
  sono carciofi nostrani si sente
  un posticino per il dolce si trova sempre
  a tavola non s'invecchia
  ammazza quant'è piccante
  il nonno versa un goccio di rosso nel brodo
  complimenti alla cuoca
card_games: |
  a chi tocca
  briscola è coppe
  l'asso prende tutto
  ho fatto scopa col settebello
  chi dà le carte stavolta
  non mi entra una carta da tre mani
  Nando guarda sempre le carte degli altri
  ambo sulla prima cartella
  quarantasette morto che parla
  vai liscio compare
  chiudo con un burraco pulito
  siamo sessanta pari
  hai barato ti ho visto
  mettici un carico
  scacco al re
  per aprire ci vogliono quaranta punti
  facciamo la rivincita
  mi manca un numero per la tombola
  il cavallo si muove a elle
  chi perde paga da bere
  il re prende il fante
  sette verticale fiume della Toscana
  passo anche questo giro
  che fortuna sfacciata
  di solito taglia il mazzo quello a sinistra
  la primiera è nostra
  perché hai buttato il tre
  Teresa conta i punti e sbaglia sempre a suo favore
  a tressette non si parla
  ho pescato il jolly
  la pedina mangia solo in avanti
  ultima mano e poi a nanna
films_and_series: |
  chi è il regista della Dolce vita
  l'hanno girato tutto a Matera
  non svelarmi il finale
  quante stagioni ha quella serie
  alla fine lei lo lascia e parte per l'America
  cosa danno al cinema stasera
  con Totò rido ancora come la prima volta
  trovami la trama del Gattopardo
  mi sono addormentata a metà
  il protagonista cerca il fratello scomparso
  quanti Oscar ha vinto Sophia Loren
  il doppiaggio è fatto malissimo
  mia madre segue quella soap da trent'anni
  è tratto da una storia vera
  l'assassino era il giardiniere lo sapevo
  Sorrentino porta a Cannes il nuovo film
  come si chiama l'attore che fa Montalbano
  gli horror non li guardo
  tre ore sono troppe
  il seguito non vale il primo
  c'è quella scena dove lui apre la valigia ed è vuota
  consigliami una commedia leggera
  ho pianto dall'inizio alla fine
  è adatto a un bambino di otto anni
  la storia ti prende subito
  in bianco e nero ha tutto un altro fascino
  quando esce la nuova puntata
  Verdone gira sempre a Roma
  l'avrò visto dieci volte
  la critica l'ha stroncato
  quel cinema chiude a fine mese peccato
  Mastroianni aveva una classe unica
prices_and_market: |
  è aumentato tutto
  le ciliegie a dodici euro al chilo ma siamo matti
  quanto viene il pecorino
  il fornaio chiude il mercoledì pomeriggio
  con cinquanta euro non riempi una borsa
  chi è l'ultimo della fila
  sono due etti e dieci lascio
  al discount si risparmia parecchio
  il fruttivendolo mi mette sempre da parte i fichi
  non ho spiccioli mi dispiace
  la bolletta della luce è raddoppiata
  prendi tre paghi due
  a fine mese ci arrivo a fatica
  ha la tessera del supermercato
  mia cognata gira quattro negozi per risparmiare un euro
  il pesce fresco arriva il venerdì
  me lo fa un po' di sconto
  l'affitto si porta via metà dello stipendio
  le confezioni sono sempre più piccole
  i soldi vanno e vengono
  il macellaio taglia le fettine troppo spesse
  un caffè al banco uno e quaranta
  mi ha dato il resto sbagliato
  è roba buona signora tutta italiana
  i schei no i basta mai
  le botteghe di una volta sono sparite
  sabato apre un altro centro commerciale
  l'olio quest'anno costa un occhio della testa
  chi più spende meno spende
  lo scontrino l'ho buttato
  al mercato verso l'una si trovano gli affari
  belin che prezzi
religion: |
  a che ora è la messa domenica
  don Mario porta la comunione agli ammalati
  che santo è oggi
  ave Maria piena di grazia
  mia madre accende un cero ogni venerdì
  il rosario lo diciamo alle cinque
  se Dio vuole
  la processione gira per tutto il paese
  sono stata a Lourdes tre volte
  la predica non finiva più
  dacci oggi il nostro pane quotidiano
  quando comincia la quaresima
  il papa apre la porta santa
  io credo a modo mio
  andate in pace
  il parroco viene a benedire le case dopo Pasqua
  pregherò per te
  era devotissima a Padre Pio
  scambiatevi un segno di pace
  quanto dura il Ramadan
  ognuno porta la sua croce
  le campane si sentono fin qui
  da ragazzo facevo il chierichetto
  il Signore dà e il Signore toglie
  in chiesa ormai siamo quattro vecchiette
  come viene eletto il papa
  la suora guida il coro dei bambini
  pace all'anima sua
  il presepe lo facciamo all'Immacolata
  non mi confesso da anni
  sant'Antonio fa trovare le cose perse diceva mia nonna
  sia lodato Gesù Cristo
advice: |
  segui il tuo istinto
  prenditi qualche giorno per pensarci
  al posto tuo non firmerei
  cerca di capire anche le sue ragioni
  lascia che la gente parli
  guarda il lato positivo
  non dare retta a tutti
  metti da parte qualcosa ogni mese
  dormici sopra
  trovati un passatempo
  vai per la tua strada e non ti curare di loro
  dovresti parlarci con calma
  non portare rancore che fa male solo a te
  apriti un po' di più con gli altri
  studia finché sei giovane
  chiudi col passato una buona volta
  fidarsi troppo non conviene mai
  prendi esempio da tua sorella
  datti una possibilità
  una cosa alla volta
  secondo me fai bene ad aspettare
  non metterti in testa strane idee
  goditi la vita che è corta
  venitevi incontro tutti e due
  io un secondo parere lo sentirei
  conta fino a dieci prima di arrabbiarti
  tu cosa faresti al mio posto
  porta rispetto e sarai rispettato
  non fare il passo più lungo della gamba
  taglia le spese inutili e vedrai
  si faccia coraggio signora
  prendete la vita come viene
feelings: |
  oggi sono proprio di buon umore
  mi manca casa mia
  la domenica mi mette tristezza
  che noia questo pomeriggio
  sono fiera di lui
  mi viene da ridere solo a pensarci
  ci sono rimasto male
  non vedo l'ora che arrivi sabato
  quella bambina porta allegria ovunque
  ho la luna storta
  mi si è aperto il cuore
  che vergogna che figura
  mi dà sui nervi quando fa così
  finalmente un po' di pace
  ogni tanto mi prende la nostalgia
  mi sono commosso come un bambino
  non ho voglia di fare niente
  mi sono tolta un peso
  una parola gentile scalda il cuore
  sono un po' in pensiero per l'esame di Marta
  qui mi trovo bene tutto sommato
  uffa che barba
  lui si chiude in se stesso
  un po' la invidio lo ammetto
  mi sento dieci anni di meno
  questa cosa mi lascia l'amaro in bocca
  sono contento come una pasqua
  oggi mi girano e non so perché
  non me l'aspettavo proprio
  la solitudine a me non pesa
  va a giornate
  ho il magone da stamattina
fillers_and_fragments: |
  eh già
  mah non saprei
  sì sì certo
  cioè nel senso
  va be' dai
  come dicevo prima
  ah ecco
  no ma infatti
  guarda non ne ho idea
  e quindi niente
  boh può darsi
  ma dai davvero
  insomma più o meno
  dunque dov'ero rimasto
  mettiamo che sia così
  appunto dico
  ehm come si chiama quella cosa lì
  vai a sapere
  per carità
  e poi comunque anche se
  hai capito tu
  ci mancherebbe altro
  diciamo di sì
  a dire la verità
  prendi me per esempio
  mamma mia
  non c'entra niente
  ce l'ho sulla punta della lingua
  andiamo bene
  tra una cosa e l'altra
  dipende dai punti di vista
  ma pensa te
household_narration: |
  Anna apre le finestre appena si alza
  mio marito lascia sempre le luci accese
  la signora delle pulizie viene il martedì
  Paolo porta fuori il vetro una volta al mese
  ho già messo i piatti nella credenza
  la mamma chiude il gas ogni sera
  di solito Luisa mette le chiavi nella ciotola
  ieri abbiamo spostato il divano
  il nonno accende la televisione e si addormenta
  la caldaia si spegne da sola alle dieci
  Marco cerca sempre gli occhiali e li ha sul naso
  stamattina ho pulito tutto il bagno
  la badante scalda il latte nel pentolino come una volta
  quella porta cigola da anni
  mia figlia prende i miei asciugamani senza chiedere
  la cucina dà sul cortile
  ogni sera lui controlla due volte la serratura
  il bucato l'ha steso Carmela
  Piero va in cantina e ci resta per ore
  questo tavolo era di mia nonna
  la piccola segue la sorella in ogni stanza
  il forno nuovo scalda in un attimo
  ho trovato il telecomando sotto il cuscino
  la domenica papà taglia l'arrosto e versa il vino
  in salotto batte il sole tutto il pomeriggio
  Elena spegne la luce tardissimo
  le tende le abbiamo cambiate a primavera
  mio figlio svuota la lavastoviglie solo se lo pago
  chi si alza per primo prepara la moka da noi funziona così
  la lavatrice ci mette due ore
  Giorgio sposta i mobili ogni sei mesi
  la zia conta le posate dopo ogni pranzo
town_life: |
  la farmacia apre alle otto e mezza
  in piazza hanno rifatto la fontana
  quella strada porta al cimitero
  al semaforo si gira a destra e si è arrivati
  sabato c'è la sagra della castagna
  il paese d'inverno si svuota
  hanno messo le panchine nuove ai giardinetti
  dove si trova il municipio di Lucca
  il corso è diventato pedonale
  l'edicola ha chiuso dopo quarant'anni
  la pista ciclabile segue l'argine del fiume
  qui ci conosciamo tutti
  il comune accende le luminarie l'otto dicembre
  abito a due passi dal duomo
  quel cantiere è lì da tre anni
  la banda suona per il patrono
  il ponte viene chiuso quando c'è la piena
  non sono di qui mi spiace
  i fuochi cominciano a mezzanotte
  la pro loco cerca volontari
  in periferia non c'è niente per i ragazzi
  il vigile gira sempre in bicicletta
  c'è una buona pizzeria a Salerno vicino al porto
  il quartiere è cambiato tantissimo
  dal belvedere si vede tutta la valle
  la via prende il nome da un partigiano
  i vecchietti guardano i lavori tutta la mattina
  a Carnevale sfilano i carri
  Milano è bella ma non ci vivrei
  lo spazzino pulisce la piazza all'alba
  d'agosto non si trova un negozio aperto
  la sera fanno tutti lo struscio
jokes_and_riddles: |
  la sai quella dei due carabinieri
  qual è il colmo per un elettricista
  un tizio entra in un bar e prende un caffè
  questa non l'ho capita
  cos'è quella cosa che ha i denti ma non morde
  Pierino va dalla maestra e le fa
  stavo scherzando dai
  indovina a che animale sto pensando
  gira il mondo restando in un angolo che cos'è
  fa ridere solo te
  ci sono un italiano un francese e un tedesco
  sopra la panca la capra campa
  è vecchia come il cucco
  testa o croce
  si apre quando piove e si chiude col sole
  mi arrendo qual è la soluzione
  acqua acqua fuochino
  che battuta scema
  pesa più un chilo di ferro o un chilo di paglia
  lui le barzellette le rovina tutte
  pesce d'aprile
  porta la casa sulla schiena e non paga l'affitto
  ci sei cascato in pieno
  trentatré trentini entrarono a Trento
  ho riso fino alle lacrime
  giro giro tondo casca il mondo
  sai cosa fa un gallo in chiesa
  non mi ricordo mai come finisce
  più è fresco e più è caldo
  Beppe prende in giro tutti ma è buono
  ambarabà ciccì coccò
  sasso carta forbice
sport_and_fitness: |
  quanti passi ho fatto oggi
  vado in piscina due volte a settimana
  Sinner chiude il set con un ace
  chi ha la maglia rosa
  registra trenta minuti di camminata
  la Ferrari gira più veloce di tutti
  inspirate ed espirate lentamente
  mi sono iscritta a pilates
  quanto è lunga una maratona
  porta il peso sui talloni e contrai gli addominali
  a bocce non lo batte nessuno
  il gruppo va a prendere i fuggitivi
  che esercizi fanno bene alla schiena
  le ragazze della pallavolo sono state grandi
  mio genero corre anche sotto la pioggia
  apri l'app del contapassi
  ho pagato la palestra e non ci sono mai andato
  ancora tre ripetizioni forza
  Pantani in salita era uno spettacolo
  quante calorie si bruciano in bicicletta
  l'istruttrice ci segue una per una
  adesso giocano tutti a padel
  metti come obiettivo ottomila passi
  ha fatto il record italiano nel salto in alto
  rilassate le spalle e il collo
  a che ora parte il gran premio
  l'azzurra prende l'argento per due centesimi
  da giovane tiravo di scherma
  il liscio è la mia ginnastica
  le regole del rugby non le ho mai capite
  lui si scalda mezz'ora e poi gioca cinque minuti
  lo yoga mi ha cambiato la vita
couples_and_quarrels: |
  tu non mi ascolti mai
  ti amo come il primo giorno
  non mettere in mezzo mia madre
  hai sempre ragione tu vero
  lui non mi porta mai a ballare
  facciamo pace
  non girare la frittata
  stiamo insieme da quarantadue anni
  te la prendi per ogni cosa
  scusami ho esagerato
  non cercare scuse
  è stato un colpo di fulmine
  chi era quella che ti scriveva
  mi dai sempre la colpa di tutto
  senza di te non saprei stare
  Laura lo lascia e lo riprende ogni mese
  te l'avevo detto io
  ti sei scordato l'anniversario un'altra volta
  guarda che non sono mica scema
  ci siamo presi una pausa
  russi come un trattore
  mette il muso e non parla per giorni
  sei bellissima stasera
  non è quello che ho detto
  con te non si può discutere
  andiamo d'accordo perché lui è sordo
  per me il discorso è chiuso
  è geloso pure della sua ombra
  da che pulpito viene la predica
  mi ha fatto la corte per due anni
  dammi almeno il beneficio del dubbio
  litighiamo sempre per delle cavolate
repairs_and_tradesmen: |
  l'idraulico viene giovedì se si ricorda
  mi ha chiesto ottanta euro solo per la chiamata
  l'elettricista mette le prese nuove la settimana prossima
  conviene ripararla o comprarla nuova
  il pezzo di ricambio non si trova più
  abbiamo rifatto il tetto due anni fa
  l'imbianchino dà la seconda mano domani
  come si toglie la muffa dal soffitto
  il preventivo mi sembra onesto
  il falegname prende le misure e poi sparisce
  era solo una guarnizione
  mio suocero aggiusta tutto col fil di ferro
  i muratori lasciano polvere dappertutto
  la revisione della caldaia è ogni due anni
  dovevano finire a maggio
  il fabbro apre qualsiasi serratura in un minuto
  meglio il parquet o le piastrelle
  quello è un muro portante
  ha fatto un lavoro a regola d'arte
  il tecnico controlla i contatori una volta l'anno
  coi doppi vetri è un'altra vita
  quanta pittura serve per venti metri quadri
  le istruzioni di montaggio erano incomprensibili
  mi sono avanzate tre viti
  il piastrellista taglia le mattonelle in cortile
  un bravo artigiano ormai è una rarità
  con fattura o senza mi fa
  l'impianto è degli anni sessanta
  le cose di una volta duravano di più
  l'antennista porta sempre con sé il figlio
  che differenza c'è tra stucco e gesso
  io col trapano sono negato
