"""The FrameNet 1.7 release: the index, and only those `lu/` files that the wanted frames name."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from ..languages.language import ENGLISH
from ..languages.tokens import Token
from ..semantics.errors import DataError
from ..semantics.example import Annotation, Example, Span
from .framenet_names import COUNTERPARTS


@dataclass(frozen=True)
class LexicalUnit:
    """A verb of one frame, and its annotated sentences."""

    frame: str
    lemma: tuple[str, ...]
    sentences: tuple[Example, ...]


def read_framenet(folder: Path, frames: Collection[str] = COUNTERPARTS.keys()) -> list[LexicalUnit]:
    """The verbs of these FrameNet frames, under our names. A frame that we have no name for keeps FrameNet's."""
    entries = [entry for entry in _xml(folder / "luIndex.xml").iterfind("{*}lu") if entry.get("frameName") in frames]
    if unknown := set(frames) - {entry.get("frameName") for entry in entries} - COUNTERPARTS.keys():
        raise DataError(f"the FrameNet in {folder} has no frame {', '.join(sorted(unknown))}")
    units = []
    for entry in entries:
        name, _, part_of_speech = entry.get("name", "").rpartition(".")
        lemma = ENGLISH.words_of(name)
        frame = entry.attrib["frameName"]
        ours, verbs = COUNTERPARTS.get(frame), ENGLISH.training.framenet_verbs.get(frame)
        if part_of_speech != "v" or not lemma or (verbs and lemma[0] not in verbs):
            continue
        path = folder / "lu" / f"lu{entry.get('ID')}.xml"
        try:
            sentences = () if entry.get("hasAnnotation") == "false" else tuple(_sentences(_xml(path), frame))
        except ValueError as error:
            raise DataError(f"FrameNet's {path} has a label whose start or end is no number") from error
        units.append(LexicalUnit(ours.frame if ours else frame, lemma, sentences))
    return units


def verbs_of_frame(folder: Path, frame: str) -> list[str]:
    """The verbs that FrameNet lists for a frame, whose name may be in any letter case."""
    wanted = frame.lower().replace(" ", "_")
    units = [lu for lu in _xml(folder / "luIndex.xml").iterfind("{*}lu") if lu.get("frameName", "").lower() == wanted]
    if not units:
        raise DataError(f"the FrameNet in {folder} has no frame {frame}")
    return sorted({name.removesuffix(".v") for unit in units if (name := unit.get("name", "")).endswith(".v")})


def _xml(path: Path) -> Element:
    try:
        return ElementTree.parse(path).getroot()
    except (OSError, ElementTree.ParseError) as error:
        raise DataError(f"cannot read FrameNet's {path}: {error}") from error


def _sentences(unit: Element, frame: str) -> Iterator[Example]:
    ours = COUNTERPARTS.get(frame)
    for sentence in unit.iterfind(".//{*}sentence"):
        tokens = ENGLISH.spelling.tokenize(sentence.findtext("{*}text", ""), drop_tags=False)
        for annotation in sentence.iterfind("{*}annotationSet"):
            target = [index for span in _layer(annotation, "Target", tokens) for index in range(span.start, span.end)]
            if not target:
                continue
            spans = _layer(annotation, "FE", tokens)
            if ours:
                spans = [replace(span, role=ours.roles[span.role]) for span in spans if span.role in ours.roles]
            labels = Annotation(ours.frame if ours else frame, tuple(target), tuple(spans))
            yield Example(tuple(token.word for token in tokens), (labels,))


def _layer(annotation: Element, name: str, tokens: list[Token]) -> list[Span]:
    spans = []
    for label in annotation.iterfind(f"{{*}}layer[@name='{name}'][@rank='1']/{{*}}label[@start][@end]"):
        first, last = int(label.attrib["start"]), int(label.attrib["end"])  # FrameNet's ends are inclusive
        if inside := [index for index, token in enumerate(tokens) if first <= token.start <= last]:
            spans.append(Span(label.get("name", ""), inside[0], inside[-1] + 1))
    return sorted(spans, key=lambda span: span.start)
