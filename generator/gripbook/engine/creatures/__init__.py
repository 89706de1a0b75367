"""Who is fighting: what a sheet says, and the figures that follow from it."""
