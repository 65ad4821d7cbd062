"""Reading, checking and writing card packs."""
