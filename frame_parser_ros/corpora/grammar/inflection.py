"""Forms of the grammar's verbs, so that a request and its narration differ in little but the verb."""

import re

_IRREGULAR_PAST = dict(
    pair.split(":")
    for pair in (
        "blow:blew break:broke bring:brought build:built buy:bought catch:caught come:came cut:cut dig:dug do:did "
        "draw:drew drink:drank drive:drove eat:ate feed:fed find:found fly:flew freeze:froze get:got give:gave go:went "
        "grind:ground hang:hung have:had hide:hid hit:hit hold:held keep:kept lay:laid lead:led leave:left let:let "
        "make:made meet:met pay:paid put:put quit:quit read:read run:ran say:said see:saw seek:sought sell:sold "
        "send:sent set:set shake:shook shut:shut sing:sang sit:sat speak:spoke spin:spun stand:stood stick:stuck "
        "sweep:swept swing:swung take:took teach:taught tear:tore tell:told throw:threw wake:woke write:wrote"
    ).split()
)
_DOUBLES_ITS_END = re.compile(r"(?:[^aeiou]*|qu)[aeiou][^aeiouwxy]|unplug|unzip|control|travel")


def inflect(verb: str, form: str) -> str:
    """The verb's `ING`, `PAST` or `THIRD` person form."""
    if form == "PAST" and verb in _IRREGULAR_PAST:
        return _IRREGULAR_PAST[verb]
    if form != "ING" and re.search(r"[^aeiou]y$", verb):
        return verb[:-1] + ("ied" if form == "PAST" else "ies")
    if form == "THIRD":
        return "has" if verb == "have" else verb + ("es" if re.search(r"(s|sh|ch|x|z|o)$", verb) else "s")
    stem = verb + verb[-1] if _DOUBLES_ITS_END.fullmatch(verb) else verb
    if form == "PAST":
        return stem.removesuffix("e") + "ed"
    return re.sub(r"(?<!e)e$", "", re.sub(r"ie$", "y", stem)) + "ing"
