from django.db import models


class SigningKey(models.Model):
    """Made at first start. It lives here so that a second server, or a restored one, needs no setting."""

    value = models.CharField(max_length=100)
