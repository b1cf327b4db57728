from draw_run import COLOURS, main
from matplotlib.colors import to_rgb
from matplotlib.image import imread


def test_each_command_of_the_picture_leaves_a_trail(tmp_path):
    main(tmp_path / "run.png")
    picture = imread(tmp_path / "run.png")
    flat = picture[:, : picture.shape[1] // 2, :3]
    assert all((abs(flat - to_rgb(colour)).max(axis=2) < 0.01).any() for colour in COLOURS)
