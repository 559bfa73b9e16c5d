"""The screens of the full-screen mode."""
