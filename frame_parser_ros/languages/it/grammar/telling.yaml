# Speaking, and finding out in order to tell. In frames all of it is `tell`.
saying: una barzelletta | una barzelletta | l' ora | la data ^ (di oggi |) | che (ore ^ sono | ora ^ è | giorno ^ è (oggi | domani |)) | qualcosa ^ (di te | su di te | di (bello | divertente)) |
  il tuo nome | come ti chiami | una storia | il livello ^ di la batteria | il nome ^ di la tua squadra | (arrivederci | grazie | buonanotte | buon appetito)
news:
  - 4x che (il* (=kind (M (pranzo | taxi | caffè) | F (cena | riunione | colazione)) ^ | $item | $human) (*è (*pronto | *arrivato | in ritardo | qui | *annullato | $where) | arriva ~$later) | (sono in ritardo | arrivo (subito | tra poco) | sto (arrivando | bene) | ho fame | è ora di (cena | pranzo | dormire) | (lo | la) (aspetto | cerco) $where | può entrare))
  - 2.5x di (non | | | |) INF ~$errand (~$later | | | | | |)
errand: $go | $go | $pick | $closure | $switch | $wait | $follow | $catalogue | prendere le (medicine | pastiglie) | venire a (cena | tavola) | scendere | fermarsi | richiamarmi | bere
counted: MP =none quanti =kind (libri | bicchieri | piatti | oggetti | pacchi | asciugamani | cuscini | tavoli | letti | scatoloni | biscotti | panini) ^ $adjective? | FP =none quante =kind (mele | bottiglie | tazze | sedie | scatole | bibite | birre | lattine | cose | uova | casse | finestre) ^ $adjective? |
  =none quanto* $items $adjective? | =none quanto* $humans ($pose | | |)
are=none: ci sono | ci sono | ci sono | sono | si trovano | vedi | sono rimaste | sono presenti | restano | abbiamo
tally: $counted $are ($where | $where | $where | $where |) | $counted $are $where | =none (il numero di) ($items | $humans) ($where | =none presenti $where)
feature=property: M (nome | nome | nome | gesto | aspetto) ^ | F (posa | postura | età | altezza) ^
quality=property: M (colore | colore | peso | nome | stato) ^ | F (forma | marca | temperatura | dimensione) ^
inquiry:
  - 3x =none (qual è | qual è | quale è) il* ($generic | $item) $superlative $where | il* ($generic | $item) $superlative $where
  - 3x (=none (qual è) | |) (il* $feature di il* $human ($person_at | $pose) | il* $quality di $one_thing) | =none (di che) =property colore ^ è $thing | =none (come si) =property chiama ^ il* $human ($person_at | $pose)
  - 3x (=kind (cosa | che cosa | che) | =person chi) ^ c' è $where | =kind (cosa | che cosa) ^ =none vedi ($where |) | =none se $checked *è ($state | $state | =state $where) | =none se c' è (qualcuno | un* $item) $where
tell_verb: dire | dire | dire | dire | dire | dire | riferire | comunicare
telling_me: "{$tell_verb} [Addressee $to_me] | {$tell_verb} [Addressee $to_me] | {$tell_verb} [Addressee $to_me] | {fare} [Addressee $to_me] sapere | {$tell_verb} [Addressee a $bare_person]"
count:
  - 4x <Telling/count $telling_me [Message $tally]>
  - 4x <Telling/count {(contare | contare | contare | contare | conteggiare)} [Message (il* ($items $adjective? | $humans) (=none (che ci sono | presenti) | | |) ($where | $where |) | il* $items $where | $tally | $it)]> | <Telling/count {(contare | controllare | guardare | vedere)} [Message $counted $are $where]>
describe:
  - 6x <Telling/describe $telling_me [Message $inquiry]>
  - 1x <Telling/describe {(indicare | identificare | scoprire)} [Message $inquiry]>
  - 2.5x <Telling/describe {descrivere} ([Addressee $to_me] |) [Topic ($thing | $person | $area | =kind (cosa | quello che) ^ =none vedi)]>
greet:
  - 4x <Telling/greet {(salutare | salutare | salutare | salutare | accogliere)} [Addressee ($person | $person | $person | $them)]>
  - 2x <Telling/greet ({dire} [Message (ciao | buongiorno | buonasera | salve)] | {dare} [Message il (benvenuto | buongiorno)]) [Addressee a $person]>
  - 1x <Telling/greet {presentare} [Topic +ti] ([Addressee a $person] | [Addressee a $person] |)>
answer: <Telling/answer {rispondere} ([Message =none (a (la | una | la sua) domanda ^ | a le (sue |) domande ^ | a il quiz)] ([Addressee di $person] |) | [Addressee (a $person | a $person | $to_them)])>
inquire: <Telling/ask {(chiedere | chiedere | chiedere | domandare)} [Addressee (a $person | a $bare_person | a $bare_person | $to_them)] [Message (il (suo |) nome | come (si chiama | sta | va) | (cosa | che cosa) (vuole | desidera | preferisce) (da bere | per cena | mangiare |) |
  se (vuole | desidera | ha preso | ha visto) ~$one_thing | se (ha (fame | sete | freddo | bisogno di (aiuto | qualcosa)) | sta bene | è pronto | viene a cena) | di INF ~$errand | dov' è ~$one_thing | a che ora (arriva | parte) | quanto (manca | costa) | quando (arriva | torna) | perché)]>
say:
  - 4x <Telling {$tell_verb} [Addressee (a $person | a $bare_person | a $bare_person | $to_them)] [Message ($news | $news | $news | $saying)]>
  - 2.5x <Telling {(avvisare | avvertire | informare)} [Addressee ($bare_person | $bare_person | $them)] [Message $news]> | <Telling {ricordare} [Addressee a $bare_person] [Message $news]> | <Telling {ricordare} [Addressee $to_me] [Message di INF ~$errand]>
  - 3x <Telling {(dire | dire | dire | raccontare)} ([Addressee $to_me] [Message $saying] | [Addressee $to_me] [Message $saying] | [Message $saying] ([Addressee a $person] |))>
  - 1x <Telling {(annunciare | dire)} [Message $news]> | <Telling {dire} [Addressee $to_me] [Message (dov' è | dove si trova) ~$one_thing]> | <Telling {parlare} [Addressee $to_me] [Topic di te]>
tell:
  - 6x $say
  - 4x $count
  - 4.5x $describe
  - 2.5x $greet
  - 1.2x $answer
  - 2.5x $inquire
  - frozen <Telling {(rivelare | accennare)} [Addressee a $bare_person] [Message $news]>

question:
  - 4x <Telling/count [Message =none {quanto*} ($items $adjective? | $items | $humans $pose? | $generics) $are ($where | $where | $where |)]>
  - 2.5x <Telling/describe [Message =none ({(qual | qual | quale)} è) (il* ($generic | $item) $superlative $where | il* $feature di il* $human $person_at | il* $quality di $one_thing)]>
  - 1.5x <Telling/describe [Message (=none (di {che}) =property colore ^ è $thing | =none ({come} si) =property chiama ^ il* $human ($person_at | $pose))]>
  - 3x <Telling/describe [Message (=kind ({cosa} | che {cosa}) | =person ({chi})) ^ (c' è $where | c' è $where | =none vedi ($where |))]> | <Telling/describe [Message c' {è} (qualcuno | qualcosa) ^ $where]>
  - 2x <Telling [Message ({che} (ore ^ sono | ora ^ è | giorno ^ è (oggi |)) | {come} ti chiami | (che |) {cosa} (stai facendo | sai fare | puoi fare | fai))]>
