"""Pictures made of half-block pixels. Nothing here knows of input or of a match."""
