gerund: ING
rules:
  ING:
    - [&doubling '^(?=(?:(?:[^aeiou]*|qu)[aeiou][^aeiouwxy]|unplug|unzip|control|travel)$)(.*)(.)', '\1\2\2ing']
    - [ie$, ying]
    - ['(?<!e)e$', ing]
    - [$, ing]
  PAST:
    - ['(?<=[^aeiou])y$', ied]
    - [*doubling, '\1\2\2ed']
    - ['e?$', ed]
  THIRD:
    - ['(?<=[^aeiou])y$', ies]
    - ['(s|sh|ch|x|z|o)$', '\1es']
    - [$, s]
irregular:
  THIRD: {have: has}
  PAST: {
    blow: blew, break: broke, bring: brought, build: built, buy: bought, catch: caught, come: came, cut: cut, dig: dug,
    do: did, draw: drew, drink: drank, drive: drove, eat: ate, feed: fed, find: found, fly: flew, freeze: froze, get: got,
    give: gave, go: went, grind: ground, hang: hung, have: had, hide: hid, hit: hit, hold: held, keep: kept, lay: laid,
    lead: led, leave: left, let: let, make: made, meet: met, pay: paid, put: put, quit: quit, read: read, run: ran,
    say: said, see: saw, seek: sought, sell: sold, send: sent, set: set, shake: shook, shut: shut, sing: sang, sit: sat,
    speak: spoke, spin: spun, stand: stood, stick: stuck, sweep: swept, swing: swung, take: took, teach: taught,
    tear: tore, tell: told, throw: threw, wake: woke, write: wrote}
