"""Recipes, augmentation, calibration and experiments."""
