"""The computer's play at five in a row, in plain Python.

`shapes` names what a stone would make in one line, and `position` keeps that for the whole board.
On these, `threats` proves forced wins, and `search` weighs the other moves by the `weights`.
`deliberation` shares the time between the two. `levels` has the ten players, and `gomocup` talks
to tournament managers.

For people who want to learn, `prover` spells a forced win out, `analysis` looks back over a game,
and `advice` has the best moves of one position.
"""
