# News of one step of a Plan, from whoever carries it out.

string STATUS_SCHEDULED="scheduled"  # it waits for its time, or for its `when`
string STATUS_STARTED="started"
string STATUS_SUCCEEDED="succeeded"
string STATUS_FAILED="failed"
string STATUS_SKIPPED="skipped"      # there was nothing to do, as under an `if` that is false
string STATUS_CANCELLED="cancelled"  # it starts again if the plan is resumed
string STATUS_REFUSED="refused"      # it was never begun, since it or another step of its plan cannot be done

std_msgs/Header header  # when this became so
string plan_id
uint32 index            # into that plan's steps
string action
string status           # a STATUS_ constant
string speaker          # who asked for it
string say              # what the robot says of it; mostly empty
string detail           # for the log

KeyValue[] extras
