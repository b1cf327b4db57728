# follow_up_words.py says what each key means. Patterns see normalised words with a space between them.
parts:
  bit: (?:just )?(?:a (?:little |tiny )?(?:bit|little|tad|touch)|slightly|some)
again: |-
  (?:(?:now |and |can you |could you )*
  (?:(?:do|try) (?:that|it|this)(?: again| once more| one more time|(?= twice$| \S+ times$))
  |(?:repeat (?:that|it|this)|do the same(?: thing)?)(?: again| once more)?)
  |(?P<verbless>(?:and |once )?again|once more|one more time|same again))(?: (?P<times>twice|\S+ times))?
more: |-
  (?:and |go |move |turn )?(?:(?P<vague><bit>) )?(?:more|further|farther)(?: than that)?
  |(?:and )?(?P<amount>another .+|\S+ more \S+|\S+ \S+ (?:more|further))
other_one: |-
  (?:(?:not (?:that|this)(?: one)? )?(?:the|that) other|another)(?: (?P<noun>\S+))?
correcting: |-
  ^(?:(?:no|nope|sorry|oops|oh|wait|um|uh) )*(?:(?:no|nope|sorry|oops|actually|rather|make (?:that|it)|(?:what )?i (?:meant|mean|said)(?: to say| was)?) )+
  |^(?:no )?not (?:the|that|this|my) \S+ (?:one )?(?:but )?(?=(?:the|my|an?) )| instead$
adding: |-
  ^(?:(?:oh|um|uh) )*(?:and also|and then|and|also|then|now|plus)[ ]| (?:too|as well|also)$
replacing: |-
  ^\W*(?:(?:no|oh|sorry|wait)\W+)*(?:actually|rather|on second thoughts?)\b|\binstead\W*(?:please\W*)?$
continuing: |-
  (?:from|to|into|onto|on|in|at|with|without|except|but|if|when|unless|until|after|through|for|twice|\S+ times)\b
idle: |-
  (?<!\S)(?:please|thanks|thank you|robot|um|uh|er|oh(?! \w+$)|well(?<!as well)|yes|yeah|ok|okay)(?!\S)
thanking: thanks|thank you
interjections: no nope sorry oops oh wait um uh actually
around_a_direction: hand
dangling: |-
  (?:\S+ )*(?:don't|do not|never|must not|mustn't)|(?:only )?(?:if|when|unless|once|as soon as|after|before) .+
  |(?:in|after) .* (?:seconds?|minutes?|hours?)|at .*(?:o'clock|am|pm)
all_of_them: |-
  (?:both|all)(?: of them| of those)?
any_of_them: |-
  (?:either|any|whichever)(?: one| of them)?(?: is fine| will do)?|(?:it )?doesn't matter|i don't (?:mind|care)
ordinals: {first: 0, former: 0, second: 1, third: 2, fourth: 3, last: -1, latter: -1}
other: other
as_speaker: me
nothing_before: I am not sure what you are referring to. What should I do?
what_instead: What should I do instead?
