# "Dritto a sinistra" is left, "torna indietro" is backward, and "dietro front" is around.
words:
  left: sinistra sinistro sx antiorario anti
  right: destra destro dx orario
  around: intorno attorno dietrofront dietro-front front inversione stesso stessa
  backward: indietro dietro retromarcia retro ritroso indietreggia indietreggiate indietreggi indietreggiare arretra
    arretrate arretri arretrare retrocedi retrocedete retroceda retrocedere
  forward: avanti davanti dritto diritto dritta diritta innanzi fronte avanza avanzate avanzi avanzare
  up: su sopra alto insù
  down: giù sotto basso ingiù
# "Sulla destra" is not up, and "in orario" is on time.
idle: \bsu(?= (?:il|lo|la|l'|i|gli|le|un|una|di|te|se)(?!\S))|\bin orario\b
always_idle: true
