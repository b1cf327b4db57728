"""3LSTM-ATT (Mensio et al. 2020).

A batch holds sentences of one length, so there is no padding and no mask. The three stages `encode`, `read_frame` and
`read_roles` are all that a runtime executes; between them, `model.label_decoder` steps layers 2 and 3.
"""

from typing import NamedTuple

import torch
from torch import Tensor, nn

from ..semantics.errors import ModelError
from ..semantics.example import ACTS
from ..semantics.tags import PARTS, ZONES
from .encoder import Encoder
from .spec import IN_CLAUSE, Labels, Shape

_ATTENTION_SIZE = 32


def choose_device(name: str) -> torch.device:
    """The torch device for `auto`, `cpu` or `cuda`."""
    if name == "cuda" and not torch.cuda.is_available():
        raise ModelError(
            f"device 'cuda' was asked for, but torch {torch.__version__} finds no GPU; use 'cpu' or 'auto'"
        )
    return torch.device("cuda" if name != "cpu" and torch.cuda.is_available() else "cpu")


class FeedbackTagger(nn.Module):
    """An LSTM with additive self-attention over its inputs, which is also fed the label of the previous word."""

    def __init__(self, input_size: int, shape: Shape, labels: int, outputs: int, dropout: float) -> None:
        super().__init__()
        self.query = nn.Linear(input_size, _ATTENTION_SIZE)
        self.key = nn.Linear(input_size, _ATTENTION_SIZE, bias=False)
        self.score = nn.Linear(_ATTENTION_SIZE, 1, bias=False)
        self.label_embedding = nn.Embedding(labels + 1, shape.label_size)  # the last stands before the first word
        self.lstm = nn.LSTM(2 * input_size + shape.label_size, shape.units, batch_first=True)
        self.output = nn.Linear(shape.units, outputs)
        self.dropout = nn.Dropout(dropout)

    def attend(self, inputs: Tensor) -> tuple[Tensor, Tensor]:
        """Each input beside its context, and the weights (sentences, words, words) that made the context."""
        pairs = torch.tanh(self.query(inputs).unsqueeze(2) + self.key(inputs).unsqueeze(1))
        weights = torch.softmax(self.score(pairs).squeeze(3), dim=2)
        return torch.cat([inputs, weights @ inputs], dim=2), weights

    def gates(self, inputs: Tensor) -> tuple[Tensor, Tensor]:
        """The part of the LSTM's gates that does not depend on earlier steps, and the attention."""
        features, weights = self.attend(inputs)
        lstm = dict(self.lstm.named_parameters())
        weight = lstm["weight_ih_l0"][:, : -self.label_embedding.embedding_dim]
        return nn.functional.linear(features, weight, lstm["bias_ih_l0"] + lstm["bias_hh_l0"]), weights

    def forward(self, inputs: Tensor, labels: Tensor) -> tuple[Tensor, Tensor]:
        """Logits and states under teacher forcing, in one LSTM call."""
        start = torch.full_like(labels[:, :1], self.label_embedding.num_embeddings - 1)
        previous = self.dropout(self.label_embedding(torch.cat([start, labels[:, :-1]], dim=1)))
        states, _ = self.lstm(torch.cat([self.attend(inputs)[0], previous], dim=2))
        return self.output(self.dropout(states)), states


class Scores(NamedTuple):
    """Logits under teacher forcing: `units`, `act` and `words` per sentence, the others per frame.

    `words` has each word's zones, then its parts. It and `skill` are None in a network that gives no plans.
    """

    units: Tensor
    act: Tensor
    log_attention: Tensor
    frame: Tensor
    manner: Tensor
    tags: Tensor
    roles: Tensor
    words: Tensor | None
    skill: Tensor | None


