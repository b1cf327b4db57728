# One utterance with nothing left to read. Carry out `steps`, in order, and nothing else.
# A robot carries out `plans`, `frames` or `intents`, never two of them.

string STATUS_OK="ok"
string STATUS_UNCERTAIN="uncertain"
string STATUS_UNSUPPORTED="unsupported"
string STATUS_NOT_A_COMMAND="not_a_command"
string STATUS_REFUSED="refused"

string ASKS_CONFIRM="confirm"
string ASKS_MISSING="missing"
string ASKS_REPEAT="repeat"
string ASKS_WHICH="which"

std_msgs/Header header  # these six are those of its Command
string id
string replaces
string speaker
string source
string model_id

string text
string language         # its code, such as "en"
string[] tokens
string status           # a STATUS_ constant; the Command's describes its frames alone
float32 confidence
string[] requirements   # `requires` in JSON: run nothing unless you honour each of these
Step[] steps            # unless the status is ok, only a stop or a call for help
Step[] withheld         # not to be carried out; each has a reason
Thing[] things          # those that other things refer to, by their index here; each refers only to earlier ones
bool opens_with_stop    # the first step is a stop or a call for help that is meant at once

string question         # what to ask when the status is uncertain
string asks             # an ASKS_ constant
string asks_slot
string[] not_understood # the words that no step accounts for
string explanation      # one plain sentence that a robot could say
string say              # in a conversation, what the robot answers

KeyValue[] extras
