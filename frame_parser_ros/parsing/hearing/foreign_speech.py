"""Speech in another language than the model's, which is no command but for its stops.

A model would read the few words that look like its own, and miss a denial. So common words are counted, as each
language lists them: a name or a loan word brings a few of another language, and a sentence in it brings more.
"""

import re
from collections.abc import Callable, Container, Iterable, Sequence
from functools import cache
from typing import NamedTuple

from ...languages.common_words import WORD, folded
from ...languages.language import Language, common_words_by_code, language_codes, load_language
from ...languages.stops import StopCue
from ...languages.tokens import Token
from ...languages.wording import BREAK, Wording

# Whether something has a word, given in lower case.
Knows = Callable[[str], bool]
# Which of these tokens' words the robot's owner has given it.
Named = Callable[[Sequence[Token]], Container[str]]

_WHOLE_SHARE = 0.95
_MOST_SMALL_IN_A_NAME = 2


class _Word(NamedTuple):
    """A folded word as written, and what is known of it without another language's lists."""

    word: str
    # Only the first word of the model's own reading counts, which is the verb where a pronoun is attached.
    token: Token
    is_own: bool
    is_capitalised: bool


class _Rival(NamedTuple):
    """Another language's words; and of them, those that the model's language lacks, by how much they tell."""

    every: frozenset[str]
    small: frozenset[str]
    telling: frozenset[str]


