"""The frame, the controls and the languages. Only `words` can be imported without Reflex."""
