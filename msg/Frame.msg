# One thing to do.

# A model that was taught new frames has further actions.
string ACTION_GO="go"
string ACTION_TURN="turn"
string ACTION_FOLLOW="follow"
string ACTION_GUIDE="guide"
string ACTION_PICK="pick"
string ACTION_BRING="bring"
string ACTION_PLACE="place"
string ACTION_RELEASE="release"
string ACTION_OPEN="open"
string ACTION_CLOSE="close"
string ACTION_SWITCH_ON="switch_on"
string ACTION_SWITCH_OFF="switch_off"
string ACTION_ATTACH="attach"
string ACTION_DETACH="detach"
string ACTION_FIND="find"
string ACTION_INSPECT="inspect"
string ACTION_LOOK="look"
string ACTION_INFORM="inform"
string ACTION_STOP="stop"
string ACTION_WAIT="wait"
string ACTION_TELL="tell"

string REASON_UNCERTAIN="uncertain"
string REASON_UNSUPPORTED="unsupported"
string REASON_NOT_A_COMMAND="not_a_command"
string REASON_REFUSED="refused"
string REASON_NEGATED="negated"
string REASON_STALE="stale"
string REASON_SUPERSEDED="superseded"

string name          # HuRIC 2.1's name for the frame, else FrameNet's
string action        # what to do, whatever verb was used
string lexical_unit  # the words that evoke the frame
float32 confidence
Argument[] arguments
Slot[] slots
float32[] attention  # the weights that pooled the frame decision, one for each of Command.tokens
string reason        # a REASON_ constant in Command.withheld; empty in Command.frames

KeyValue[] extras
