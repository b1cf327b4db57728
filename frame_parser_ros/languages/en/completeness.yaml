# completeness.py says what each key means. In a pattern a line break is nothing, and <name> is that entry of `parts`.
parts:
  number: |-
    (?:[\d.:/⁄]+|(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve
    |\w+teen|twenty|thirty|forty|fifty|sixty|ninety)(?:-\w+)?)
  some: (?:(?:about|around|another|exactly|a few|a couple of|several|half|a|an|and|<number>) ){1,5}
  time_unit: (?:seconds?|secs?|minutes?|mins?|hours?|days?)
  clause_end: (?:;|and|then|please|sharp)
  verb: go|come|bring|take|put|fetch|get|give|grab|find|follow|tell|carry|pick up|look|please|can you|could you|don't
  verb_or_noun: (?:open|close|turn|move|switch|check|drive|place|guide) (?:the|my|me|to|on|off|left|right|around|forward|back)
  title: "(?:mr|mrs|ms|miss|mister)(?: ;)?"

unheard: (?i)[\[<(*]\s*(?:unk|unknown|inaudible|unintelligible|indistinct|unclear)\s*[\]>)*]
cut_off: |-
  \b(?:(?<!next )(?<!close )(?<!want )(?<!need )to|from|into|onto|towards?|at|of|for|the|(?<!room )(?<!shelf )an|my|your|and|then|or|but|if|when
  |unless|until|except|because|without|between|next to|close to|(?<=\b(?:to|me|on|in|at|up) )a) ; $
stranding: |-
  \b(?:where|which|what|who|that (?:i|you|it|we)|(?:i|you) (?:was|am|were|are)
  |(?<!can )(?<!ould )(?<!will )you (?:got|took|came|picked|found))
   (?:(?!and |then |; )\S+ ){0,6}(?:from|at|of|for) ; $
stray_opening: |-
  ^(?:the )+(?=(?:<verb>|<verb_or_noun>) (?!(?:is|was|are|of|'s) ))
never_broken: no not nor but stop wait if
clause_links: and then
to_a_person: |-
  \b(?:take|swallow|put|pull|get|open|close|shut|lift|raise|lower|move|turn|give me|show me|hold|grab|pick up)(?: on| off| out| up)? your
   (?:\S+ )?(?:pills?|tablets?|medicines?|medication|meds|inhaler|mouth|teeth|dentures|tongue|chin|legs?|knees?|foot|feet
  |coat|cardigan|jumper|shirt|trousers|shoes?|slippers?|socks?|sleeves?|glasses|walker|stick|tea|breakfast|lunch|dinner)[ ]
  |^(?:(?:now|okay|ok|right|come on) (?:; )?)?<title> \S+ (?:; )?(?:<verb>|<verb_or_noun>|open|close|turn|move|lift|sit|stand|hold)[ ]
  |\byour (?:(?!and |then |to )\S+ ){1,5}(?:dear|love|darling|sweetheart|; <title> \S+) (?:; )?(?:please ; )?$

restrictions:
  exception: |-
    \b(?:except|excepting|excluding|apart from|aside from|other than|but not|save for)[ ]
    |\b(?:anywhere|anything|anyone|anybody|everywhere|everything|everyone|everybody|all) (?:; )?(?:but|besides)[ ]
    |\b(?:all|every|any) (?:(?!;|and |then )\S+ ){1,4}(?:; )?(?:but (?:the|my|this|that|one)|not the|besides)[ ]
    |(?<=[^s]s )(?:; )?not (?:the|those|these) (?:\S+ ){1,2}ones?[ ]
  route: |-
    \b(?:avoid|avoiding|bypass|bypassing)(?! (?!going|driving|passing|crossing|using)\w+ing )[ ]
    |\b(?:without|don't|not|never) (?:(?:go|going|drive|driving|pass|passing|cut|cutting|walk|walking|come|coming) )?
    (?:through|via|across|past|(?<=go |ng )(?:near|over))[ ]
    |\b(?:without|don't|not|never) (?:use|using|take|taking|cross|crossing) the (?:\S+ )?(?:lift|elevator|stairs|ramp|corridor|hall|hallway|road)[ ]
    |\bwithout (?:entering|crossing|passing|going in|going into)[ ]
    |\b(?:stay|keep|staying|keeping|steer) (?:out of|away from|clear of|off the)[ ]
  condition: |-
    \b(?:unless|until|till|provided|providing|as long as|as soon as(?! possible| you can)|whenever|in case
    |only (?:with|if|when|while))[ ]
  time: |-
    \b(?:at|around|before|after|by) (?:(?:half|quarter|ten|twenty|five) (?:past|to) <number>|noon|midday|midnight|(?:bed|lunch|tea|dinner) ?time
    |<number> (?:<number> )?(?:o'clock|am|pm|a ; m|p ; m|in the (?:morning|afternoon|evening)))[ ]
    |\bat (?:<number> ){1,2}(?=<clause_end> )
    |\b(?:tomorrow|tonight|later|this (?:afternoon|evening)|every (?:<number> )?(?:<time_unit>|morning|evening|night))[ ]
    |\bnot (?:just |right |quite )?(?:now|yet|today)[ ]
    |\b(?:in|after) <some><time_unit>[ ]
    |\b(?:after|before|during) (?:breakfast|lunch|dinner|supper|bed)[ ]
duration: \bfor <some><time_unit>[ ]
lacking: \bwithout[ ]
repetition: \b(?:twice|thrice|(?:<number>|several|a few|a couple of) (?:more )?times)[ ]
counts: {twice: 2, thrice: 3}

list_links: and plus
fixed_pairs: [
  salt and pepper, salt and vinegar, bread and butter, fish and chips, gin and tonic, mac and cheese, macaroni and cheese,
  cheese and onion, cup and saucer, dustpan and brush, brush and dustpan, mortar and pestle, pestle and mortar,
  half and half, lost and found, r and d, arts and crafts, butter and jelly, ham and cheese, sweet and sour, accident and emergency]
adjectives: big small large little tall short long heavy clean dirty empty full hot cold warm new old wet dry round square
  left right top bottom front back first second last upper lower hundred thousand
stand_ins: one ones
plural_pronouns: them both
relating: between with by near beside next behind of under below above that which where
