"""Text and files in, creatures out."""
