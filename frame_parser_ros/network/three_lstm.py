"""3LSTM-ATT (Mensio et al. 2020).

A batch holds sentences of one length, so there is no padding and no mask. The three stages `encode`, `read_frame` and
`read_roles` are all that a runtime executes; between them, `model.label_decoder` steps layers 2 and 3.
"""

from typing import NamedTuple

import torch
from torch import Tensor, nn

from ..semantics.errors import ModelError
from ..semantics.example import ACTS
from ..semantics.tree import Mark
from .arcs import Arcs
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
    """Logits under teacher forcing: `units` and `act` per sentence, the others per frame."""

    units: Tensor
    act: Tensor
    log_attention: Tensor
    frame: Tensor
    manner: Tensor
    tags: Tensor
    roles: Tensor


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
        # Beyond the paper.
        self.units = nn.Linear(size, 3)
        if shape.trees:
            self.word_marks = nn.Parameter(torch.zeros(len(Mark), shape.embedding_size))
            self.shortcut = nn.Linear(shape.embedding_size, size)
            self.arcs = Arcs(size)
            self.step = nn.Linear(2 * size, len(labels.steps))
        else:
            self.act = nn.Linear(size, len(ACTS))
            # It scores the actions, then "negated", then "early".
            self.manner = nn.Linear(2 * size, len(labels.actions) + 2)
        if shape.clauses:
            self.frame_context = nn.Linear(size, size)
            self.mark_embedding = nn.Linear(3, size, bias=False)

    def in_context(self, vectors: Tensor) -> Tensor:
        """The encoder's output. For a network that reads trees, each word's vector ends in its marks."""
        if self.shape.trees:
            words, marks = torch.split(vectors, [self.shape.embedding_size, len(Mark)], dim=2)
            vectors = words + marks @ self.word_marks
        encoded: Tensor = self.encoder(vectors)
        return encoded

    def states_of(self, encoded: Tensor) -> Tensor:
        """Layer 1's."""
        encoded = self.dropout(encoded)
        states: Tensor = self.layer1(encoded)[0]
        return states + self.shortcut(encoded) if self.shape.trees else states

    def encode(self, vectors: Tensor) -> tuple[Tensor, ...]:
        """Layer 1's states, IOB logits for lexical units, and the `TreeScores` or logits for the utterance's act."""
        states = self.states_of(self.in_context(vectors))
        dropped = self.dropout(states)
        if self.shape.trees:
            return states, self.units(dropped), *vars(self.arcs(dropped)).values()
        return states, self.units(dropped), self.act(self.dropout(states.max(dim=1).values))

    def decide(self, states: Tensor, marks: Tensor) -> tuple[Tensor, Tensor, Tensor, Tensor]:
        """Per clause: its attention's logarithm, what that pools, and logits for its frame and its step or manner."""
        outside = (marks[:, :, IN_CLAUSE : IN_CLAUSE + 1] - 1) * 1e4
        log_attention = torch.log_softmax(self.salience(states) + outside, dim=1)
        pooled = self.dropout((log_attention.exp() * states).sum(dim=1))
        both = torch.cat([pooled, self.dropout((states + outside).max(dim=1).values)], dim=1)
        action = self.step(both) if self.shape.trees else self.manner(both)
        return log_attention.squeeze(2), pooled, self.frame(pooled), action

    def _span_inputs(self, states: Tensor, pooled: Tensor, marks: Tensor) -> Tensor:
        inputs: Tensor = self.dropout(states)
        if self.shape.clauses:
            inputs = inputs + self.frame_context(pooled).unsqueeze(1) + self.mark_embedding(marks)
        return inputs

    def _highway(self, span_states: Tensor, inputs: Tensor) -> Tensor:
        gate = torch.sigmoid(self.highway_gate(torch.cat([span_states, inputs], dim=2)))
        return gate * torch.tanh(self.highway_transform(span_states)) + (1 - gate) * inputs

    def read_frame(self, states: Tensor, marks: Tensor) -> tuple[Tensor, ...]:
        """The frame's attention, `decide`'s logits, and layer 2's inputs, gates and attention."""
        log_attention, pooled, frame, action = self.decide(states, marks)
        inputs = self._span_inputs(states, pooled, marks)
        return (log_attention.exp(), frame, action, inputs, *self.layer2.gates(inputs))

    def read_roles(self, span_states: Tensor, inputs: Tensor) -> tuple[Tensor, Tensor]:
        """Layer 3's gates and attention."""
        return self.layer3.gates(self._highway(span_states, inputs))

    def arguments(self, states: Tensor, pooled: Tensor, marks: Tensor, tags: Tensor, roles: Tensor) -> list[Tensor]:
        """The logits of layers 2 and 3, which are fed the gold `tags` and `roles`."""
        inputs = self._span_inputs(states, pooled, marks)
        tag_logits, span_states = self.layer2(inputs, tags)
        return [tag_logits, self.layer3(self._highway(span_states, inputs), roles)[0]]

    def forward(self, vectors: Tensor, sentence_of_frame: Tensor, marks: Tensor, tags: Tensor, roles: Tensor) -> Scores:
        """Score a batch with a network that reads no trees."""
        states, units, act = self.encode(vectors)
        states = states.index_select(0, sentence_of_frame)
        log_attention, pooled, frame, manner = self.decide(states, marks)
        return Scores(units, act, log_attention, frame, manner, *self.arguments(states, pooled, marks, tags, roles))
