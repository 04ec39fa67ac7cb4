"""Rooms over the HTTP API, for the players of `player.py`."""

from django.apps import apps

from tests.support.player import body_of

SECRET, MISS = "3456", "1111"


class Member:
    """The host or a player, in one room."""

    def __init__(self, player, room):
        self.player, self.code, self.id = player, room["code"], room["me"]
        self.path = f"/rooms/{self.code}"

    @property
    def room(self):
        return self.player.read(self.path)

    @property
    def game(self):
        return self.room["game"]

    def sees(self, *names):
        room = self.room
        return tuple(room[name] for name in names)

    def lists(self, *names):
        return [tuple(player[name] for name in names) for player in self.room["players"]]

    def send(self, code, game=None):
        """The response to their next guess."""
        game = game or self.game
        return self.player.post(f"/games/{game['id']}/guesses", number=len(game["rows"]) + 1, code=code)

    def play(self, *codes):
        game = self.game
        for code in codes:
            game = self.player.guess(game, code)
        return game

    def crack(self, misses=0):
        return self.play(*[MISS] * misses, SECRET)

    def give_up(self):
        return self.player.resign(self.game)

    def leave(self):
        return self.player.delete(f"{self.path}/players/{self.id}")


class Host(Member):
    def admit(self, player, name):
        return Member(player, body_of(knock(player, self.code, name), 201))

    def start(self, number=1, secret=SECRET):
        """Guesses count 3 seconds later. With `secret=None`, one is drawn."""
        return body_of(self.player.post(f"{self.path}/rounds", number=number, secret=secret), 201)

    def end(self, number=1):
        return body_of(self.player.post(f"{self.path}/rounds/{number}/end"))

    def change(self, **settings):
        return self.player.patch(self.path, **settings)

    def rename(self, member, name):
        return self.player.patch(f"{self.path}/players/{member.id}", name=name)

    def remove(self, member, bar=False):
        return self.player.delete(f"{self.path}/players/{member.id}" + ("?bar=true" if bar else ""))


def open_room(player, **settings):
    return Host(player, body_of(player.request("POST", "/rooms", settings), 201))


def knock(player, code, name):
    return player.post(f"/rooms/{code}/players", name=name)


def fill(host, count):
    """Seat players who will never play, straight in the database of this process."""
    room = apps.get_model("rooms.Room").objects.get(code=host.code)
    player, seat = apps.get_model("players.Player"), apps.get_model("rooms.Seat")
    players = player.objects.bulk_create(player(created_at=room.created_at) for _ in range(count))
    seat.objects.bulk_create(
        seat(room=room, player=each, name=f"Pupil {each.pk}", name_key=each.pk, joined_at=room.created_at)
        for each in players
    )


def rooms_of_every_kind(owner):
    """By the name that stands for each in a path: three that the owner hosts, and one that a pupil does."""
    pupil = type(owner)().become_guest()
    lobby, playing, between = (open_room(owner) for _ in range(3))
    seats = [host.admit(pupil, "Pupil").id for host in (lobby, playing, between)]
    second_seat = lobby.admit(type(owner)().become_guest(), "Pupil 2").id
    playing.start()
    between.start()
    between.end()
    rooms = {"lobby": lobby, "playing": playing, "between": between, "other_room": open_room(pupil)}
    return {name: host.code for name, host in rooms.items()} | {"seat": seats[0], "second_seat": second_seat}
