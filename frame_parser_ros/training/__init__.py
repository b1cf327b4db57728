"""The training loop, recipes, augmentation and calibration."""
