"""The card table: a deck, a cloth and up to eight hands, with no game imposed on them."""
