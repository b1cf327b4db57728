# completeness.py says what each key means. In a pattern a line break is nothing, and <name> is that entry of `parts`.
# Attached pronouns and articulated prepositions are words of their own: "prendila" is "prendi la", "alle" is "a le".
parts:
  digit: un[oa]?|due|tr[eé]|quattro|cinque|sei|sette|otto|nove
  number: |-
    [\d.,:/⁄]+|<digit>|dieci|undici|dodici|tredici|quattordici|quindici|sedici|diciassette|diciotto|diciannove
    |(?:vent|trent|quarant|cinquant|sessant|settant|ottant|novant)(?:[ia]|[ia]?<digit>)|<digit>?cento\w*|mille
  some: (?:(?:circa|altri|altre|altro|altra|esattamente|qualche|alcuni|alcune|pochi|poche|paio|decina|quart[oi]|mezz[oa']|un'|di|d'|e|<number>) ){1,5}
  time_unit: second[oi]|minut[oi]|minutino|or[ae]|oretta|giorn[oi]|settiman[ae]
  span: <some><time_unit>|(?:una |un' )?mezz(?:ora|oretta)
  article: il|lo|la|l'|i|gli|le
  verb: |-
    vai|va'?|vieni|torna|porta|prendi|metti|posa|da'|cerca|trova|segui|accompagna|di'|avvisa|chiama|guarda|controlla|apri|chiudi|accendi
    |spegni|gira|pulisci|ricorda|sveglia|puoi|potresti|devi|dovresti|non
  clause_end: ;|e|poi|per favore|per piacere|grazie|in punto|precise|esatte|circa|meno|di (?:il |la )?(?:mattin[oa]|pomeriggio|sera|notte)
  title: "signor[ae]?|signorina|sig(?: ;)?(?: ra)?(?: ;)?"
  endearment: car[oa]|tesoro|amore|gioia|stella|nonn[oa]|mamma|papà
  # The polite imperatives that a carer uses, and what they are used for.
  polite: |-
    prenda|beva|mangi|ingoi|mandi giù|apra|chiuda|alzi|abbassi|sollevi|muova|giri|pieghi|stenda|metta|tolga|tenga|stringa|tiri|appoggi
    |finisca|venga|vada|guardi|(?:mi|si) (?:dia|mostri|segua|metta|tolga|giri|faccia vedere)
  body: bocca|denti|lingua|mento|gamb[ae]|ginocchi[oa]|pied[ei]|occhi|manic(?:a|he)
  medicine: pastigli[ae]|pillol[ae]|compress[ae]|medicin[ae]|farmaci|gocce|sciroppo|inalatore
  belonging: |-
    <medicine>|dentiera|cappotto|giacca|golfino|maglia|maglione|camicia|pantaloni|scarpe|pantofole|ciabatte|calze|calzini|occhiali
    |deambulatore|bastone|tè|colazione|pranzo|cena
  moving: passare|andare|entrare|transitare|tagliare|guidare|camminare|venire
  way: ascensore|montacarichi|scale|scala|rampa|corridoio|atrio|ingresso|strada

unheard: |-
  (?i)[\[<(*]\s*(?:unk|unknown|inaudible|unintelligible|incomprensibile|inudibile|indistinto|non udibile|non chiaro)\s*[\]>)*]
cut_off: |-
  \b(?:(?:a|di|da|in|su|con|per|tra|fra|verso|sotto|sopra|dentro|dietro) (?:<article>|un[oa']?(?<!di uno)(?<!di una))
  |<article> (?:mi[oae]|miei|tu[oae]|tuoi|su[oae]|suoi|nostr[oaie])|<article>|un'?|quel|quell'|quest'|quei|quegli
  |(?<!stanza )(?<!camera )(?<!sala )(?<!aula )(?<!scala )(?<!scaffale )(?<!corsia )(?<!reparto )(?<!settore )(?<!punto )(?<!letto )(?<!\d )[ae]
  |di|d'|da|in|con|per|tra|fra|verso|fino|poi|o|oppure|ma|se|quando|finché|mentre|tranne|eccetto|perché|senza) ; $
never_broken: no non né ma stop alt se
clause_links: e poi
to_a_person: |-
  \b(?:<polite>) (?:su |giù |bene |pure |un po' )?<article> (?:(?:su[oae]|suoi) (?:\S+ )?(?:<belonging>|<body>)|<body>(?! di ))[ ]
  (?!(?:\S+ ){0,5}(?:port[ia]|mett[ia]|dia) )
  |\b(?:prendi|bevi|mangia|ingoia|apri|chiudi|alza|muovi|metti|togli|tieni|finisci|da' mi)(?: ti)? <article> (?:tu[oae]|tuoi)
   (?:\S+ )?(?:<belonging>|<body>)[ ]
  |\b(?:apri|chiudi) (?:bene )?(?:la bocca|gli occhi)[ ]|\b(?:tira|tiri) fuori la lingua[ ]
  |\b(?:(?:metti|togli|infila|lava) ti|si (?:metta|tolga|infili|lavi)) <article> (?:<belonging>|<body>)[ ]
  |\b(?:prenda|ingoi|ingoia|mandi giù|manda giù) (?:<article>|quest[ae]) <medicine> (?=(?:adesso |ora |per favore )?; $)
  |\bsi (?:sieda|accomodi|sdrai|corichi|riposi|appoggi|copra|vesta)[ ]
  |^(?:(?:allora|ora|adesso|ok|su|dai|da i|forza|ecco|bene|buongiorno|prego|coraggio) (?:; )?)*(?:<title>(?: \S+){0,2}?|<endearment>)
   (?:; )?(?:(?:adesso|ora|per favore) (?:; )?)?(?:<polite>|<verb>(?<!porta)(?<!non)(?<!va)|si \S+[ai])[ ]
  |\b(?:<polite>|tu[oae]|tuoi) (?:(?!e |poi )\S+ ){0,6}?(?<!\bil )(?<!\bla )(?<!\ba )(?<!\bda )(?<!\bdi )(?<!\bmia )(?<!\bmio )(?<!\bcon )(?<!\bper )
  (?<!quella )(?<!quel )(?<!questa )(?<!questo )(?<!\bun )(?<!\buna )
  (?:<title>(?: (?!;)\S+)?|<endearment>) (?:; )?(?:per favore ; )?$
  |(?<=; )(?:<title>(?: (?!;)\S+)?|cara|tesoro) ; $

restrictions:
  exception: |-
    \b(?:tranne|eccetto|fuorché|salvo(?= <article> | quell| che )|esclus[oaie]|escludendo|a parte(?! ;)|a (?:eccezione|esclusione) di
    |a l' infuori di|ma non|però non)[ ]
    |\b(?:tutt[oaie]|ogni|qualsiasi|qualunque|ovunque|dappertutto|chiunque) (?:(?!;|e |poi )\S+ ){0,4}(?:; )?
    (?:meno (?:che|<article>|quell[oaie]|un[oa])|non (?:<article>|quell[oaie]))[ ]
    |\bnon quell[ie][ ]
  route: |-
    \b(?:evit(?:a|i|ate|are|ando)(?! di (?!<moving>|usare|prendere|attraversare))|aggir(?:a|are|ando))[ ]
    |\b(?:senza|non|mai) (?:(?:passare|transitare|tagliare)(?: ci)? (?:da|per|in|su|attraverso|davanti|vicino|sopra|accanto)|attraversare
    |<moving> (?:attraverso|vicino|sopra))[ ]
    |\b(?:senza|non|mai) (?:usare|prendere|fare) <article> <way>[ ]
    |\bsenza (?:entrare|passare|attraversare|avvicinare ti)[ ]
    |\b(?:stai|sta'?|stando|resta|restando|rimani|rimanendo|(?:tieni|tenendo) ti) (?:lontan[oa]|a la larga|fuori|distante) da[ ]
  condition: |-
    \b(?:finché|fintanto|fin(?:o a| tanto)? (?:quando|che)|a meno che|purché|a (?:patto|condizione) che|sempre che|qualora|in (?:il )?caso
    |ogni (?:volta|qual volta) che|(?:solo|soltanto|solamente) (?:se|quando|con|mentre)|non appena(?! (?:puoi|possibile) )
    |appena(?= (?:hai|ha|ho|è|sei|sono|arriv[aio]|torn[aio]|finisc[eio]|ved[ei]|suona|entra|esce|si|ti) )(?! (?:è|ti è) possibile | hai (?:tempo|un attimo) ))[ ]
    |(?<=; )basta che[ ]
  time: |-
    \b(?:a|per|verso|entro|dopo|prima di|intorno a) (?:le (?:ore )?<number>(?: e (?:mezz[oa]|un quarto|tre quarti|<number>))?|l' una)
     (?=(?:<clause_end>|<verb>|in|a|da|mi|ti) )
    |\b(?:a|per|verso|entro|dopo|prima di) (?:mezzogiorno|mezzanotte|le ore <number>|le \d+[:.]\d\d|l' ora di (?:il |la )?(?:pranzo|cena|colazione|dormire))[ ]
    |(?<!\bdi )\b(?:domani|domattina|dopodomani|stasera|stanotte|più tardi|(?:questo|oggi|in il) pomeriggio|questa (?:sera|notte)|in serata)[ ]
    |\b(?:ogni (?:<number> )?(?:<time_unit>|mattina|sera|notte|mezz' ora)|tutt[ie] (?:i giorni|le (?:mattine|sere|notti|ore)))[ ]
    |\b(?:non (?:ora|adesso|subito|ancora|oggi)|[tf]ra (?:un po'|poco))[ ]
    |\b(?:[tf]ra|dopo) <span>(?! (?:piano|scaffale|cassetto|tavolo) )[ ]
    |\b(?:dopo|prima di|durante) (?:il |la )?(?:colazione|pranzo|cena|merenda|pasto)[ ]
  # "Lascia la porta aperta" asks for nothing to be done, though it reads like letting go of the open door.
  state: |-
    \b(?:lasci(?:a|are|ate|eresti)?|tieni|tenga|tenere|tenete) (?:(?!;|e |poi )\S+ ){0,3}(?:apert|chius|acces|spent)[oaie][ ]
    (?=(?:<clause_end>|per|<article>) )
duration: \bper <span>[ ]
lacking: \bsenza[ ]
repetition: \b(?:<number>|più|diverse|parecchie|alcune|varie|tante|molte|(?<=un )paio di) volte[ ]
counts: {paio: 2}

list_links: e
fixed_pairs: [
  sale e pepe, olio e aceto, pane e burro, pane e marmellata, pane e salame, pasta e fagioli, pasta e ceci, cacio e pepe, aglio e olio,
  prosciutto e melone, prosciutto e formaggio, acqua e zucchero, acqua e limone, latte e miele, latte e menta, caffè e latte,
  scopa e paletta, ago e filo, gratta e vinci, usa e getta, ricerca e sviluppo, carico e scarico]
adjectives_follow: true
adjectives: grande grandi piccolo piccola piccoli piccole grosso grossa grossi grosse alto alta alti alte basso bassa bassi basse
  lungo lunga lunghi lunghe corto corta corti corte pesante pesanti leggero leggera leggeri leggere
  pulito pulita puliti pulite sporco sporca sporchi sporche vuoto vuota vuoti vuote pieno piena pieni piene
  caldo calda caldi calde freddo fredda freddi fredde fresco fresca freschi fresche nuovo nuova nuovi nuove vecchio vecchia vecchi vecchie
  bagnato bagnata bagnati bagnate asciutto asciutta asciutti asciutte rotondo rotonda rotondi rotonde quadrato quadrata quadrati quadrate
  rosso rossa rossi rosse bianco bianca bianchi bianche nero nera neri nere giallo gialla gialli gialle verde verdi blu
  azzurro azzurra azzurri azzurre grigio grigia grigi grigie marrone marroni arancione arancioni rosa viola
stand_ins: quello quella quelli quelle
plural_pronouns: li le entrambi entrambe
relating: tra fra con vicino accanto dietro davanti di sotto sopra che dove
