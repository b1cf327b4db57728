a_little: |-
  (?:di |per )?(?:ancora )?(?:solo |appena )?(?:(?:un )?(?:altro )?(?:po'|poco|pochino|pochetto|pochettino|tantino|pelo|pelino|filo)
  |leggermente|appena)(?: di più| più| ancora)?
slow: |-
  (?:(?:molto|più|un po'|un po' più|bello|piano|pian) )?(?:piano|pianino|lento|lentamente|adagio|delicatamente)
  |con (?:calma|cautela|attenzione|prudenza)|slower
fast: |-
  (?:(?:molto|più|un po'|un po' più) )?(?:veloce|velocemente|rapido|rapidamente|svelto|in fretta|forte)|di corsa|a la svelta|faster
plain: |-
  (?:sempre )?(?:dritto|diritto)|direttamente|subito
this_place: |-
  quest[oa'](?: posto| stanza| punto| luogo)?(?: qui| qua)?|(?:proprio )?(?:qui|qua)
place_name: |-
  (?!.*\b(?:non|no|sbagliat[oa]|strada|via|fine|meglio|peggio|migliore|peggiore|stess[oa]|problema|momento|ora|volta|vita|verità)\b)
  (?:(?:il|lo|la|l'|i|gli|le) (?:(?:mi[oa]|nostr[oa]|tu[oa]) )?|(?=casa$|(?:stanza|camera|sala|tavolo|letto|ufficio|reparto|corsia) \w))
  (?P<name>\S+(?: \S+){0,6})

unknown_place: Non so dove sia.
several_places: Conosco più di un posto così.
only_to_places: Posso solo andare in un posto o girarmi verso di esso.
not_that_way: Posso solo andare avanti e indietro, e girare a sinistra e a destra.
which_way: Non ho sentito da che parte.
how_far: Non ho sentito la distanza, in metri o centimetri.
how_much_turn: Non ho sentito di quanti gradi.
too_far: Senza una destinazione percorro al massimo {metres:g} metri.
too_much_turn: Faccio al massimo due giri.
not_that_manner: Non posso farlo {manner}.
too_much_said: È più di quanto riesco a rispettare.
still_moving: Sono ancora in movimento.

lost: Non so dove mi trovo.
no_server: La mia navigazione non è attiva.
rejected: La mia navigazione ha rifiutato la richiesta.
unanswered: La mia navigazione non ha risposto.
aborted: La mia navigazione ha rinunciato.
taken_over: Qualcos'altro ha annullato l'operazione.
not_stopped: Potrei essere ancora in movimento.
not_saved: Non ho potuto salvare questo posto.
errors:
  COLLISION_AHEAD: C'è un ostacolo.
  TIMEOUT: Ci è voluto troppo tempo.
  TF_ERROR: Non so dove mi trovo.
  DOCK_NOT_IN_DB: Non so dove sia la mia base.
  FAILED_TO_STAGE: Non ho potuto raggiungere la mia base.
  FAILED_TO_DETECT_DOCK: Non ho visto la mia base.
  FAILED_TO_CHARGE: La ricarica non è partita.

remembered: Mi ricorderò che qui c'è {place}.
