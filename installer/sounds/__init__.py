"""Synthesizes every sound of the game into resources/sounds/. With the `media` extra: python -m installer.sounds"""
