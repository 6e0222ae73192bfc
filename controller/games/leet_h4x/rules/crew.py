"""Who helps in a hack, and for what share."""

from controller.contract import Cue, Refused, Text, Who, text
from controller.games.leet_h4x.content.servers import PRIZE_VALUES
from controller.games.leet_h4x.rules import guards
from controller.games.leet_h4x.rules.draft import Draft
from controller.games.leet_h4x.rules.moves import Invite
from controller.games.leet_h4x.rules.state import Invitation

LARGEST_SHARE = sum(PRIZE_VALUES)


def invite(draft: Draft, seat: int, move: Invite) -> None:
    hack = guards.in_hack(draft.state)
    if seat != draft.state.turn:
        raise Refused(text("Only {who}, who leads this hack, can invite.", who=Who(hack.crew[0])))
    guards.rival(draft.state, move.seat)
    if hack.invitation(move.seat):
        raise Refused(text("Wait for {who} to answer your last offer.", who=Who(move.seat)))
    share = (move.of_6, move.of_3, move.of_2, move.of_1)
    if not all(0 <= vp <= LARGEST_SHARE for vp in share):
        raise Refused(text("Each share must be from 0 to {n} VP.", n=LARGEST_SHARE))
    number = guards.next_offer_number(draft.state)
    draft.change(offers_made=number)
    draft.change_hack(invited=(*hack.invited, Invitation(number, move.seat, share)))
    if hack.share(move.seat) is None:
        words = text("{who} asks {other} to help.", who=Who(seat), other=Who(move.seat))
    else:
        words = text("{who} offers {other} a new share.", who=Who(seat), other=Who(move.seat))
    draft.say(words, Cue("meeting", seat=move.seat))


def accept(draft: Draft, invitation: Invitation) -> None:
    forget(draft, invitation.seat)
    draft.change_hack(agreed=(*draft.hack.agreed, invitation))
    draft.say(text("{who} agrees a share.", who=Who(invitation.seat)), Cue("deal"))


def decline(draft: Draft, seat: int, why: Text) -> None:
    """Drops the invitation. A share agreed earlier still stands."""
    draft.change_hack(invited=tuple(offer for offer in draft.hack.invited if offer.seat != seat))
    if draft.hack.share(seat) is None:
        draft.change_hack(resting=tuple(sorted({*draft.hack.resting, seat})))
    draft.say(why, Cue("no_deal"))


def rest(draft: Draft, seat: int) -> None:
    """A helper stops holding the hack up. They may still change their mind and play a card."""
    if seat not in draft.hack.thinking:
        raise Refused(text("Nobody is waiting for a card from you."))
    draft.change_hack(resting=tuple(sorted({*draft.hack.resting, seat})))
    draft.say(text("{who} has nothing more to add.", who=Who(seat)))


def forget(draft: Draft, seat: int) -> None:
    """Wipes all that was offered to a seat, or agreed with it."""
    hack = draft.hack
    draft.change_hack(
        invited=tuple(offer for offer in hack.invited if offer.seat != seat),
        agreed=tuple(deal for deal in hack.agreed if deal.seat != seat),
        resting=tuple(other for other in hack.resting if other != seat),
    )


def pay(draft: Draft, prize_vp: int) -> None:
    """In joining order, from all that the leader has, stopping at zero."""
    leader, *helpers = draft.hack.crew
    for helper in helpers:
        share = draft.hack.share(helper)
        assert share is not None
        owed = share[PRIZE_VALUES.index(prize_vp)]
        paid = min(owed, draft.state.player(leader).vp)
        draft.add_vp(leader, -paid)
        draft.add_vp(helper, paid)
        if paid < owed:
            words = text(
                "{who} is owed {owed} VP, but only {n} is left.", who=Who(helper), owed=owed, n=paid
            )
        else:
            words = text("{who} gets the agreed share: {n} VP.", who=Who(helper), n=paid)
        draft.say(words)
