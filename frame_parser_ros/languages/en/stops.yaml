# A false stop costs a second and a missed one hurts somebody, so a doubtful wording is a stop.
# In a pattern a line break is nothing; stops.py says what each key means.
words: stop halt freeze abort
around: please robot hey now right oh ok okay just immediately it

# Some recognisers put a stray "the" before anything.
lead_in: |-
  the|please|robot|hey|hi|oi|oh|ah|um|uh|er|ok|okay|alright|right|now|just|well|so|actually|sorry|excuse me|quick|quickly
  |careful|be careful|my god|god|damn|for (?:god|goodness|heaven)(?: 's)? sake|emergency|i said|i say|let 's
  |(?:can|could|would|will|why won't|why don't) you|you (?:need to|have to|must|should|can)
  |i (?:want|need|told|asked|'d like|would like) you to
retraction: |-
  no+|nope|(?:don't|dont|do not)(?= ;)

commanding: |-
  st+o+p+|halt|abort|freeze|cease
alone: >-
  abort ambulance avast brakes careful cut desist don't dont e-stop emergency enough fire freeze halt hault
  help ho hold intruder mayday medic nurse sos stahp stooop stoppit stoppp stp wait whoa wo
halting: stop|halt|freez|paus|brak|quit|ceas|abort|stand|hold
crying: |-
  o+w+|owie|ou+ch|y+e*ow+(?:ch)?|a+r*g+h+|a{2,}h+|ah{3,}|whoa+|woah+|(?:watch|look) out(?! (?:of|the|for|through) )
  |(?:that|it|this)(?: really| still)? hurts?|(?:that|it|this) (?:'s|is)(?: really| very| so)? (?:hurting|painful)
  |(?:you|it|that|this)(?: 're| are| 's| is)?(?: really| still)?
   (?:hurt|hurting|crushing|squashing|squeezing|pinching|choking|burning|scalding|running over)
   (?:me|my|him|his|her|us|them|the)
  |you (?:'re|are)(?: standing)? on my|get off(?= ;| me | my )|let go of me
distress: |-
  (?:(?:somebody|someone|anybody) (?:please )?)?(?<!you )help(?: me| us)?
  (?=(?: please| help| me)* (?:;|i |my \S+ (?:is|hurts)|he |she |somebody |someone |quick ))(?! ; (?:find|get|look|with) )
  |(?:get|call for|fetch|i need|we need) help(?=(?: please| now| quick| quickly)* ;)
  |(?:i|he|she) (?:can't|cant|cannot|can not) (?:breathe|get up)
  |(?:i|he|she) (?:'ve|have|'s|has)(?: just)? (?:fallen(?! asleep| in love| behind| out with| for )|collapsed)
  |i(?: just)? fell(?= over | down | out of | ; | and )
  |(?:i|he|she) (?:'m|am|'s|is) (?:choking|bleeding|not breathing|unconscious|having a (?:heart attack|stroke|seizure))
pausing: |-
  (?:wait|(?:hold|hang) on|hold up)(?:(?: ;)? (?:wait|(?:hold|hang) on))*
  (?: (?:just )?a (?:sec|second|moment|minute|mo)| one (?:sec|moment))?
  (?=(?: please| now| robot)*
   (?:;|wait|hold on|hang on|no|not|don't|stop|i|you|it|he|she|we|they|my|that|this|something|someone|somebody|there (?:'s|is|are)) )
  (?!(?: ;)?(?: no| what)?(?: ;)? i meant? )
  |(?:keep|stay|stand|hold|be|remain)(?: perfectly| very| completely)? still
  (?! until | for (?:\S+ ){1,3}(?:seconds?|minutes?) )
  |(?:hold it|hold everything|cancel(?: that| it)?|no more|(?:don't|dont|do not) (?:move|go anywhere)
  |stay (?:put|(?:right )?where you are)|pause|brakes?|(?:that 's |that is )?enough|quit (?:it|that)
  |cut it out|knock it off|no further)(?=(?: please| now| robot| right there)* ;)
withdrawing: |-
  (?:never ?mind|forget (?:about )?(?:it|that)|(?:cancel|scratch|scrap)(?: that| it)|cancel|call (?:it|that) off|leave it
  |(?:don't|dont|do not) (?:bother|do (?:that|it|this|anything))|i(?: 've| have)? changed my mind
  |(?:i|we) (?:(?:don't|dont|do not) (?:need|want) (?:it|that|them) (?:any ?more|after all|now)|no longer (?:need|want) (?:it|that|them)))
  (?=(?: please| now| then| robot| thanks| thank you| sorry| after all)* (?:;|i ))
clearing: |-
  (?:stop and )?(?:cancel|forget|scrap) (?:everything|(?:it|them) all|all(?: of (?:it|them|that))?
  |all (?:of )?(?:your |my |the )?(?:jobs|tasks|plans|commands|orders))(?=(?: please| now| robot| thanks| thank you)* ;)

before_closing: |-
  ^(?!(?:did|does|when|where|how) )(?:\S+ )*?
  (?!(?:;|\S+n't|dont|not|never|ever|dare|just|please|i|you|we|they|to|will|'ll|would|can|cannot|could|should|must|might
  |and|then|or|say|says|said|word|press|the|a|this|my|your|our|next|last|first|final|one|bus|tram|train|pit|door|full|non) )
  \S+ (?=(?:stop|ow|ouch) (?:it |stop |please |now )*; $)

other_sense: |-
  (?:stop|halt|abort) (?:(?:all )?(?:the|that|this|those|these|my|our) )?
  (?:(?!(?:;|'s|'re|is|are|was|has|the|a|my|your|you|i|it|he|she|in|on|at|by|near|under|not|no) )\S+ ){0,2}
  (?:air conditioning|aircon|ac|alarm|appliance|audio|audiobook|belt|blender|blinds?|blower|boiler|buzzer|camera|cd|centrifuge
  |charger|clock|compressor|computer|conditioner|conveyor|cooker|copier|dehumidifier|dishwasher|dispenser|drier|drill|dryer
  |dvd|elevator|escalator|extractor|fan|faucet|film|fountain|freezer|fridge|fryer|furnace|generator|grill|grinder|hairdryer
  |heater|heating|hob|hoover|humidifier|irrigation|juicer|kettle|lamp|laptop|lathe|lift|light|machine|maker|microwave|mixer
  |monitor|movie|mower|music|oven|pc|photocopier|playback|player|playlist|podcast|press|printer|processor|projector|pump
  |purifier|radiator|radio|recorder|recording|refrigerator|saw|scanner|screen|server|shower|shredder|siren|song|speaker
  |sprinkler|stereo|stopwatch|stove|tap|television|telly|timer|toaster|treadmill|turntable|tv|vacuum|cleaner|ventilation
  |video|washer|water)s?[ ]
  (?:(?:in|on|at|by|near|next to|under|behind|from|over|upstairs|downstairs|outside)[ ]
  (?:(?!(?:;|'s|'re|is|are|was|were|has|have|will|just|fell|caught|and) )\S+ ){0,4})?
  (?:;|and|then|please|now|right|immediately|for|because|before|after|when|if|so|it|i|you|thanks|thank|too|again)[ ]
  |freeze (?:it|them|(?:the|this|that|these|those|some|my) \S+(?: \S+)?)(?<!ing) (?:please |for \S+ )?;[ ]
  |(?:(?<=you )|(?<=to ))stop (?:by|off|at|in)[ ]
  |(?<=the )stop (?:signs?|buttons?|lights?|watch)[ ]
in_a_sequence: |-
  \S+ (?:by|off|at|in|on|near|next|when|after|before|if|once|for)[ ]
with_a_thing: |-
  \S+ the (?:(?!(?:;|'s|is|are) )\S+ ){1,2}(?:; )?(?:please )?(?:; )?
calling_off: |-
  (?<= )(?<!n't )(?<!not )(?<!never )(?:never ?mind|forget (?:it|that|about it)|(?:scratch|cancel) that|don't bother)
  (?: that| then| thanks| sorry| please| ;)* $
