"""CLINC150: things that people say to assistants, as examples of what is no command to a robot."""

import json
from pathlib import Path

from ..languages.language import ENGLISH
from ..semantics.errors import DataError
from ..semantics.example import INEXPRESSIBLE, TALK, Example

# Intents that a robot could be asked too: devices, finding, stopping, calling, setting, and things to say.
_ROBOT_INTENTS = frozenset(
    "smart_home find_phone cancel sync_device time date tell_joke what_is_your_name share_location repeat make_call "
    "change_volume change_speed what_can_i_ask_you".split()
)
_SMALL_TALK = frozenset(
    "are_you_a_bot do_you_have_pets goodbye greeting how_old_are_you maybe meaning_of_life no thank_you user_name "
    "what_are_your_hobbies where_are_you_from who_do_you_work_for who_made_you yes".split()
)


def read_clinc(path: Path, split: str = "train") -> dict[str, list[Example]]:
    """The utterances of a split and of its out-of-scope part, by intent, without those that are robot commands."""
    intents: dict[str, list[Example]] = {}
    try:
        data = json.loads(path.read_bytes())
        for text, intent in data[split] + data.get(f"oos_{split}", []):
            words = ENGLISH.words_of(text)
            is_request = any(pattern.search(" ".join(words)) for pattern in ENGLISH.training.assistant_requests)
            if words and intent not in _ROBOT_INTENTS and not is_request:
                is_talk = intent in _SMALL_TALK
                example = Example(words, (), TALK if is_talk else INEXPRESSIBLE, annotated=is_talk)
                intents.setdefault(intent, []).append(example)
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise DataError(f"{path} is not CLINC150's JSON: {error!r}") from error
    return intents
