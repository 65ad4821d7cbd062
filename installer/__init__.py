"""The launcher and the package builds."""
