"""Who plays: guests and accounts, their names, and the tokens that stand for them."""
