"""Speaks commands with a Piper voice, transcribes them with whisper-tiny, and scores the parser on both texts.

    FRAME_PARSER_DATA=FOLDER python benchmarks/speech.py [--sentences N] [--show]

Plans are scored on SCOUT's and RoboCup's development sentences, and frames on the grammar's frozen templates.
Transcripts are kept in the user's cache, so a second run, or another model, meets the same mishearings.
"""

import argparse
import json
import random
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from huggingface_hub import hf_hub_download
from piper import PiperVoice
from platformdirs import user_cache_path
from rapidfuzz.distance import Levenshtein
from scipy.signal import resample_poly
from tqdm import tqdm
from transformers import WhisperForConditionalGeneration, WhisperProcessor

from frame_parser_ros import Command, Parser
from frame_parser_ros.cli.display import show_table
from frame_parser_ros.evaluation.measures import Outcome, share, utterance_scores
from frame_parser_ros.evaluation.plan_scores import Cases, Development, planned, shares
from frame_parser_ros.languages.language import ENGLISH
from frame_parser_ros.semantics.example import REQUEST, Annotation, Example
from frame_parser_ros.training.shipped_recipe import frozen_set

_VOICE = "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx"
_WHISPER = "openai/whisper-tiny"
_WHISPER_RATE = 16_000
_TOGETHER = 10
_RECORD = user_cache_path("frame_parser_ros") / "speech" / "transcripts-1.json"
_CLEAN, _SPOKEN = "clean text", "through speech"


def transcripts(texts: Sequence[str]) -> dict[str, str]:
    """What the recogniser makes of each text, spoken. A run that was cut short goes on where it ended."""
    heard = json.loads(_RECORD.read_bytes()) if _RECORD.exists() else {}
    if not (missing := [text for text in dict.fromkeys(texts) if text not in heard]):
        return heard
    voice = PiperVoice.load(*(hf_hub_download("rhasspy/piper-voices", name) for name in (_VOICE, f"{_VOICE}.json")))
    processor = WhisperProcessor.from_pretrained(_WHISPER)
    whisper = WhisperForConditionalGeneration.from_pretrained(_WHISPER).eval()

    def spoken(text: str) -> np.ndarray:
        chunks = voice.synthesize(text.replace(" '", "'").rstrip(".") + ".")
        speech = np.concatenate([chunk.audio_float_array for chunk in chunks])
        return resample_poly(speech, _WHISPER_RATE, voice.config.sample_rate)

    _RECORD.parent.mkdir(parents=True, exist_ok=True)
    for start in tqdm(range(0, len(missing), _TOGETHER), unit="batch"):
        some = missing[start : start + _TOGETHER]
        features = processor(list(map(spoken, some)), sampling_rate=_WHISPER_RATE, return_tensors="pt").input_features
        written = whisper.generate(features, language="en", task="transcribe", max_new_tokens=60)
        heard |= zip(some, processor.batch_decode(written, skip_special_tokens=True), strict=True)
        _RECORD.with_suffix(".part").write_text(json.dumps(heard))
        _RECORD.with_suffix(".part").replace(_RECORD)
    return heard


def heading(title: str, texts: Sequence[str], heard: dict[str, str]) -> str:
    """With the word error rate, for which "two" and "2" are one word."""

    def words(text: str) -> list[str]:
        return ENGLISH.quantities.in_digits(ENGLISH.words_of(text))

    errors = sum(Levenshtein.distance(words(text), words(heard[text])) for text in texts)
    return f"{title}: {len(texts)} commands, word error rate {100 * errors / sum(map(len, map(words, texts))):.1f}%"


def frame_scores(gold: list[Example], commands: list[Command]) -> dict[str, float]:
    """Frame F1 over all frames read, and how often the robot would act, and act wrongly."""
    read = [Example((), tuple(Annotation(f.name, ()) for f in c.frames + c.withheld)) for c in commands]
    wanted = [sorted(frame.action or "" for frame in example.frames if not frame.negated) for example in gold]
    done = [sorted(frame.action for frame in command.frames) for command in commands]
    return {
        "frame F1": utterance_scores(list(map(Outcome, gold, read)))["frame F1"],
        "right actions": share(a == b for a, b in zip(wanted, done, strict=True)),
        "wrong actions": share(bool(b) and a != b for a, b in zip(wanted, done, strict=True)),
    }


def show_misses(parser: Parser, cases: Cases, heard: dict[str, str]) -> None:
    """Print the transcripts whose plans are not right."""
    for text, is_right in cases:
        if not ((steps := parser.parse(heard[text]).plan.steps) and is_right(steps)):
            print(f"{'wrong' if steps else 'withheld'}: {text}\n {heard[text]}")


def main() -> None:
    """Print a table for each set."""
    arguments = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    arguments.add_argument("--sentences", type=int, default=60, help="how many from each set")
    arguments.add_argument("--show", action="store_true", help="print the transcripts whose plans are not right")
    options = arguments.parse_args()
    if options.sentences < 1:
        arguments.error("--sentences must be 1 or more")
    parser = Parser.load()
    for title, whole in replace(Development.find(), alfred=()).cases().items():
        cases = random.Random(2020).sample(whole, len(whole))[: options.sentences]
        heard = transcripts(texts := [text for text, _ in cases])
        if options.show:
            show_misses(parser, cases, heard)
        rows = {
            _CLEAN: shares(lambda said: planned(parser, said), cases),
            _SPOKEN: shares(lambda said: planned(parser, said), [(heard[text], check) for text, check in cases]),
        }
        show_table(heading(title, texts, heard), rows)
    gold = [example for example in frozen_set() if example.act == REQUEST and len(example.words) <= 14]
    gold = gold[: options.sentences]
    heard = transcripts(texts := [example.text for example in gold])
    rows = {
        _CLEAN: frame_scores(gold, parser.parse_many(texts)),
        _SPOKEN: frame_scores(gold, parser.parse_many(heard[text] for text in texts)),
    }
    show_table(heading("Frozen templates", texts, heard), rows)


if __name__ == "__main__":
    main()
