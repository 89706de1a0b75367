"""The site's creatures: their data files, their pages and the index that the tools search."""
