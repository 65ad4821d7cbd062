"""How a cue plays out on the table, as sprites and stirs for the stage to perform."""
