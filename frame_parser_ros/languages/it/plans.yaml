# plan_words.py says what each key means. Patterns see normalised words with a space between them.
parts:
  of_the: di(?:[ ]il|[ ]la)?|a il|a la|in il|in la
  half_day: (?P<early>(?:<of_the> )?(?:mattina|mattino|stamattina))|(?P<late>(?:<of_the> )?(?:pomeriggio|sera|stasera|notte|stanotte))

prepositions: {in: in dentro, "on": su sopra, at: a}
denying: non no mai né nemmeno neanche neppure tranne eccetto niente nulla nessuno nessun nessuna
alternative: o oppure
joining: e
owners: {
  mio: speaker, mia: speaker, miei: speaker, mie: speaker, nostro: speaker, nostra: speaker, nostri: speaker, nostre: speaker,
  tuo: robot, tua: robot, tuoi: robot, tue: robot, suo: "", sua: "", suoi: "", sue: ""}
kinds: {
  mi: speaker, me: speaker, ci: speaker, ce: speaker, io: speaker, noi: speaker, ti: robot, te: robot, tu: robot, si: robot, vi: robot,
  qui: place, qua: place, qualcuno: person, qualcuna: person, chiunque: person, chi: person, tutti: person, qualcosa: thing,
  tutto: thing, cosa: thing, cose: thing, che: thing, roba: thing}
everything: tutti tutte tutto ogni ciascun ciascuna
pair: entrambi entrambe ambedue
indefinite: un uno una un' qualche alcuni alcune qualcuno qualcosa qualsiasi qualunque
definite: il lo la l' i gli le mio mia miei mie tuo tua tuoi tue suo sua suoi sue nostro nostra nostri nostre
  questo questa quest' questi queste quel quello quella quell' quei quegli quelli quelle
pointing: questo questa questi queste quello quella quelli quelle
plural_pronouns: li le questi queste quelli quelle entrambi entrambe
stand_ins: quello quella quelli quelle
toward_speaker: [qui, qua, più vicino, indietro]
coming_verbs: venire
conveying_verbs: consegnare spostare trasportare trasferire mandare togliere rimuovere recapitare
humans: persona uomo donna ragazzo ragazza bambino bambina signore signora ospite visitatore paziente infermiere infermiera medico
  dottore dottoressa cliente cameriere cameriera operatore badante amico amica madre padre mamma papà nonno nonna figlio figlia
  marito moglie fratello sorella zio zia nipote collega tecnico corriere speaker
regions: lato bordo centro angolo fondo retro mezzo parte fine estremità
landmarks: tavolo tavolino scrivania scaffale mensola divano sedia poltrona comodino muro parete fornello microonde credenza
surfaces: tavolo tavolino scrivania scaffale mensola ripiano bancone divano letto sedia poltrona panca pavimento vassoio carrello comodino
# An ending in -e is a plural only after a plural's determiner or a count, and one in -i is none after a singular's.
number_marks:
  singular: il lo la l' un uno una un' ogni qualche questo questa quest' quel quello quella quell' mio mia tuo tua suo sua
  feminine: le queste quelle mie tue sue nostre tutte alcune altre quante entrambe
  plural: i gli questi quei quegli miei tuoi suoi nostri tutti alcuni altri quanti entrambi
singular_rules: &masculine
  - &unchanged ['^(.*[^aeiou]|.*[àèéìòù]|..?|occhiali|pantaloni|forbici|soldi|cereali|spaghetti|taxi|wifi|kiwi|bisturi|analisi|brindisi|(?:porta|carica|cava|asciuga|stuzzica|copri)\w+(?<!mani)(?<!tili)(?<!tori))$', '\1']
  - ['^uomini$', uomo]
  - ['^uova$', uovo]
  - ['^(lenzuol|bracci|dit|pai)a$', '\1o']
  - ['^(mel|per|banan|patat|carot|cipoll|caramell|pastigli|pillol|medicin|compress|bottigli|tazz|scatol|scarp|penn|matit|person|bibit|birr|lattin|fragol|posat|sedi)e$', '\1a']
  - ['^(aran|goc)ce$', '\1cia']
  - ['^(chiav|luc|vit|noc|torr|paret|ret|cornic|stampant|lavatric|can|pan|pesc|fior|sal|dolc|pied|dent|ospit|nipot|padr|madr|bicchier|camic|latt|pettin|baul|cellular|auricolar|militar|familiar|collar)i$', '\1e']
  - ['^(pigiam|programm|problem|sistem|colleg|autist|turist|dentist|farmacist)h?i$', '\1a']
  - ['^man[i]$', mano]
  - ['^(farma|medi|ami|tecni|mani|elasti|stoma|porti)ci$', '\1co']
  - ['^(armad|stud|cop|eserciz|negoz|serviz|vocabolar|calendar|lampadar|diar|acquar|orar|accessor|laborator|ambulator|archiv|prem|inventar|z|cer|atr)i$', '\1io']
  - ['(occh|ecch|erch|schi|ischi)i$', '\1io']
  - ['([cg])hi$', '\1o']
  - ['([cgao]|gl)i$', '\1io']
  - ['(?<=\w\w)(ment|gument)i$', '\1o']
  - ['(?<=\w)(?<!telef)(?<!citof)(?<!microf)(on|or|al|ier|il|ant|ent)i(?<!guanti)(?<!pomodori)(?<!fili)(?<!regali)(?<!sandali)(?<!pali)(?<!profili)(?<!chili)(?<!coni)(?<!tori)$', '\1e']
  - ['tori$', tore]
  - ['i$', o]
