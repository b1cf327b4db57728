# A sliver of Esperanto: for each file of a copy of the English folder, the keys that are translated.
spelling:
  name: Esperanto
  alphabet: abcĉdefgĝhĥijĵklmnoprsŝtuŭvz
  clitics: (?!)
  ordinal_endings: -a
  symbols: {°: gradoj}
  qualifier: '(?i)\d|\b(?:ne|se)\b'
  run_together: (?!)
common_words:
  denials: neniam nenion krom
  small: la al de en sur kaj
  words: ne mi min vi bonvolu nun iru venu portu prenu malfermu haltu helpu kuirejo ĝardeno oficejo tason libron pordon estas
  borrowed: roboto
stops:
  words: haltu ĉesu
  around: bonvolu nun roboto
  lead_in: bonvolu|roboto|nun
  retraction: ne(?= ;)
  commanding: haltu|ĉesu
  crying: aj
  distress: "helpu(?: min)?(?= ;)|mi falis"
  pausing: atendu(?= ;)
  before_closing: (?!)
  other_sense: (?!)
  in_a_sequence: (?!)
  with_a_thing: (?!)
  calling_off: (?<= )forgesu ĝin ; $
plans:
  joining: kaj
  definite: la
words:
  determiners: la
  prepositions: al de en sur
  sample_command: iru al la kuirejo
naming:
  articles: la
  idle: la
inflection:
  rules: {ING: [[u$, ante]]}
  irregular: {}
replies:
  no_command: mi aŭdis neniun ordonon
training:
  sentences: {first: 7000, second: 4000}
  function_words: {none: la, link: al de en sur}
