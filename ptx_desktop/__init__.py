"""An unofficial desktop edition of Pax Transhumanity."""
