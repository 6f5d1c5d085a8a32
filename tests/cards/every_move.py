"""An evening at the card table, with every move that the page makes."""


async def play_every_move(host, friend):
    """Both are DeckStates that are seated at one table, the host first."""

    async def do(state, handler, *arguments):
        await getattr(state, handler)(host.game_id, *arguments)
        assert state.alert is None, (handler, state.alert)

    def held(state, count):
        state._redraw()
        return [card.handle for card in state.view.hands[state.view.own].cards[:count]]

    await do(host, "order_deck")
    await do(host, "deal", {"cards": "3"})
    await do(host, "gather_all", True)
    await do(host, "set_table", "rummy", 2, True, False)
    await do(host, "write_score", 0, 0, "9")
    await do(host, "clear_scores")
    await do(host, "new_round", False)
    await do(friend, "sort_hand", "rank")
    await do(friend, "move_cards", held(friend, 3), "spread", -1)
    await do(friend, "move_cards", held(friend, 1), "discards")
    await do(friend, "call_suit", friend.view.discards[-1].handle, "H")
    await do(host, "shuffle_discards")
    await do(host, "move_cards", held(host, 2), "pile", 1)
    await do(host, "move_cards", held(host, 1), "table", 0, -1, 250, 900)
    await do(host, "turn_cards", [host.view.table[0].handle], False)
    await do(host, "draw_one")
    await do(host, "undo")
    await do(friend, "show_hand", True)
    await do(host, "give_turn", 1)
    await do(host, "set_direction", True)
    await do(friend, "write_score", 0, 1, "-12")
