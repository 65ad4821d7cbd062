"""Synthesizes every sound of the game into resources/sounds/. With the `sounds` extra: python -m installer.sounds"""
