"""When two English names mean one thing: plurals, household synonyms, and spellings that sound alike."""

import re
from collections.abc import Sequence

from rapidfuzz.distance import OSA

from ..text.tokens import words_of

_IRREGULAR = """people:person men:man women:woman children:child feet:foot mice:mouse teeth:tooth knives:knife
shelves:shelf bookshelves:bookshelf loaves:loaf leaves:leaf scarves:scarf wives:wife buses:bus"""
_IRREGULAR_PLURALS = dict(pair.split(":") for pair in _IRREGULAR.split())
# Plurals that name another thing than their singular does. They match it only when nothing has that very name.
OWN_PLURALS = frozenset({"glasses", "shorts", "scales", "steps", "draughts"})

_SYNONYMS = """
sofa couch settee; armchair easy_chair; chair seat stool bench; bookcase bookshelf; shelf rack; desk writing_table
nightstand night_table bedside_table bedstand; wardrobe closet armoire; cupboard cabinet; dresser chest_of_drawers
counter countertop worktop; rug carpet mat; curtain drape; blind shutter shade; pillow cushion; blanket duvet quilt
lamp light; picture painting photo photograph; vase flowerpot; bin trash trash_can garbage garbage_can rubbish dustbin
bin wastebasket rubbish_bin trash_bin; fridge refrigerator; stove cooker hob range; microwave microwave_oven
washer washing_machine; dryer tumble_dryer; coffee_machine coffee_maker; tap faucet; sink basin washbasin
bath bathtub tub; toilet loo lavatory wc; bathroom restroom washroom toilet; toilet_paper toilet_roll loo_roll
television tv telly tv_set; remote remote_control controller; phone telephone cellphone mobile smartphone mobile_phone
computer pc laptop; screen monitor display; radio stereo; heater heating radiator; air_conditioner air_conditioning ac
vacuum vacuum_cleaner hoover; socket outlet; cable cord wire; torch flashlight; charger charging_station dock
cup mug; plate dish; pan frying_pan skillet; pot saucepan; jug pitcher; can tin; box carton crate pack package parcel
cutlery silverware; napkin serviette; cloth rag; bag handbag purse; backpack rucksack; suitcase luggage; wallet purse
glasses spectacles eyeglasses; trousers pants; sweater jumper pullover; coat jacket; shoe sneaker trainer
newspaper paper; mail post letter; pill tablet medicine medication; coke cola; soda pop soft_drink; biscuit cookie
crisp chip; candy sweet; living_room lounge sitting_room; hall hallway corridor; study office; entrance entry front_door
garden yard; basement cellar; stairs staircase stairway; lift elevator; laboratory lab; person man guy; person woman
"""

_SOUND_RULES = [
    (re.compile(pattern), sound)
    for pattern, sound in (
        (r"^kn", "n"),
        (r"^wr", "r"),
        (r"^wh", "w"),
        (r"ph", "f"),
        (r"t?ch(?![rl])", "C"),
        (r"dg", "j"),
        (r"c(?=[eiy])|z", "s"),
        (r"ch|c|q", "k"),
        (r"x", "ks"),
        (r"(?<=[aeiou])h(?![aeiou])", ""),
        (r"(?<=...)(?:ie|ey|ee)$", "i"),
        (r"ee|ea", "E"),
        (r"oo", "U"),
        (r"(?<=.)y", "i"),
        (r"(.)\1", r"\1"),
        (r"(?<=[^aeiou])le$", "al"),
        (r"(?<=...)er$", "a"),
    )
]
# Only the first vowel and a final one are heard clearly: "cup" is not "cap", but "kitchin" is "kitchen".
_FIRST_SYLLABLE = re.compile(r"[^aeiouEU]*[aeiouEU]*")
_WEAK_VOWELS = re.compile(r"[aeiou]+(?=[^aeiou])")
_SHORTEST_WITH_A_SLIP = 7
_SHORTEST_RESEMBLING = 5


def singular(word: str) -> str:
    """A form that a noun shares with its plural. It need not be a word: "cookie" and "cookies" give "cooky"."""
    word = _IRREGULAR_PLURALS.get(word, word)
    if word in OWN_PLURALS or len(word) < 3:
        return word
    if re.search(r"(ss|x|ch|sh|[a-z]{3}o)es$", word):
        word = word[:-2]
    elif word.endswith("s") and not word.endswith("ss") and word not in ("his", "yes", "this", "gas", "bus"):
        word = word[:-1]
    return re.sub(r"(?<=..)ie$", "y", word)


def name_words(name: str) -> tuple[str, ...]:
    """The words of a name, also where it is written as `LivingRoom` or `living_room`."""
    return words_of(re.sub(r"(?<=[a-z])(?=[A-Z][a-z])|[-_]", " ", name))


def key_of(words: Sequence[str]) -> str:
    """What all spellings of a name share, whether singular or plural, and as one word or two."""
    return "".join((*words[:-1], *map(singular, words[-1:]))).replace("-", "")


def _synonyms() -> dict[str, set[str]]:
    table: dict[str, set[str]] = {}
    for group in re.split(r"[;\n]", _SYNONYMS):
        keys = {key_of(name_words(name)) for name in group.split()}
        for key in keys:
            table.setdefault(key, set()).update(keys - {key})
    return table


SYNONYMS = _synonyms()


def sound_of(key: str) -> str:
    """A rough pronunciation."""
    for pattern, sound in _SOUND_RULES:
        key = pattern.sub(sound, key)
    rest = _FIRST_SYLLABLE.sub("", key, count=1)
    return key[: len(key) - len(rest)] + _WEAK_VOWELS.sub("a", rest)


def sounds_the_same(heard: str, name: str) -> bool:
    """Of two pronunciations: equal, or long and one slip apart in the middle."""
    if heard == name:
        return True
    is_long = max(len(heard), len(name)) >= _SHORTEST_WITH_A_SLIP
    same_frame = heard[:2] == name[:2] and heard[-1] == name[-1]
    return is_long and same_frame and not re.search(r"\d", heard + name) and OSA.distance(heard, name) == 1


def resembles(heard: str, name: str) -> bool:
    """Of two pronunciations: close enough to ask about, as "kitten" is to "kitchen"."""
    return min(len(heard), len(name)) >= _SHORTEST_RESEMBLING and OSA.distance(heard, name, score_cutoff=1) <= 1
