"""The methods that the benchmark compares us with."""

import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path

import pycrfsuite
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline

from frame_parser_ros.corpora.paper_folds import spans_of_tags
from frame_parser_ros.languages.language import ENGLISH, Language
from frame_parser_ros.semantics.example import Annotation, Example


def _features(words: Sequence[str]) -> list[list[str]]:
    padded = ["<", "<", *words, ">", ">"]
    return [
        [f"{offset}:{padded[at + offset]}" for offset in range(-2, 3)]
        + [f"before:{padded[at - 2]} {padded[at - 1]}", f"pair:{padded[at - 1]} {padded[at]}"]
        + [f"prefix:{padded[at][:3]}", f"suffix:{padded[at][-3:]}"]
        for at in range(2, len(words) + 2)
    ]


class RegressionWithCrf:
    """The method of Snips NLU: logistic regression picks the frame, and that frame's CRF tags the words."""

    def __init__(self, examples: Sequence[Example], language: Language = ENGLISH) -> None:
        self._language = language
        self._classifier = make_pipeline(
            TfidfVectorizer(ngram_range=(1, 2), token_pattern=r"\S+"), LogisticRegression(C=100, max_iter=1000)
        ).fit([example.text for example in examples], [example.frames[0].frame for example in examples])
        trainers: dict[str, pycrfsuite.Trainer] = {}
        for example in examples:
            tags = ["O"] * len(example.words)
            for span in example.frames[0].spans:
                tags[span.start : span.end] = [f"B-{span.role}"] + [f"I-{span.role}"] * (span.end - span.start - 1)
            fresh = pycrfsuite.Trainer(params={"c1": 0.1, "c2": 0.1}, verbose=False)
            trainers.setdefault(example.frames[0].frame, fresh).append(_features(example.words), tags)
        self._taggers = {frame: pycrfsuite.Tagger() for frame in trainers}
        with tempfile.TemporaryDirectory() as folder:
            for frame, trainer in trainers.items():
                trainer.train(str(Path(folder, frame)))
                self._taggers[frame].open(str(Path(folder, frame)))

    def parse(self, text: str) -> Example:
        """One frame and its spans."""
        words = self._language.words_of(text)
        frame = self._classifier.predict([" ".join(words)])[0]
        return Example(words, (Annotation(frame, (0,), spans_of_tags(self._taggers[frame].tag(_features(words)))),))


def bart_base_writer(tokens: int = 20) -> Callable[[str], object]:
    """A network of BART-base's shape, as GrUT uses, that writes this many tokens. Its weights are random."""
    import torch
    from transformers import BartConfig, BartForConditionalGeneration

    torch.set_num_threads(1)
    sizes = {"layers": 6, "attention_heads": 12, "ffn_dim": 3072}
    halves = {f"{half}_{name}": size for half in ("encoder", "decoder") for name, size in sizes.items()}
    model = BartForConditionalGeneration(BartConfig(d_model=768, **halves)).eval()

    def write(text: str) -> object:
        inputs = torch.full((1, len(text.split()) + 2), 100)
        return model.generate(inputs, min_new_tokens=tokens, max_new_tokens=tokens, num_beams=1, do_sample=False)

    return write
