"""Many rounds of grappling, in floats. Every chance comes from the techniques in `gripbook.engine.control`."""
