# A name for an argument that is the same in every frame of an action.

string OBJECT="object"
string SOURCE="source"
string DESTINATION="destination"
string PERSON="person"
string DIRECTION="direction"
string AMOUNT="amount"
string CONTENT="content"

string name
uint32 argument  # an index into Frame.arguments
