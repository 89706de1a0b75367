"""The four other published systems, each with rules of its own."""
