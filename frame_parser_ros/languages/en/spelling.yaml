name: English
alphabet: abcdefghijklmnopqrstuvwxyz
clitics: "'(?:s|m|d|re|ll|ve)"
ordinal_endings: st|nd|rd|th
symbols: {°: degrees, '%': percent}
qualifier: (?i)n't|\d|\b(?:no|not|never|if|unless|when|after|before|until|at|later|tomorrow|stop|the|one|minutes?|hours?)\b
run_together: |-
  (?i)(?:^\W*|\b(?:please|and|then|now)\s)(?:go|come|turn|move|drive|back|pick|put|switch|look|follow|bring|open|close|stop)(?:-[a-z]+)+
