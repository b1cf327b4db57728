parts:
  tens: vent|trent|quarant|cinquant|sessant|settant|ottant|novant
  unit: (?:centi|milli|chilo|kilo)?metr[oi]|mt?|cm|km|or[ae]|orett[ae]|minut[oi]|min|sec|secondi|gir[oi]|grad[oi]
  whole: \d+|un'
number_reader: it
before_digits:
  - ['\b(?:e+h+m*|e+m+|u+h+m*|m{3,}) ', '']
  - ['(?<=[a-z])-', ' ']
  - ['\bsecondo\b', sec]  # which would become "2º"
  - ['\bmezz(?:ora|oretta)\b', "mezz' ora"]
  - ['\b(?:un )?angolo retto\b', 90 gradi]
  - ['\bpiù o meno\b', circa]
  # Spellings that the reader lacks: "centottantuno", "venti otto", "ventuna".
  - ['cent(?=ott|un)', 'cento ']
  - ['(<tens>)[ia] (?=(?:uno?|una|otto)\b)', '\1']
  - ['(<tens>|cento )un[a''](?!\S)', '\1uno']
  # The indefinite article counts one, but is no numeral: "un po'", "uno zaino". "L'una" is an hour.
  - ['(?<!cento )(?<!mille )(?<!l'' )\b(?:una?(?!\S)(?! milione| virgola)|uno(?= (?:s[^aeiou]|z|gn|ps|y)(?!ero\b)))', "un'"]
  - ['\b([1-9]\d{0,2})\.(\d{3})\b', '\1\2']
  - ['(?<=\d) ?1⁄', ' 1/']
  - [⁄, /]
after_digits:
  - ['\b4º', quarto]
  - ['\b3º', terzo]
  - ['(?<=\d)(?:,| (?:punto|virgola) )(?=\d)', .]
  - ['^((?:di|per) )?(<unit>) e ', '\1un'' \2 e ']  # "metro e mezzo"
  - ['un'' (<unit>) virgola ', '1 \1 virgola ']
  - ['\b(\d+) (<unit>) virgola (\d+)', '\1.\3 \2']
  - ['(<whole>) (<unit>) e (mezz[oa]|un'' quarto|3 quarto)(?!\S)(?! (?:di |d'' )?<unit>\b)', '\1 e \3 \2']
  # "Meno" is a sign only before a number. A difference, as in "un metro meno dieci centimetri", is not read.
  - ['^.*\b<unit> meno .*', '']
  - ['\bmeno (?=\d|un''|mezz)', 'negativo ']
units:
  meter: m mt metro metri metretto
  centimeter: cm centimetro centimetri
  millimeter: mm millimetro millimetri
  kilometer: km chilometro chilometri kilometro kilometri
  foot: piede piedi
  inch: pollice pollici
  degree: grado gradi retto
  radian: rad radiante radianti
  turn: giro giri rotazione rotazioni giravolta giravolte piroetta piroette
  second: s sec secondo secondi secondino
  minute: min minuto minuti minutino minutini minutetto minutetti
  hour: h ora ore oretta orette mezzora mezzoretta
fractions: {
  mezzo: 0.5, mezza: 0.5, mezz': 0.5, metà: 0.5, quarto: 0.25, quarti: 0.25, terzo: 0.3333333333333333,
  terzi: 0.3333333333333333, paio: 2, decina: 10, dozzina: 12, dozzine: 12, quindicina: 15, ventina: 20, trentina: 30,
  quarantina: 40, cinquantina: 50, sessantina: 60, centinaio: 100}
counting: {un': 1, altro: 1, altra: 1, altr': 1, intero: 1, intera: 1}
adding: e
linking: di d' altri altre ulteriori buoni solo soli sola bel
half_more: e mezzo
correcting: no anzi scusa cioè
negating: negativo negativi
next_smaller: {foot: inch, meter: centimeter, minute: second, hour: minute}
