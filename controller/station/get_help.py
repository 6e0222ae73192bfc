"""Where a pupil can get help. It closes every game and lesson, and is on every handout."""

from controller.contract import Text, text

TELL_AN_ADULT = text("Worried about something online? Tell an adult you trust.")


def help_lines(contact: str, helpline: str) -> tuple[Text, ...]:
    """The school's own contact and its helpline, as far as it has set them."""
    return (
        *([text("At school: {contact}", contact=contact)] if contact.strip() else []),
        *([text("Helpline: {helpline}", helpline=helpline)] if helpline.strip() else []),
    )
