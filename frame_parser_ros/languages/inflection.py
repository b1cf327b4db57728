"""Forms of the grammar's verbs, so that a request and its narration differ in little but the verb."""

from dataclasses import dataclass

from .rewriting import Rules, by_first_rule


@dataclass(frozen=True)
class Inflection:
    """A language's inflection.yaml. The grammar names its forms."""

    rules: dict[str, Rules]
    irregular: dict[str, dict[str, str]]
    # The form that a request may have too, after such words as "would you mind".
    gerund: str

    def inflect(self, verb: str, form: str) -> str:
        """The verb in this form."""
        return self.irregular.get(form, {}).get(verb) or by_first_rule(self.rules[form], verb)

    def forms(self, verb: str) -> list[str]:
        """The plain form and all the others."""
        return [verb, *(self.inflect(verb, form) for form in self.rules)]
