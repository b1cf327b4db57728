determiners: il lo la l' i gli le un uno una un' questo questa quest' questi queste quel quello quella quell' quei quegli quelle
  mio mia miei mie tuo tua tuoi tue suo sua suoi sue nostro nostra nostri nostre loro qualche alcuni alcune
prepositions: a da in su con per tra fra verso sotto sopra dentro dietro davanti vicino accanto presso lungo attraverso fuori fino
loose_prepositions: di d' usando circa
infinitive_marks: a di
particles: su giù via fuori dentro indietro ne
slot_openings: {a: destination, in: destination, da: source, mi: person, me: person, ci: person}
greetings: ehi hey ei ciao ok okay oh ehm eh senti scusa allora
pronouns:
  things: lo la li le l' ne esso essa
  persons: lui lei gli glie loro
  places: lì là ci laggiù
  either: lo la li le l'
  present: mi me ti te tu io noi vi si qui qua
  indefinite: qualcosa qualcuno chiunque ovunque questo questa quello quella questi queste quelli quelle
  addressee: tu
answers:
  politeness: >-
    (?<!\S)(?:per (?:favore|piacere|cortesia)|robot|grazie(?: mille)?|prego|ehm|uhm|eh|oh|beh|be|ma|allora|ehi|senti)(?!\S)
  yes: >-
    (?:(?:s[iì]|certo|certamente|ok|okay|va bene|d' accordo|esatto|esattamente|giusto|confermo|proprio così|fa' lo|fai pure|vai pure|procedi|perfetto)(?: pure)? ?)+
  no: >-
    (?:(?:no|non fare lo|non lo fare|lascia (?:stare|perdere)|non importa|niente|meglio di no) ?)+
  why: >-
    (?:perché|come mai)(?: no| l' hai (?:fatto|detto)| lo (?:fai|dici|stai facendo))?|spiega(?: mi| ti| me lo)?
  meant: "(?:(?:no|scusa|oh|aspetta|anzi|ehm|cioè) )*(?:io )?(?:intendevo(?: dire)?|volevo dire|intendo(?: dire)?|voglio dire|dicevo) "
  filler: "(?:(?:oh|ehm|cioè) )*voglio dire "
  insisting: >-
    (?:\w+ )*(?:dico|dicevo|intendo|intendevo) (?:su il serio|davvero)
sample_command: vai avanti di due metri
unheard: |-
  (?i)[\[<(*]\s*(?:unk|unknown|inaudible|unintelligible|incomprensibile|inudibile|indistinto|non udibile|non chiaro)\s*[\]>)*]
