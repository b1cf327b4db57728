# One thing to do. A Thing, Amount or Condition whose `present` is false was not said.

# Beside Frame's. A skills file or teaching adds further actions.
string ACTION_COUNT="count"
string ACTION_DESCRIBE="describe"
string ACTION_GREET="greet"
string ACTION_ANSWER="answer"
string ACTION_ASK="ask"
string ACTION_PHOTOGRAPH="photograph"
string ACTION_CHARGE="charge"
string ACTION_CALL="call"
string ACTION_SET="set"
string ACTION_CLEAN="clean"
string ACTION_CUT="cut"
string ACTION_HEAT="heat"
string ACTION_COOL="cool"
string ACTION_POUR="pour"
string ACTION_PUSH="push"
string ACTION_PULL="pull"
string ACTION_WAVE="wave"
string ACTION_RESUME="resume"
string ACTION_ADJUST="adjust"
string ACTION_HELP="help"

string action
Thing object
Thing source
Thing destination
Thing person
Thing instrument
Thing place             # where the step happens
string direction        # forward, backward, left, right, around, up, down, north, south, east or west
Amount amount
string content          # the words to say, or the question to ask
string property         # what to describe or set
string[] manner
Thing[] via
Thing[] avoid

uint32 repeat           # how many times in all; 0 for once
Condition if_condition
Condition when_condition
Condition until_condition
float64 delay           # seconds from the utterance
string at               # the next such clock time, as HH:MM

string reason           # one of Frame's REASON_ constants in Plan.withheld; empty in Plan.steps
string verb             # the words that named the action
float32[] attention     # one weight for each of Plan.tokens
string explanation

KeyValue[] extras
