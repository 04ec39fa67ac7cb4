"""A moderator who uses the admin's own forms, in the test's process."""

import html
import re

from django.apps import apps
from django.test import Client

QUEUE = "/admin/moderation/report/"


class Moderator:
    def __init__(self, name="morgan"):
        self.client = Client()
        users = apps.get_model("auth.User").objects
        self.client.force_login(users.create(username=name, is_staff=True))

    def page(self, path=QUEUE):
        response = self.client.get(path)
        assert response.status_code == 200, response.content
        return response.text

    def queue(self):
        """The address of each case that waits, oldest first."""
        return re.findall(r'<form class="case" method="post" action="([^"]+)"', self.page())

    def refusal(self, path, kind, **fields):
        """What the form says is wrong; None if the action was taken."""
        response = self.client.post(path, {"kind": kind, "ground": "cheating"} | fields)
        if response.status_code == 302:
            return None
        return html.unescape(" ".join(re.findall(r"errorlist[^>]*><li>([^<]+)", response.text)))

    def decide(self, path, kind, **fields):
        assert self.refusal(path, kind, **fields) is None

    def act(self, player, kind, **fields):
        self.decide(page_of(player), kind, **fields)

    def undo(self, notice, message="A mistake."):
        self.decide(f"/admin/moderation/action/{notice['id']}/change/", "undo", message=message)


def page_of(player):
    return f"/admin/players/player/{player.read('/me')['id']}/change/"


def board(viewer):
    return [(row["rank"], row["nickname"]) for row in viewer.read("/leaderboards/points")["items"]]


def notices(player):
    return player.read("/me/notices")["items"]


def report(player, kind, target=None, text="Look.", **more):
    return player.post("/reports", kind=kind, target=target, text=text, **more)
