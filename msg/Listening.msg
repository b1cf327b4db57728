# A parser's heartbeat: it would hear a stop now. It is sent five times a second, best effort, on the name of `plans`
# and of `frames` with `/_listening` added. When the last parser falls silent or says false, stop the robot.

string parser_id  # new for each activation
bool listening    # false once, when it is deactivated or ends
string language   # its model's code, such as "en"

KeyValue[] extras
