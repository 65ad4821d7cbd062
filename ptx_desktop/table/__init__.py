"""The table as a graphics scene: items, layout, animation and input. It knows no rule."""
