"""The paper's experiments, and ours on its folds."""
