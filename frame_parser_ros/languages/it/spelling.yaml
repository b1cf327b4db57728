# tokens.py says what each key means. In a pattern a line break is nothing, and <name> is that entry of `parts`.
parts:
  # Stems of the verbs from which an attached pronoun is parted, by conjugation.
  are: |-
    abbandon|abbass|abbracci|acceler|accert|acchiapp|accompagn|accost|acquist|afferr|affett|aggiorn|aggiust|agganci|aiut|allacci
    |allontan|alz|analizz|annaffi|annull|annunci|apparecchi|appoggi|archivi|arrest|arriv|asciug|ascolt|aspett|aspir|assaggi|assicur
    |attacc|attiv|attravers|aument|avanz|avvi|avvicin|avvis|avvit|bagn|ball|blocc|buss|butt|calcol|cambi|cammin|cancell|cant|caric
    |cerc|chiam|colleg|colloc|compr|comunic|conferm|consegn|conserv|cont|contatt|continu|controll|copi|cucin|decor|deposit|dimentic
    |disattiv|disinfett|elenc|elimin|entr|esamin|evit|ferm|film|firm|fiss|fotograf|frull|gett|gir|gonfi|grattugi|guard|guid|identific
    |imball|imbocc|impil|impost|incart|incoll|incontr|indic|individu|infil|inform|innaffi|inquadr|invi|ispezion|lanci|lasci|lav|leg
    |lev|liber|localizz|lucid|macin|mand|mangi|mescol|misur|moll|monitor|mont|mostr|ordin|orient|osserv|pag|parcheggi|parl|pass|pedin
    |perlustr|pes|pettin|piazz|pieg|pigli|port|pos|posizion|prenot|prepar|present|prest|procur|prov|punt|raccont|raffredd|rallent|rec
    |recuper|regal|registr|regol|riattacc|riavvi|ricaric|ricolleg|ricord|rilasci|ringrazi|rintracci|riordin|ripar|riport|ripos
    |riscald|risciacqu|ritir|ritorn|ritrov|rovesci|ruot|salut|salv|sblocc|sbrig|sbucci|scald|scaric|scatt|sciacqu|scolleg|scongel
    |scort|scus|segn|segnal|serr|sganci|sgombr|sistem|slacci|sleg|smont|sollev|sorvegli|spalanc|sparecchi|spazz|spazzol|spieg|spolver
    |spost|spruzz|stacc|stamp|sterilizz|sterz|stir|strofin|suon|super|svegli|svit|svolt|svuot|tagli|telefon|tir|tocc|torn|tost|train
    |trascin|trasport|trit|trov|us|verific|vernici|vers|visit|volt
    |accenn|adagi|agit|allung|azion|conteggi|disabilit|domand|impugn|incammin|intercett|poggi|prelev|riaccompagn|riattiv|ricerc|rinfresc
    |rivel|schiacci|sett|sigill|spezzett|stapp|tapp|affil|annus|bruci|calibr|disegn|etichett|pot|piant|rub|spalm|scambi|scansion|consigli
    |agguant|arrotol|candeggi|disimball|esplor|ficc|impast|inclin|install|intervist|lacc|levig|mapp|massaggi|oli|pattugli
    |picchi|plastific|raddrizz|recapit|refriger|revision|ricicl|sald|salt|sbarr|scol|scov|scrut|strapp|tallon|timbr|vaccin
  ere: |-
    capovolg|dischiud|distrugg|percorr|frigg|divid|accend|aggiung|append|assist|attend|bev|chied|chiud|conduc|connett|corr|descriv|dirig|disconnett|ved|interromp|legg|mett|muov
    |nascond|porg|prem|prend|raggiung|regg|rend|riaccend|richiud|ricev|riconduc|riduc|rimett|rimuov|ripet|riprend|rispond|rivolg|romp
    |scend|scriv|smett|socchiud|sospend|spegn|spend|sprem|sping|stend|string|vend
  ire: apr|avvert|boll|copr|insegu|offr|riapr|riemp|scopr|segu|sent|serv|prosegu
  isc: cond|diminu|fin|forn|inser|pul|restitu|rifer|ripul|sostitu|sped|trasfer|un|colp|costru|riforn
  irregular: |-
    (?:to|racco|acco|sce|scio)(?:gli|gliete|glier)|tieni|tenete|tener|mantieni|vieni|venite|venir|(?:ri|dis|de)poni|(?:ri|dis|de)por
    |(?:ri)?condur|ridur|siedi|sedete|seder|cuoci|cuocer|andate|andar|andiamo|(?:ri)?dar|(?:ri)?date|(?:ri)?far|(?:ri)?fate|facciamo
    |estrai|estrar|intrattieni|dir|dite|dando|facendo|dicendo|aver|esser
  host: <are>(?:a|ate|iamo|ar|ando)|<ere>(?:i|ete|iamo|er|endo)|<ire>(?:i|ite|iamo|ir|endo)|<isc>(?:isci|ite|iamo|ir|endo)|<irregular>
  # "Lavati" and "usati" are participles, so "ti" is parted only where the robot may be told to do it to itself.
  reflexive: |-
    (?:abbass|accert|accost|agganci|allontan|alz|assicur|attacc|avvi|avvicin|blocc|caric|colleg|dimentic|ferm|gir|lev|orient|parcheggi|piazz|port
    |posizion|present|rec|riavvi|ricaric|ricord|ripos|sbrig|scolleg|sganci|spost|stacc|svegli|volt|arrest|guard)a
    |<ere>(?:i|er)|<are>ar|<ire>ir|togli|toglier|tieni|siedi|seder|far|dir|dar|unisci
  nouns: legal[ei]|legami|segnal[aeio]|ordinal[ei]|servil[ei]|stendin[ei]|bollin[ei]|(?:pag|mont)an[ae]
  object: lo|la|li|le|ne
  no_noun: il|lo|la|l'|i|gli|le|un|uno|una|un'|a|ad|al|allo|alla|all'|ai|agli|alle
  no_plural: (?!\w+i\b|(?:tuoi|miei|suoi|due|tre|computer|box|bar|garage|server)\b)

