"""What a neighbour can see of a drawn page."""

import json
from html.parser import HTMLParser


class Uncovered(HTMLParser):
    """`parts` are the tags and words outside every cover, and `moves` what can be tapped there."""

    def __init__(self, page):
        super().__init__()
        self.parts, self.moves, self.covers, self._depth = [], [], 0, 0
        self.feed(page)

    def handle_starttag(self, tag, attrs):
        attributes = dict(attrs)
        if self._depth:
            self._depth += tag == "div"
        elif "cover-secret" in attributes.get("class", "").split():
            self._depth = 1
            self.covers += 1
        else:
            self.parts.append((tag, attributes))
            if "data-move" in attributes:
                self.moves.append(json.loads(attributes["data-move"]))

    def handle_endtag(self, tag):
        if self._depth:
            self._depth -= tag == "div"

    def handle_data(self, data):
        if not self._depth and data.strip():
            self.parts.append(data.strip())
