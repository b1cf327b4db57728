# Speaking, and finding out in order to tell. In frames all of it is `tell`.
saying: a joke | a joke | the time | the date | the day ^ of the (week | month) | what day ^ (it is | is it | is today | tomorrow is | is tomorrow) | what time ^ it is |
  something ^ (about (yourself | you) | nice | funny | interesting) | your (name | team's name | team's country | affiliation | battery level | teams name | teams affiliation) | a story |
  (today 's | tomorrow 's | the current) (date | day | time) | (a fact | some information | a few words) ^ about yourself | the (name | country | origin) ^ of your team | (goodbye | thank you | sorry)
news:
  - 3x that ((dinner | lunch | the $item | the meeting | the taxi | the $human) ^ is (ready | here | late | cancelled | $where) | i ^ (am | will be) (late | $where) | the $device ^ is $state)
  - (dinner | lunch | the $item) ^ is (ready | here | $where)
  - 2x (to | to | to | not to) ~$errand (~$later | | | | | |)
errand: $go | $pick | $closure | $switch | $wait | $follow | $unknown | stop | hurry up | take (her | his) $items
counted: $adjective? $items | $items | $humans | $humans | $generics | $posture $humans | $humans $pose
how_many=none: how many | how many | how many | the (number | number | count | total | quantity | total number | amount) of
are=none: are | are | there are | are there | are present | are located | you see | are left | can be found | exist | are currently | are placed | |
tally:
  - 5x $how_many $counted ^ $are $where
  - 2x $how_many $humans ^ (($stationed | |) (in | in | within | inside) the $room (are | are | who are |) $pose | in the $room =wearing (wear | have on) $colour ($garments |) | (are | who are) $pose in the $room)
  - 0.5x how many $counted ^ =none (there are | are there | you can see)
