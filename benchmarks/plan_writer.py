"""An instruction model that is prompted with examples to write plans, and the reading of what it writes."""

import ast
import re
from collections.abc import Sequence
from pathlib import Path

import yaml

from frame_parser_ros.languages.language import ENGLISH
from frame_parser_ros.semantics.plan import THING_SLOTS, Amount, Relation, Step, Thing

PROMPT = yaml.safe_load(Path(__file__).with_name("language_model.yaml").read_bytes())
_ACTIONS = re.search(r"Actions: (.*)\.", PROMPT["instructions"])[1].split(", ")
_MOST_TOKENS = 80


class PlanWriter:
    """Decodes greedily in bfloat16 on one thread. The instructions and examples are computed once."""

    def __init__(self, name: str) -> None:
        import torch
        from transformers import AutoModelForCausalLM, AutoTokenizer

        torch.set_num_threads(1)
        self._tokenizer = AutoTokenizer.from_pretrained(name)
        # On a processor, eager attention is several times quicker for one new token.
        self._model = AutoModelForCausalLM.from_pretrained(name, dtype=torch.bfloat16, attn_implementation="eager")
        self._turns = [{"role": "system", "content": PROMPT["instructions"]}]
        for text, plan in PROMPT["examples"].items():
            self._turns += [{"role": "user", "content": text}, {"role": "assistant", "content": plan}]
        self.prefix = self._tokens(self._turns, False)
        with torch.inference_mode():
            self._cache = self._model(torch.tensor([self.prefix]), logits_to_keep=1).past_key_values

    def _tokens(self, turns: list[dict[str, str]], is_asking: bool) -> list[int]:
        text = self._tokenizer.apply_chat_template(turns, tokenize=False, add_generation_prompt=is_asking)
        return self._tokenizer.encode(text, add_special_tokens=False)

    def write(self, texts: Sequence[str]) -> list[str]:
        """A plan for each text.

        The texts share one row and so one copy of the prefix, which a batch would repeat for each. The mask lets each
        see only the prefix and itself.
        """
        import torch

        start = len(self.prefix)
        asked = (self._tokens([*self._turns, {"role": "user", "content": text}], True) for text in texts)
        unread = {owner: tokens[start:] for owner, tokens in enumerate(asked)}
        owners, places, written = [-1] * start, [start] * len(texts), [[] for _ in texts]
        while unread:
            new, positions, lasts = [], [], []
            for owner, tokens in unread.items():
                new += tokens
                owners += [owner] * len(tokens)
                positions += range(places[owner], places[owner] + len(tokens))
                places[owner] += len(tokens)
                lasts.append(len(new) - 1)
            whose = torch.tensor(owners)
            is_seen = ((whose == -1) | (whose == whose[-len(new) :, None])).tril(len(owners) - len(new))
            with torch.inference_mode():
                logits = self._model(
                    torch.tensor([new]),
                    attention_mask=torch.where(is_seen, 0.0, -torch.inf).bfloat16()[None, None],
                    position_ids=torch.tensor([positions]),
                    past_key_values=self._cache,
                    logits_to_keep=torch.tensor(lasts),
                ).logits
            scored, unread = dict(zip(unread, logits[0], strict=True)), {}
            for owner, scores in scored.items():
                token = self._next_token(written[owner], scores)
                if token != self._tokenizer.eos_token_id and len(written[owner]) < _MOST_TOKENS:
                    written[owner].append(token)
                    unread[owner] = [token]
        self._cache.crop(start - len(owners))
        return [self._tokenizer.decode(tokens) for tokens in written]

    def _next_token(self, written: list[int], scores) -> int:
        """The likeliest that keeps to the known actions. Left free, a small model makes up its own."""
        call = self._tokenizer.decode(written).rpartition(";")[2]
        if "(" in call:
            return int(scores.argmax())
        for token in scores.argsort(descending=True).tolist():
            begun = (call + self._tokenizer.decode([token])).removeprefix(" ")
            if any(f"{name}(".startswith(begun) or begun.startswith(f"{name}(") for name in (*_ACTIONS, "unclear")):
                return token
        return self._tokenizer.eos_token_id


def steps_of(plan: str) -> tuple[Step, ...]:
    """None of them if any is not a call of a known action. Arguments that steps do not have are passed over."""
    try:
        return tuple(_step(statement.value) for statement in ast.parse(plan.strip()).body)
    except (SyntaxError, ValueError, AttributeError):
        return ()


def _step(call: ast.Call) -> Step:
    if call.func.id not in _ACTIONS or call.args:
        raise ValueError(ast.unparse(call))
    said = {keyword.arg: str(ast.literal_eval(keyword.value)) for keyword in call.keywords}
    quantity = ENGLISH.quantities.read(ENGLISH.words_of(said.get("amount", "")))
    return Step(
        call.func.id,
        direction=said.get("direction", ""),
        amount=Amount(said["amount"], *quantity) if quantity else None,
        content=said.get("content", ""),
        **{slot: _thing(said[slot]) for slot in THING_SLOTS if said.get(slot)},
    )


def _thing(words: str) -> Thing:
    kind, *rest = re.split(" (in|on|at) ", words, maxsplit=1)
    return Thing(text=words, kind=kind, relations=(Relation(rest[0], _thing(rest[1])),) if rest else ())
