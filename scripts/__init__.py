"""What ./play and ./check need before anything is installed."""
