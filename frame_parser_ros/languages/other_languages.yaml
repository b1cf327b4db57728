# The common words of languages that have no folder, by code. common_words.py says what each key means.
# A language's own common_words.yaml takes the place of its entry here.
de:
  denials: nicht nichts kein keine keinen keinem keiner keinesfalls niemals niemand niemandem ohne außer nein
  small: der die das den dem des ein eine einen einem einer zu zum zur von vom in im ins an am auf aus bei mit nach für vor um und herrn
  words: >-
    ich mir mich du dir dich er ihn ihm sie ihr ihre wir uns es mein meine meinen meinem dein deine sein seine diese diesen dieses hier dort da
    ist sind war bin bist hat habe kannst können könntest soll sollst musst will möchte was wo wer wie wenn dann aber oder auch noch mal nie
    jetzt sofort morgen später bitte danke ja alle alles zwei drei links rechts zurück geradeaus vorwärts unter über neben hinter so
    bring bringe bringen hol hole holen geh gehe gehen komm komme kommen fahr fahre fahren nimm nehmen gib geben stell stelle leg lege mach mache
    öffne öffnen schließ schließe schalte such suche finde folge folg dreh drehe sag sage zeig lass warte halt hilf
    räum putz ruf lade oben unten raus rein weg her hin oma opa mutter vater sachen müll wäsche
    küche zimmer schlafzimmer wohnzimmer bad flur büro tür fenster tisch stuhl bett schrank licht lampe tasse glas flasche teller buch
    schlüssel wasser kaffee telefon tee milch tabletten medikamente brille ofen meter
nl:
  denials: niet geen nooit niets niks niemand zonder behalve
  small: de het een van der den te ter in op aan uit naar met bij voor om en
  words: >-
    ik me mij mijn je jij jouw u hij hem zij ze haar we wij ons dit dat die deze hier daar er is zijn was ben heb heeft kun kunt kan wil moet
    wat waar wie hoe als dan maar of ook nog even nu alsjeblieft alstublieft graag bedankt ja nee alle twee drie links rechts terug vooruit
    onder naast achter door breng brengen haal halen ga gaan kom komen rij pak pakken neem geef zet leg doe maak open openen sluit dicht zoek vind
    volg draai zeg laat wacht help keuken kamer slaapkamer woonkamer badkamer gang deur raam tafel stoel bed kast licht lamp kopje beker glas
    fles bord boek sleutels water koffie thee melk pillen medicijnen bril oven meter
af:
  denials: moenie sonder
  small: die na in op met vir en
  words: nie ek my jy jou hy sy ons dit is asseblief bring gaan kom haal vat gee sit maak oop toe soek kombuis kamer deur tafel koppie boek water pille
fr:
  denials: pas jamais rien aucun aucune sauf
  small: le la les l' un une des du de d' à au aux en sur sous chez par et
  words: >-
    ne n' non je j' me m' moi tu te t' toi il elle lui nous vous ils leur on y se s' ce c' cet cette ces ça mon ma mes ton ta tes son sa ses votre
    est sont suis es ai as a peux peut pouvez pourrais veux voudrais faut que qu' qui quoi où quand comment si mais ou puis ensuite aussi
    dans pour avec sans vers près derrière devant ici maintenant demain plaît merci oui tout tous toutes deux trois gauche droite arrière
    va vas allez aller viens venez avance recule tourne suivez apporte apportez apporter amène porte prends prenez prendre donne donnez mets
    mettez pose posez ouvre ouvrez ouvrir ferme fermez allume éteins cherche chercher trouve regarde guide dis attends arrête aide fais laisse place
    entre sors monte descends déplace approche attache branche charge inspecte vérifie nettoie appelle touche degrés boîte
    cuisine chambre salon salle couloir bureau fenêtre table chaise lit lumière lampe tasse verre bouteille assiette livre clés eau
    médicaments lunettes four mètres
