# Why an utterance was understood as it was.

std_msgs/Header header     # the Command's
string command_id
string model_id

string text
string[] tokens
string status              # as in Command
string sentence            # one plain sentence that a robot could say
string question            # what to ask when the status is uncertain
FrameExplanation[] frames  # Command.frames, then Command.withheld

KeyValue[] extras
