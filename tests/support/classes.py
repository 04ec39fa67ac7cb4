"""Classes over the HTTP API, for the players of `player.py`."""

from copy import copy
from datetime import datetime, timedelta

from tests.support.player import body_of
from tests.support.rooms import Host, Member

RULES = {"pegs": 4, "colours": 6, "attempts": 10, "repeats": True}
# Only 1234 fits.
PUZZLE = {
    "rows": [
        {"code": "1122", "exact": 1, "misplaced": 1},
        {"code": "1243", "exact": 2, "misplaced": 2},
        {"code": "1335", "exact": 2, "misplaced": 0},
    ]
}


class Classroom:
    def __init__(self, teacher, *pupils, name="6e B"):
        self.teacher = teacher
        self.id = body_of(teacher.post("/classes", name=name, pupils=list(pupils)), 201)["id"]
        self.path = f"/classes/{self.id}"

    @property
    def pupils(self):
        return {pupil["name"]: pupil for pupil in self.teacher.read(self.path)["pupils"]}

    def path_of(self, name):
        return f"{self.path}/pupils/{self.pupils[name]['id']}"

    def device(self):
        nobody = copy(self.teacher)
        nobody.token = None
        return nobody

    def sign_in(self, name, own_device=True):
        pupil = self.device()
        card = self.pupils[name]["card"]
        pupil.token = body_of(pupil.post("/pupil-sessions", card=card, own_device=own_device), 201)["token"]
        return pupil

    def in_days(self, days):
        return (datetime.fromisoformat(self.teacher.read("/site")["now"]) + timedelta(days=days)).isoformat()

    def homework(self, days=7, rules=RULES, **work):
        work = work or {"codes": 2}
        return body_of(
            self.teacher.post(f"{self.path}/homework", rules=rules, due=self.in_days(days), **work), 201
        )

    def lesson(self):
        code = body_of(self.teacher.post(f"{self.path}/lessons"))["code"]
        return Host(self.teacher, self.teacher.read(f"/rooms/{code}"))

    def tap(self, lesson, name):
        pupil = self.device()
        [seat] = [each["id"] for each in pupil.read(f"{lesson.path}/names")["items"] if each["name"] == name]
        pupil.token = body_of(pupil.post(f"{lesson.path}/names/{seat}/sessions"), 201)["token"]
        return Member(pupil, pupil.read(lesson.path))

    def table(self, column="cracked"):
        return {line["name"]: line[column] for line in self.teacher.read(f"{self.path}/results")["pupils"]}


def begin(player, chosen, number=1):
    """Their game for this code of a set."""
    return body_of(player.post(f"/sets/{chosen['id']}/games", number=number))
