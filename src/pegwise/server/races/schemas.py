"""The queue as the API shows it. A race itself is read as a room."""

from datetime import datetime

from pydantic import Field

from pegwise.server.infra.http.bodies import Output


class Waiting(Output):
    room: str | None = Field(description="The code of the sender's race. While null, ask again.")
    now: datetime = Field(description="The server's time.")
    computer_at: datetime | None = Field(description="When to offer the computer.")
    rival_until: datetime | None = Field(
        description="After Again: until when only that rival will do. Null once anyone will."
    )
