"""Articles and adjectives that agree with a noun, for the names of a map, which come without them."""

from dataclasses import dataclass, field

from .rewriting import Rules, by_every_rule, by_first_rule


@dataclass(frozen=True)
class Agreement:
    """The `agreement` of a language's steps.yaml. A language without genders leaves it out."""

    # From a noun's singular to a short name for its gender.
    genders: Rules = ()
    # Per gender: what stands for the noun in "the red one", and the phrase "the other one".
    ones: dict[str, str] = field(default_factory=dict)
    others: dict[str, str] = field(default_factory=dict)
    # These see a gender, a space, and a name or an adjective. The first that fits gives what the robot says.
    articles: Rules = ()
    plural_articles: Rules = ()
    adjectives: Rules = ()
    # What a title becomes before a name.
    before_titles: Rules = ()

    def gender(self, noun: str) -> str:
        """Nothing in a language without genders."""
        return by_first_rule(self.genders, noun) if self.genders else ""

    def with_article(self, name: str, gender: str, is_plural: bool = False) -> str:
        """The name as a definite phrase."""
        rules = self.plural_articles if is_plural else self.articles
        return by_every_rule(self.before_titles, by_first_rule(rules, f"{gender} {name}")) if rules else name

    def agreeing(self, adjective: str, gender: str) -> str:
        """The adjective for a noun of this gender."""
        return by_first_rule(self.adjectives, f"{gender} {adjective}") if self.adjectives else adjective
