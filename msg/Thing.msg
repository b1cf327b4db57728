# A thing, place or person.

string KIND_SPEAKER="speaker"
string KIND_ROBOT="robot"
string KIND_PERSON="person"
string KIND_THING="thing"
string KIND_PLACE="place"

bool present
uint32 id               # the same for each mention of one thing
string text             # its words, as said
string kind             # the noun in the singular, or a KIND_ constant
string name             # a proper name, or a number or code in digits
uint32 count            # 0 for one, and where `all` is true
bool all
bool plural             # said in the plural with no count, as "the lights" is
bool any                # any of its kind will do
string[] attributes
Relation[] relations
uint32[] excepted       # indexes into Plan.things: `except` in JSON
uint32[] alternatives   # indexes into Plan.things: `or` in JSON
string relation         # where the slot's place lies from this thing, as "under" in "put it under the table"
string[] entity_ids     # with a map: what is meant
string[] candidates     # or what might be

KeyValue[] extras
