"""Steps in the robot's own words."""

from dataclasses import replace
from functools import cache

from ..languages.language import Language, language_codes, load_language
from ..semantics.command import DEFAULT_LANGUAGE
from ..semantics.plan import SPEAKER, Amount, Step, Thing


class Narrator:
    """Get one from `narrator_for`."""

    def __init__(self, language: Language) -> None:
        self.language = language
        self.words = language.progress

    def task(self, step: Step) -> str:
        """The step as a verb with its parts: "bring the mug to you"."""
        if not self.words.fields:
            now = replace(step, if_=None, when=None, delay=None)
            return self.language.step_words.task(now, self.language.replies)
        templates = self.words.fields | self.words.own_fields.get(step.action, {})
        parts = (self._part(getattr(step, name), template) for name, template in templates.items() if template)
        return " ".join([self.words.verbs.get(step.action, step.action.replace("_", " ")), *filter(None, parts)])

    def about(self, template: str, step: Step) -> str:
        """One of `words`, said of this step."""
        return self.language.replies.joined(template.format(task=self.task(step)))

    def reworded(self, text: str) -> str:
        """The speaker's words as the robot would repeat them, with names in their own case."""
        return self.language.replies.turned(text)

    def asks_activity(self, step: Step) -> bool:
        """Whether the step is the speaker's "what are you doing?"."""
        return self.language.asks_activity(step)

    def _part(self, value: Thing | Amount | str | None, template: str) -> str:
        if not isinstance(value, Thing):
            text = value.text if isinstance(value, Amount) else value
            return template.format(text) if text else ""
        text = self.words.speaker if value.kind == SPEAKER else self.reworded(value.text or value.name or value.kind)
        if text.lower() in self.words.bare_places:
            return text
        if value.relation:
            return self.words.related.format(relation=value.relation.replace("_", " "), thing=text)
        return template.format(text)


def narrator_for(code: str) -> Narrator:
    """The narrator of this language, or of the default one if it is not installed."""
    return _narrator(code if code in language_codes() else DEFAULT_LANGUAGE)


@cache
def _narrator(code: str) -> Narrator:
    return Narrator(load_language(code))