singular_after:
  feminine:
    - *unchanged
    - &same ['^(lavastoviglie|specie|serie|mani|foto|moto|auto|radio)(?<!mani)$', '\1']
    - ['^mani$', mano]
    - &hard ['([cg])he$', '\1a']
    - &soft ['([cg])e$', '\1ia']
    - ['e$', a]
    - ['i$', e]
  plural: [*unchanged, *same, *hard, *soft, ['e$', a]]

compass: {north: nord, south: sud, east: est, west: ovest}
off_the_compass: \b(?:nord|sud)[- ]?(?:est|ovest)|\bdiagonale
vague: (?<!\S)(?:po'|poco|pochino|pochi|poche|leggermente|appena|qualche|alcuni|alcune|attimo|attimino|momento|istante|ancora|tantino)(?!\S)
levels: {50: '\bmetà\b', 100: '\b(?:completamente|tutto|tutta|interamente|massimo)\b'}
units: {step: passo passi passetto, percent: percento, celsius: grado gradi celsius centigradi}
unit_phrases: {per cento: percento}
foreign_units: fahrenheit
paces:
  slower: \b(?:più (?:piano|lent[oa]|lentamente|adagio)|rallent\w+|(?:non così|meno|troppo) (?:veloce|velocemente|in fretta|forte))\b
  faster: \b(?:più (?:veloce|velocemente|in fretta|svelto|rapido)|acceler\w+|sbriga\w*|troppo (?:piano|lento))\b
  more gently: \bpiù (?:delicatamente|dolcemente)\b
properties: {
  nome: name, chiama: name, posa: pose, postura: pose, gesto: gesture, età: age, altezza: height, aspetto: appearance, colore: colour,
  peso: weight, stato: state, forma: shape, marca: brand, dimensione: size, temperatura: temperature, luminosità: brightness, velocità: speed}

times: {paio: 2}
# The "non" of "finché non" and "a meno che non" denies nothing.
condition_opening: |-
  (?:ma )?(?:solo |soltanto )?(?:a meno che(?: non)?|salvo che(?: non)?|tranne se|se per caso|se|in il caso(?: in cui| che)?|qualora|purché
  |a (?:patto|condizione) che|sempre che|quando|(?:non )?appena|dopo che|una volta che|in il momento in cui
  |(?:finché|fino a quando|fino a che|fin quando)(?: non)?|fino|che)(?!\S)
delay: (?:tra|fra|dopo) (?!.*\b(?:ogni|fa)\b).*
clock: |-
  (?:(?P<tonight>stasera|stanotte|oggi pomeriggio|questa sera) )?(?:a|verso|intorno a|per) (?:le|l') (?P<hour>\d\d?)
  (?:[:. ](?P<minute>\d\d)| (?:(?P<past>e)|meno) (?P<minutes_by>\d\d?))?(?: in punto)?(?: (?:<half_day>))?(?: in punto)?
half_day: (?:<half_day>|(?P<morning>(?!))|(?P<evening>(?!)))
clock_words:
  - ['\bmezzogiorno\b', le 12 di pomeriggio]
  - ['\bmezzanotte\b', le 12 di mattina]
  - ['(le 12) (di \w+) (.+)', '\1 \3 \2']
  - ["l' una\\b", le 1]
  - ['\b(?:le )?ore\b', le]
  - ['\be mezz[oa]\b', e 30]
  - ['\bun quarto\b', quindici]
  - ['\btre quarti\b', quarantacinque]
  - ['\b(una|due|tre|quattro|cinque|[1-5])((?: e \w+)?) di notte', '\1\2 di mattina']
night: notte
minutes: {}
links: e poi ma quindi però
