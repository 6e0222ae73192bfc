"""The steps that a new table needs before its first lesson, and which of them are done."""

from typing import Literal, NamedTuple

from controller.content.pieces import ContentLibrary
from controller.setup.hand_checks import Part, fitted_parts
from controller.setup.selftest import CheckResults
from controller.setup.settings import SettingsStore
from controller.setup.staff import Staff
from controller.setup.tag_coverage import count_tags
from controller.store.folder import Store

StepName = Literal["passwords", "selftest", "kit", "tags", "backup", "reach"]
Mark = Part | Literal["automatic", "kit", "backup", "reach", "no-cards"]
_STORED_AS = "checklist"


class ChecklistStep(NamedTuple):
    name: StepName
    done: bool
    skipped: bool = False


class Checklist:
    """A step is done when the table has seen it done. `findings` are the latest self-test's."""

    def __init__(
        self, store: Store, library: ContentLibrary, staff: Staff, settings: SettingsStore
    ) -> None:
        self.findings: CheckResults | None = None
        self._store = store
        self._library = library
        self._staff = staff
        self._settings = settings

    def marks(self) -> dict[Mark, bool]:
        return self._store.values.get(_STORED_AS) or {}

    def mark(self, name: Mark, passed: bool = True) -> None:
        if self.marks().get(name) != passed:
            self._store.values.update(_STORED_AS, lambda marks: {**(marks or {}), name: passed})

    def note_findings(self, findings: CheckResults) -> None:
        self.findings = findings
        self.mark("automatic", findings.ok)

    def steps(self) -> list[ChecklistStep]:
        marks, has_password = self.marks(), self._staff.has_password
        tested: list[Mark] = ["automatic", *fitted_parts(self._settings.current.hardware)]
        no_cards = marks.get("no-cards", False)
        return [
            ChecklistStep("passwords", has_password("technician") and has_password("teacher")),
            ChecklistStep("selftest", all(marks.get(name) for name in tested)),
            ChecklistStep("kit", marks.get("kit", False), no_cards),
            ChecklistStep("tags", self._has_whole_set(), no_cards),
            ChecklistStep("backup", marks.get("backup", False)),
            ChecklistStep("reach", marks.get("reach", False)),
        ]

    def _has_whole_set(self) -> bool:
        library, tags = self._library, self._store.tags
        return any(count_tags(library, tags, name).whole_sets() for name in library.set_names())