feature=property: name | name | pose | pose | gender | age | posture | gesture | gesture | identity | stance | =attribute (current | exact | physical | full) (name | pose | posture | gesture) | (body position | hand signal | height | appearance)
quality=property: colour | color | size | weight | name | shape | brand | temperature | state
outdoing: =attribute (weighs the (most | least)) | is the $superlative | is $superlative
inquiry:
  - 3x (what | which) (the $few? $superlative ($generic | $item) ^ $where is | (is | is | are) the $few? $superlative ($generic | $generics | $item) ^ $where | ($generic | $item) ^ $where $outdoing | ($generic | $item) ^ is the $superlative $where)
  - 4x the $feature ^ of $person | the $feature ^ of the $human ($stationed | $posture | | |) $person_at | (the $quality ^ of $thing | what $quality ^ $thing is | what $feature ^ $person =none (has | is making))
  - 2x the $few? $superlative ($generic | $generics | $item) ^ ($located | | |) $where
  - 2x (=kind what | =person who) ^ is $where | =kind what =none (you (see | found | can see)) | =none (if | whether) $checked is ($state | =state $where) | =none (if | whether) $person is =state (a $human | $pose)
  - 0.6x (=none (his | her | their) | the $human 's) $feature
reply: the (result | total | answer | number) | where ($bare_thing | $name) is | (what | which) ^ (it is | they are)
tell_me: tell | tell | tell | tell | tell | inform | (update | advise | brief)
report: say | report | report | state | list | name | identify | describe | determine | report back | figure out | find out | indicate | specify | provide | relay | disclose | ascertain
convey: tell | tell | tell | say | report | convey | relay | communicate | describe | pass on | announce | state
count:
  - 4x <Telling/count {$tell_me} [Addressee (me | me | me | us | $name)] [Message (=none of | | | | |) $tally]>
  - 2x <Telling/count {$report} ([Addressee to me] | | |) [Message $tally]> | <Telling/count {(give | provide)} [Addressee me] [Message (=none with |) $tally]> | <Telling/count {let} [Addressee me] know [Message $tally]>
  - 3x <Telling/count {(count | count | count | count up | tally | enumerate | quantify | calculate)} [Message ((the | =none (all the) | $how_many) $counted ^ ($where | $where |) | $tally | $tally | (them | the $counted))] (for me | and (tell me | report back | let me know) (the (number | result | total) |) | | | | | |)>
describe:
  - 5x <Telling/describe {$tell_me} [Addressee (me | me | me | us)] [Message (=none (of | about) | | | | |) $inquiry]>
  - 3x <Telling/describe {$report} ([Addressee to me] | | |) [Message $inquiry] (for me | and (tell me | report back | let me know | (report | relay) (it | that) (back |) to me) | | | | | | |)>
  - 1.5x <Telling/describe {let} [Addressee (me | me | us | $name)] know [Message $inquiry]> | <Telling/describe {(give | provide)} [Addressee me] [Message (=none with |) the $feature ^ of $person]>
  - 2.5x <Telling/describe {$convey} [Message the $feature ^ of the $human ($stationed | $posture | | | |) $person_at] [Addressee to ($person | the $human ($stationed | | |) $person_at)]>
  - 1.2x <Telling/describe {($convey | inform)} [Addressee (to |) the $human $person_at] [Message (=none (of | about) | |) the $feature ^ of the $human ($stationed | $posture | |) $person_at]>
  - 1x <Telling/describe {(tell | inform)} [Addressee $anyone] [Topic =none (about | about | of) $thing]> | <Telling/describe {describe} [Topic ($thing | $person | $area)]>
greet:
  - 3x <Telling/greet {(greet | greet | greet | salute | welcome | hail | acknowledge)} [Addressee ($person | $person | $person | $them)]>
  - 2x <Telling/greet {say} [Message (hello | hello | hi | good morning)] ([Addressee to ($person | $them)] | [Addressee to $person] | [Addressee to $person] |)>
  - 1.5x <Telling/greet {(introduce | introduce | present)} [Topic yourself] ([Addressee to $person] | [Addressee to $person] | [Addressee to $person] |)>
  - <Telling/greet {(offer | extend | give)} [Message (a greeting | greetings | a hello | a welcome | your greetings | a salute)] [Addressee to $person]>
query=none: question | question | questions | quiz | quiz | query | inquiry
answer:
  - 4x <Telling/answer {$answer_verb} [Message (a | the | the | his | =none her | their | my | any) $query ^] ( | [Addressee (from | of | of | =link ((posed | asked) by) | for) $person] | [Addressee (of | from) $person])>
  - <Telling/answer {(answer | respond to | reply to)} [Addressee ($person | $them)]> | <Telling/answer {answer} [Addressee ($name | the $human)] [Message 's $query]>
answer_verb: answer | answer | answer | answer | respond to | reply to | (solve | address | complete | give an answer to)
inquire: <Telling/ask {ask} [Addressee $anyone] [Message (a question | (for |) (his | her | their) name | what ^ (they want | day it is | he needs) | to ~$errand | (if | whether) ^ (they need | she wants | he would like) (help | $bare_thing) | how (she is | they are) | where $one_thing is)]>
say:
  - 5x <Telling {(tell | tell | tell | inform | remind | notify | warn)} [Addressee $anyone] [Message ($saying | $saying | $news | $news | (of | about) $saying)]>
  - 5x <Telling {(say | say | tell | tell | $convey | (express | recite | articulate | declare | utter | speak))} [Message $saying] ([Addressee (to | to | to | with) $anyone] | [Addressee to $person] |)>
  - 1.5x <Telling {let} [Addressee (me | us | $name | $person)] know [Message ($reply | $saying | $news)]> | <Telling {tell} [Addressee me] [Message $reply]> | <Telling {$convey} [Addressee to $person] [Message $saying]>
  - 1x <Telling {(tell | inform)} [Addressee $anyone] [Topic about yourself]> | <Telling {(speak to | talk to)} [Addressee $person]> | <Telling {(say | announce)} [Message $news]> | <Telling {(talk | speak)} [Topic about yourself] [Addressee to $person]>
tell:
  - 6x $say
  - 4x $count
  - 6x $describe
  - 2.5x $greet
  - 2x $answer
  - 1.5x $inquire
  - frozen <Telling {(reveal | mention | share)} [Message $saying] [Addressee to $anyone]>

question:
  - 4x <Telling/count [Message {how many} $counted ^ (($are | =none (do you see | can you see)) $where | $are $where | $where are ($pose | =attribute (male | female)) | are $pose $where | =none (are there | do you see))]>
  - 3x <Telling/describe [Message {(what | what | which)} (is | 's | are) the $few? $superlative ($generic | $generics | $item) ^ ($where | $where | from the $holder)]>
  - 1.5x <Telling/describe [Message {(what | which)} (($generic | $item) ^ $where $outdoing | $few? $generics ^ $where are the $superlative)]>
  - 3x <Telling/describe [Message {what} ((is | 's) the $feature ^ of $person | $feature ^ is $person | $quality ^ is $thing | (is | 's) the $quality ^ of $thing)]>
  - 2x <Telling/describe [Message (=kind ({what}) | =person ({who})) ^ ((is | 's | =none (do you see)) ($where | $where | $near you) | =none (do you see | can you see))]>
  - 1.2x <Telling [Message {what} ((time | day) ^ is it | (is | 's) (the (time | date) | your name) | are you doing | can you do)]>
  - 1.5x <Telling/describe [Message {is} ($checked ($state | =state $where) | there (a $item | anyone) ^ $where | $person =state (a $human (or a $human |)))]> | <Telling/describe [Message =none ({(do | can)} you see) (a $item | any $items | anyone) ^ ($where |)]>
