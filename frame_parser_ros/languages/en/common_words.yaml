# common_words.py says what each key means.
denials: not never don't dont doesn't won't can't cannot mustn't shouldn't without except unless until nothing nobody
small: the a an of to in on at by for from with and or into onto over under up down off out mr mrs ms miss
words: >-
  no yes i me my mine we us our you your he him his she her it its they them their this that these those there here
  i'm it's that's there's what's let's he's she's we're you're
  am is are was were be been has have had do does did can could will would shall should must may might
  what where which who whom whose when why how if then than but so as because while after before again also too now just only very
  all any some every each both other another much many more most one ones two three four five six seven eight nine ten twenty half
  please thanks thank sorry hello hi something anything everything somebody someone anyone everyone
  near next behind beside between inside outside above below through along across around towards toward about
  left right forward forwards back backward backwards ahead straight away front upstairs downstairs slowly quickly slower faster
  go come move drive walk head return enter leave turn rotate spin follow guide lead escort take bring carry fetch get grab pick lift
  hold give hand pass deliver put place set drop release let open close shut switch start find search locate look watch check inspect
  see show tell say ask answer call greet meet count describe wait stay keep help clean wash wipe cut heat cool pour push pull wave
  charge dock plug unplug connect disconnect attach detach make play read write send remind need want like know think mean meant
  going coming bringing try use throw empty fill lock unlock feed approach navigate proceed reverse continue resume cancel
  kitchen bedroom bathroom living dining hallway corridor office garden door window table chair desk shelf bed sink fridge oven
  cupboard drawer floor light lights lamp cup glass bottle plate book keys phone water tea coffee milk pills tablets towel bag
  person man woman people red green blue white black yellow big small metre metres meter meters feet degrees seconds minutes
  today tomorrow time good
borrowed: >-
  ok okay hey oh robot stop room hall box sofa garage computer laptop tablet radio tv television music microwave toilet salon
  non pro per via plus mug pan pot tape sale pain chat main pet bin hat car war gift tie toe men met sit dig mat pen
  kill fast lit coin cent pose lave gate lass nun wig hem tag bad sin sous cave piece pile tire
  um uh er till even got such due son sense add comment camera serve medicine links hole leg favor ate stole pots merge vine slack aide
  dime sedan vat gel sage tee cuisine vent stall pod inn piano bureau hindi anna ben dan ted sue mia otto finn ali kay ella meg
  b c d e f g h j k l m n o p q r s t u v w x y z ll re ve