es:
  denials: nunca jamás nadie ningún ninguna excepto tampoco
  small: el la los las un una unos unas de del a al en con por y o
  words: >-
    no sin nada yo me mi mis tú te tu tus él ella le les lo se su sus nos usted este esta esto ese esa eso aquí allí es son está están estoy hay
    puedes puede podrías quiero necesito tengo que quién dónde cuándo cómo si pero luego después también ahora mañana favor gracias hola
    para hacia hasta desde sobre debajo cerca detrás todo todos todas dos tres izquierda derecha adelante atrás
    ve vete vaya vayas ir ven vuelve avanza gira sigue sígueme trae tráeme traiga traigas traer lleva llévale lleves llevar porta coge toma agarra
    recoge dame dale pon ponlo pongas deja abre abras abrir cierra cierres enciende apaga busca encuentra mira dime dile espera ayuda haz
    des cojas tomes toques enciendas apagues sigas dejes busques muevas entres vengas gires tires hagas digas
    entra sal sube baja mueve muévete tira coloca acompaña conecta limpia llama grados segundos minutos caja suelo basura madre padre
    cocina habitación dormitorio cuarto baño sala salón pasillo oficina casa puerta ventana mesa silla cama luz taza vaso botella plato libro
    llaves agua leche pastillas gafas horno metro metros
pt:
  denials: nunca ninguém nenhum nenhuma exceto
  small: o a os as um uma de do da dos das em no na nos nas ao aos com por pelo pela e
  words: >-
    não sem nada eu me mim meu minha meus minhas tu te você ele ela lhe se seu sua este esta isto esse essa isso aqui ali lá são está estou tem
    pode podes poderia quero preciso que quem onde quando como mas ou depois também agora amanhã favor obrigado obrigada sim olá
    para pra até sobre perto atrás tudo todos todas dois duas três esquerda direita frente
    vai vá ir vem venha volta volte vira vire segue siga traz traga trazer leva leve levar pega pegue apanha dê põe ponha coloca coloque deixa
    abre abra abrir fecha feche liga ligue desliga desligue acende acenda apaga apague procura procure encontra encontre diz diga espera ajuda faz
    entra entre sai sobe desce tira tire acompanha limpa chama graus segundos minutos caixa chão lixo mãe
    cozinha quarto banheiro sala corredor escritório casa porta janela mesa cadeira cama luz copo chávena xícara garrafa prato livro chaves água
    leite remédios comprimidos óculos forno metro metros
ca:
  denials: ningú excepte
  small: el la els les l' un una de d' del dels a al als en amb per i
  words: >-
    no sense em et meu meva això aquest aquesta és pots vull que si us plau sisplau gràcies ves vés vine porta portis agafa posa obre obris
    tanca encén apaga busca gira dóna cuina habitació taula finestra llum got tassa llibre aigua claus pastilles
ro:
  denials: niciodată nimic nimeni
  small: la de din în pe cu un o și lui domnul doamna
  words: >-
    nu fără eu mi îmi mie te rog meu mea este sunt poți vreau să ce unde dar apoi acum pentru spre stânga dreapta înainte du mergi merge vino adu
    aduce duce ia pune dă deschide închide aprinde stinge caută găsește bucătărie cameră baie ușa fereastra masă masa lumina cana paharul cartea
    apă pastilele cuptorul
sv:
  denials: inte aldrig ingen inget ingenting utom
  small: en ett den det de i på av till från med och för om
  words: >-
    inga utan jag mig min mitt mina du dig din han hon vi är kan vill ska att vad var här där nu sedan tack snälla ja nej vänster höger fram under
    gå kom åk ta hämta ge ställ lägg sätt öppna stäng tänd släck hitta leta följ sväng vänta hjälp köket rummet sovrummet dörren fönstret bordet
    lampan koppen glaset boken vatten kaffe telefon tabletterna ugnen
da:
  denials: ikke aldrig ingen intet uden undtagen
  small: en et den det i på af til fra med og for om
  words: >-
    jeg mig min mit mine du dig din han hun vi er kan vil skal at hvad hvor her der nu så tak venligst ja nej venstre højre frem under ud ind
    gå kom kør tag hent bring giv sæt læg stil åbn luk tænd sluk følg drej vent hjælp køkkenet stuen døren vinduet bordet lyset koppen
    glasset bogen briller vand kaffe telefon pillerne ovnen
