"""A moderator's browser, signed in to a live server."""

from contextlib import contextmanager

import httpx


@contextmanager
def admin_pages(server, name, password):
    """Gives a function that sends a form, and expects it to be accepted."""
    with httpx.Client(base_url=f"{server.url}/admin/", trust_env=False, timeout=30) as client:

        def submit(path, **fields):
            response = client.post(path, data=fields | {"csrfmiddlewaretoken": client.cookies["csrftoken"]})
            assert response.status_code == 302, response.text

        client.get("login/")
        submit("login/", username=name, password=password)
        yield submit
