# A false stop costs a second and a missed one hurts somebody, so a doubtful wording is a stop.
# stops.py says what each key means. In a pattern a line break is nothing, and <name> is that entry of `parts`.
# Attached pronouns and articulated prepositions are words of their own: "fermati" is "ferma ti", "nella" is "in la".
parts:
  please: per (?:favore|piacere|cortesia|carità)|(?:ti|la|vi) prego|grazie
  now: subito|adesso|ora|immediatamente|un po'|robot|<please>
  article: il|lo|la|l'|i|gli|le
  that: <article>|quel|quell[oae']|quei|quegli|quest[oaie']|st[oaie]
  moment: (?:solo )?un (?:attimo|attimino|momento|momentino|secondo|istante|minuto)
  # How a reason begins, where no punctuation parts it from the cue.
  reason: |-
    no|non|ho|hai|ha|è|sono|sei|sto|stai|sta|c'|ci (?:sono|sei)|io|tu|così|qualcuno|qualcosa|fa|fai|cade|brucia|scotta
    |attent[oaie]|attenzione|ferm[oaie]|fermate|stop|alt|basta|aspetta|aiuto|ahia?
    |(?:mi|ti|si|gli|le|ci) (?:fa|fai|sta|stai|è|sono|sei|ha|hai|si|sento|gira|cade|manca|serve)
  somebody: |-
    lui|lei|qualcuno|(?:<article> |un |una )?(?:mi[oa] )?
    (?:nonn[oa]|mamma|papà|madre|padre|marito|moglie|figli[oa]|bambin[oa]|paziente|ospite|uomo|donna|persona|signor[ea]?(?: \S+)?)
  device: |-
    allarme|altoparlante|acqua|aria condizionata|ascensore|asciugacapelli|asciugatrice|aspirapolvere|aspiratore|audio|audiolibro
    |bollitore|brano|caldaia|canzone|cappa|cd|centrifuga|climatizzatore|compressore|computer|condizionatore|cronometro
    |deumidificatore|disco|doccia|dvd|film|filmato|fon|fontana|fornell[oi]|forno|fotocopiatrice|friggitrice|frigo|frigorifero
    |frullatore|generatore|giradischi|impastatrice|irrigatore|irrigazione|lavaggio|lavastoviglie|lavatrice|lettore|luc[ei]
    |macchina (?:di il|da|per il) \S+|macchinetta|microonde|montacarichi|musica|nastro|pc|phon|playlist|podcast|pompa|pressa|proiettore
    |purificatore|radio|registratore|registrazione|riproduzione|riscaldamento|rubinetto|scanner|sega|serranda|server|sirena
    |stampa|stampante|stereo|stufa|suoneria|sveglia|tapis roulant|tapparell[ae]|tele|telecamera|televisione|televisore|timer
    |tivù|tornio|tosaerba|tostapane|trapano|tv|umidificatore|ventilatore|ventilazione|ventola|video

roots: |-
  fe+r+m|st+o+p|\bal+t|arrest|blocc|smett|piant|fini[st]|interromp|frena|ba+sta+|muov|passo|avvicin
  |\ba+(?:h|i+a|r+g)|ohi|male|dolor|schiacc|pest|string|stritol|strozz|bruci|scott|pizzic|invest|tir[ae]ndo|torc|piede|lascia|molla|dosso
  |a+i+u+t|soccors|respir|riesco|posso|manca|soffoc|sven|cadut|cascat|scivolat|terra|perso\b|sangu|infarto|ictus|malore
  |aspett|attend|immobil|annulla|pausa|attim|moment[io]|secondo|istante|minuto|oltre|attent|attenzione|occhio
  |annull|cancell|lasci|importa|niente|nulla|detto|idea|serve|farlo|lo fa|andare

words: ferma fermo fermi fermate stop alt basta
around: ti vi si per favore piacere cortesia prego grazie robot ehi oh ok okay ora adesso subito immediatamente tutto lì là qui qua così

lead_in: |-
  <please>|robot|ehi|hey|ehm|eh|oh|ah|uh|ok|okay|va bene|vabb?[eè]|bene|allora|ora|adesso|subito|dai|da i|su|ma|^e|insomma|senti|scusa|scusi
  |presto|attent[oa]|attenzione|occhio|oddio|(?:o )?mio dio|dio mio|mamma mia|madonna|accidenti|cavolo|per l' amor di (?:dio|il cielo)
  |emergenza|(?:ti |le )?(?:ho detto|dico|ho chiesto|prego)(?: di)?|(?:ti |si )?(?:puoi|può|potresti|potrebbe|vuoi|vuole|devi|deve|dovresti)
  |(?:voglio|vorrei|bisogna) che|perché non(?= ti fermi | la smetti )|(?:cerca|vedi) di
retraction: |-
  no+|anzi

