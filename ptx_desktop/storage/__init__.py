"""Everything that is read from or written to the disk: packs, saves and the profile."""
