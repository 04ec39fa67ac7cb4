"""Races over the HTTP API, for the players of `player.py`."""

from tests.support.in_process import secret_of
from tests.support.player import body_of
from tests.support.rooms import Member


class Racer(Member):
    def __init__(self, player, code):
        super().__init__(player, player.read(f"/rooms/{code}"))

    @property
    def race(self):
        return self.room["race"]

    def gets(self, *names):
        race = self.race
        return tuple(race[name] for name in names)

    def miss(self, times=1):
        return self.player.miss(self.game, times)

    def crack(self, misses=0):
        return self.player.guess(game := self.miss(misses), secret_of(game))

    def again(self):
        return body_of(self.player.post(f"/races/{self.code}/again"))


def ask(player):
    """The code of their race, or None while they wait."""
    return body_of(player.post("/races/queue"))["room"]


def pair(one, other):
    """With nobody else waiting, and ratings that are near. Guesses count 3 seconds later."""
    assert ask(one) is None
    code = ask(other)
    return Racer(one, code), Racer(other, code)


def called_off_race(player):
    """The code of a race that has ended at no cost to anyone."""
    ask(player)
    rival = type(player)().become_guest()
    code = ask(rival)
    rival.delete("/races/queue")
    return code
