"""The two recipes for one corpus of commands: the paper's, and the one that aligns the attention."""

import random
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate
from pathlib import Path

from ..corpora.framenet import LexicalUnit
from ..corpora.talk import own_words, verb_forms
from ..languages.language import ENGLISH, Language
from ..model.folder import Model
from ..network.lexicon import read_glove
from ..network.pretrained import MINILM, Pretrained, load_pretrained, with_verb_forms
from ..network.spec import Labels, Shape
from ..semantics.example import Example
from .augment import Recombiner, as_commands, openings, subject_roles, with_cues, with_opening
from .loop import Optimisation, fit, new_model

Sentences = Collection[tuple[str, ...]]


@dataclass(frozen=True)
class PaperRecipe:
    """3LSTM-ATT as published: frozen GloVe, and attention that nothing supervises."""

    glove: Path
    epochs: int = 30
    # The part of each epoch drawn afresh from `extra`.
    extra_share: float = 0.0
    optimisation: Optimisation = Optimisation()

    def train(self, examples: Sequence[Example], extra: Sequence[Example] = ()) -> Model:
        """A model of the examples' frames. It reads one frame a sentence, so several are split into clauses."""
        rng = random.Random(self.optimisation.seed)
        examples = [clause for example in examples for clause in single_frames(example)]
        drawn = min(len(extra), round(len(examples) * self.extra_share / (1 - self.extra_share)))
        epochs = [examples + rng.sample(list(extra), drawn) for _ in range(self.epochs)]
        used = [example for epoch in epochs for example in epoch]
        lexicon = read_glove(self.glove, {word for example in used for word in example.words})
        model = new_model(Shape(lexicon.table.shape[1]), Labels.of(used), lexicon, self.optimisation.seed)
        return fit(model, epochs, self.optimisation)


def single_frames(example: Example) -> list[Example]:
    """One example a frame, cut where the frame before it ends."""
    if len(example.frames) <= 1:
        return [example] if example.frames else []
    clauses, previous_end = [], 0
    for frame in example.frames:
        start = min([previous_end, *frame.unit, *(span.start for span in frame.spans)])
        previous_end = max([frame.unit[-1] + 1, *(span.end for span in frame.spans)])
        alone = replace(example, frames=(frame,))
        clauses.append(alone.spliced(previous_end, len(example.words), ()).spliced(0, start, ()))
    return clauses


@dataclass(frozen=True)
class AlignedRecipe:
    """A pretrained encoder, supervised attention, recombined sentences, and FrameNet turned into commands."""

    encoder: str = MINILM
    encoder_layers: int = 3
    epochs: int = 18
    # FrameNet's part of each epoch. It falls to a quarter of this for the last 30% of training.
    framenet_share: float = 0.6
    recombine: bool = True
    optimisation: Optimisation = Optimisation(learning_rate=2e-3, dropout=0.2, attention_weight=3.0)

    def pretrained(self, language: Language) -> Pretrained:
        """The encoder, with a lexicon for the language."""
        found = load_pretrained(self.encoder, self.encoder_layers, language, own_words(language))
        return replace(found, lexicon=with_verb_forms(found.lexicon, verb_forms(language)))

    def untrained(self, labels: Labels, language: Language = ENGLISH) -> Model:
        """The pretrained encoder under three fresh layers, and under arcs if the labels have steps."""
        pretrained = self.pretrained(language)
        shape = Shape(
            pretrained.lexicon.table.shape[1],
            encoder_layers=self.encoder_layers,
            encoder_heads=pretrained.heads,
            clauses=True,
            trees=bool(labels.steps),
        )
        encoder = pretrained.encoder if self.encoder_layers else None
        return replace(new_model(shape, labels, pretrained.lexicon, self.optimisation.seed, encoder), language=language)

    def mix(
        self, examples: Sequence[Example], units: Sequence[LexicalUnit], excluded: Sentences
    ) -> list[list[Example]]:
        """Each epoch's sentences. A generated one that is among `excluded` is dropped."""
        rng = random.Random(self.optimisation.seed)
        examples = [with_cues(example, ENGLISH) for example in examples]
        frames = {frame.frame for example in examples for frame in example.frames}
        units = [unit for unit in units if unit.frame in frames and self.framenet_share]
        framenet = FrameNetCommands(units, examples)
        recombiner = Recombiner(ENGLISH, examples, units)
        epochs = []
        for epoch in range(self.epochs):
            share = self.framenet_share * (1.0 if epoch < 0.7 * self.epochs else 0.25)
            made = framenet.sample(round(len(examples) * share / (1 - share)), rng)
            kept = []
            for example in examples:
                if self.recombine and rng.random() < 0.5:
                    example = recombiner.with_other_nouns(example, rng)
                    made.append(recombiner.with_other_verb(example, rng) if rng.random() < share else example)
                else:
                    kept.append(example)
            epochs.append(kept + [example for example in made if example.words not in excluded])
        return epochs

    def train(self, examples: Sequence[Example], units: Sequence[LexicalUnit] = (), excluded: Sentences = ()) -> Model:
        """A model of the examples' frames."""
        epochs = self.mix(examples, units, excluded)
        labels = Labels.of([*examples, *(example for epoch in epochs for example in epoch)])
        return fit(self.untrained(labels), epochs, self.optimisation)


class FrameNetCommands:
    """Draws FrameNet's sentences as commands, opened as the speakers of `spoken` open theirs."""

    def __init__(self, units: Sequence[LexicalUnit], spoken: Sequence[Example]) -> None:
        self._commands = [command for unit in units for command in as_commands(unit, ENGLISH)]
        # FrameNet has 15 times more Placing than Taking; the square root evens that out part of the way.
        sizes = Counter(command.frames[0].frame for command in self._commands)
        self._totals = list(accumulate(sizes[command.frames[0].frame] ** -0.5 for command in self._commands))
        self._openings = openings(spoken) or [()]
        self._subject_roles = subject_roles(spoken, ENGLISH)

    def __bool__(self) -> bool:
        return bool(self._commands)

    def sample(self, count: int, rng: random.Random) -> list[Example]:
        """Fresh commands; none where there is no FrameNet."""
        drawn = rng.choices(self._commands, cum_weights=self._totals, k=count) if self._commands else []
        return [with_opening(command, rng.choice(self._openings), self._subject_roles, ENGLISH) for command in drawn]