class ForeignSpeech:
    """Get one from `foreign_to`."""

    def __init__(self, language: Language) -> None:
        self._language, own = language, language.common_words
        self._others = [load_language(code) for code in language_codes() if code != language.code]
        self._own = own.denials | own.small | own.words
        usual = own.every
        listed = [words for code, words in common_words_by_code().items() if code != language.code]
        small = frozenset[str]().union(*(one.small for one in listed)) - usual
        self._rivals = [_Rival(one.every, small & (one.small | one.words), one.words - usual - small) for one in listed]
        self._denials = frozenset[str]().union(*(one.denials for one in listed)) - usual
        self._foreign = self._denials.union(*(rival.small | rival.telling for rival in self._rivals))
        self._other_letter = re.compile(f"[^{re.escape(folded(language.spelling.alphabet))}']")

    def warm_up(self) -> None:
        """Read the other languages' stops now, and not when one is shouted."""
        for other in self._others:
            other.stop_roots.search("")
            other.stops.find(Wording.of(other.code, other.tokenize(other.code)))

    def may_be_foreign(self, text: str) -> bool:
        """False for most of the model's own speech, and quicker than `is_foreign`."""
        words = list(map(folded, WORD.findall(text)))
        is_plain = self._foreign.isdisjoint(words) and not self._other_letter.search("".join(words))
        return not (is_plain and words and words[0] in self._own)

    def is_foreign(self, text: str, tokens: Sequence[Token], named: Named, has_vector: Knows) -> bool:
        """Whether these tokens are another language's.

        By `has_vector`, the model's vocabulary, a language that no list has may be found too.
        """
        words = self._words(text, tokens)
        # Looking words up takes longer, and few sentences get that far.
        return self._is_foreign(words, has_vector) and self._is_foreign(_unnamed(words, named(tokens)), has_vector)

    def _denies(self, words: Sequence[_Word]) -> bool:
        return any(
            word.word in self._denials and not word.is_capitalised and not (at and self._is_title(words[at - 1].token))
            for at, word in enumerate(words)
        )

    def _is_title(self, token: Token) -> bool:
        return any(token.word in group for group in self._language.naming.titles)

    def _is_foreign(self, words: Sequence[_Word], has_vector: Knows) -> bool:
        if self._denies(words):
            return True
        said = {word.word for word in words}
        strange = frozenset(word for word in said if self._other_letter.search(word)) - self._own
        rivals = (*self._rivals, _Rival(strange, frozenset(), strange))
        counts = [len(rival.small & said) + len(rival.telling & said) for rival in rivals]
        most = max(*counts, 1)
        if any(_outweighs(rival, words) for rival, count in zip(rivals, counts, strict=True) if count == most):
            return True
        # Short words are alike in many languages.
        if len(words) < 2 or words[0].is_own or any(w.is_own and len(w.word) > 2 for w in words):
            return False
        return 2 * sum(not has_vector(word.token.word) for word in words) > len(words) and self._is_whole(has_vector)

    def _is_whole(self, has_vector: Knows) -> bool:
        """A multilingual vocabulary has much of our own language in pieces, so a word that it lacks shows nothing."""
        plain = [word for word in self._own if word.isalpha()]
        return sum(map(has_vector, plain)) >= _WHOLE_SHARE * len(plain)

    def has_own_words(self, text: str, tokens: Sequence[Token]) -> bool:
        """Whether any of these tokens is a common word of the model's language."""
        return any(word.is_own for word in self._words(text, tokens))

    def stop_cue(self, wording: Wording) -> StopCue | None:
        """Another installed language's cue, over this wording's tokens. A call for help comes first."""
        if not wording.tokens:
            return None
        start, end = wording.tokens[0].start, wording.tokens[-1].end
        lower = wording.text[start:end].lower()
        cues = (self._cue_of(other, wording) for other in self._others if other.stop_roots.search(lower))
        return max(filter(None, cues), key=lambda cue: (cue.is_distress, cue.urgent), default=None)

    def _cue_of(self, other: Language, wording: Wording) -> StopCue | None:
        text, tokens = wording.text, wording.tokens
        theirs = Wording.of(text, other.tokenize(text, tokens[0].start))
        if not theirs.tokens or not (cue := other.stops.find(theirs)):
            return None
        start, end = theirs.tokens[cue.tokens.start].start, theirs.tokens[cue.tokens[-1]].end
        if not (used := [index for index, token in enumerate(tokens) if token.start < end and start < token.end]):
            return None
        stops, shared = self._language.stops, other.common_words.every

        def is_ours(part: Iterable[Token]) -> bool:
            words = self._words(text, [token for token in part if token.word not in stops.around])
            return any(word.is_own and word.word not in shared for word in words)

        before, after = tokens[: used[0]], tokens[used[-1] + 1 :]
        in_our_sentence = is_ours(before) or is_ours(after)
        if in_our_sentence and all(tokens[index].word in stops.words for index in used):
            return None  # a word of both languages, in which ours has found no stop
        clause = Wording.of(text, tokens[: used[0] + 1]).spoken.split(f"{BREAK} ")[-2].split()[:-1]
        if any(map(self._is_title, before[-1:])) or is_ours(before[len(before) - len(clause) :]):
            return None
        # Nothing else of a foreign sentence is carried out, so its stop has no turn to wait for.
        urgent = cue.urgent or not in_our_sentence
        return cue._replace(tokens=range(used[0], used[-1] + 1), urgent=urgent, is_foreign=True)

    def _words(self, text: str, tokens: Sequence[Token]) -> list[_Word]:
        words: list[_Word] = []
        at = 0
        for match in WORD.finditer(text, tokens[0].start, tokens[-1].end) if tokens else ():
            while tokens[at].end <= match.start():
                at += 1
            if (token := tokens[at]).start <= match.start():  # else it is in a tag, or was left out
                word = folded(match[0])
                is_own = word in self._own or (token.end < match.end() and folded(token.word) in self._own)
                words.append(_Word(word, token, is_own, bool(words) and match[0].istitle()))
        return words


def _unnamed(words: Sequence[_Word], named: Container[str]) -> list[_Word]:
    return [word for word in words if word.is_own or word.token.word not in named]


def _outweighs(rival: _Rival, words: Sequence[_Word]) -> bool:
    """A name may follow a verb of our own, so a few small words, or a single other one, tell nothing against it."""
    own = [word.is_own and word.word not in rival.every for word in words]
    opens_as_ours = any(own[:1])
    may_be_names = opens_as_ours and rival.telling.isdisjoint(word.word for word in words if not word.is_capitalised)
    counted = [word.word for word in words if not (may_be_names and word.is_capitalised)]
    small, telling = (sum(word in kind for word in counted) for kind in (rival.small, rival.telling))
    is_more_than_a_name = telling > 0 or not any(own) or (small > _MOST_SMALL_IN_A_NAME and not any(own[1:]))
    return is_more_than_a_name and small + telling > sum(own) + (opens_as_ours and telling < 2)


@cache
def foreign_to(language: Language) -> ForeignSpeech:
    """The one for models of this language."""
    return ForeignSpeech(language)
