# Tasks are said as steps.yaml says them.
asks_activity: |-
  ^(?:(?:di'|dite|dica)(?: mi| ci)? )?(?:che cosa|che cos'|cosa|cos'|che)
   (?:(?:stai|sta|state) (?:facendo|combinando)|fai|fate|combini)(?: ora| adesso| in questo momento| di bello)?$

doing: Sto cercando di {task}.
idle: Al momento non sto facendo niente.
planned: Più tardi devo {task}.
failed: Non mi è riuscito di {task}.
dropped: Non ho più intenzione di {task}.
unable: Non posso {task}.
no_help: Non ho modo di avvisare nessuno.
still_busy: Sto ancora cercando di {task}.
nothing_to_resume: Non ho niente in sospeso.
nothing_to_adjust: Non sto facendo niente che possa cambiare.
not_adjustable: Non posso cambiare il modo in cui lo faccio.
progress_lost: Non so a che punto ero.
undecided: Non so dire se {condition}.
too_many: Ho già troppe cose da fare.
bad_time: Non ho capito quando devo farlo.
kept: Ho ancora intenzione di {task}.
held: Sto aspettando il permesso di {task}.
starting: Sto per {task}.
missed: Il suo momento è passato.
unknown_requirement: Il mio software è troppo vecchio per questa richiesta.
deaf: Non sento più niente, quindi ho interrotto il lavoro.
hearing: Il mio udito funziona di nuovo.
no_plans: Il mio modello è troppo vecchio per i piani. Ha bisogno di frame-parser model migrate.
lacking:
  if: Non posso verificare una condizione.
  when: Non posso aspettare che succeda qualcosa.
  until: Non so capire quando smettere.
  except: Non posso fare eccezioni.
  or: Non posso scegliere tra più cose.
  via: Non posso seguire un percorso dato.
  avoid: Non posso evitare un luogo.
