import numpy as np
import torch

from frame_parser_ros.model.folder import Model, find_model
from frame_parser_ros.network.encoder import Encoder
from frame_parser_ros.network.shortening import shortened
from frame_parser_ros.network.torch_runtime import restore


def test_the_shipped_encoder_gives_nearly_the_same_with_a_constant_first_token():
    model = Model.load(find_model())
    encoder = restore(model.shape, model.labels, model.weights).eval().encoder
    typical = ["go to the hall", "stop", "could you bring me the red mug from the shelf"]
    quicker = shortened(encoder, [model.lexicon.embed([text.split()]) for text in typical])
    assert quicker is not encoder
    vectors = torch.tensor(model.lexicon.embed(["never open that door".split(), "turn left a bit".split()]))
    with torch.no_grad():
        assert (quicker(vectors) - encoder(vectors)).norm() < 0.01 * encoder(vectors).norm()


def test_an_encoder_whose_first_token_follows_the_sentence_is_left_whole():
    torch.manual_seed(0)
    encoder = Encoder(12, layers=2, heads=2).eval()
    assert shortened(encoder, [np.random.default_rng(0).normal(size=(8, 5, 12)).astype(np.float32)]) is encoder
