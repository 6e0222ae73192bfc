"""A strike takes the stage: the attack charges, and bounces off or breaks through."""

from controller.games.protection_and_deception.content.cards import VERDICT_LOOKS, art, package_text
from controller.games.protection_and_deception.rules.state import Strike
from controller.screen.box import Box
from controller.screen.canvas import Canvas

_SECONDS = 3.5
_CHARGE_SECONDS = 0.45


def draw_clash(canvas: Canvas, field: Box, blow: Strike | None) -> None:
    """A calm screen stands still, so there the line under the map tells of the strike."""
    motion = canvas.motion
    charge = motion.progress("clash-charge", blow, _CHARGE_SECONDS)
    recoil = motion.ease("clash-recoil", blow, 0.5, delay=_CHARGE_SECONDS)
    bang = motion.pop("clash-bang", blow, delay=_CHARGE_SECONDS)
    jolt = motion.shake("clash-jolt", blow, delay=_CHARGE_SECONDS)
    if not motion.recent("clash", blow, _SECONDS) or blow is None or motion.calm:
        return
    look, card = VERDICT_LOOKS[blow.verdict], field.centred(860, 540)
    canvas.panel(card, look.colour, radius=44, border="white", thickness=8)
    scene, words = card.inset(28).cut_top(290, gap=4)
    canvas.panel(scene, "white", radius=30)
    stopped = blow.verdict in ("blocked", "withstood")
    reach = 150 * charge**2 - (110 if stopped else 60) * recoil
    attacker, target = Box.around(scene.at(0.2, 0.5), 250), Box.around(scene.at(0.75, 0.5), 250)
    canvas.picture(art(blow.attack), attacker.moved(reach, 0), degrees=28 * recoil * stopped)
    canvas.picture(look.picture, target.moved(jolt, 0))
    if blow.verdict != "scouted":
        canvas.picture(art("burst"), Box.around(scene.at(0.52, 0.4), 130), scale=bang)
    title, detail = words.cut_top(104)
    canvas.text(look.word, title, 88, "night", weight="black", align="centre")
    if blow.package:
        stops = package_text(blow.package, blow.attack)
        canvas.text(stops, detail, 34, "night", weight="bold", align="centre", lines=2)
