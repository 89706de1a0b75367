"""Work on the whole rendered site. Every module here has an `ORDER` and `finish(site, files)`, which adds files."""
