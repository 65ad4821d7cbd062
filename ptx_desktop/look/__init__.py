"""The theme, the canvas, and the faces of things."""
