# inflection.py says what each key means. The grammar writes verbs as infinitives; a form later here overrides an earlier.
parts:
  isc: (?P<stem>cond|diminu|fin|forn|inser|pul|restitu|rifer|ripul|sostitu|sped|trasfer|un|costru|cap)ire$
gerund: INF
imperative: TU
requests: TU INF LEI VOI PRES COND NOI
pronoun_first: LEI PRES COND THIRD FIRST FUT IMPF
dictionary_forms: [['(?<=\w\w)([aei])te$', '\1re'], [a$, are], [isci$, ire], ['(?<!isc)i$', ere], ['(?<!isc)i$', ire]]
rules:
  TU: [[<isc>, '\g<stem>isci'], [are$, a], [gliere$, gli], [orre$, oni], [urre$, uci], ['[ei]re$', i]]
  INF: []
  LEI: [[<isc>, '\g<stem>isca'], ['([cg])are$', '\1hi'], ['(vv|nv)iare$', '\1ii'], ['i?are$', i], [gliere$, lga], [orre$, onga], [urre$, uca], [gnere$, nga], ['[ei]re$', a]]
  VOI: [[orre$, onete], [urre$, ucete], ['([aei])re$', '\1te']]
  # "Mi porti il libro?" and "mi porteresti il libro?"
  PRES: [[<isc>, '\g<stem>isci'], ['([cg])are$', '\1hi'], ['(vv|nv)iare$', '\1ii'], ['i?are$', i], [gliere$, gli], [orre$, oni], [urre$, uci], ['[ei]re$', i]]
  COND: [['([cg])are$', '\1heresti'], ['([cg])iare$', '\1eresti'], ['[ae]re$', eresti], ['(ir|rr)e$', '\1esti']]
  NOI: [['([cg])are$', '\1hiamo'], [orre$, oniamo], [urre$, uciamo], ['i?[aei]re$', iamo]]
  THIRD: [[<isc>, '\g<stem>isce'], [are$, a], [orre$, one], [urre$, uce], ['[ei]re$', e]]
  FIRST: [[<isc>, '\g<stem>isco'], [gliere$, lgo], [orre$, ongo], [urre$, uco], [gnere$, ngo], ['[aei]re$', o]]
  FUT: [['([cg])are$', '\1herò'], ['([cg])iare$', '\1erò'], ['[ae]re$', erò], ['(ir|rr)e$', '\1ò']]
  IMPF: [[orre$, oneva], [urre$, uceva], ['([aei])re$', '\1va']]
  ING: [[are$, ando], [orre$, onendo], [urre$, ucendo], ['[ei]re$', endo]]
  PAST: [[mettere$, messo], [nettere$, nesso], ['(pr|acc|att|app|r|sc)endere$', '\1eso'], [udere$, uso], [gliere$, lto], [gnere$, nto], ['([nr])gere$', '\1to'],
    [uovere$, osso], [prire$, perto], [orre$, osto], [urre$, otto], [rivere$, ritto], [are$, ato], [ere$, uto], [ire$, ito]]
irregular:
  TU: {andare: vai, dare: dai, dire: di', fare: fai, stare: stai, venire: vieni, tenere: tieni, uscire: esci, ridare: ridai, rifare: rifai, essere: sii}
  LEI: {andare: vada, dare: dia, dire: dica, fare: faccia, stare: stia, venire: venga, tenere: tenga, uscire: esca, rimanere: rimanga, salire: salga, ti: si, te: se}
  VOI: {ti: vi, te: ve}
  PRES: {andare: vai, dare: dai, dire: dici, fare: fai, stare: stai, venire: vieni, tenere: tieni, uscire: esci}
  COND: {andare: andresti, dare: daresti, fare: faresti, stare: staresti, venire: verresti, tenere: terresti, vedere: vedresti, rimanere: rimarresti}
  NOI: {dire: diciamo, fare: facciamo, ti: ci}
  THIRD: {andare: va, dare: dà, dire: dice, fare: fa, venire: viene, tenere: tiene, uscire: esce, ti: si}
  FIRST: {andare: vado, dire: dico, fare: faccio, venire: vengo, tenere: tengo, uscire: esco, rimanere: rimango, ti: mi, mi: ti, me: te}
  FUT: {andare: andrò, dare: darò, fare: farò, stare: starò, venire: verrò, tenere: terrò, ti: mi, mi: ti, me: te}
  IMPF: {dire: diceva, fare: faceva, ti: si}
  ING: {dire: dicendo, fare: facendo}
  PAST: {dire: detto, fare: fatto, venire: venuto, vedere: visto, chiedere: chiesto, rispondere: risposto, rimanere: rimasto, offrire: offerto, leggere: letto}
before_pronoun: {dai: da', ridai: rida', fai: fa', rifai: rifa', vai: va', stai: sta'}
agreement:
  M: []
  F: [[^il$, la], [^un$, una], [^quel$, quella], [^è$, è], [o$, a]]
  MP: [[^il$, i], [^quel$, quei], [^mio$, miei], ['^([ts])uo$', '\1uoi'], [^è$, sono], [^dovrebbe$, dovrebbero], [^trova$, trovano], [^sta$, stanno], ['([cg])o$', '\1hi'], ['i?[oe]$', i]]
  FP: [[^il$, le], [^quel$, quelle], [^è$, sono], [^dovrebbe$, dovrebbero], [^trova$, trovano], [^sta$, stanno], ['([cg])o$', '\1he'], [e$, i], [o$, e]]
liaison:
  - ['^(?:il|la) (?=[aeiouh])', "l' "]
  - ['^(?:quel|quella) (?=[aeiou])', "quell' "]
  - ['^una (?=[aeiou])', "un' "]
  - ['^il (?=s[^aeiou]|[zy])', 'lo ']
  - ['^quel (?=s[^aeiou]|[zy])', 'quello ']
  - ['^un (?=s[^aeiou]|[zy])', 'uno ']
  - ['^(que)?i (?=[aeiouzy]|s[^aeiou])', '\1gli ']
