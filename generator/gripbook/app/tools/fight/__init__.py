"""The fight screen: a tap comes in, and a change to the log and the whole screen go back."""