"no":
  denials: ikke ikkje aldri ingen uten unntatt
  small: en ei et den det i på av til fra med og for om
  words: >-
    jeg meg min mitt mine du deg din han hun vi er kan vil skal hva hvor her der nå så takk vær snill ja nei venstre høyre fram under ut inn
    gå kom kjør ta hent bring gi sett legg åpne lukk slå skru finn følg snu vent hjelp kjøkkenet stua døra døren vinduet bordet lyset koppen
    glasset boka boken briller vann kaffe telefon pillene ovnen
fi:
  denials: älkää koskaan ilman paitsi
  small: ja
  words: >-
    ei älä on se tämä tuo minä minulle minun minua sinä voitko kiitos ole hyvä nyt sitten tänne vasemmalle oikealle eteenpäin mene tule vie hae ota
    anna laita avaa sulje sytytä sammuta etsi seuraa käänny odota keittiöön keittiöstä ovi ovea ikkuna pöydälle valot kuppi kirja vettä lääkkeet
pl:
  denials: nigdy żadnych oprócz nikomu
  small: w z ze do na od po o i pan pani pana
  words: >-
    nie bez nic ja mi mnie mój moja moje to ten ta tę się jest są czy możesz proszę dziękuję tak co gdzie ale potem teraz dla przy pod lewo prawo
    idź jedź chodź przynieś przynoś zanieś weź podaj daj połóż postaw otwórz otwieraj zamknij włącz wyłącz znajdź skręć czekaj kuchni pokoju
    drzwi okno stół stole światło kubek szklankę książkę wodę wody leki tabletki
cs:
  denials: nikdy žádný kromě nechoď nenos neotvírej nedávej
  small: v z do na od po o a s k pan paní
  words: >-
    ne bez já mi mě můj moje to ten tu se je jsou můžeš prosím děkuji ano co kde ale potom teď pro doleva doprava jdi jeď pojď přines odnes
    vezmi podej dej polož otevři zavři zapni vypni rozsviť najdi počkej kuchyně pokoje dveře okno stůl světlo hrnek knihu vodu léky
hr:
  denials: nemoj nemojte nikad nikada ništa osim
  small: u na do od iz sa s i
  words: >-
    ne bez ja mi me moj moju to se je su možeš molim te hvala da što gdje ali onda sada za lijevo desno idi dođi donesi odnesi uzmi daj stavi
    otvori otvaraj zatvori upali ugasi nađi čekaj kuhinju sobu vrata prozor stol svjetlo čašu knjigu vodu lijekove
hu:
  denials: semmit nélkül kivéve
  small: a az egy és
  words: >-
    ne nem soha én nekem engem ez ezt azt van kérem kérlek légy köszönöm igen hol de aztán most ide oda balra jobbra előre meg be ki fel le el menj
    gyere hozd hozz vidd vedd add tedd nyisd csukd zárd kapcsold keresd kövess várj konyhába szobába ajtót ablakot asztalra lámpát poharat könyvet vizet
tr:
  denials: değil asla sakın hayır hariç gitme açma getirme götürme
  small: ve bir ile bey hanım
  words: >-
    ben bana beni benim sen bu şu onu mi mısın misin lütfen evet ne nerede ama sonra şimdi için buraya sola sağa ileri geri git gel getir götür
    al ver koy aç kapat bul takip dön bekle mutfağa odaya kapıyı pencereyi masaya ışığı bardağı kitabı su ilaçları
id:
  denials: jangan tidak bukan tanpa kecuali
  small: di ke dari dan pak bu
  words: >-
    saya aku kamu ini itu yang untuk dengan tolong bisa sekarang lalu kiri kanan maju pergi bawa bawakan ambil ambilkan taruh buka tutup nyalakan
    matikan cari ikuti dapur kamar pintu jendela meja lampu gelas buku obat
tl:
  denials: huwag
  small: ang ng sa mga at si kay
  words: hindi ako ko mo ka akin ito iyan yung na po paki dito pumunta dalhin kunin ibigay ilagay buksan isara hanapin kusina kwarto pinto mesa ilaw baso tubig gamot
ru:
  denials: не нет нельзя никогда без кроме ні
  small: в на с к из и
  words: мне пожалуйста иди принеси возьми открой закрой
