"""Batches, the loss, and the optimisation of one network."""

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Protocol, TypeVar

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional
from tqdm import tqdm

from ..corpora.actions import deciding_words
from ..model.folder import Model
from ..model.windows import WINDOW
from ..network.lexicon import Lexicon
from ..network.spec import BEGIN, IN_CLAUSE, INSIDE, Labels, Shape, clause_marks
from ..network.three_lstm import ThreeLstm, choose_device
from ..network.torch_runtime import restore
from ..semantics.example import ACTS, REQUEST, Annotation, Example
from ..semantics.tags import PARTS, ZONES

_IGNORED = -100
# The discriminant words' part of the attention target; the lexical unit has the rest.
_CUE_SHARE = 0.1
# That of a word which tells the frame's actions apart, as "off" does.
_DECIDING_SHARE = 0.4


class _HasWords(Protocol):
    @property
    def words(self) -> Sequence[str]: ...


Sentence = TypeVar("Sentence", bound=_HasWords)


@dataclass(frozen=True)
class Optimisation:
    """How to train. `attention_weight` 0 leaves the attention unsupervised, as in the paper."""

    learning_rate: float = 3e-3
    encoder_learning_rate: float = 1.5e-4
    dropout: float = 0.3
    batch_size: int = 16
    attention_weight: float = 0.0
    seed: int = 0
    device: str = "auto"
    # Adam's first steps move every weight by the whole rate, which a short run on a trained model cannot undo.
    least_warm_up: int = 0
    # Multiply in 16 bits where the processor can, which takes about half the time.
    half_precision: bool = False


def new_model(
    shape: Shape, labels: Labels, lexicon: Lexicon, seed: int, encoder: dict[str, Tensor] | None = None
) -> Model:
    """An untrained model, but for the encoder's weights where they are given."""
    torch.manual_seed(seed)
    network = ThreeLstm(shape, labels)
    if encoder:
        network.encoder.load_state_dict(encoder)
    return _with_weights(Model(shape, labels, lexicon, {}), network)


def _with_weights(model: Model, network: ThreeLstm) -> Model:
    weights = {name: tensor.cpu().half().numpy() for name, tensor in network.state_dict().items()}
    return replace(model, weights=weights, graphs={})


def fit(
    model: Model,
    epochs: Sequence[Sequence[Example]],
    settings: Optimisation,
    title: str = "training",
    loss: Callable[[ThreeLstm, Model, Sequence[Example], float], Tensor] | None = None,
    progress: Callable[[float], None] | None = None,
) -> Model:
    """The model after one pass over each epoch's examples. The last step's weights are kept: nothing is picked.

    `loss` stands in for `batch_loss`, and `progress` for the progress bar. An encoder's learning rate of 0 freezes it.
    """
    loss = loss or batch_loss
    device = choose_device(settings.device)
    torch.manual_seed(settings.seed)
    rng = random.Random(settings.seed)
    network = restore(model.shape, model.labels, model.weights, settings.dropout).to(device).train()
    if not settings.encoder_learning_rate:
        network.encoder.requires_grad_(False).eval()
    batches = [batch for examples in epochs for batch in same_length_batches(examples, settings.batch_size, rng)]
    pretrained = list(network.encoder.parameters()) if model.shape.encoder_layers else []
    weight = settings.attention_weight
    optimise(network, pretrained, batches, lambda batch: loss(network, model, batch, weight), settings, title, progress)
    return _with_weights(model, network)


def optimise(
    network: torch.nn.Module,
    pretrained: Sequence[Tensor],
    batches: Sequence[Sequence[Sentence]],
    loss: Callable[[Sequence[Sentence]], Tensor],
    settings: Optimisation,
    title: str,
    progress: Callable[[float], None] | None = None,
) -> None:
    """One step a batch. The `pretrained` parameters have the encoder's learning rate."""
    device = next(network.parameters()).device
    fresh = [parameter for parameter in network.parameters() if not any(parameter is other for other in pretrained)]
    groups: list[dict[str, object]] = [{"params": fresh}, {"params": pretrained, "lr": settings.encoder_learning_rate}]
    optimiser = torch.optim.AdamW(
        groups,
        lr=settings.learning_rate,
        # Fused steps take a fraction of the time, but the CPU has them only from torch 2.4.
        fused=torch.__version__ >= "2.4" or None,
    )
    steps = max(len(batches), 1)
    warm_up = max(0.05 * steps, settings.least_warm_up)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min((step + 1) / warm_up, 1.0, (steps - step) / (0.6 * steps))
    )
    torch.set_flush_denormal(True)  # vanishing gradients otherwise slow the CPU severalfold
    try:
        shown = tqdm(batches, desc=title, unit="batch", mininterval=1.0, leave=False, disable=progress is not None)
        for done, batch in enumerate(shown, 1):
            optimiser.zero_grad()
            # Dividing by the full size keeps an example in a short batch from weighing more.
            with torch.autocast(device.type, torch.bfloat16, enabled=settings.half_precision and _has_bfloat16(device)):
                total = loss(batch)
            torch.autograd.backward(total / settings.batch_size)
            torch.nn.utils.clip_grad_norm_(network.parameters(), 5.0, foreach=True)
            optimiser.step()
            schedule.step()
            if progress:
                progress(done / steps)
    finally:
        torch.set_flush_denormal(False)


@cache
def _has_bfloat16(device: torch.device) -> bool:
    """In hardware. Emulated, it is slower than 32 bits."""
    if device.type == "cuda":
        return torch.cuda.get_device_capability(device) >= (8, 0)
    return bool(getattr(torch.cpu, "_is_avx512_bf16_supported", bool)())


