"""The public API, as the benchmarks that play whole matches use it."""

from random import Random
from typing import Any
from uuid import uuid4

import httpx
from measuring import Server


class Api:
    def __init__(self, server: Server) -> None:
        self.staff = server.token
        self._client = httpx.Client(base_url=server.url, timeout=30, trust_env=False)

    def get(self, path: str, token: str = "") -> Any:
        return self._client.get(path, headers=self._as(token)).raise_for_status().json()

    def view(self, room: str, token: str = "") -> Any:
        return self.get(f"{room}/view", token)

    def post(self, path: str, body: object, token: str = "") -> Any:
        return self._client.post(path, json=body, headers=self._as(token)).raise_for_status().json()

    def join(self, code: str, name: str) -> str:
        joined = self._client.post(f"/api/rooms/{code}/seats", json={"name": name})
        return str(joined.raise_for_status().json()["token"])

    def move(self, path: str, move: dict[str, Any], token: str = "") -> Any:
        return self.post(f"{path}/moves", {"id": uuid4().hex, "move": move}, token)

    def any_move(self, room: str, tokens: list[str], rng: Random) -> tuple[str, Any] | None:
        """A player who has a choice, and one of their moves."""
        for token in rng.sample(tokens, len(tokens)):
            if choices := self.view(room, token)["choices"]:
                return token, rng.choice(choices)["move"]
        return None

    def _as(self, token: str) -> dict[str, str]:
        return {"Authorization": f"Bearer {token or self.staff}"}
