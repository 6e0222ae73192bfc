"""Reads a lesson's report page, and writes marks as its grid does."""

import html
import re


def links(teacher):
    return re.findall(r'href="(/reports/lessons/.*?)"', teacher.get("/reports").text)


def words(markup):
    return " ".join(html.unescape(re.sub("<[^>]*>", " ", markup)).split())


def part(page, id, end="</section>"):
    return page.split(f'id="{id}">')[1].split(end)[0]


def grid(page):
    rows = part(page, "grid", "</tbody>").split("<tbody>")[1].split("<tr>")[1:]
    cells = ([words(cell) for cell in re.findall("<t[hd].*?</t[hd]>", row)] for row in rows)
    return {name: rest for name, *rest in cells}


def figures(right, wrong, unanswered):
    if right + wrong == 0:
        return "?" if unanswered else "–"
    return f"{right}/{right + wrong + unanswered}" + (f" ({unanswered}?)" if unanswered else "")