name: Italian
alphabet: abcdefghijklmnopqrstuvwxyzàèéìòù
clitics: "(?!)"
ordinal_endings: º|ª
symbols: {°: gradi, '%': percento}
qualifier: (?i)\d|\b(?:no|non|mai|se|quando|dopo|prima|finch[eéè]|alle|tra|fra|domani|ferm[ao]|fermati|stop|il|la|lo|quell[aeio]|minut[oi]|or[ae])\b
run_together: |-
  (?i)(?:^\W*|\b(?:e|poi|ora)\s)(?:vai|vieni|gira|prendi|metti|porta|accendi|spegni|guarda|segui|apri|chiudi|fermati)(?:-[a-z]+)+
# Before another word; and where the apostrophe stands for an accent or a lost syllable.
elisions: |-
  [a-z]{1,12}'(?=[aeiouhàèéìòù\d])|(?:l|un|d|c|(?:a|da|de|ne|su|que)ll|quest|dov|cos|com|mezz|qual|anch)'
  |(?:po|va|da|rida|di|fa|rifa|sta|e|te|ne|li|la|si|piu|giu|gia|puo|cio|cosi|pero|meta|papa|caffe|[a-z]+che|[a-z]+ita|[a-z]+edi)'(?![a-z])
ambiguous: dai dallo dalla dalle dagli
splits:
  # "Dai il libro a Luca" and "dallo a Luca" give; "dai libri" and "dallo scaffale" take from.
  - ['(dai)(?= (?:<no_noun>\b|<no_plural>|(?:<host>|puoi|vai|fai|dai|sbrigati|da|di|fa)(?:m?mi|ti|ci|li|gli)?$|quest[ei]\b|que[il]|tutt|dei\b|degli\b))', dai]
  - ['(dal)(lo|la|le)(?= (?:(?:a|ad|al|allo|alla|ai|agli|alle|pure|subito)$|all''))', 'da'' \2']
  - ['(da)(gli)(?= (?:<no_noun>|quest[aeio]|quel\w*|de[il]\w*|due|tre|da)$)', 'da'' gli']
  - ['(a|da|su)(l)', '\1 il']
  - ['(a|da|su)(i|gli)', '\1 \2']
  - ['(al)(lo|la|le|l'')', 'a \2']
  - ['(dal)(lo|la|le|l'')', 'da \2']
  - ['(sul)(lo|la|le|l'')', 'su \2']
  - ['(nel)(lo|la|le|l'')', 'in \2']
  - ['(del)(lo|la|le|l'')', 'di \2']
  - ['(ne)(l)', in il]
  - ['(de)(l)', di il]
  - ['(co)(l)', con il]
  - ['(ne)(i|gli)', 'in \2']
  - ['(de)(i|gli)', 'di \2']
  - ['(co)(i)', con i]
  - ['(glie)(<object>|l'')', 'gli \2']
  # One-syllable imperatives double the pronoun's consonant.
  - ['((?:ri)?(?:da|fa)[mc]|di[mc]|va[mtc]|sta[mt])((?<=m)me|(?<=c)ce|(?<=t)te)(<object>)', '\1 \2 \3']
  - ['((?:ri)?(?:da|fa)|di|va)(glie)(<object>)', '\1'' gli \3']
  - ['((?:ri)?(?:da|fa)m|dim|vam|stam)(mi)', '\1 \2']
  - ['((?:ri)?(?:da|fa)c|dic|vac)(ci)', '\1 \2']
  - ['(di|fa|rida)(gli)', '\1'' gli']
  - ['((?:ri)?fal|dil|val|ridal)(lo|la|li|le)(?<!valle)(?<!valli)', '\1 \2']
  - ['(dal)(li)', 'da'' li']
  - ['(?!<nouns> )(<host>)(me|ce|te|ve|se|glie|mi|ci)(<object>)(?<!mine)(?<!cine)', '\1 \2 \3']
  - ['(?!<nouns> )(<host>)(mi|ci|gli|<object>|(?<=r)si|(?:(?<=r)|(?<=te))vi)', '\1 \2']
  - ['(<reflexive>)(ti)', '\1 \2']
  # Endings that no noun has, whatever the verb.
  - ['([a-z]{3,}(?:[ai]|[aei]r))(me|ce|glie)(lo|la|li|ne)(?<!amene)', '\1 \2 \3']
  - ['([a-z]{3,}[ai]r)(lo|la|li|le)(?<![pc]arl[aeio])', '\1e \2']
