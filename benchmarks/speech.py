"""Speaks held-out commands with a Piper voice, transcribes them with whisper-tiny, and parses both texts."""

import argparse

import numpy as np
from huggingface_hub import hf_hub_download
from piper import PiperVoice
from rapidfuzz.distance import Levenshtein
from scipy.signal import resample_poly
from tqdm import tqdm
from transformers import WhisperForConditionalGeneration, WhisperProcessor

from frame_parser_ros import Command, Parser
from frame_parser_ros.cli.display import show_table
from frame_parser_ros.evaluation.measures import Outcome, share, utterance_scores
from frame_parser_ros.languages.language import ENGLISH
from frame_parser_ros.semantics.example import REQUEST, Annotation, Example
from frame_parser_ros.training.shipped_recipe import frozen_set

_VOICE = "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx"
_WHISPER = "openai/whisper-tiny"
_WHISPER_RATE = 16_000


def heard(texts: list[str]) -> list[str]:
    """What the recogniser makes of each text, spoken."""
    voice = PiperVoice.load(*(hf_hub_download("rhasspy/piper-voices", name) for name in (_VOICE, f"{_VOICE}.json")))
    processor = WhisperProcessor.from_pretrained(_WHISPER)
    whisper = WhisperForConditionalGeneration.from_pretrained(_WHISPER).eval()
    transcripts = []
    for text in tqdm(texts, unit="command"):
        speech = np.concatenate([chunk.audio_float_array for chunk in voice.synthesize(text.replace(" '", "'") + ".")])
        audio = resample_poly(speech, _WHISPER_RATE, voice.config.sample_rate)
        features = processor(audio, sampling_rate=_WHISPER_RATE, return_tensors="pt").input_features
        written = whisper.generate(features, language="en", task="transcribe", max_new_tokens=60)
        transcripts.append(processor.batch_decode(written, skip_special_tokens=True)[0])
    return transcripts


def scores(gold: list[Example], commands: list[Command]) -> dict[str, float]:
    """Frame F1 over all frames read, and how often the robot would act, and act wrongly."""
    read = [Example((), tuple(Annotation(f.name, ()) for f in c.frames + c.withheld)) for c in commands]
    wanted = [sorted(frame.action or "" for frame in example.frames if not frame.negated) for example in gold]
    done = [sorted(frame.action for frame in command.frames) for command in commands]
    return {
        "frame F1": utterance_scores(list(map(Outcome, gold, read)))["frame F1"],
        "right actions": share(a == b for a, b in zip(wanted, done, strict=True)),
        "wrong actions": share(bool(b) and a != b for a, b in zip(wanted, done, strict=True)),
    }


def main() -> None:
    """Print the comparison."""
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("--commands", type=int, default=120)
    count = options.parse_args().commands
    gold = [example for example in frozen_set() if example.act == REQUEST and len(example.words) <= 14][:count]
    clean = [example.text for example in gold]
    transcripts = heard(clean)
    errors = sum(
        Levenshtein.distance(e.words, ENGLISH.words_of(text)) for e, text in zip(gold, transcripts, strict=True)
    )
    parser = Parser.load()
    show_table(
        f"{len(gold)} commands, word error rate {100 * errors / sum(len(example.words) for example in gold):.1f}%",
        {
            "clean text": scores(gold, parser.parse_many(clean)),
            "through speech": scores(gold, parser.parse_many(transcripts)),
        },
    )


if __name__ == "__main__":
    main()
