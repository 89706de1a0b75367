"""The control-point rules: attack a Grapple DC, roll control, compare it with a Control Maximum."""
