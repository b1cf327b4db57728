import pytest
import torch
from transformers import BertConfig, BertModel

from frame_parser_ros.languages.language import ENGLISH
from frame_parser_ros.network.encoder import Encoder
from frame_parser_ros.network.pretrained import load_pretrained

ENTRIES = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "take", "the", "mug", "##s", "чай", "1984"]


@pytest.fixture(scope="module")
def bert(tmp_path_factory):
    folder = tmp_path_factory.mktemp("bert")
    torch.manual_seed(0)
    sizes = {"hidden_size": 32, "intermediate_size": 128, "num_hidden_layers": 3, "num_attention_heads": 4}
    model = BertModel(BertConfig(vocab_size=len(ENTRIES), **sizes)).eval()
    for parameter in model.parameters():  # fresh norms and biases would hide a mix-up of them
        parameter.data = torch.randn_like(parameter).mul(0.3).half().float()
    model.save_pretrained(folder)
    (folder / "vocab.txt").write_text("\n".join(ENTRIES), encoding="utf-8")
    return model, str(folder)


@pytest.mark.parametrize("layers", [1, 3])
def test_the_encoder_gives_what_the_reference_bert_gives(bert, layers):
    reference, folder = bert
    pretrained = load_pretrained(folder, layers, ENGLISH)
    encoder = Encoder(32, layers, pretrained.heads).eval()
    encoder.load_state_dict(pretrained.encoder)
    words = ["take", "the", "mug"]
    ids = torch.tensor([[ENTRIES.index(word) for word in ("[CLS]", *words, "[SEP]")]])
    with torch.no_grad():
        wanted = reference(ids, output_hidden_states=True).hidden_states[layers][:, 1:-1]
        # The table of word pieces is kept in 8 bits.
        assert torch.allclose(encoder(torch.tensor(pretrained.lexicon.embed([words]))), wanted, atol=0.03)


def test_only_the_pieces_in_the_languages_alphabet_are_kept(bert):
    assert load_pretrained(bert[1], 0, ENGLISH).lexicon.entries == ["[UNK]", "take", "the", "mug", "##s"]
