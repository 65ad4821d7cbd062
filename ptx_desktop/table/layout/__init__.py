"""Where each thing on the table lies, region by region."""
