from controller.contract import HOST, Rng
from controller.contract.simulate import bot_setup, playthrough
from controller.games.surf_vival.rules import GAME
from controller.games.surf_vival.rules.moves import Accuse, Replay, ShowOfHands, Vote
from controller.screen import preview
from tests.support.surf_vival import Surf


def test_each_kind_of_replay_step_fits_the_screen_with_twelve_players():
    steps = list(playthrough(GAME, bot_setup(GAME, 12, {}), "b"))
    end, events = steps[-1].state, [event for step in steps for event in step.events]
    kinds = {moment.kind: step for step, moment in enumerate(end.moments, 1)}
    assert kinds.keys() >= {"set", "lure", "hit", "blocked", "acquitted"}
    for step in (0, *kinds.values(), len(end.moments) + 1):
        state, _ = GAME.play(end, HOST, Replay(step), Rng("replay"))
        view = preview.view_of(GAME, state, 12, events)
        assert preview.render(GAME, view, size=(960, 540)).cut_short == []


def test_every_step_of_a_trial_can_be_read_and_a_last_verdict_shows_with_the_result():
    def shown(surf):
        canvas = preview.render(GAME, preview.view_of(GAME, surf.state, 4, surf.events))
        small = [words for words, _ in canvas.too_small if words not in preview.NAMES]
        assert canvas.cut_short + small == [], surf.state.stage
        return canvas.surface.subsurface(1160, 116, 700, 240).copy().get_buffer().raw

    pictures = set()
    for guilty, hands in ((False, 14), (True, 14), (True, 3)):
        surf = Surf()
        surf.by(1, Accuse(2))
        while surf.state.stage != "vote":
            shown(surf)
            surf.wait()
        surf.play(ShowOfHands(hands, 9), HOST)
        shown(surf)
        for seat in surf.state.seats:
            surf.by(seat, Vote(guilty))
        shown(surf)
        surf.wait()
        pictures.add(shown(surf))
    assert len(pictures) == 3