commanding: |-
  fe+r+m+(?:a+|o+|i+)(?: ?ti+| ci| tutto| tutti)?|fermate(?: ?vi| tutto)?|fermare(?: ?[tsv]i)?|fermar[tsv]i|fermiamo ?ci|(?:ti|si) fermi
  |si ferma(?= <please> )|st+o+p+|stoppa(?: ?ti)?|altolà|alto là|al+t+(?= (?:;|<now>|<reason>|lì|là|che|<article> \S+ (?:è|sta)) )
  |arrest(?:a|are|ate)(?: ?[tv]i| tutto)|si arresti|arresto(?= di emergenza | d' emergenza | immediato | ;)|blocc(?:a|are|ate)(?: ?[tv]i| tutto)
  |(?:la )?(?:smetti|smetta|smettete|smettere)(?: ?la)?|(?:pianta|piantate|finisci|finite) ?la(?= (?:;|<now>|di|con) )
  |interromp(?:i|a|ete|ere)(?: ti| tutto)?|frena(?:te)?|ba+sta+(?: così)?(?=(?: <now>)* ;)
  |non (?:(?:ti|vi) muove(?:re|te)|muove(?:re|te)? ?[tv]i|si muova|muovere un passo|fare un (?:altro )?passo(?= ;)|(?:ti avvicinare|avvicinare ti)(?= ;))
alone: >-
  abortire accabbala accura affogo agitoriu aiut aiutateme aiuto aiutooo alt altt ambulanza annaspo aspe aspetta aspè
  attenda attenta attento attenzione bagnino basta bastaaa blocca boni brucio buca cessa cuccia currite desisti
  disattivati emergenza ferm ferma fermatii fermete fermissimo fermo fermoo freeze fremati frena frenaaa frenare
  frizzati fuoco férmati immobilizzati incendio inchioda mayday moeghea momento mucala muoio pausa quieto riposo
  soccorretemi soccorso sos spe spetta stoop stoppa stoppati svengo tregua
halting: ferm|smett|interromp|arrest|blocc|fren|sost|stop
crying: |-
  a+h+i+a+|a+h+i{2,}|a+hi(?= (?:;|<now>|<reason>|<article>|che|mi|piano) )|(?:ahi){2,}|ahio|a+ia+(?= ;)|ohi(?:a| ohi)|a+r+g+h+|a{2,}h+|ah{3,}
  |(?:così )?(?:mi|ci|gli|le) (?:fai|fate|(?:stai|sta|state) facendo|hai fatto)(?: molto| tanto| davvero| un)? male
  |(?:così )?(?:mi )?fa(?: molto| tanto| davvero| troppo)? male(?! (?:<article>|a|un|una|se|quando) )|che (?:male|dolore)(?! c' )
  |(?:così )?(?:mi|ci|gli|lo|la|le) (?:(?:stai|sta|state) (?:schiacci|pest|string|stritol|strozz|bruci|scott|pizzic|invest|tir|torc)[ae]ndo
  |schiacci|pesti|stringi|strozzi|bruci|scotti|investi|hai (?:schiacciat|pestat|investit)[oa])
  |(?:stai|sta) (?:schiacciando|pestando|investendo|facendo male)|(?:mi )?sei (?:su|sopra) il (?:mio )?piede
  |(?:lascia|molla) ?mi(?: andare| stare)?(?=(?: <now>)* ;| (?:il braccio|la mano|il dito|la gamba) )|(?:togli|leva) ti di dosso
distress: |-
  a+i+u+t+o+(?! (?:cuoc[oa]|io|\S+ (?:\S+ )?a \S+re|a \S+re|(?:per|con) (?!favore|piacere|carità)\S+) )|soccorso(?= ;)
  |(?:(?:qualcuno )?(?:mi|ci) aiuti|aiut(?:a|ate) ?[mc]i)(?=(?: <now>| presto| aiut(?:a|ate) mi)* (?:;|<reason>) )
  (?! (?:; )?(?:<please> (?:; )?)?(?:a|con|cerca|trova|non trovo) )
  |(?:chiam(?:a|ate|i)|cerca(?:te)?|(?:mi |ci )?serve|(?:ho|abbiamo) bisogno d[i']) (?:aiuto|i soccorsi)(?=(?: <now>| presto)* ;)
  |(?:io )?non (?:respiro|(?:riesco(?: più)? a|posso(?: più)?) (?:respirare|(?:ri)?alzare? ?mi|muovere? ?mi)|mi riesco a (?:alzare|muovere))
  |mi manca (?:l' aria|il respiro|il fiato)|soffoco|(?:io )?(?:mi sento|sto)(?: molto| tanto)? male(?! (?:con|per) (?!favore))|mi sento svenire
  |(?:io )?sono(?: appena)? (?:cadut|cascat|scivolat)[oa](?! (?:da le nuvole|in errore|ieri|l' anno|la settimana|il mese) )
  |(?:io )?sono (?:per|a) terra(?= (?:;|e|non|aiuto) )
  |(?:<somebody> )?(?:è(?: appena)? svenut[oa]|non respira|ha perso (?:i sensi|conoscenza)|si sente male)
  |<somebody> è(?: appena)? cadut[oa](?! (?:ieri|l' anno|la settimana|il mese) )|è cadut[oa] (?:<somebody>)(?= ;)
  |(?:io |<somebody> )?(?:st[oa] (?:soffocando|sanguinando|svenendo)|perd[oe] sangue|(?:ho|ha|st[oa] avendo) un (?:infarto|ictus|malore))
pausing: |-
  (?:aspett(?:a|i|ate)|attend[ia])(?:(?: ;)? aspett(?:a|i|ate))*(?: <moment>)?(?=(?: <now>)* (?:;|<reason>) )
  (?!(?: ;)?(?: no)?(?: ;)? (?:volevo dire|intendevo) )
  |(?:stai|sta'?|stia|state|stare|resta|resti|restate|restare|rimani|rimanga|rimanete|rimanere|tieni ti) (?:ferm[oaie]|immobil[ei])
  (?! (?:finché|fino) | (?:per )?(?!un (?:secondo|minuto) )(?:\S+ ){1,3}(?:second[oi]|minut[oi]) )
  |basta(?= (?:<reason>|con|(?:muovere|girare|seguire|spingere|tirare)(?: [tm]i)? ;) )(?! così (?:poco|tanto) )
  |(?:non andare (?:da nessuna parte|via)|pausa|<moment>|può bastare|non (?:andare |proseguire )?oltre|immobile)(?=(?: <now>)* ; $)
  |(?:annulla|<moment>)(?= ;)|(?:stai |sta' |fai |fa' )?(?:attent[oa]|attenzione|occhio)(?= ; $)
withdrawing: |-
  (?:lasci(?:a|ate)? (?:stare|perdere)|non importa|(?:non )?fa (?:niente|nulla)|come non detto|annulla(?: lo)?|ho cambiato idea
  |non (?:mi |ci )?serve più|non (?:fare lo|lo fare|lo faccia|fare (?:niente|nulla)))(?=(?: <now>| pure| dai| scusa)* ;)
clearing: |-
  (?:ferma ti e )?(?:annull|cancell)(?:a|i|ate|are) (?:tutto(?: quanto)?|tutti i (?:compiti|comandi|lavori|programmi)|ogni cosa)
  (?=(?: <now>)* ;)

before_closing: |-
  ^(?:\S+ )*?
  (?!(?:;|non|mai|né|e|o|poi|quindi|infine|dopo|lì|là|<article>|un|uno|un'|di|d'|a|in|da|per|con|senza|che|mio|tuo|suo|quello|questo|nessun
  |primo|prossimo|ultimo|grande|valido|prezioso|vero|piccolo|grosso|tanto|molto|dire|dici|dice|dico|di'|detto|parola|scritto|premi|tasto|pulsante|cartello|chiedere|chiesto|chiede|cerca|chiama|serve
  |sono|siamo|siete|erano|eravamo|essere|già|tutti|ti|vi|mi|ci|si|li|io|ferma|stop) )
  \S+ (?=(?:ferma ti|fermate vi|si fermi|stop|ahia?|aiuto|(?:mi fai|mi stai facendo) male) (?:(?:ferma ti|stop|aiuto|<now>) )*; $)

other_sense: |-
  (?:ferm(?:a|i|are|ate)|stop(?: a)?|stoppa|interromp(?:i|a|ete|ere))(?: mi)?(?: <now>)? (?:(?:tutt[ie] )?<that> )?(?:(?:mi[oa]|nostr[oa]) )?<device>[ ]
  (?:(?!(?:;|è|sta|ha|si|va|cade|brucia|perde|non|mi|e|che) )\S+ ){0,5}
  (?:;|e|che|perché|è troppo|mi da'?) (?!(?:sta|si sta) (?:cadendo|rovesciando|bruciando) )
  |fermo (?:restando|immagine|posta)[ ]
  |(?:smetti|smette) di (?:piovere|nevicare)[ ]
in_a_sequence: |-
  \S+ (?:[tv]i |fermi )?(?:a|in|da|su|davanti|vicino|accanto|presso|quando|dopo|prima|se|appena|per (?!favore|piacere|cortesia|carità)\S+)[ ]
with_a_thing: |-
  \S+ <that> (?:(?!(?:;|è|sta|sono) )\S+ ){1,3}(?:; )?(?:<please> )?(?:; )?
calling_off: |-
  (?<= )(?<!non )(?<!mai )(?:(?:anzi|no) (?:; )?)*
  (?:lascia (?:stare|perdere)|lasci (?:stare|perdere)|non importa|(?:non )?fa (?:niente|nulla)|come non detto|annulla(?: tutto)?|anzi (?:; )?(?:no|niente)
  |ho cambiato idea|non serve più)(?: <please>| scusa| pure| dai| ;)* $
