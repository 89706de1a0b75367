"""The fight and its log as text, to paste into notes or chat."""
