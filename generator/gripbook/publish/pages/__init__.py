"""Where pages come from. Every module here has `pages(site)`, which yields `Page`s and `File`s."""