attached: (?:(me|ce|glie)(<object>)|(mi|ci|ti|gli|<object>))
hosts: [[r$, re]]
respellings:
  - ['^(?:e''|é)$', è]
  - ['^(per|fin|affin|poi|ben|pur|non|giac|dopodi|fuor)ch(?:e''?|è)$', '\1ché']
  - ['^(?:pò|po)$', po']
  - ['^(pi|gi)u''?$', '\1ù']
  - ['^(pu|ci)o''?$', '\1ò']
  - ['^(gi|velocit|luminosit|citt|identit|intensit|quantit)a''?$', '\1à']
  - ['^caff(?:e''?|é)$', caffè]
  - ['^t(?:e''|é|he|hè)$', tè]
  - ['^n(?:e''|è)$', né]
  - ['^(l|s|\w+ed|cos)i''$', '\1ì']
  - ['^(l|met|pap|\w+it)a''$', '\1à']
  - ["^pero'$", però]
  - ['^(lun|mart|mercol|giov)edi$', '\1edì']
  - ['^ed$', e]
  - ['^ad$', a]
  - ['^glie$', gli]
  - ["^qual'$", qual]
  - ['^(?:dà|da[mc])$', da']
  - ['^rida[mcl]$', rida']
  - ['^di[mcl]$', di']
  - ['^((?:ri)?fa)[mcl]$', '\1''']
  - ['^va[mtcl]$', va']
  - ['^sta[mt]$', sta']
  - ['^((?:ri|dis|de)por|(?:ri)?condur|ridur|estrar)$', '\1re']
  - ['^(<are>ar|<ere>er|<ire>ir|<isc>ir|(?:to|racco|acco|sce|scio)glier|tener|venir|seder|cuocer|andar|(?:ri)?[df]ar|dir|aver|esser)$', '\1e']
