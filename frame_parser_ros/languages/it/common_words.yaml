# common_words.py says what each key means.
denials: tranne eccetto senza finché nessuno niente nemmeno neanche
small: >-
  il lo la l' i gli le un uno una un' a ad di d' da in su con per tra fra e ed o al allo alla all' ai agli alle del dello della dell' dei
  degli delle dal dallo dalla dall' dai dagli dalle nel nello nella nell' nei negli nelle sul sullo sulla sull' sui sugli sulle col
  signor signore signora signorina dottor dottore dottoressa
words: >-
  non no mai sì io tu lui lei noi voi loro mi ti ci vi si me te ne li c' mio mia miei mie tuo tua tuoi tue suo sua suoi sue nostro nostra
  questo questa questi queste quest' quel quello quella quelli quelle quei quell' qui qua che chi cosa cos' dove dov' come quando perché
  quale qual quanto quanti quante se ma poi anche ancora già ora adesso subito dopo prima mentre oppure quindi allora solo più molto po'
  tutto tutta tutti tutte ogni altro altra qualcosa qualcuno due tre quattro cinque sei sette otto nove dieci venti mezzo volte
  sono siamo era ho hai ha sto stai sta puoi può potresti potrebbe devi deve vuoi voglio vorrei serve bisogno
  favore piacere grazie prego scusa ciao buongiorno buonasera oggi ieri domani
  vicino accanto dietro davanti sopra sotto dentro fuori verso fino destra sinistra avanti indietro dritto giù piano lentamente
  vai va' vada andate andare andiamo vieni venga venire torna torni tornare entra esci muoviti spostati sposta spostare avvicinati raggiungi
  gira giri girati girare ruota segui segua seguire seguimi accompagna accompagnami prendi prenda prendere prendimi prendilo prendila
  afferra raccogli porta porti portare portami portalo portala portali portale portamelo portamela portarmi dammi dallo dalla passami
  metti metta mettere mettilo mettila mettili posa poggia appoggia lascia lasciare apri apra aprire chiudi chiuda chiudere
  accendi accenda accendere spegni spenga spegnere cerca cerchi cercare cercami trova trovi trovare trovami guarda controlla controllare
  dimmi di' dire chiedi chiama saluta conta aspetta ferma fermati fermare aiuta aiutami aiuto pulisci lava taglia versa spingi tira
  attacca stacca collega scollega fai fa' fare fammi alza abbassa
  cucina camera letto bagno salotto soggiorno sala stanza corridoio ufficio giardino casa finestra tavolo tavola sedia divano scaffale armadio
  frigo frigorifero forno lavatrice lavandino cassetto luce luci lampada televisione tazza bicchiere bicchieri bottiglia piatto libro libri
  chiavi telefono scatola acqua caffè latte pastiglie medicine occhiali asciugamano giornale persona
  rosso rossa verde blu bianco bianca nero nera giallo grande piccolo piccola metro metri gradi secondi minuti
borrowed: >-
  ok okay ehi oh robot stop alt de room hall box garage computer laptop tablet smartphone radio tv bar reception sofà toilette tè
  on off open set play light food book phone back office desk front call check time living dock via
  sale sole pane mano cane vino pizza pasta carne meno male bene mela pera sera data tela vaso vasi pone
  leva sega ponte mare tiene viene fui dia dici dite mette metto pose prende pure ore ove est ovest nord sud pela
  volta va però so ben donne sa ce voce usa sola porte tasse tassa anna mal ali vie esse essa quarto don dito mira dar dir prato merci procura
  avanza segue stelle stavi farà drive guide preciso tengo cari dona
  b c d f g h j k m n p q r s t u v w x z