def same_length_batches(examples: Sequence[Sentence], size: int, rng: random.Random) -> list[list[Sentence]]:
    """Shuffled, and without the examples that are empty or longer than the network reads at once."""
    by_length: dict[int, list[Sentence]] = {}
    for example in rng.sample(list(examples), len(examples)):
        if 0 < len(example.words) <= WINDOW:
            by_length.setdefault(len(example.words), []).append(example)
    batches = []
    for group in by_length.values():
        count = max(1, round(len(group) / size))
        batches += [group[first::count] for first in range(count)]
    rng.shuffle(batches)
    return batches


def _tag(tags: np.ndarray, start: int, end: int) -> None:
    tags[start:end] = INSIDE
    tags[start] = BEGIN


def _position(label: str | None, labels: Sequence[str]) -> int:
    return labels.index(label) if label in labels else _IGNORED


def _attention_target(frame: Annotation, in_clause: np.ndarray, deciding: Sequence[int]) -> np.ndarray:
    target = np.zeros(len(in_clause), np.float32)
    if cues := list(frame.cues or ()):
        target[cues] = _CUE_SHARE / len(cues)
    target[list(frame.unit)] = (1 - _CUE_SHARE) / len(frame.unit)
    target[list(deciding)] = (1 - _CUE_SHARE) * _DECIDING_SHARE / (1 - _DECIDING_SHARE)
    target *= in_clause
    target /= target.sum()
    return target


def batch_loss(network: ThreeLstm, model: Model, batch: Sequence[Example], attention_weight: float) -> Tensor:
    """The summed loss of examples of one length."""
    labels, length = model.labels, len(batch[0].words)
    device = next(network.parameters()).device

    def tensor(values: object, kind: torch.dtype = torch.long) -> Tensor:
        return torch.as_tensor(np.asarray(values), dtype=kind, device=device)

    def cross_entropy(logits: Tensor, targets: object) -> Tensor:
        return functional.cross_entropy(logits.flatten(end_dim=-2), tensor(targets).flatten(), reduction="sum")

    vectors = tensor(model.lexicon.embed([example.words for example in batch]), torch.float)
    frames = [frame for example in batch for frame in example.frames]
    owners = [index for index, example in enumerate(batch) for _ in example.frames]
    units = np.array([np.full(length, 0 if example.annotated else _IGNORED) for example in batch])
    acts = [ACTS.index(REQUEST if example.planned and model.shape.plans else example.act) for example in batch]

    def on_words(logits: Tensor) -> Tensor:
        zones = [[_position(zone, ZONES) for zone in example.zones] for example in batch]
        parts = [[_position(tag.part, PARTS) for tag in example.tags] or [_IGNORED] * length for example in batch]
        return cross_entropy(logits[..., : len(ZONES)], zones) + cross_entropy(logits[..., len(ZONES) :], parts) / 2

    if not frames:
        _, unit_logits, act_logits, *words = network.encode(vectors)
        return sum(map(on_words, words), cross_entropy(unit_logits, units) + cross_entropy(act_logits, acts))

    tags, roles = np.zeros((2, len(frames), length), int)
    heads = []
    for row, frame in enumerate(frames):
        # Only the first run of words, so that "pick it up" is one lexical unit and not two.
        run = sum(position - frame.unit[0] == step for step, position in enumerate(frame.unit))
        _tag(units[owners[row]], frame.unit[0], frame.unit[0] + run)
        for span in frame.spans:
            _tag(tags[row], span.start, span.end)
            roles[row, span.start : span.end] = labels.roles.index(span.role)
            if span.head is not None:
                heads.append((row, span.head, [span.start <= word < span.end for word in range(length)]))
    marks = np.concatenate([clause_marks(length, [frame.unit for frame in example.frames]) for example in batch])
    scores = network(vectors, tensor(owners), tensor(marks, torch.float), tensor(tags), tensor(roles))

    frame_ids = [labels.frames.index(frame.frame) for frame in frames]
    actions = [labels.actions.index(frame.action) if frame.action else _IGNORED for frame in frames]
    loss = (
        cross_entropy(scores.frame, frame_ids)
        + cross_entropy(scores.tags, tags)
        + cross_entropy(scores.roles[:, :, :-1], roles)
        + cross_entropy(scores.manner[:, :-2] + tensor(labels.action_mask[frame_ids], torch.float), actions)
    )
    if heads:
        rows, positions, inside = zip(*heads, strict=True)
        head_logits = scores.roles[:, :, -1].index_select(0, tensor(rows))
        loss = loss + cross_entropy(head_logits.masked_fill(~tensor(inside, torch.bool), -1e4), positions)
    if model.shape.clauses:
        flags = tensor([[frame.negated, frame.early] for frame in frames], torch.float)
        loss = loss + cross_entropy(scores.units, units) + 2 * cross_entropy(scores.act, acts)
        loss = loss + functional.binary_cross_entropy_with_logits(scores.manner[:, -2:], flags, reduction="sum")
    if model.shape.plans:
        skills = [_position(frame.skill, labels.skills) for frame in frames]
        skill_mask = tensor(labels.skill_mask[frame_ids], torch.float)
        loss = loss + on_words(scores.words) + cross_entropy(scores.skill + skill_mask, skills)
    if attention_weight:
        deciding = [
            deciding_words(frame, batch[owner].words, model.language) if model.shape.plans else []
            for frame, owner in zip(frames, owners, strict=True)
        ]
        targets = [_attention_target(f, marks[row, :, IN_CLAUSE], deciding[row]) for row, f in enumerate(frames)]
        loss = loss - attention_weight * (tensor(targets, torch.float) * scores.log_attention).sum()
    return loss