class ThreeLstm(nn.Module):
    """Layer 1 gives the frame, layer 2 the spans and layer 3 their roles."""

    def __init__(self, shape: Shape, labels: Labels, dropout: float = 0.0) -> None:
        super().__init__()
        self.shape = shape
        size = 2 * shape.units
        self.dropout = nn.Dropout(dropout)
        self.encoder: nn.Module = nn.Identity()
        if shape.encoder_layers:
            self.encoder = Encoder(shape.embedding_size, shape.encoder_layers, shape.encoder_heads)
        elif shape.clauses:
            self.encoder = nn.LayerNorm(shape.embedding_size)  # word pieces are far smaller than GloVe's vectors
        self.layer1 = nn.LSTM(shape.embedding_size, shape.units, batch_first=True, bidirectional=True)
        self.salience = nn.Sequential(nn.Linear(size, shape.units), nn.Tanh(), nn.Linear(shape.units, 1, bias=False))
        self.frame = nn.Linear(size, len(labels.frames))
        self.layer2 = FeedbackTagger(size, shape, 3, 3, dropout)
        self.highway_gate = nn.Linear(shape.units + size, size)
        self.highway_transform = nn.Linear(shape.units, size)
        # The last output of layer 3 scores each word as its argument's head.
        self.layer3 = FeedbackTagger(size, shape, len(labels.roles), len(labels.roles) + 1, dropout)
        # Beyond the paper. `manner` scores the actions, then "negated", then "early".
        self.units = nn.Linear(size, 3)
        self.act = nn.Linear(size, len(ACTS))
        self.manner = nn.Linear(2 * size, len(labels.actions) + 2)
        if shape.clauses:
            self.frame_context = nn.Linear(size, size)
            self.mark_embedding = nn.Linear(3, size, bias=False)
        if shape.plans:
            self.words = nn.Sequential(
                nn.Linear(size, shape.units), nn.ReLU(), nn.Linear(shape.units, len(ZONES) + len(PARTS))
            )
            self.skill = nn.Linear(2 * size, len(labels.skills))

    def encode(self, vectors: Tensor) -> tuple[Tensor, ...]:
        """Layer 1's states, IOB logits for lexical units, logits for the utterance's act and, for plans, the words'."""
        states, _ = self.layer1(self.dropout(self.encoder(vectors)))
        dropped = self.dropout(states)
        words = (self.words(dropped),) if self.shape.plans else ()
        return states, self.units(dropped), self.act(self.dropout(states.max(dim=1).values)), *words

    def _pool(self, states: Tensor, marks: Tensor) -> tuple[Tensor, ...]:
        outside = (marks[:, :, IN_CLAUSE : IN_CLAUSE + 1] - 1) * 1e4
        log_attention = torch.log_softmax(self.salience(states) + outside, dim=1)
        pooled = self.dropout((log_attention.exp() * states).sum(dim=1))
        both = torch.cat([pooled, self.dropout((states + outside).max(dim=1).values)], dim=1)
        inputs = self.dropout(states)
        if self.shape.clauses:
            inputs = inputs + self.frame_context(pooled).unsqueeze(1) + self.mark_embedding(marks)
        skill = (self.skill(both),) if self.shape.plans else ()
        return log_attention.squeeze(2), self.frame(pooled), self.manner(both), inputs, *skill

    def _highway(self, span_states: Tensor, inputs: Tensor) -> Tensor:
        gate = torch.sigmoid(self.highway_gate(torch.cat([span_states, inputs], dim=2)))
        return gate * torch.tanh(self.highway_transform(span_states)) + (1 - gate) * inputs

    def read_frame(self, states: Tensor, marks: Tensor) -> tuple[Tensor, ...]:
        """The frame's attention, frame and manner logits, layer 2's inputs, gates and attention, and skills."""
        log_attention, frame, manner, inputs, *skill = self._pool(states, marks)
        return (log_attention.exp(), frame, manner, inputs, *self.layer2.gates(inputs), *skill)

    def read_roles(self, span_states: Tensor, inputs: Tensor) -> tuple[Tensor, Tensor]:
        """Layer 3's gates and attention."""
        return self.layer3.gates(self._highway(span_states, inputs))

    def forward(self, vectors: Tensor, sentence_of_frame: Tensor, marks: Tensor, tags: Tensor, roles: Tensor) -> Scores:
        """Score a batch, feeding back the gold `tags` and `roles`."""
        states, units, act, *words = self.encode(vectors)
        log_attention, frame, manner, inputs, *skill = self._pool(states.index_select(0, sentence_of_frame), marks)
        tag_logits, span_states = self.layer2(inputs, tags)
        role_logits, _ = self.layer3(self._highway(span_states, inputs), roles)
        for_plans = (words[0], skill[0]) if self.shape.plans else (None, None)
        return Scores(units, act, log_attention, frame, manner, tag_logits, role_logits, *for_plans)
