# The answer to one utterance. Carry out `frames`, in order, and nothing else.

string STATUS_OK="ok"
string STATUS_UNCERTAIN="uncertain"
string STATUS_UNSUPPORTED="unsupported"
string STATUS_NOT_A_COMMAND="not_a_command"
string STATUS_REFUSED="refused"

std_msgs/Header header  # the recogniser's stamp if it gave one, else the time of arrival
string id               # unique across restarts and robots
string replaces         # the id of the Command that this one corrects, or empty
string speaker          # the voice's id, or empty
string source           # the topic that the transcript came on
string model_id

string text
string[] tokens
string status           # a STATUS_ constant
float32 confidence      # that the whole parse is right
Frame[] frames
Frame[] withheld        # parsed, but not to be carried out; each has a reason
string question         # what to ask when the status is uncertain
string explanation      # one plain sentence that a robot could say

KeyValue[] extras
