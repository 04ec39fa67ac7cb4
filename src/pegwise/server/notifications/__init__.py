"""How a player hears of what happened: live events, alerts in the page, and push messages."""
